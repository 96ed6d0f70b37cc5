import type { PowerUp } from '../../../games/filler/pieces.ts';
import type { Guide, Scene, Topic } from '../guide.ts';
import { LAST_MOVE, lesson } from './lesson.ts';

const underway = (board: string[], ...powerUps: { row: number; column: number; kind: PowerUp }[]): Scene => ({
  choices: { board, powerUps, underway: { turn: 0 } },
});

/** Blue captures two cells here. */
const SAMPLE = ['436222', '563222', '114522', '111463'];

const blueFires = (kind: PowerUp): Pick<Topic, 'scene' | 'marks'> => ({
  scene: underway(SAMPLE, { row: 2, column: 2, kind }),
  marks: { suggestion: '4' },
});

const rules: readonly Topic[] = [
  {
    heading: 'Grow your blob',
    text: 'Each player starts on one corner cell. On your turn, choose any colour but yours or your opponent’s. Your blob takes that colour and captures every cell of it that it touches, for a point each.',
    scene: underway(SAMPLE),
    marks: { suggestion: '4' },
    description: 'The red blob touches two blue cells, which are marked for capture.',
  },
  {
    heading: 'The end',
    text: 'The game ends when no power-up is left and no cell is open to both players, or after six moves in a row capture nothing. Cells that only you can reach then join your blob. The higher score wins.',
    scene: LAST_MOVE,
    marks: { suggestion: '5' },
    description: 'Lilac would capture three cells, and wall in the last five.',
  },
  {
    heading: 'Power-ups',
    text: 'A power-up fires once, when its cell is captured. If one move captures several, they fire in the order below. Classic Filler has none.',
    scene: lesson[0].scene,
    description: 'A new board with one of each of the six power-ups.',
  },
  {
    heading: '+1',
    text: 'One more point. Here Blue captures two cells and scores 3.',
    ...blueFires('plus'),
    description: 'Two blue cells are marked for capture, and one holds a +1.',
  },
  {
    heading: '×2',
    text: 'Doubles all that the move scores, any +1 included. Here Blue captures two cells and scores 4.',
    ...blueFires('double'),
    description: 'Two blue cells are marked for capture, and one holds a ×2.',
  },
  {
    heading: 'Bomb',
    text: 'Your opponent loses its five newest cells, and a point for each. They are dealt new colours. A home is never lost.',
    ...blueFires('bomb'),
    description: 'A bomb is about to be captured. Five cells of the other blob are marked as lost.',
  },
  {
    heading: 'Shuffle',
    text: 'Every unclaimed cell is dealt a colour afresh. Power-ups stay where they are. Nobody sees the new colours early, not even the computer.',
    ...blueFires('shuffle'),
    description: 'Two blue cells are marked for capture, and one holds a shuffle.',
  },
  {
    heading: 'Remove',
    text: 'On its next turn your opponent loses two of its four colours: those that capture most. It always keeps one that captures something, if it has one.',
    scene: { ...blueFires('remove').scene, moves: ['4'] },
    description: 'After a remove, the buttons for Green and Plum are struck out.',
  },
  {
    heading: 'Skip',
    text: 'You move again at once. Here Blue captures the Skip, and Green follows before your opponent can answer.',
    scene: blueFires('skip').scene,
    marks: { suggestion: '4', continuation: ['3'] },
    description: 'Two blue cells are numbered 1, and the green cell beyond them is numbered 2.',
  },
];

const tips: readonly Topic[] = [
  {
    heading: 'Head for the middle',
    text: 'The cells behind you will wait; those in the middle go to whoever gets there first. Plum captures two cells here, both on the edge. Blue captures one, and leads to the centre.',
    scene: underway(['536422', '465362', '354635', '611354', '116546']),
    marks: { suggestion: '4' },
    description: 'One blue cell near the centre is marked for capture.',
  },
  {
    heading: 'Wear the colour they want',
    text: 'Your opponent cannot choose your colour. Green gives you only one cell here, but it keeps three from them for a turn.',
    scene: underway(['453222', '564322', '115632', '113465']),
    marks: { suggestion: '3' },
    description: 'One green cell is marked for capture. Three more touch the other blob.',
  },
  {
    heading: 'Build walls, and leave the inside',
    text: 'Cells that you have walled in are yours at the end, without a move spent on them. The six at the top left are safe, so fight for the open side.',
    scene: underway(['461522', '351462', '641354', '111643']),
    description: 'The red blob reaches the top edge, and encloses six cells.',
  },
  {
    heading: 'Let the ×2 ripen',
    text: 'Green would fire the ×2 now, for 2 points. Take Blue first, and Green scores 10, as long as your opponent does not wear it.',
    scene: underway(['546522', '363652', '434364', '111436'], { row: 2, column: 1, kind: 'double' }),
    marks: { suggestion: '4' },
    description: 'Three blue cells are marked for capture. Five green cells lie round them, one with a ×2.',
  },
];

export const fillerGuide: Guide = { rules, lesson, tips };
