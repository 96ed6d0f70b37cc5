import { Listeners } from '../../base/listeners.ts';
import type { Message } from '../../base/message.ts';
import { ok, type Result, unwrap } from '../../base/result.ts';
import { type AnnotatedGame, mainGameOf } from '../../features/studies/annotated-game.ts';
import type { Review } from '../../features/coach/review.ts';
import { randomId } from '../../features/schemas.ts';
import type { SharedGame } from '../../features/sharing/codes.ts';
import {
  addPath,
  deletePath,
  type GameTree,
  lineThrough,
  mainLine,
  type Path,
  promotePath,
  setComment,
} from '../../features/studies/game-tree.ts';
import { stateAfter } from '../../features/play/record.ts';
import type { Game } from '../../games/game.ts';
import { playMove, type Replay, replay } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import type { Seat, Pair, Winner } from '../../games/seats.ts';
import type { FinishedGame } from '../../features/history/calls.ts';
import type { SeatView } from '../../features/play/match-view.ts';

/** What is known of a study's game, beside what is stored with it. */
export interface Origin {
  readonly name?: Message;
  readonly seats?: Pair<SeatView>;
  readonly finished?: FinishedGame;
  /** Of the main line. */
  readonly review?: Review | null;
}

const sharedLength = (a: Path, b: Path): number => {
  const first = a.findIndex((move, ply) => move !== b[ply]);
  return first < 0 ? a.length : first;
};

const startsWith = (line: Path, start: Path): boolean => sharedLength(start, line) === start.length;

/** A game with its variations, and a place in it. The review and the analysis board are two views of one of these. */
export class Study {
  /** Told of each change that is to be saved. A step through the moves is none. */
  readonly edits = new Listeners();
  readonly id: number;
  readonly game: Game;
  readonly origin: Origin;
  isStored: boolean;
  isTurned = false;
  /** The game as it was played or written: its result and its given moves say nothing of any other line. */
  readonly #original: { readonly line: Path; readonly winner: Winner | null; readonly startPly: number };
  #annotated: AnnotatedGame;
  #line!: Path;
  #played!: Replay;
  #ply = 0;
  #reviewed: { readonly line: Path; readonly review: Review } | null;

  constructor(annotated: AnnotatedGame, origin: Origin = {}, storedId?: number) {
    const { finished, review } = origin;
    const { winner, startPly } = finished ? { ...finished, ...finished.ending } : annotated;
    const line = finished?.game.moves ?? mainLine(annotated.tree);
    this.id = storedId ?? randomId();
    this.isStored = storedId !== undefined;
    this.game = games[annotated.gameId];
    this.origin = origin;
    this.#original = { line, winner, startPly };
    this.#reviewed = review ? { line, review } : null;
    this.#annotated = annotated;
    this.goTo([]);
    this.#setTree(unwrap(addPath(annotated.tree, line)));
    this.goTo(line);
  }

  get annotated(): AnnotatedGame {
    return this.#annotated;
  }

  /** The whole line that shows, played out. The board stands `ply` moves along it. */
  get played(): Replay {
    return this.#played;
  }

  get line(): Path {
    return this.#line;
  }

  get ply(): number {
    return this.#ply;
  }

  get path(): Path {
    return this.#line.slice(0, this.#ply);
  }

  /** The game as far as the board stands. */
  get upToHere(): SharedGame {
    return { ...mainGameOf(this.#annotated), moves: this.path };
  }

  get isOnMainLine(): boolean {
    return sharedLength(this.path, mainLine(this.#annotated.tree)) === this.#ply;
  }

  /** The moves of a game that was played here stay in its study. */
  get canDelete(): boolean {
    return !startsWith(this.origin.finished?.game.moves ?? [], this.path);
  }

  /** Whether the game as it was played here is what shows, or else is still the main line, with its result. */
  get isAsPlayed(): boolean {
    const { line, winner } = this.#original;
    const isMain = startsWith(mainLine(this.#annotated.tree), line);
    return !!this.origin.finished && (isMain ? this.#annotated.winner === winner : startsWith(this.#line, line));
  }

  /** The main line, played out. */
  get mainReplay(): Replay {
    return this.#replayOf(mainLine(this.#annotated.tree));
  }

  /** What a review is about: the game as it was played here, or else the main line. */
  get lineToReview(): Path {
    return this.origin.finished?.game.moves ?? mainLine(this.#annotated.tree);
  }

  get replayToReview(): Replay {
    return this.#replayOf(this.lineToReview);
  }

  /** How far the line that shows follows the one to review. */
  get reviewablePlies(): number {
    return sharedLength(this.#line, this.lineToReview);
  }

  /** Null if there is none, or if another line has become the main one since. */
  get review(): Review | null {
    const isCurrent = this.#reviewed?.line.join(' ') === this.lineToReview.join(' ');
    return isCurrent ? (this.#reviewed?.review ?? null) : null;
  }

  setReview(review: Review, line = this.lineToReview): void {
    this.#reviewed = { line, review };
    // A game from outside is worth saving once it has been reviewed. One that was played here is saved already.
    if (!this.origin.finished) this.edits.tell();
  }

  setOwnSeat(ownSeat: Seat | undefined): void {
    this.#annotated = { ...this.#annotated, ownSeat };
    this.edits.tell();
  }

  stepTo(ply: number): void {
    this.#ply = Math.max(0, Math.min(ply, this.#line.length));
  }

  /** `path` is in the tree. */
  goTo(path: Path): void {
    const { tree, setup } = this.#annotated;
    this.#line = lineThrough(tree, path);
    this.#played = unwrap(replay(this.game, setup, this.#line));
    this.#ply = path.length;
  }

  /** A move that the tree does not have makes a branch. */
  play(move: string, fromPly = this.#ply): Result<void> {
    const step = playMove(this.game, stateAfter(this.#played, fromPly), move);
    if (!step.ok) return step;
    return this.visit([...this.#line.slice(0, fromPly), move]);
  }

  /** Goes to `path`, whose moves are legal, and adds what the tree lacks of it. */
  visit(path: Path): Result<void> {
    return this.#edit(addPath(this.#annotated.tree, path), path);
  }

  promote(): void {
    this.#edit(ok(promotePath(this.#annotated.tree, this.path)), this.path);
  }

  /** Deletes the move that was just made, and all that follows from it. */
  deleteFromHere(): void {
    if (this.canDelete) this.#edit(ok(deletePath(this.#annotated.tree, this.path)), this.path.slice(0, -1));
  }

  comment(text: string): Result<void> {
    return this.#edit(setComment(this.#annotated.tree, this.path, text), this.path);
  }

  #replayOf(line: Path): Replay {
    const isShown = this.#line.length === line.length && startsWith(this.#line, line);
    return isShown ? this.#played : unwrap(replay(this.game, this.#annotated.setup, line));
  }

  /** The result and the count of given moves are the main line's, so they follow it. */
  #setTree(tree: GameTree): void {
    const main = mainLine(tree);
    const { line, winner, startPly } = this.#original;
    const onBoard = this.#replayOf(main).state.winner;
    this.#annotated = {
      ...this.#annotated,
      tree,
      winner: onBoard ?? (startsWith(main, line) ? winner : null),
      startPly: Math.min(startPly, sharedLength(main, line)),
    };
  }

  #edit(tree: Result<GameTree>, path: Path): Result<void> {
    if (!tree.ok) return tree;
    const hasChanged = tree.value !== this.#annotated.tree;
    if (hasChanged) this.#setTree(tree.value);
    this.goTo(path);
    if (hasChanged) this.edits.tell();
    return ok(undefined);
  }
}
