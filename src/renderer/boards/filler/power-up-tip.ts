import { html, type TemplateResult } from 'lit';
import { type PowerUp, powerUpName } from '../../../games/filler/pieces.ts';
import { say, t } from '../../ui/words.ts';
import { inlineMark } from '../marks.ts';
import { powerUpToken } from './power-up-art.ts';

export const whatItDoes = (kind: PowerUp): string => t(`filler-does-${kind}`);

/** A line for each power-up. Screen readers get the same words as the description of the cell or the button. */
export const tipLines = (kinds: readonly PowerUp[]): TemplateResult[] =>
  kinds.map(
    (kind) =>
      html`<p>
        ${inlineMark(powerUpToken(kind))}<span><b>${say(powerUpName(kind))}</b> ${whatItDoes(kind)}</span>
      </p>`,
  );
