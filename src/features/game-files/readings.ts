// A text may be read in several ways. The rules choose among them, and where they cannot, a person must.
import { type Message, message } from '../../base/message.ts';
import { type Failure, failure, ok, type Result, unwrap } from '../../base/result.ts';
import { games } from '../../games/registry.ts';
import type { WrittenMove } from '../../games/transcript.ts';
import { type AnnotatedGame, mainGameOf } from '../studies/annotated-game.ts';
import type { SharedGame } from '../sharing/codes.ts';
import { fitToBoards, type Transcript } from './fit.ts';

const MOVES_NAMED = 12;

/** A refusal holds `readings` if its cause is that several are legal. */
export type OrDoubt<Value> =
  Extract<Result<Value>, { ok: true }> | (Failure & { readonly readings?: readonly Reading[] });

/** A game that has been found in a text. It is read when it is called, so that a long file need not be kept read. */
export type FoundGame = () => OrDoubt<Transcript>;

/** One way to read a text: the games that it then holds, at least one. */
export type Reading = readonly FoundGame[];

export function playFound(found: FoundGame): OrDoubt<AnnotatedGame> {
  const written = found();
  return written.ok ? fitToBoards(written.value).result : written;
}

/** Of a legal reading. */
export const firstGameOf = (reading: Reading): SharedGame => mainGameOf(unwrap(playFound(reading[0])));

/** For a place that holds one game. */
export function onlyGameOf(found: OrDoubt<Reading>): OrDoubt<Transcript> {
  if (!found.ok) return found;
  return found.value.length > 1 ? failure('several-games') : found.value[0]();
}

const lengthOf = (moves: readonly WrittenMove[]): number => moves.reduce((sum, { move }) => sum + move.length, 0);

/** Its first two games tell a list from a single game that has a mistake in it. */
function tryOut(reading: Reading): { reading: Reading; isLegal: boolean; legalLength: number; length: number } {
  const trial = { reading, isLegal: true, legalLength: 0, length: 0 };
  for (const written of reading.slice(0, 2).map((found) => found())) {
    if (!written.ok) return { ...trial, isLegal: false };
    const { result, played } = fitToBoards(written.value);
    trial.isLegal &&= result.ok;
    trial.legalLength += lengthOf(written.value.moves.slice(0, played));
    trial.length += lengthOf(written.value.moves);
    if (!trial.isLegal) break;
  }
  return trial;
}

function describe(reading: Reading): Message {
  const { gameId, moves } = firstGameOf(reading);
  const shown = moves.slice(0, MOVES_NAMED).join(' ') + (moves.length > MOVES_NAMED ? ' …' : '');
  return message('reading', { game: games[gameId].name, count: reading.length, moves: shown });
}

/** The one reading that is legal. If none is, the one that gets furthest, since its fault is the true one. */
export function chooseReading(all: readonly Reading[]): OrDoubt<Reading> {
  if (all.length === 1) return ok(all[0]);
  const withMoves = all.flatMap((reading) => {
    const first = reading[0]();
    return first.ok && first.value.moves.length > 0 ? [{ reading, isNamed: first.value.isNamed }] : [];
  });
  const named = withMoves.filter(({ isNamed }) => isNamed);
  const candidates = (named.length > 0 ? named : withMoves).map(({ reading }) => reading);
  if (candidates.length <= 1) return ok(candidates[0] ?? all[0]);

  const trials = candidates.map(tryOut);
  const legal = trials.filter(({ isLegal }) => isLegal).map(({ reading }) => reading);
  const readings = [...new Map(legal.map((each) => [JSON.stringify([each.length, firstGameOf(each)]), each])).values()];
  if (readings.length > 1) {
    return { ...failure('two-readings', { first: describe(readings[0]), second: describe(readings[1]) }), readings };
  }
  return ok(readings[0] ?? trials.toSorted((a, b) => b.legalLength - a.legalLength || b.length - a.length)[0].reading);
}
