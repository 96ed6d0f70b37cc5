import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
// prettier-ignore
import {
  ArrowUpToLine, Bomb, CalendarCheck, Clover, Coffee, Crown, Feather, Flame, Footprints, GitFork, LifeBuoy, Magnet,
  Mountain, Ruler, Scan, Shield, Sparkles, Sunrise, Swords, TrendingUp, WandSparkles, Waves,
} from 'lucide-static';
import type { Tint } from '../../features/accounts/avatars.ts';
import { burst } from '../boards/filler/power-up-art.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { area, outlined, pair } from '../ui/faces/strokes.ts';
import { icon } from '../ui/icon.ts';

/** Each achievement's picture and colour, by its id. */
export const BADGES: Readonly<Record<string, readonly [picture: string, tint: Tint]>> = {
  'beat-beginner': [Footprints, 'lime'],
  'beat-easy': [Sunrise, 'mint'],
  'beat-medium': [Shield, 'sky'],
  'beat-hard': [Mountain, 'orange'],
  'beat-master': [Crown, 'violet'],
  'beat-rival': [Swords, 'pink'],
  'winning-run': [Flame, 'orange'],
  regular: [Coffee, 'peach'],
  'daily-win': [Clover, 'lime'],
  'daily-par': [Sparkles, 'yellow'],
  'daily-week': [CalendarCheck, 'sky'],
  'filler-bombed': [Bomb, 'red'],
  'filler-comeback': [TrendingUp, 'mint'],
  'filler-haul': [Magnet, 'yellow'],
  'filler-power-ups': [WandSparkles, 'violet'],
  'filler-whisker': [Feather, 'pink'],
  'reversi-wipe-out': [Waves, 'teal'],
  'reversi-corners': [Scan, 'green'],
  'reversi-brink': [LifeBuoy, 'peach'],
  'connect4-fork': [GitFork, 'red'],
  'connect4-long-line': [Ruler, 'yellow'],
  'connect4-top-row': [ArrowUpToLine, 'sky'],
};

/** An achievement's rosette. `--size` is its width. */
@customElement('parlour-badge')
export class Badge extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        position: relative;
        flex: none;
        width: var(--size);
        height: var(--size);
        color: var(--paint-ink);
        font-size: calc(var(--size) * 0.32);
        forced-color-adjust: none;
      }
      .icon {
        position: absolute;
        inset: 42% auto auto 50%;
        translate: -50% -50%;
      }
    `,
  ];

  @property() achievementId!: string;

  override render(): TemplateResult {
    const [picture, tint] = BADGES[this.achievementId];
    const rosette = [pair(area('M4 26L14 56L22 46L35 48L24 18Z', 'red')), area(burst(14, 40, 35), 'gold')];
    return html`
      <svg aria-hidden="true" viewBox="-50 -42 100 100">
        ${outlined(rosette)}
        <circle r="28" fill="var(--tint-${tint})" stroke="currentColor" stroke-width="2.6" />
      </svg>
      ${icon(picture)}
    `;
  }
}
