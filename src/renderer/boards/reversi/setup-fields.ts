import { html, type TemplateResult } from 'lit';
import type { Shape } from '../../../games/reversi/geometry.ts';
import { outlineOf, type Passing, setupSchema, SQUARE_SIZES } from '../../../games/reversi/setup.ts';
import { segments } from '../../ui/fields.ts';
import { t } from '../../ui/words.ts';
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
        label: t('board-kind'),
        options: [
          { value: 'hex', label: t('reversi-setup-hex') },
          { value: 'square', label: t('reversi-setup-square') },
        ],
        value: shape,
        onChange: (chosen) => onChange({ shape: chosen }),
      })}
      ${segments({
        label: isHex ? t('reversi-setup-size') : t('reversi-setup-size'),
        options: extents.map((value) => ({ value, label: isHex ? String(value) : `${value} × ${value}` })),
        value: extent,
        onChange: (chosen) => onChange({ shape, passing, [isHex ? 'radius' : 'size']: chosen }),
      })}
    `,
    rare: segments<Passing>({
      label: t('reversi-setup-passing'),
      options: [
        { value: 'free', label: t('reversi-setup-passing-free') },
        { value: 'forced', label: t('reversi-setup-passing-forced') },
      ],
      value: passing,
      onChange: (chosen) => onChange({ ...choices, passing: chosen }),
    }),
  };
}
