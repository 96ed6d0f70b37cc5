import { svg, type TemplateResult } from 'lit';
import type { Level } from '../../../games/levels.ts';
import { type Avatar, partsOf } from '../../../features/accounts/avatars.ts';
import { DRAWINGS } from './pictures.ts';
import { drawRobot, LEVEL_ROBOTS, NUMBERED_ROBOTS, type Robot } from './robots.ts';
import { outlined } from './strokes.ts';

/** A user's avatar, a guest, any computer, one of its levels, or one of its opponents from "robot-1" to "robot-20". */
export type Face = Avatar | 'guest' | 'computer' | Level | `robot-${number}`;

function robotOf(face: Face): Robot | undefined {
  const [name, number] = face.split('-');
  return name === 'robot' ? NUMBERED_ROBOTS[Number(number) - 1] : LEVEL_ROBOTS[name as Level];
}

function lookOf(face: Face): { tint: string; drawing: () => unknown } {
  const robot = robotOf(face);
  if (robot) return { tint: robot[0], drawing: () => drawRobot(robot) };
  if (face === 'guest') return { tint: 'grey', drawing: DRAWINGS.guest };
  const { picture, tint } = partsOf(face as Avatar);
  return { tint, drawing: DRAWINGS[picture] };
}

/** A face's own colour, in CSS. It is for decoration: no ink reads on all of them. */
export const colourOf = (face: Face): string => `var(--tint-${lookOf(face).tint})`;

/** SVG round the origin, with a radius of 50. */
export const drawFace = (face: Face): TemplateResult =>
  svg`<circle r="50" fill=${colourOf(face)} />${outlined(lookOf(face).drawing())}`;
