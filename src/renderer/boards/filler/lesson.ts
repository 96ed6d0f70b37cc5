import type { Exercise, Scene } from '../guide.ts';

/** All but the last exercise are one game on this board. */
const GAME = {
  board: ['64313564', '12434231', '45161326', '21626165', '12534631', '45315126', '32521462'],
  powerUps: [
    { row: 4, column: 1, kind: 'plus' },
    { row: 5, column: 3, kind: 'double' },
    { row: 2, column: 1, kind: 'skip' },
    { row: 4, column: 4, kind: 'remove' },
    { row: 1, column: 0, kind: 'bomb' },
    { row: 2, column: 3, kind: 'shuffle' },
  ],
};
const MOVES = Array.from('21562512546146');

const stretch = (from: number, to: number): Pick<Exercise, 'scene' | 'lines'> => ({
  scene: { choices: GAME, moves: MOVES.slice(0, from) },
  lines: [MOVES.slice(from, to)],
});

export const LAST_MOVE: Scene = { choices: { board: ['465222', '351222', '641122', '111522'], underway: { turn: 0 } } };

export const lesson: readonly Exercise[] = [
  {
    heading: 'Choose a colour',
    task: 'You start in the bottom-left corner. Choose Yellow with its button under the board, or press 2.',
    ...stretch(0, 1),
    hint: 'Choose Yellow this time: the button with the triangle.',
    outcome: 'Your blob turned yellow and captured the yellow cell beside it. Each cell is a point.',
  },
  {
    heading: 'Capture more',
    task: 'You cannot choose your own colour, or your opponent’s. Of the other four, find the one that captures most.',
    ...stretch(1, 3),
    hint: 'Each button shows what it scores. Look for +2.',
    outcome: 'Two cells at once. The longer your edge grows, the more each move can take.',
  },
  {
    heading: 'Fire the +1',
    task: 'A power-up fires when you capture its cell. Capture the +1.',
    ...stretch(3, 5),
    hint: 'The +1 lies on a yellow cell.',
    outcome: 'Two cells and one extra point make 3.',
  },
  {
    heading: 'Fire the ×2',
    task: 'The ×2 doubles all that a move scores. Capture it.',
    ...stretch(5, 7),
    hint: 'The ×2 lies on a red cell.',
    outcome: 'Four cells, doubled: 8 points in one move.',
  },
  {
    heading: 'Fire the Skip',
    task: 'The arrow is a Skip: your opponent misses a turn. Capture it.',
    ...stretch(7, 9),
    hint: 'The Skip lies on a lilac cell.',
    outcome: 'It is your turn again.',
  },
  {
    heading: 'Fire the Remove',
    task: 'Spend your extra move on the Remove, the crossed-out circle.',
    ...stretch(9, 10),
    hint: 'The Remove lies on a blue cell.',
    outcome: 'Look at the buttons: your opponent has lost two of its four colours for one turn.',
  },
  {
    heading: 'Fire the Bomb',
    task: 'Point at the Bomb’s colour to see what it would destroy. Then capture it.',
    ...stretch(10, 12),
    hint: 'The Bomb lies on a red cell.',
    outcome: 'Your opponent lost its five newest cells, and five points. Anyone can capture them now.',
  },
  {
    heading: 'Fire the Shuffle',
    task: 'One power-up is left: the crossing arrows. Capture it.',
    ...stretch(12, 14),
    hint: 'The Shuffle lies on a plum cell.',
    outcome: 'Every unclaimed cell was dealt a colour afresh, so old plans are worth nothing.',
  },
  {
    heading: 'Close the board',
    task: 'This game is nearly over. Capture the cells that your opponent could still take.',
    scene: LAST_MOVE,
    lines: [['5']],
    hint: 'Only lilac cells still touch your opponent’s blob.',
    outcome: 'The five cells that you walled in joined your blob, and you won 14 to 10.',
  },
];
