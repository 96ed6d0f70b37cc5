// Whether a game starts ranked.
import { headStartOf } from '../../../games/head-start.ts';
import { MASTER_THINKING_MS } from '../../../games/levels.ts';
import { games } from '../../../games/registry.ts';
import { type GameRecord, isPerson, type UnrankedReason } from '../record.ts';

export const isChosenPosition = ({
  choices,
  startPly,
  isEvenStart,
}: Pick<GameRecord, 'choices' | 'startPly' | 'isEvenStart'>): boolean =>
  'seed' in choices || 'board' in choices || (startPly > 0 && !isEvenStart);

/** Why a game is unranked from its start, if it is. `isRepeat` is for a daily board that the user has tried before. */
export function whyUnranked(record: Omit<GameRecord, 'unranked'>, isRepeat: boolean): UnrankedReason | null {
  const { gameId, setup, players, masterMs, clock } = record;
  if (!players.some(isPerson)) return 'watched';
  if (record.occasion === 'correspondence') return 'by-message';
  if (isRepeat) return 'daily-repeat';
  if (record.handicap || headStartOf(setup) || clock?.baseMs[0] !== clock?.baseMs[1]) return 'handicap';
  if (players.some(({ kind }) => kind === 'guest')) return 'guest';
  if (isChosenPosition(record)) return 'chosen-position';
  if (games[gameId].ranking.variantOf(setup) === null) return 'custom-board';
  if (games[gameId].ranking.fairDeals?.includes(setup) === false) return 'unscreened-deal';
  const facesMaster = players.some((player) => player.kind === 'computer' && player.strength.level === 'master');
  return facesMaster && masterMs < MASTER_THINKING_MS ? 'hurried-master' : null;
}
