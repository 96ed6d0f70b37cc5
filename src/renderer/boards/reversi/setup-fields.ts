import { html, type TemplateResult } from 'lit';
import type { Shape } from '../../../games/reversi/geometry.ts';
import { outlineOf, type Passing, setupSchema, SQUARE_SIZES } from '../../../games/reversi/setup.ts';
import { segments } from '../../components/fields.ts';
import type { SetupForm } from '../look.ts';

const RADII = [3, 4, 5, 6, 7];

export function setupFields({ choices, onChange }: SetupForm): { common: TemplateResult; rare: TemplateResult } {
  const setup = setupSchema.safeParse(choices).data ?? setupSchema.parse({});
  const { shape, extent } = outlineOf(setup);
  const { passing } = setup;
  const isHex = shape === 'hex';
  // A radius from the command line may be one that is not offered here.
  const extents = [...new Set([...(isHex ? RADII : SQUARE_SIZES), extent])].sort((a, b) => a - b);
  return {
    common: html`
      ${segments<Shape>({
        label: 'Board',
        options: [
          { value: 'hex', label: 'Hex' },
          { value: 'square', label: 'Square' },
        ],
        value: shape,
        onChange: (chosen) => onChange({ shape: chosen }),
      })}
      ${segments({
        label: isHex ? 'Radius' : 'Size',
        options: extents.map((value) => ({ value, label: isHex ? String(value) : `${value} × ${value}` })),
        value: extent,
        onChange: (chosen) => onChange({ shape, passing, [isHex ? 'radius' : 'size']: chosen }),
      })}
    `,
    rare: segments<Passing>({
      label: 'Passing',
      options: [
        { value: 'free', label: 'At any time' },
        { value: 'forced', label: 'Only with no move' },
      ],
      value: passing,
      onChange: (chosen) => onChange({ ...choices, passing: chosen }),
    }),
  };
}
