import type { z } from 'zod';
import type { SetupCode } from './code.ts';
import type { Ladder } from './ladder.ts';
import type { Result } from '../base/result.ts';
import type { Pair, Seat, Winner } from './seats.ts';
import type { Transcripts } from './transcript.ts';

/** What every game's position tells. A state is immutable, plain data, so it crosses threads and the bridge. */
export interface GameState {
  /** Null once the game is over. */
  readonly turn: Seat | null;
  readonly scores: Pair<number>;
  /** Null while the game runs. */
  readonly winner: Winner | null;
}

/** One move, what it did, and the position after it. */
export interface Step<State extends GameState = GameState, Effects = unknown> {
  readonly seat: Seat;
  readonly move: string;
  readonly effects: Effects;
  readonly state: State;
}

/**
 * A set-up before its game's schema has checked it. In every game, a `seed` or a `board` in it fixes the position;
 * a checked set-up is itself valid as choices, and stands for the same position.
 */
export type Choices = Readonly<Record<string, unknown>>;

export interface Rules<Setup, State extends GameState, Effects> {
  start(setup: Setup): State;
  /** Empty once the game is over. */
  legalMoves(state: State): string[];
  /** Plays for `seat`, whose turn it is, or says why the move is refused. Callers use `playMove`. */
  apply(state: State, seat: Seat, move: string): Result<{ state: State; effects: Effects }>;
  /** The move that the app makes for a player who has nothing to decide, such as a forced pass. */
  automaticMove?(state: State): string | null;
  /** The state without what no player may know yet. Engines and views only ever get this. */
  conceal?(state: State): State;
}

export interface Notation<Setup, State extends GameState, Effects> {
  /** What the game is called on this board: "Classic Filler". */
  nameOf(setup: Setup): string;
  /** The board as rows of symbols, top first, and as text for a terminal, with any facts of the game's own. */
  diagram(state: State): { readonly board: string[]; readonly text: string };
  /** The board for a person at a terminal: the diagram, with its coordinates or its key. */
  chart(state: State): string;
  /** How to type a move, in a sentence. */
  moveHelp(state: State): string;
  /** Turns a move as a person typed it into the form that the rules take, if it can. */
  tidyMove(typed: string): string;
  /** A few characters for the move list: "Lilac +4". */
  label(step: Step<State, Effects>): string;
  /** For the status line, a screen reader or a terminal: a sentence for the move, then one for each rarer event. */
  narrate(step: Step<State, Effects>, names: Pair<string>): string[];
  /** Where a game can stop with the board still open: that it is about to, or why it has. */
  earlyEnd?(state: State): string | null;
}

export interface Ranking<Setup> {
  /** What makes one win better than another. Ties go to the faster. */
  readonly measure: 'time' | 'margin' | 'moves';
  /** The boards that have leaderboards, the default first. */
  readonly variants: readonly { readonly id: string; readonly name: string }[];
  /** Null for a custom board. */
  variantOf(setup: Setup): string | null;
  /** Whether games between two logged-in users have a leaderboard too. */
  readonly ranksUserGames: boolean;
  /** An older program for this game, whose users and best times can be imported. */
  readonly predecessor?: string;
}

/** All that the rest of the app knows of a game. Its engine is apart, so that only the worker loads it. */
export interface Game<Setup extends Choices = Choices, State extends GameState = GameState, Effects = unknown> {
  readonly name: string;
  /** Checks choices and fills in their defaults. */
  readonly setupSchema: z.ZodType<Setup>;
  /** The choices that can be given on the command line, and what `--help` says of each. */
  readonly launchOptions: Readonly<Record<string, string>>;
  /** What tradition calls the two sides, where it does. */
  readonly sideNames?: Pair<string>;
  readonly keepsScore: boolean;
  readonly rules: Rules<Setup, State, Effects>;
  readonly notation: Notation<Setup, State, Effects>;
  readonly code: SetupCode<Setup>;
  /** Absent where a list of moves means nothing without its deal. */
  readonly transcripts?: Transcripts;
  readonly ranking: Ranking<Setup>;
  readonly ladder: Ladder;
  /** What a game that has a daily board deals from each day's seed. */
  readonly dailyChoices?: Choices;
}
