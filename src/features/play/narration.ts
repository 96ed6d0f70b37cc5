import { message, type Message } from '../../base/message.ts';
import type { Name } from '../../games/game.ts';
import type { Pair } from '../../games/seats.ts';
import type { Match } from './match.ts';
import { isPerson, stateAfter } from './record.ts';

/** The move before the last, if it is still news: nobody made it, or a computer has answered before it could be read. */
function earlierNews({ game, played, record }: Match, names: Pair<Name>): Message[] {
  const ply = played.steps.length - 2;
  if (ply < 0) return [];
  const told = game.notation.narrate(played.steps[ply], names);
  const wasAutomatic = game.rules.automaticMove?.(stateAfter(played, ply));
  const wasCutShort = told.length > 1 && !isPerson(record.players[played.steps[ply + 1].seat]);
  return wasAutomatic || wasCutShort ? told : [];
}

/** What has just happened in a match, a message for each sentence. */
export function narrate(match: Match, names: Pair<Name>): Message[] {
  const { game, played, automaticMove, turn, record } = match;
  if (record.isEvenStart && played.steps.length === record.startPly) return [message('even-start-drawn')];
  const lastStep = played.steps.at(-1);
  const told = lastStep ? game.notation.narrate(lastStep, names) : [];
  if (automaticMove !== null && turn !== null) return [...told, message('no-choice', { name: names[turn] })];
  const earlyEnd = game.notation.earlyEnd?.(played.state);
  return earlyEnd ? [...told, earlyEnd] : [...earlierNews(match, names), ...told];
}
