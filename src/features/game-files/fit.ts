// Holds written moves against the rules, and makes any forced move that they leave out.
import { excerpt, type Message, message } from '../../base/message.ts';
import type { Choices, Game, GameState } from '../../games/game.ts';
import { playMove } from '../../games/play.ts';
import { type GameId, games } from '../../games/registry.ts';
import { failure, failWith, ok, type Result, unwrap } from '../../base/result.ts';
import type { Winner } from '../../games/seats.ts';
import type { WrittenDetails, WrittenMove } from '../../games/transcript.ts';
import { validate } from '../../base/validate.ts';
import type { AnnotatedGame } from '../studies/annotated-game.ts';
import { LONGEST_COMMENT, MOST_TREE_MOVES, tidyComment, type TreeNode } from '../studies/game-tree.ts';
import { detailsOf } from './details.ts';

/** Fewer moves than this can fit an unusual board by chance. */
const MOVES_THAT_TELL = 6;

/** A game as its text gives it, not yet held against the rules. */
export interface Transcript extends WrittenDetails {
  readonly gameId: GameId;
  /** Whether its title names this game. */
  readonly isNamed?: boolean;
  /** Those that it may have been played on, the usual one first. */
  readonly boards: readonly Choices[];
  /** A title line that would name one, as an example. */
  readonly boardTitle?: string;
  readonly moves: readonly WrittenMove[];
  /** What is wrong with the text, of which `moves` are then the part that could be read. */
  readonly fault?: Message;
}

/** How written moves fared on one board. */
interface Fit {
  readonly result: Result<AnnotatedGame>;
  /** How many of them were not found illegal. */
  readonly played: number;
  readonly isOver: boolean;
}

/** `winner` is that of the main line, if it is played out. */
type Played = { nodes: TreeNode[]; winner: Winner | null } | { fault: Message; played: number };

interface Branch {
  readonly ply: number;
  readonly move: string;
  readonly state: GameState;
  readonly children: Branch[];
  comment?: string;
  glyphs?: string;
}

/** Shows the move beside its number, unless the problem quotes it already. */
const atMove = (number: number, move: string, problem: Message): Message =>
  problem.params?.text === undefined
    ? message('at-written-move', { number, move: excerpt(move), problem })
    : message('at-move', { number, problem });

function flatten(root: Branch): Played {
  const nodes: TreeNode[] = [];
  const waiting = root.children.toReversed();
  for (let branch; (branch = waiting.pop());) {
    const { ply, move, glyphs } = branch;
    const comment = tidyComment(branch.comment ?? '');
    nodes.push({ ply, move, ...(glyphs && { glyphs }), ...(comment && { comment }) });
    waiting.push(...branch.children.toReversed());
  }
  let end = root;
  while (end.children.length > 0) [end] = end.children;
  return { nodes, winner: end.state.winner };
}

/** Errors count the moves as written. */
function playByRules(game: Game, setup: Choices, written: readonly WrittenMove[]): Played {
  const root: Branch = { ply: 0, move: '', state: game.rules.start(setup), children: [] };
  let size = 0;
  const grow = (parent: Branch, move: string): Result<Branch> => {
    const known = parent.children.find((child) => child.move === move);
    if (known) return ok(known);
    const step = playMove(game, parent.state, move);
    if (!step.ok) return step;
    const branch = { ply: parent.ply + 1, move, state: step.value.state, children: [] };
    parent.children.push(branch);
    size++;
    return ok(branch);
  };

  const reached: { branch: Branch; number: number }[] = [];
  for (const [played, { move, seat, after = played - 1, comment, glyphs }] of written.entries()) {
    const before = reached[after] ?? { branch: root, number: 0 };
    const number = before.number + 1;
    if (before.branch.state.turn === null && move === game.transcripts?.pass) {
      reached.push({ ...before, number });
      continue;
    }
    const forced = game.rules.automaticMove?.(before.branch.state);
    const parent = forced && forced !== move ? unwrap(grow(before.branch, forced)) : before.branch;
    const isOutOfTurn = seat !== undefined && parent.state.turn !== null && seat !== parent.state.turn;
    const branch = isOutOfTurn ? failure('out-of-turn') : grow(parent, move);
    if (!branch.ok) return { fault: atMove(number, move, branch.error), played };
    if (size > MOST_TREE_MOVES) return { fault: message('tree-too-large', { most: MOST_TREE_MOVES }), played };
    if (comment) branch.value.comment = `${branch.value.comment ?? ''} ${comment}`;
    branch.value.glyphs ??= glyphs;
    reached.push({ branch: branch.value, number });
  }
  return flatten(root);
}

function fitToBoard(written: Transcript, choices: Choices): Fit {
  const { gameId, moves, fault } = written;
  const checked = validate(games[gameId].setupSchema, choices);
  if (!checked.ok) return { result: checked, played: moves.length, isOver: false };
  const setup = checked.value;

  const played = playByRules(games[gameId], setup, moves);
  if ('fault' in played) return { result: failWith(fault ?? played.fault), played: played.played, isOver: false };
  if (fault) return { result: failWith(fault), played: moves.length, isOver: false };
  const { nodes, winner } = played;
  const comment = tidyComment(written.comment ?? '');
  const tree = comment ? { comment, nodes } : { nodes };
  const startPly = nodes.slice(0, written.startPly ?? 0).filter(({ ply }, index) => ply === index + 1).length;
  const result = [tree, ...nodes].some((at) => (at.comment?.length ?? 0) > LONGEST_COMMENT)
    ? failure('comment-too-long', { most: LONGEST_COMMENT })
    : ok({ gameId, setup, tree, startPly, ...detailsOf(written, winner) });
  return { result, played: moves.length, isOver: winner !== null };
}

/** Of several boards, the one that was meant is the only one on which the game ends, or else the only one it fits. */
export function fitToBoards(written: Transcript): Fit {
  const { boards, boardTitle } = written;
  const usual = fitToBoard(written, boards[0]);
  if (usual.isOver || written.moves.length < MOVES_THAT_TELL) return usual;
  const fits = [usual, ...boards.slice(1).map((choices) => fitToBoard(written, choices))];
  const rivals = fits.filter(({ played }) => played >= MOVES_THAT_TELL);
  const whole = rivals.filter(({ result }) => result.ok);
  const best = whole.some(({ isOver }) => isOver) ? whole.filter(({ isOver }) => isOver) : whole;
  if (best.length === 1) return best[0];
  if (usual.result.ok) return usual;
  if (best.length === 0) return rivals.reduce((far, fit) => (fit.played > far.played ? fit : far), usual);
  const cause = usual.result.error;
  const result = boardTitle ? failure('board-needs-title', { cause, title: boardTitle }) : usual.result;
  return { ...usual, result };
}
