// Each theme's claim, checked on the rules and on arithmetic of the test's own. It shares no code with the recognisers.
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/base/arrays.ts';
import { Random } from '../../../src/base/random.ts';
import { answersIn, stepsFrom, teach } from '../../../src/features/coach/lesson.ts';
import { createEngines } from '../../../src/games/engines.ts';
import { loadPuzzles } from '../../../src/games/puzzles.ts';
import { GAME_IDS, games } from '../../../src/games/registry.ts';
import { geometryOf } from '../../../src/games/reversi/geometry.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import { syllabuses } from '../../../src/games/themes.ts';
import { puzzleOf } from '../../../src/main/puzzles/stock.ts';
import { played, playOut } from '../helpers.ts';

const engines = createEngines();
const same = (a, b) => a.length === b.length && a.every((cell) => b.includes(cell));
const optionsOf = (gameId, state, turn) =>
  games[gameId].rules.legalMoves({ ...state, turn }).map((move) => stepsFrom(gameId, { ...state, turn }, [move])[0]);

const winningCells = (state, seat) =>
  optionsOf('connect4', state, seat).flatMap((step) => (step.state.winner === seat ? step.effects.cell : []));

/** How a won line ends: what the winner threatened before the loser's last move, and whether every move then lost. */
function endingOf({ own, best, why, seat }) {
  const [line, winner] = why.code.endsWith('missed') ? [best, seat] : [own, 1 - seat];
  const { state } = line.at(-3);
  expect(line.at(-1).state.winner).toBe(winner);
  expect(optionsOf('connect4', state, 1 - winner).every((step) => winningCells(step.state, winner).length > 0)).toBe(
    true,
  );
  return { line, winner, threats: winningCells(state, winner), row: 6 - Math.floor(line.at(-1).effects.cell / 7) };
}

function linesOfFour(cell) {
  const isOnBoard = (row, column) => row >= 0 && row < 6 && column >= 0 && column < 7;
  const fits = ([down, right], back) =>
    [-back, 3 - back].every((step) => isOnBoard(Math.floor(cell / 7) + step * down, (cell % 7) + step * right));
  // prettier-ignore
  return [[0, 1], [1, 0], [1, 1], [1, -1]].flatMap((way) => range(4).filter((back) => fits(way, back))).length;
}

const around = (state, cell) => geometryOf(state).rays[cell].flatMap((ray) => ray.slice(0, 1));
const isSunken = (state, cell) =>
  state.shape === 'hex' && Object.values(geometryOf(state).places[cell]).every((axis) => axis % 2 === 0);
const isOpen = (state, cell) => state.cells[cell] === null && !isSunken(state, cell);
const isCorner = (state, cell) => /^([ah][18]|(-?5,0|0,-?5|5,-5|-5,5))$/.test(geometryOf(state).names[cell]);
const isOnEdge = (state, cell) => around(state, cell).length < (state.shape === 'hex' ? 6 : 8);
const replies = (state, seat) => optionsOf('reversi', state, seat).flatMap(({ effects }) => effects.placed ?? []);
const exposed = ({ state, effects }) =>
  effects.flipped.filter((cell) => around(state, cell).some((each) => isOpen(state, each)));
const isKept = (state, cell, seat) =>
  range(12).every((seed) =>
    [{ state }, ...playOut(games.reversi, state, new Random(seed))].every((step) => step.state.cells[cell] === seat),
  );

/** Steps from a side's cells to each cell, through unclaimed ones. */
function distances({ owners, columns }, seat) {
  const steps = owners.map((owner) => (owner === seat ? 0 : Infinity));
  for (let round = 0; round < owners.length; round++) {
    for (const cell of owners.keys()) {
      const next = [
        cell - columns,
        cell + columns,
        cell % columns ? cell - 1 : -1,
        (cell + 1) % columns ? cell + 1 : -1,
      ];
      if (owners[cell] === null)
        steps[cell] = Math.min(steps[cell], ...next.map((each) => (steps[each] ?? Infinity) + 1));
    }
  }
  return steps;
}
const isCutOff = (before, after, cells, seat) => {
  const [then, now] = [distances(before, seat), distances(after, seat)];
  return cells.every((cell) => then[cell] < Infinity && now[cell] === Infinity);
};
function isGroundLost({ own, best, seat, cells }) {
  const isNearer = ({ state }, cell) => distances(state, seat)[cell] < distances(state, 1 - seat)[cell];
  return cells.every((cell) => isNearer(best[0], cell) && !isNearer(own[0], cell));
}
const fires = ({ effects }, kind) => effects.fired.some((each) => each.kind === kind);
const firstToTake = (line, cell) => line.find(({ effects }) => effects.captured.includes(cell));
const twoMoves = (line, seat) =>
  line
    .filter((step) => step.seat === seat)
    .slice(0, 2)
    .reduce((sum, { effects }) => sum + effects.points, 0);

/** By the message's code, less any ending that tells whose chance it was. */
const CLAIMS = {
  'win-at-once': ({ own, best, seat }) => best[0].state.winner === seat && own[0].state.winner === null,
  block: ({ before, own, seat, cells }) =>
    same(winningCells(before, 1 - seat), cells) && own[1].state.winner === 1 - seat,
  'under-threat': ({ own, seat }) => own[1].state.winner === 1 - seat && own[1].move === own[0].move,
  centre: ({ own, best, few, many }) =>
    best[0].move === '4' &&
    few === linesOfFour(own[0].effects.cell) &&
    many === linesOfFour(best[0].effects.cell) &&
    few < many,
  'spoils-threat': ({ own, seat }) =>
    winningCells(own[0].state, seat).includes(own[1].effects.cell) && own[1].move === own[0].move,
  'open-three': (given) => {
    const { threats, line } = endingOf(given);
    return line.length <= 4 && threats[0] >= 35 && threats[1] === threats[0] + 4;
  },
  'two-threats': (given) => endingOf(given).threats.length > 1 && endingOf(given).line.length <= 4,
  stacked: (given) => endingOf(given).threats.length === 1 && endingOf(given).line.length <= 4,
  'later-two-threats': (given) => endingOf(given).threats.length > 1,
  'later-stacked': (given) => endingOf(given).threats.length === 1,
  forcing: (given) => {
    const { line, winner } = endingOf(given);
    return line.slice(0, -1).every(({ seat, state }) => seat !== winner || winningCells(state, winner).length > 0);
  },
  'odd-even': (given) => {
    const { threats, row, winner } = endingOf(given);
    return (
      threats.length === 0 &&
      row === given.row &&
      [
        [3, 5],
        [2, 4, 6],
      ][winner].includes(row)
    );
  },
  waiting: (given) => endingOf(given).threats.length === 0,

  'corner-missed': ({ before, own, best, cells: [cell] }) =>
    isCorner(before, cell) && best[0].effects.placed === cell && own[0].effects.placed !== cell,
  'corner-given': ({ before, own, seat, cells: [cell] }) =>
    isCorner(before, cell) && own[1].effects.placed === cell && !replies(before, 1 - seat).includes(cell),
  'corner-unguarded': ({ before, own, best, seat, cells: [cell] }) =>
    isCorner(before, cell) &&
    own[1].effects.placed === cell &&
    replies(before, 1 - seat).includes(cell) &&
    !replies(best[0].state, 1 - seat).includes(cell),
  'corner-later': ({ before, own, best, seat, shown, cells: [cell] }) =>
    isCorner(before, cell) &&
    isOpen(before, cell) &&
    own[shown - 1].state.cells[cell] === 1 - seat &&
    best.slice(0, shown).every(({ state }) => state.cells[cell] !== 1 - seat),
  'few-moves': ({ own, best, seat, cells, few, many }) =>
    same(replies(own[1].state, seat), cells) &&
    cells.length === few &&
    replies(best[1].state, seat).length === many &&
    few < many,
  'shut-out': ({ own, seat, shown }) =>
    own[shown - 1].state.turn === seat && replies(own[shown - 1].state, seat).length === 0,
  'wiped-out': ({ own, seat, shown }) => !own[shown - 1].state.cells.includes(seat),
  'risks-corner': ({ before, own, cells: [cell] }) =>
    isCorner(before, cell) && isOpen(before, cell) && around(before, cell).includes(own[0].effects.placed),
  'should-pass': ({ own, best }) => best[0].move === 'pass' && own[0].move !== 'pass',
  'beside-corner': ({ before, own, seat, shown, cells: [cell] }) =>
    isCorner(before, cell) &&
    isOpen(before, cell) &&
    around(before, cell).includes(own[0].effects.placed) &&
    own[shown - 1].state.cells[cell] === 1 - seat,
  mobility: ({ own, best, seat, cells, few, many }) =>
    same(replies(own[0].state, 1 - seat), cells) &&
    cells.length === many &&
    replies(best[0].state, 1 - seat).length === few &&
    few < many,
  frontier: ({ own, best, cells, few, many }) =>
    same(exposed(own[0]), cells) && cells.length === many && exposed(best[0]).length === few && few < many,
  stable: ({ best, seat, cells, count }) =>
    cells.length === count && cells.every((cell) => isKept(best[0].state, cell, seat)),
  wedge: ({ before, own, seat, cells }) =>
    cells.every((cell) => isOnEdge(before, cell)) &&
    own[1].effects.placed === cells[0] &&
    cells.slice(1).every((cell) => own[1].state.cells[cell] === seat && around(before, cells[0]).includes(cell)),
  'edge-lost': ({ before, own }) =>
    own.slice(0, 2).every(({ effects }) => isOnEdge(before, effects.placed)) &&
    own[1].effects.flipped.includes(own[0].effects.placed),
  recesses: ({ before, best, seat, cells }) =>
    cells.every((cell) => isSunken(before, cell)) &&
    isKept(
      best[0].state,
      around(before, cells[0]).find((cell) => around(before, cells[1]).includes(cell)),
      seat,
    ),
  passed: ({ own, best, cells }) => own[0].move === 'pass' && best[0].effects.placed === cells[0],
  'not-passed': ({ before, own, best, seat, cells: [cell] }) =>
    best[0].move === 'pass' && own[1].effects.placed === cell && !replies(before, 1 - seat).includes(cell),
  parity: ({ before, own, seat, cells, count }) =>
    count === cells.length &&
    count % 2 === 0 &&
    cells.includes(own[0].effects.placed) &&
    cells.every((cell) => around(before, cell).every((each) => cells.includes(each) || !isOpen(before, each))) &&
    own.findLast(({ effects }) => cells.includes(effects.placed)).seat === 1 - seat,
  counting: ({ own, best, seat, why: { params } }) =>
    [own, best].every((line) => line.at(-1).state.turn === null) &&
    own.at(-1).state.scores[seat] === params.own &&
    best.at(-1).state.scores[seat] === params.best &&
    params.own < params.best,

  'two-moves': ({ own, best, seat, few, many }) =>
    twoMoves(own, seat) === few && twoMoves(best, seat) === many && few < many,
  'their-two-moves': ({ own, best, seat, few, many }) =>
    twoMoves(own, 1 - seat) === many && twoMoves(best, 1 - seat) === few && few < many,
  idle: ({ own, best, many }) => own[0].effects.captured.length === 0 && best[0].effects.points === many,
  'ends-game': ({ own: [{ state }], best, seat, why: { params } }) =>
    state.winner !== null && best[0].state.winner === null && state.scores[seat] === params.own,
  middle: isGroundLost,
  ground: isGroundLost,
  'let-through': ({ before, own, best, seat, cells: [cell] }) =>
    before.powerUps[cell] !== null && firstToTake(own, cell).seat === 1 - seat && !firstToTake(best, cell),
  'passed-up': ({ before, own, best, seat, cells: [cell] }) =>
    before.powerUps[cell] !== null && firstToTake(best, cell).seat === seat && firstToTake(own, cell)?.seat !== seat,
  deny: ({ own, best, count }) =>
    own[1].effects.captured.length === count &&
    !optionsOf('filler', best[0].state, own[1].seat).some(({ move }) => move === own[1].move),
  'wall-missed': ({ before, best, seat, cells }) => isCutOff(before, best[0].state, cells, 1 - seat),
  'wall-allowed': ({ own, seat, cells }) => isCutOff(own[0].state, own[1].state, cells, seat),
  sealed: ({ before, own, seat }) =>
    own[0].effects.captured.every((cell) => distances(before, 1 - seat)[cell] === Infinity),
  race: ({ before, own, best, seat, cells: [cell] }) =>
    before.powerUps[cell] !== null && firstToTake(own, cell).seat === 1 - seat && firstToTake(best, cell).seat === seat,
  double: ({ own, best, seat, few, many }) =>
    fires(own[0], 'double') &&
    own[0].effects.points === few &&
    few < many &&
    best.some((step) => step.seat === seat && fires(step, 'double') && step.effects.points === many),
  'bomb-early': ({ before, own, best, seat, cells }) =>
    fires(own[0], 'bomb') && !fires(best[0], 'bomb') && distances(before, 1 - seat)[cells[0]] > 1,
  'bomb-late': ({ own, best, seat, cells }) =>
    !fires(own[0], 'bomb') &&
    fires(best[0], 'bomb') &&
    cells.every((cell) => own[0].state.owners[cell] === 1 - seat && best[0].state.owners[cell] !== 1 - seat),
  'shuffle-early': ({ before, own, seat, cells }) =>
    fires(own[0], 'shuffle') &&
    optionsOf('filler', { ...before, isRestricted: [false, false] }, seat).some(({ effects }) =>
      same(effects.captured, cells),
    ),
  'shuffle-late': ({ before, best, seat, cells }) =>
    fires(best[0], 'shuffle') &&
    optionsOf('filler', { ...before, isRestricted: [false, false] }, 1 - seat).some(({ effects }) =>
      same(effects.captured, cells),
    ),
};

const isUnstoppable = ({ state, seat, cells }) =>
  winningCells(state, seat).every((cell) => cells.includes(cell)) &&
  optionsOf('connect4', state, 1 - seat).every((step) => winningCells(step.state, seat).length > 0);
const areOwned = ({ state, seat, cells }) => cells.every((cell) => state.owners[cell] === seat);

/** Where the picture of the better line claims more than the fault's did. */
const REMEDIES = {
  block: ({ best, cells }) => best[0].effects.cell === cells[0],
  'under-threat': ({ state, seat }) => winningCells(state, 1 - seat).length === 0,
  'open-three': isUnstoppable,
  'two-threats': isUnstoppable,
  stacked: isUnstoppable,
  forcing: isUnstoppable,
  'odd-even': isUnstoppable,
  waiting: ({ state, cells }) => cells.some((cell) => state.cells[cell] === null),
  mobility: ({ state, seat, cells, few }) => same(replies(state, 1 - seat), cells) && cells.length === few,
  parity: ({ best, shown, state, seat, cells }) =>
    cells.length % 2 === 1 && cells.every((cell) => !isOpen(state, cell)) && best[shown - 1].seat === seat,
  counting: ({ state, seat, own, other }) => state.scores[seat] === own && state.scores[1 - seat] === other,
  'two-moves': areOwned,
  race: areOwned,
  double: areOwned,
  sealed: ({ state, cells }) => state.turn === null || cells.every((cell) => state.owners[cell] === null),
};

function expectTrue(gameId, before, { played: fault, better, finding }) {
  const [own, best] = [fault, better].map((line) => stepsFrom(gameId, before, line));
  const name = finding.why.code.replace('why-', '');
  const claim = CLAIMS[name] ?? CLAIMS[name.replace(/-(missed|allowed|later)$/, '')];
  const given = { ...finding.why.params, ...finding, before, own, best, seat: before.turn };
  expect(claim(given), `${finding.why.code}: ${fault.join(' ')}\n${games[gameId].notation.diagram(before).text}`).toBe(
    true,
  );
  const { remedy, theme } = finding;
  const picture = remedy && { ...remedy.why.params, ...remedy, before, best, seat: before.turn };
  if (picture && REMEDIES[theme])
    expect(
      REMEDIES[theme]({ ...picture, state: best[remedy.shown - 1].state }),
      `remedy of ${name}: ${better.join(' ')}`,
    ).toBe(true);
}

describe.each(GAME_IDS)('what the coach says of %s', async (gameId) => {
  const game = games[gameId];
  const stock = await loadPuzzles(gameId);
  const stateOf = (puzzle) => {
    const { state } = played(game, puzzle.choices, puzzleOf(gameId, puzzle).game.moves);
    return game.rules.conceal?.(state) ?? state;
  };

  it.each(syllabuses[gameId].THEMES)('is true in each stock puzzle on %s', (theme) => {
    const puzzles = stock.filter((puzzle) => puzzle.theme === theme);
    expect(puzzles.length).toBeGreaterThan(12);
    for (const puzzle of puzzles) {
      const { lesson } = puzzleOf(gameId, puzzle);
      expect(lesson.finding?.theme).toBe(theme);
      expectTrue(gameId, stateOf(puzzle), lesson);
    }
  });

  it('is true of every fault in a sample of other positions', () => {
    let taught = 0;
    for (const seed of range(12)) {
      const random = new Random(seed);
      const steps = playOut(game, stateOf(random.pick(stock)), random).slice(0, -1);
      for (const { state } of steps.slice(0, 2)) {
        const valuation = { values: engines[gameId].analyse(state, { random, deadline: Deadline.afterNodes(20_000) }) };
        const answers = answersIn(gameId, state, valuation);
        for (const { move } of valuation.values.filter((value) => !answers.includes(value.move))) {
          const lesson = teach({ gameId, state, move, valuation });
          if (lesson.finding && ++taught) expectTrue(gameId, state, lesson);
        }
      }
    }
    expect(taught).toBeGreaterThan(5);
  });
});
