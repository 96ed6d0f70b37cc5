import { svg, type TemplateResult } from 'lit';
import { type Avatar, partsOf } from '../../../features/accounts/avatars.ts';
import type { Character } from '../../../features/ladder/cast.ts';
import { DRAWINGS } from './pictures.ts';
import { drawRobot, type Mood, ROBOTS } from './robots.ts';
import { outlined } from './strokes.ts';

/** A user's avatar, a guest, any computer, or one of the cast. */
export type Face = Avatar | 'guest' | 'computer' | Character | `${Character}-${Mood}`;

const isRobot = (name: string): name is keyof typeof ROBOTS => name in ROBOTS;

export const inMood = (face: Avatar | 'guest' | Character, mood?: Mood): Face =>
  mood && isRobot(face) ? `${face}-${mood}` : face;

function lookOf(face: Face): { tint: string; drawing: () => unknown } {
  const [name, mood] = face.split('-') as [string, Mood?];
  if (isRobot(name)) return { tint: ROBOTS[name][0], drawing: () => drawRobot(ROBOTS[name], mood) };
  if (face === 'guest') return { tint: 'grey', drawing: DRAWINGS.guest };
  const { picture, tint } = partsOf(face as Avatar);
  return { tint, drawing: DRAWINGS[picture] };
}

/** A face's own colour, in CSS. It is for decoration: no ink reads on all of them. */
export const colourOf = (face: Face): string => `var(--tint-${lookOf(face).tint})`;

/** SVG round the origin, with a radius of 50. */
export const drawFace = (face: Face): TemplateResult =>
  svg`<circle r="50" fill=${colourOf(face)} />${outlined(lookOf(face).drawing())}`;
