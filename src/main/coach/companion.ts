import { isCoached, type Remark, remarksOn, Tact } from '../../features/coach/companion.ts';
import type { Match } from '../../features/play/match.ts';
import { type Replay, visibleState } from '../../games/play.ts';
import type { CoachDependencies } from './coach.ts';

/** Enough for what is in plain sight, and over before a player has chosen. */
const GLANCE = { nodes: 150_000, solvingNodes: 150_000 };

/** The coach beside a game. It thinks while the player does, and a move never waits for it. */
export class Companion {
  readonly #services: Pick<CoachDependencies, 'accounts' | 'session' | 'analysisRunner'>;
  readonly #remarks = new WeakMap<Replay, Map<string, Remark>>();
  readonly #tact = new WeakMap<Match, Tact>();

  constructor(services: Pick<CoachDependencies, 'accounts' | 'session' | 'analysisRunner'>) {
    this.#services = services;
  }

  async watch(): Promise<void> {
    const match = this.#coachedMatch();
    if (!match || this.#remarks.has(match.played)) return;
    const { played, record, game } = match;
    const state = visibleState(game, played.state);
    const looked = await this.#services.analysisRunner.run(({ look }) => look(record.gameId, { state, ...GLANCE }));
    if (looked.kind === 'answer') this.#remarks.set(played, remarksOn(record.gameId, state, looked.answer));
  }

  /** A warning counts as help. Praise does not. */
  remarkOn(move: string, revision: number): Remark | null {
    const match = this.#coachedMatch();
    const remark = match?.revision === revision && this.#remarks.get(match.played)?.get(move);
    if (!match || !remark) return null;
    const tact = this.#tact.get(match) ?? new Tact();
    this.#tact.set(match, tact);
    if (!tact.allows(remark, match.record.gameId, match.played.state, match.played.steps.length)) return null;
    if ('warning' in remark) match.takeHelp('hint');
    return remark;
  }

  #coachedMatch(): Match | null {
    const { session, accounts } = this.#services;
    const { match } = session;
    return match && match.turn !== null && isCoached(match.record, accounts.settings.isCoached) ? match : null;
  }
}
