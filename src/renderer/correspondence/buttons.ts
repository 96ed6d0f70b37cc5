import { html, type TemplateResult } from 'lit';
import { ClipboardPaste, Send } from 'lucide-static';
import type { MatchView } from '../../features/play/match-view.ts';
import { attempt } from '../bridge.ts';
import { pasteGame } from '../game-files/opening.ts';
import { icon } from '../ui/icon.ts';
import { showToast } from '../ui/toast.ts';
import { t } from '../ui/words.ts';

/** Copies the letter that is waiting to be sent, if one is. */
export function copyLetterButton({ seats, far }: MatchView): TemplateResult | null {
  if (!far?.hasNews) return null;
  const { name } = seats[far.seat];
  const copy = async (): Promise<void> => {
    if (await attempt('copyLetter')) showToast(t('letter-copied', { name }));
  };
  return html`<button class="primary" @click=${copy}>
    ${icon(Send)} <span class="wrapped">${t('letter-copy', { name })}</span>
  </button>`;
}

/** All that can be done while it is the far player's move. */
export function letterButtons(view: MatchView): TemplateResult | null {
  if (!view.far?.hasNews || view.ending) return null;
  return html`${copyLetterButton(view)}
    <button @click=${pasteGame}>${icon(ClipboardPaste)} <span class="wrapped">${t('letter-paste')}</span></button>`;
}
