// Holds written moves against the rules, and makes any forced move that they leave out.
import { excerpt, type Message, message } from '../../base/message.ts';
import type { Choices, Game, GameState } from '../../games/game.ts';
import { playMove } from '../../games/play.ts';
import { type GameId, games } from '../../games/registry.ts';
import { failure, failWith, ok, type Result, unwrap } from '../../base/result.ts';
import type { Winner } from '../../games/seats.ts';
import type { WrittenGame, WrittenMove } from '../../games/transcript.ts';
import { validate } from '../../base/validate.ts';
import type { AnnotatedGame } from '../studies/annotated-game.ts';
import { LONGEST_COMMENT, MOST_TREE_MOVES, type TreeNode } from '../studies/game-tree.ts';
import { detailsOf, tidyText, winnerOf } from './details.ts';

/** Fewer moves than this can fit an unusual board by chance. */
const MOVES_THAT_TELL = 6;

/** How written moves fared on one board. */
export interface Fit {
  readonly result: Result<AnnotatedGame>;
  /** How many of them were legal. */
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
}

function nodeOf(ply: number, move: string, written?: string): TreeNode {
  const comment = written && tidyText(written, Infinity);
  return comment ? { ply, move, comment } : { ply, move };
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
    nodes.push(nodeOf(branch.ply, branch.move, branch.comment));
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
  for (const [played, { move, seat, after = played - 1, comment }] of written.entries()) {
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
    reached.push({ branch: branch.value, number });
  }
  return flatten(root);
}

function playQuickly(game: Game, setup: Choices, written: readonly WrittenMove[]): Played | null {
  const isOneLine = written.every(({ after }, index) => after === undefined || after === index - 1);
  const quick = isOneLine ? game.transcripts?.playQuickly?.(setup, written) : null;
  if (!quick) return null;
  let next = 0;
  const nodes = quick.moves.map((move, index) =>
    nodeOf(index + 1, move, written[next].move === move ? written[next++].comment : undefined),
  );
  return { nodes, winner: quick.lead === null ? null : winnerOf(quick.lead) };
}

export function fitGame(gameId: GameId, written: WrittenGame): Fit {
  const game = games[gameId];
  const checked = validate(game.setupSchema, written.choices);
  if (!checked.ok) return { result: checked, played: 0, isOver: false };
  const setup = checked.value;

  const played = playQuickly(game, setup, written.moves) ?? playByRules(game, setup, written.moves);
  if ('fault' in played) return { result: failWith(played.fault), played: played.played, isOver: false };
  const { nodes, winner } = played;
  const comment = tidyText(written.comment, Infinity);
  const tree = comment ? { comment, nodes } : { nodes };
  const startPly = nodes.slice(0, written.startPly ?? 0).filter(({ ply }, index) => ply === index + 1).length;
  const result = [tree, ...nodes].some((at) => (at.comment?.length ?? 0) > LONGEST_COMMENT)
    ? failure('comment-too-long', { most: LONGEST_COMMENT })
    : ok({ gameId, setup, tree, startPly, ...detailsOf(written, winner) });
  return { result, played: written.moves.length, isOver: winner !== null };
}

/** Fits a game to the board that was meant, of `boards` with the usual one first. One on which it ends is preferred. */
export function likeliestFit(
  gameId: GameId,
  written: Omit<WrittenGame, 'choices'>,
  boards: readonly Choices[],
  boardTitle?: string,
): Fit {
  const usual = fitGame(gameId, { ...written, choices: boards[0] });
  if (usual.isOver || written.moves.length < MOVES_THAT_TELL) return usual;
  const fits = [usual, ...boards.slice(1).map((choices) => fitGame(gameId, { ...written, choices }))];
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
