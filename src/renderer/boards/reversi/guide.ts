import type { Exercise, Guide, Scene, Topic } from '../guide.ts';

const drawn = (rows: string, turn = 0): Scene => ({ choices: { board: rows.split(' '), turn } });

const HEX_START: Scene = { choices: { radius: 3 } };
const THREE_LINES = drawn('____ _____ _XO_OX __O_O__ __XOX_ _____ ____');
const OPEN_CORNER = drawn('______ _OO___ __OX__ __XXO_ ___O__ ______');
const LAST_CELL = drawn('XXXXXO XOOXOO XOXOOO XXOOXO XOXOOO XOOOO_');

const rules: readonly Topic[] = [
  {
    heading: 'Trap and flip',
    text: 'Black moves first. Place a disc so that a straight run of your opponent’s discs lies between it and another of yours. The run flips to your colour. Every move must flip something.',
    scene: HEX_START,
    marks: { suggestion: '1,-2' },
    description: 'The start of a hex game. A black disc is about to trap one white disc.',
  },
  {
    heading: 'Every line counts',
    text: 'One disc flips every run that it traps: in six directions on a hex board, and eight on a square one.',
    scene: THREE_LINES,
    marks: { suggestion: '1,-1' },
    description: 'One black disc is about to flip three white discs, in three directions.',
  },
  {
    heading: 'Passing',
    text: 'With nowhere to place, like White here, you pass: the app does it for you. On a hex board you may also pass by choice. The set-up can change that for either board.',
    scene: drawn('______ _OOOO_ _OXXO_ _OXOO_ _OOO__ ______', 1),
    description: 'White discs surround three black ones, so White has nothing to trap.',
  },
  {
    heading: 'The end',
    text: 'The game ends when neither side can place, or after four passes in a row. Whoever has more discs wins.',
    scene: { ...LAST_CELL, moves: ['f6'] },
    description: 'A full board, with 22 black discs and 14 white.',
  },
  {
    heading: 'Cells that can never be played',
    text: 'To flip anything, you need a disc two steps away in a straight line. But every cell two steps from a recessed cell is recessed too, and none starts with a disc. So they all stay empty, and a hex board never fills.',
    scene: HEX_START,
    marks: { annotations: { '0,0': '?', '2,0': '2', '0,2': '2', '-2,2': '2', '-2,0': '2', '0,-2': '2', '2,-2': '2' } },
    description: 'The centre of a hex board is recessed, and so are all six cells two steps from it.',
  },
  {
    heading: 'The names of cells',
    text: 'A square board’s cells run from a1 at the top left. A hex cell is (q, r, s): the centre is (0, 0, 0), q grows to the right, r grows downward, and the three add up to 0.',
    scene: { choices: { size: 6 } },
    marks: { annotations: { a1: 'a1', e2: 'e2', f6: 'f6' } },
    description: 'The start of a square game, with the cells a1, e2 and f6 named.',
  },
];

const lesson: readonly Exercise[] = [
  {
    heading: 'Trap a disc',
    task: 'You are Black. Select a cell that traps a white disc between it and one of yours, then press Place.',
    scene: HEX_START,
    lines: [['1,-2'], ['2,-1'], ['1,1'], ['-1,2'], ['-2,1'], ['-1,-1']],
    hint: 'Passing is allowed here, but place a disc this time.',
    outcome: 'The trapped disc flipped to black. Every move must flip at least one.',
  },
  {
    heading: 'Flip three lines',
    task: 'A disc flips every line that it closes. Find the cell that flips three discs.',
    scene: THREE_LINES,
    lines: [['1,-1']],
    hint: 'Look for the gap between two white discs in the same row.',
    outcome: 'Three lines at once. The recessed cells never take a disc, so no line runs through them.',
  },
  {
    heading: 'Take a corner',
    task: 'The square board has the same rules. One cell here is worth far more than the others: take it.',
    scene: OPEN_CORNER,
    lines: [['a1']],
    hint: 'Follow the long diagonal up and to the left.',
    outcome: 'Nothing can trap a corner, so that disc is yours for good.',
  },
  {
    heading: 'Have the last word',
    task: 'You trail 15 to 20, and one cell is left. Play it.',
    scene: LAST_CELL,
    lines: [['f6']],
    hint: 'The empty cell is at the bottom right.',
    outcome: 'You won 22 to 14. Only the count at the very end matters.',
  },
];

const tips: readonly Topic[] = [
  {
    heading: 'Corners are for ever',
    text: 'A corner can never be flipped, and it shelters the discs that you line up beside it. Take one when you can.',
    scene: OPEN_CORNER,
    marks: { suggestion: 'a1' },
    description: 'Black is about to take the corner a1.',
  },
  {
    heading: 'Keep away from empty corners',
    text: 'A disc next to an empty corner is a bridge to it. Black has just played b2, and White takes the corner over it.',
    scene: { ...drawn('______ ______ __OX__ __OXX_ ____O_ ______'), moves: ['b2'] },
    marks: { suggestion: 'a1' },
    description: 'Black has a disc on b2, and White is about to take a1.',
  },
  {
    heading: 'Count moves, not discs',
    text: 'Early on, few discs in the middle beat many on the outside. White leads 11 to 3 here, but has only one move. A player who runs out of good moves must play bad ones.',
    scene: drawn('______ _OOOO_ _OXXO_ _OXOO_ __OO__ ______', 1),
    marks: { suggestion: 'b5' },
    description: 'Eleven white discs almost surround three black ones. White’s only move is b5.',
  },
  {
    heading: 'Use the recesses',
    text: 'No line runs through a recessed cell. An inner hex disc lies between two of them, so it can be attacked along only two of its three lines. Watch those two.',
    scene: drawn('____ _____ ______ ____X__ ______ _____ ____'),
    marks: { annotations: { '1,-1': '1', '1,1': '1', '2,-1': '2', '0,1': '2' } },
    description: 'Two lines cross at a black disc. Its third line is closed by recessed cells.',
  },
];

export const reversiGuide: Guide = { rules, lesson, tips };
