import type { Match } from '../../features/play/match.ts';
import { isPerson } from '../../features/play/record.ts';
import { SHOWING_MS } from '../../features/play/time-control.ts';
import { replySeedOf } from '../../features/daily/daily.ts';
import { visibleState } from '../../games/play.ts';
import type { Surroundings } from '../surroundings.ts';
import type { EngineWorker } from '../workers/engine-worker.ts';

/** The least time that a move stays on the board before the next, so that people can follow. Each event adds to it. */
const PAUSES_MS = { reply: 450, watching: SHOWING_MS.move, automatic: 1000, event: SHOWING_MS.event };
/** A fixed-depth level needs a small part of this. It only bounds a search that has gone wrong. */
const FIXED_DEPTH_LIMIT_MS = 20_000;
/** Against the clock, Master thinks while the last move is shown, and then for this share of the time that it has left. */
const SHARE_OF_TIME_LEFT = 1 / 20;

export interface ComputerDependencies extends Pick<Surroundings, 'randomSeed' | 'pause'> {
  readonly engineWorker: Pick<EngineWorker, 'run'>;
}

async function letLastMoveShow({ game, played, record }: Match, { pause }: ComputerDependencies): Promise<void> {
  const last = played.steps.at(-1);
  await pause(record.occasion === 'watched' ? PAUSES_MS.watching : PAUSES_MS.reply);
  const events = (last && game.notation.events?.(last)) ?? [];
  for (let left = events.length; left > 0; left--) await pause(PAUSES_MS.event);
}

/** Null unless a computer is to move. */
export async function chooseComputerMove(
  match: Match,
  { engineWorker, randomSeed }: Omit<ComputerDependencies, 'pause'>,
  signal: AbortSignal,
): Promise<string | null> {
  const { turn, record, countdown } = match;
  const player = turn === null ? null : record.players[turn];
  if (turn === null || player?.kind !== 'computer') return null;

  const { strength } = player;
  const input = { gameId: record.gameId, strength, state: visibleState(match.game, match.played.state) };
  const affordableMs = countdown ? countdown.standsMs / 2 + countdown.leftMs[turn] * SHARE_OF_TIME_LEFT : Infinity;
  const ms = strength.level === 'master' ? Math.min(record.masterMs, affordableMs) : FIXED_DEPTH_LIMIT_MS;
  return engineWorker.run('chooseMove', input, { ms, signal, seed: replySeedOf(record) ?? randomSeed() });
}

/** The move that the app owes the match, as the computer or for a player with no choice; null if it owes none. */
async function chooseOwedMove(
  match: Match,
  dependencies: ComputerDependencies,
  signal: AbortSignal,
): Promise<string | null> {
  const { turn, automaticMove, record } = match;
  if (automaticMove !== null) return dependencies.pause(PAUSES_MS.automatic).then(() => automaticMove);
  if (turn === null || isPerson(record.players[turn])) return null;

  const shortestPause = letLastMoveShow(match, dependencies);
  const move = await chooseComputerMove(match, dependencies, signal);
  await shortestPause;
  return move;
}

/** Makes the app's own moves in `match` as they fall due, until the function that it returns is called. */
export function takeComputerTurns(
  match: Match,
  dependencies: ComputerDependencies,
  onError: (error: unknown) => void,
): () => void {
  let thinking = new AbortController();
  let revision: number | null = null;

  async function takeTurn(forRevision: number, signal: AbortSignal): Promise<void> {
    try {
      const move = await chooseOwedMove(match, dependencies, signal);
      if (move !== null && !signal.aborted) match.play(move, forRevision);
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
  }

  function reconsider(): void {
    if (revision === match.revision) return;
    revision = match.revision;
    thinking.abort();
    thinking = new AbortController();
    void takeTurn(revision, thinking.signal);
  }

  const stopListening = match.changes.add(reconsider);
  reconsider();
  return () => {
    stopListening();
    thinking.abort();
  };
}
