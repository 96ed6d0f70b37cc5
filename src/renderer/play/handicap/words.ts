import { message, type Message } from '../../../base/message.ts';
import type { Handicap } from '../../../features/play/handicap.ts';
import type { Name } from '../../../games/game.ts';
import { type GameId, games } from '../../../games/registry.ts';
import type { Pair } from '../../../games/seats.ts';
import type { MatchView } from '../../../features/play/match-view.ts';
import { t } from '../../ui/words.ts';

/** The parameters of a sentence that says who gets what. */
export function termsOf(gameId: GameId, handicap: Handicap, names: Pair<Name>): { name: Name; gifts: Message[] } {
  const { seat, headStart, hints, takeBacks } = handicap;
  const { headStarts } = games[gameId];
  const gifts = [
    ...(headStarts && headStart > 0 ? [headStarts.nameOf(headStart)] : []),
    ...(hints > 0 ? [message('handicap-hints', { count: hints })] : []),
    ...(takeBacks > 0 ? [message('handicap-take-backs', { count: takeBacks })] : []),
  ];
  return { name: names[seat], gifts };
}

/** What the board and the result say of a game that is evened up. */
export function handicapNote({ gameId, handicap, seats, ending }: MatchView): string | null {
  if (!handicap) return null;
  const terms = termsOf(gameId, handicap, [seats[0].name, seats[1].name]);
  return t(ending ? 'handicap-in-result' : 'handicap-in-game', terms);
}
