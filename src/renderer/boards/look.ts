import type { TemplateResult } from 'lit';
import type { Message } from '../../base/message.ts';
import type { Choices, GameState, Step } from '../../games/game.ts';
import type { Outcome } from '../../games/move-value.ts';
import type { Pair, Seat } from '../../games/seats.ts';
import type { ListedMove, Position } from '../../features/play/match-view.ts';
import type { Settings } from '../../features/settings/settings.ts';
import type { Face } from '../ui/faces/face.ts';
import type { Tune } from '../ui/tunes.ts';
import type { Timing } from '../ui/timing.ts';
import type { Script } from './script.ts';

/** Everything that a board shows. A board changes nothing: it only asks, through `onMove`. */
export interface BoardView<State extends GameState = GameState, Effects = unknown> {
  /** When `ply` grows by one, the board animates `lastStep`. */
  readonly position: Position<State, Effects>;
  readonly seats: Pair<{ readonly name: string; readonly face: Face }>;
  /** Hears of any move that the player tries, legal or not. Without it the board takes no moves for now. */
  readonly onMove?: (move: string) => void;
  /** A move to point out: a hint, or the better move in a review. */
  readonly suggestion?: string;
  /** Has a hand point at the place to click for `suggestion`. */
  readonly showsHand?: boolean;
  /** The moves expected after `suggestion`, to be shown in order. */
  readonly continuation?: readonly string[];
  /** A few characters to show on each of these moves, such as its value. */
  readonly annotations?: Readonly<Record<string, string>>;
  /** For annotated moves whose result is certain. It gives the note its colour and shape. */
  readonly outcomes?: Readonly<Record<string, Outcome | null>>;
  /** Cells that a lesson is about. */
  readonly rings?: readonly number[];
  /** A move that a lesson calls right or wrong. Its cells get a tick or a cross. */
  readonly judged?: { readonly effects: Effects; readonly isRight: boolean };
  /** Shows the board as the other side sees it. */
  readonly isTurned?: boolean;
  /** Makes it a mere picture with this description: no controls, focus, motion or sound. */
  readonly pictureOf?: string;
}

export type BoardSettings = Pick<Settings, 'showsPreviews' | 'marksLegalMoves' | 'placesInOneClick' | 'showsShapes'>;

/** Motion and sound, at the user's speed and volume. */
export interface Performer {
  readonly animate: (element: Element | null, keyframes: Keyframe[], timing: Timing) => void;
  readonly showBriefly: (parent: ParentNode, element: Element, keyframes: Keyframe[], timing: Timing) => void;
  readonly paced: (ms: number) => number;
  readonly playTune: (tune: Tune, delayMs?: number) => void;
}

/** What a board needs that is the same on every screen. */
export interface BoardContext {
  readonly settings: BoardSettings;
  readonly performer: Performer;
}

export interface SetupForm {
  readonly choices: Choices;
  /** For a choice that comes back into view, and has no value yet. */
  readonly defaults: Choices;
  readonly onChange: (choices: Choices) => void;
}

export interface BoardEditing {
  /** What the analysis board showed until now. */
  readonly setup: Choices;
  readonly state: GameState;
  /** Hears the valid choices that were entered, or null if the player gave up. */
  readonly onDone: (choices: Choices | null) => void;
}

/** All that the window knows of one game's looks. */
export interface GameLook {
  /** On the home screen. */
  readonly title: Message;
  readonly tagline: Message;
  /** A handsome position for the home screen. */
  readonly showcase: { readonly choices: Choices; readonly moves: readonly string[] };
  /** Screens call `drawBoard`, which supplies the context. */
  board(view: BoardView, context: BoardContext): TemplateResult;
  /** CSS colours for a seat's badge. `state` is null while the board is hidden. */
  seatColours(seat: Seat, state: GameState | null): { readonly fill: string; readonly ink: string };
  /** Tells a learner which side is theirs. */
  youAre(seat: Seat): Message;
  /** A sentence of the narration, without what a mark on the board shows better. */
  readonly shorten?: (told: Message) => Message;
  /** A small mark before a move in the move list. */
  moveMark(move: ListedMove): TemplateResult;
  /** A small mark after a move in the move list, for one of its `events`. */
  eventMark?(event: string): TemplateResult;
  scriptOf(step: Step): Script;
  /** How many cells can still be won, in a game that keeps score. */
  openCells?(state: GameState): number;
  /** What a first game starts from. */
  defaultChoices(): Choices;
  /** The set-up screen's controls: those in plain view, and those folded away. */
  setupFields?(form: SetupForm): { readonly common?: TemplateResult; readonly rare?: TemplateResult };
  /** Controls of its own for the side panel of a running game. */
  panel?(state: GameState, settings: BoardSettings, onChange: (change: Partial<BoardSettings>) => void): TemplateResult;
  /** Whether its board heeds `isTurned`. One whose discs fall cannot. */
  readonly canBeTurned?: boolean;
  /** A whole screen on which a board is entered by hand. */
  editor?(editing: BoardEditing): TemplateResult;
  /** The editor remembers its work from one visit to the next, until this. */
  forgetEdits?(): void;
  /** A key is the character on its cap, or a message if it has a name. */
  readonly keys: readonly { readonly keys: readonly (string | Message)[]; readonly does: Message }[];
}
