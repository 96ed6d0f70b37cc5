import type { z } from 'zod';
import type { SetupCode } from './code.ts';
import type { Message } from '../base/message.ts';
import type { HeadStarts } from './head-start.ts';
import type { Ladder } from './ladder.ts';
import type { MoveValue } from './move-value.ts';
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

/** A user's own name, or the catalogue's for a guest, a computer or a side. */
export type Name = string | Message;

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

/** A line for a terminal: symbols, or the entries of a legend. */
export type ChartLine = string | readonly Message[];

export interface Notation<Setup, State extends GameState, Effects> {
  /** What the game is called on this board: "Classic Filler". */
  nameOf(setup: Setup): Message;
  /** The board as rows of symbols, top first, and as text for a terminal, with any legend and facts of the game's own. */
  diagram(state: State): { readonly board: string[]; readonly text: string; readonly legend?: readonly Message[] };
  /** The board for a person at a terminal, line by line: the diagram, with its coordinates or its legend. */
  chart(state: State): ChartLine[];
  /** What stands for each symbol of the diagram's board in a chat. */
  readonly emoji: Readonly<Record<string, string>>;
  /** How to type a move, in a sentence. */
  moveHelp(state: State): Message;
  /** Turns a move as a person typed it into the form that the rules take, if it can. */
  tidyMove(typed: string): string;
  /** A few characters for the move list: "Lilac +4". */
  label(step: Step<State, Effects>): Message;
  /** The game's own names for what a move set off, such as "bomb", for a move list to picture. */
  events?(step: Step<State, Effects>): string[];
  /** For the status line, a screen reader or a terminal: a sentence for the move, then one for each rarer event. */
  narrate(step: Step<State, Effects>, names: Pair<Name>): Message[];
  /** A move's value in a few characters: "Wins in 7", "+2.5". `state` is the position before the move. */
  summarise(value: MoveValue, state: State): Message;
  /** Where a game can stop with the board still open: that it is about to, or why it has. */
  earlyEnd?(state: State): Message | null;
  /** What players call this position, if it is a well-known opening. */
  openingOf?(state: State): Message | null;
}

/** One of a game's usual boards. */
export interface Variant {
  readonly id: string;
  readonly name: Message;
  readonly choices: Choices;
}

export interface Ranking<Setup> {
  /** What makes one win better than another. Ties go to the faster. */
  readonly measure: 'time' | 'margin' | 'moves';
  /** Each of these has leaderboards too, beside the main ones. */
  readonly otherMeasures?: readonly Ranking<Setup>['measure'][];
  /** Where a deal can decide the game, only fair ones are ranked: the choices that ask for one, and how to tell one. */
  readonly fairDeals?: { readonly choices: Choices; includes(setup: Setup): boolean };
  /** The boards that have leaderboards, the default first. */
  readonly variants: readonly Variant[];
  /** Null for a custom board. */
  variantOf(setup: Setup): string | null;
  /** Whether games between two logged-in users have a leaderboard too. */
  readonly ranksUserGames: boolean;
  /** An older program for this game, whose users and best times can be imported. */
  readonly predecessor?: string;
}

export interface AchievementTitle {
  /** It is stored, so it never changes. */
  readonly id: string;
  readonly name: Message;
  /** A sentence that says how it is earned. */
  readonly how: Message;
}

/** Something notable in a ranked game that a user has played out and won. `state` is the final position. */
export interface Achievement<State extends GameState, Effects> extends AchievementTitle {
  isEarnedBy(win: { winner: Seat; steps: readonly Step<State, Effects>[]; state: State }): boolean;
}

/** All that the rest of the app knows of a game. Its engine is apart, so that only the worker loads it. */
export interface Game<Setup extends Choices = Choices, State extends GameState = GameState, Effects = unknown> {
  readonly name: Message;
  /** Whether the start is drawn from a `seed` among the choices. */
  readonly isDealt: boolean;
  /** Checks choices and fills in their defaults. */
  readonly setupSchema: z.ZodType<Setup>;
  /** The choices that can be given on the command line, and what `--help` says of each. */
  readonly launchOptions: Readonly<Record<string, Message>>;
  /** What tradition calls the two sides, where it does. */
  readonly sideNames?: Pair<Message>;
  readonly keepsScore: boolean;
  /** Where a score tells how soon the game is won: in how many of the winner's moves. `score` is the mover's, and not 0. */
  movesToWin?(state: State, score: number): number;
  /** About how long two people take over the usual board, for planning an evening. */
  readonly usualMinutes: number;
  readonly rules: Rules<Setup, State, Effects>;
  /**
   * The same for two positions whose boards are alike but for a turn, a mirror image or anything else that changes no
   * advice. It leaves out scores and history, which a board that is entered by hand does not have, so it may match
   * positions of different values: it guards fair play, and is no key for a search. The side to move counts.
   */
  positionKey(state: State): string;
  readonly notation: Notation<Setup, State, Effects>;
  readonly code: SetupCode<Setup>;
  readonly achievements: readonly Achievement<State, Effects>[];
  /** Absent where a list of moves means nothing without its deal. */
  readonly transcripts?: Transcripts<Setup>;
  /** Absent where only hints and take-backs can even a game up. */
  readonly headStarts?: HeadStarts<Setup>;
  readonly ranking: Ranking<Setup>;
  readonly ladder: Ladder<State>;
  /** What a game that has a daily board deals from each day's seed. */
  readonly dailyChoices?: Choices;
}
