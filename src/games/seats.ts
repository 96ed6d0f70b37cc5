/** Seat 0 moves first. */
export type Seat = 0 | 1;
export type Winner = Seat | 'draw';

/** One of something for each seat. */
export type Pair<Item> = readonly [Item, Item];

export const SEATS: Pair<Seat> = [0, 1];

export const opponentOf = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const forEachSeat = <Item>(make: (seat: Seat) => Item): [Item, Item] => [make(0), make(1)];

export function winnerByScore([first, second]: Pair<number>): Winner {
  if (first === second) return 'draw';
  return first > second ? 0 : 1;
}

/** How a disc, or the lack of one, is written in text. */
export const discSymbol = (owner: Seat | null): string => (owner === null ? '_' : 'XO'[owner]);
