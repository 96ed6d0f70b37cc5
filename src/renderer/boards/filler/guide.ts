import { message } from '../../../base/message.ts';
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
    heading: message('filler-rule-grow'),
    text: message('filler-rule-grow-text'),
    scene: underway(SAMPLE),
    marks: { suggestion: '4' },
    description: message('filler-rule-grow-picture'),
  },
  {
    heading: message('filler-rule-end'),
    text: message('filler-rule-end-text'),
    scene: LAST_MOVE,
    marks: { suggestion: '5' },
    description: message('filler-rule-end-picture'),
  },
  {
    heading: message('filler-rule-power-ups'),
    text: message('filler-rule-power-ups-text'),
    scene: lesson[0].scene,
    description: message('filler-rule-power-ups-picture'),
  },
  {
    heading: message('filler-rule-plus'),
    text: message('filler-rule-plus-text'),
    ...blueFires('plus'),
    description: message('filler-rule-plus-picture'),
  },
  {
    heading: message('filler-rule-double'),
    text: message('filler-rule-double-text'),
    ...blueFires('double'),
    description: message('filler-rule-double-picture'),
  },
  {
    heading: message('filler-rule-bomb'),
    text: message('filler-rule-bomb-text'),
    ...blueFires('bomb'),
    description: message('filler-rule-bomb-picture'),
  },
  {
    heading: message('filler-rule-shuffle'),
    text: message('filler-rule-shuffle-text'),
    ...blueFires('shuffle'),
    description: message('filler-rule-shuffle-picture'),
  },
  {
    heading: message('filler-rule-remove'),
    text: message('filler-rule-remove-text'),
    scene: { ...blueFires('remove').scene, moves: ['4'] },
    description: message('filler-rule-remove-picture'),
  },
  {
    heading: message('filler-rule-skip'),
    text: message('filler-rule-skip-text'),
    scene: blueFires('skip').scene,
    marks: { suggestion: '4', continuation: ['3'] },
    description: message('filler-rule-skip-picture'),
  },
];

export const fillerGuide: Guide = { rules, lesson };
