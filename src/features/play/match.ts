import { Listeners } from '../../base/listeners.ts';
import { refusal, Refusal, unwrap } from '../../base/result.ts';
import type { Game } from '../../games/game.ts';
import { playMove, type Replay } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import { opponentOf, type Seat } from '../../games/seats.ts';
import { Clock, type ClockReading } from './clock.ts';
import { afterHelp, afterResigning, outcomeOf, whyNoHelp } from './policy.ts';
import { farSeatOf, isPerson, replayRecord, type GameRecord, type Help, type TimedMove } from './record.ts';
import { countdownOf, msOnTurn, type Countdown } from './time-control.ts';
import { undoPoint } from './undo.ts';

export interface MatchDependencies {
  /** A monotonic clock, in milliseconds. */
  readonly now: () => number;
  /** Stores a record before anybody hears of it. If this throws, the match stays as it was. */
  readonly save: (record: GameRecord) => void;
}

type Change = Partial<GameRecord>;

/** One game being played. Only a match changes a game, and it tells its listeners each time. */
export class Match {
  // Shared by all matches, so that a move meant for one can never fit another.
  static #lastRevision = 0;

  readonly changes = new Listeners();
  readonly game: Game;
  readonly #save: MatchDependencies['save'];
  readonly #clock: Clock;
  #record: GameRecord;
  #played: Replay;
  #revision = 0;
  #isPaused = false;
  /** What each undo took back, the latest last. */
  #undone: readonly (readonly TimedMove[])[] = [];
  /** The position that a hint was last given for. Asking there again spends no more of a handicap. */
  #hinted: Replay | null = null;

  constructor(record: GameRecord, { now, save }: MatchDependencies) {
    this.game = games[record.gameId];
    this.#save = save;
    this.#clock = new Clock(record.spentMs, now);
    this.#played = replayRecord(record);
    this.#record = record;
    this.#advance(record.ending ? {} : outcomeOf(record, this.#played), this.#played, []);
  }

  get record(): GameRecord {
    return this.#record;
  }

  get played(): Replay {
    return this.#played;
  }

  /** Changes whenever a move that was being thought about would no longer fit. */
  get revision(): number {
    return this.#revision;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  get clock(): ClockReading {
    return this.#clock.read();
  }

  get countdown(): Countdown | null {
    return countdownOf(this.#recordNow, this.#played);
  }

  /** The seat that may move now. */
  get turn(): Seat | null {
    return this.#isPaused || this.#record.ending ? null : this.#played.state.turn;
  }

  get automaticMove(): string | null {
    return this.turn === null ? null : (this.game.rules.automaticMove?.(this.#played.state) ?? null);
  }

  get canUndo(): boolean {
    return !this.#isPaused && this.allows('undo') && undoPoint(this.#record, this.#played) !== null;
  }

  get canRedo(): boolean {
    return this.turn !== null && this.#undone.length > 0;
  }

  allows(help: Help): boolean {
    return whyNoHelp(this.#record, help, this.#played.state.turn) === null;
  }

  /** A move by a person. It is refused on a computer's turn. */
  playForPerson(move: string, revision: number): void {
    if (this.turn !== null && !isPerson(this.#record.players[this.turn])) throw refusal('wait-for-computer');
    if (this.turn !== null && this.turn === farSeatOf(this.#record)) throw refusal('by-message-wait');
    this.play(move, revision);
  }

  play(move: string, revision: number): void {
    if (this.#isPaused) throw refusal('game-paused');
    if (this.#record.ending) throw refusal('game-over');
    if (revision !== this.#revision) throw refusal('stale-move');
    if (this.endIfOutOfTime()) return;
    const step = unwrap(playMove(this.game, this.#played.state, move));
    const played = { ...this.#played, steps: [...this.#played.steps, step], state: step.state };
    const ms = msOnTurn(this.#recordNow, this.#played, step.seat);
    this.#advance({ moves: [...this.#record.moves, { move, ms }], ...outcomeOf(this.#record, played) }, played, []);
  }

  /** Undoing a finished game opens it again, unranked; the result that was saved stands. */
  undo(): void {
    const ply = this.#isPaused ? null : undoPoint(this.#record, this.#played);
    if (ply === null) throw refusal('nothing-to-undo');
    const { moves, startPly, ending } = this.#record;
    const undone = ending ? [] : [...this.#undone, moves.slice(ply)];
    const kept = { moves: moves.slice(0, ply), startPly: Math.min(startPly, ply), ending: null };
    const unclocked = ending?.how === 'out-of-time' && { clock: undefined };
    this.#jump({ ...this.#changeBy('undo'), ...kept, ...unclocked }, undone);
  }

  redo(): void {
    if (!this.canRedo) throw refusal('nothing-to-redo');
    this.#jump({ moves: [...this.#record.moves, ...this.#undone.slice(-1).flat()] }, this.#undone.slice(0, -1));
  }

  /** The seat is named, because a forced pass can change the turn while its player is asked to confirm. */
  resign(loser: Seat): void {
    if (this.#record.ending) throw refusal('game-over');
    if (!isPerson(this.#record.players[loser])) throw refusal('computers-do-not-resign');
    if (loser === farSeatOf(this.#record)) throw refusal('by-message-wait');
    this.#advance(afterResigning(this.#record, this.#played, loser), this.#played, []);
  }

  /** Tells whether the seat to move has just lost on time. */
  endIfOutOfTime(): boolean {
    const { running } = this.clock;
    if (running === null || this.countdown?.leftMs[running] !== 0) return false;
    this.#advance({ ending: { how: 'out-of-time', winner: opponentOf(running) } }, this.#played, []);
    return true;
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.#isPaused || this.#record.ending) return;
    this.#isPaused = isPaused;
    this.#proceed(this.clock.spentMs);
    // Last, so that a disk that fails cannot keep the clock running.
    if (isPaused) this.saveClock();
  }

  /** Saves the time spent on the present turn, which a crash would otherwise give back. */
  saveClock(): void {
    if (!this.#record.ending) this.#store({});
  }

  takeHelp(help: Help): void {
    if (this.#record.ending || (help === 'hint' && this.#hinted === this.#played)) return;
    this.#store(this.#changeBy(help));
    if (help === 'hint') this.#hinted = this.#played;
    this.changes.tell();
  }

  #changeBy(help: Help): Change {
    const objection = whyNoHelp(this.#record, help, this.#played.state.turn);
    if (objection) throw new Refusal(objection);
    return afterHelp(this.#record, help);
  }

  get #recordNow(): GameRecord {
    return { ...this.#record, spentMs: this.clock.spentMs };
  }

  #jump(change: Change, undone: readonly (readonly TimedMove[])[]): void {
    this.#advance(change, replayRecord({ ...this.#record, ...change }), undone);
  }

  #advance(change: Change, played: Replay, undone: readonly (readonly TimedMove[])[]): void {
    this.#store(change);
    this.#played = played;
    this.#undone = undone;
    this.#isPaused = false;
    this.#proceed(this.#record.spentMs);
  }

  #store(change: Change): void {
    const record = { ...this.#record, ...change, spentMs: this.clock.spentMs };
    this.#save(record);
    this.#record = record;
  }

  #proceed(spentMs: GameRecord['spentMs']): void {
    this.#clock.set(spentMs, this.automaticMove === null ? this.turn : null);
    this.#revision = ++Match.#lastRevision;
    this.changes.tell();
  }
}
