import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Lightbulb, Pause, Play, Redo2, Undo2 } from 'lucide-static';
import type { MatchView } from '../../features/play/match-view.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import '../ui/menu-button.ts';
import type { Action } from '../ui/menu-button.ts';
import { askForHint, canHint } from '../coach/hints.ts';
import { redo, togglePause, undo } from './match-actions.ts';
import { onPlainKey } from '../ui/keys.ts';
import { t } from '../ui/words.ts';
import { moreActions } from './more-actions.ts';

@customElement('parlour-toolbar')
export class Toolbar extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: flex;
        align-items: stretch;
        gap: var(--space-1);
      }
      button {
        flex: 1 1 auto;
        flex-direction: column;
        gap: 0;
        min-width: min-content;
        padding: var(--space-1) 0.1875rem;
        font-size: 0.75rem;
        word-break: keep-all;
      }
      parlour-menu-button {
        align-self: center;
      }
      .icon {
        font-size: var(--text-body);
      }
    `,
  ];

  @property({ attribute: false }) view!: MatchView;

  constructor() {
    super();
    this.whileConnected(() =>
      onPlainKey(({ key, repeat }) => {
        const isAsked = key.toLowerCase() === 'h' && !repeat;
        if (isAsked) void askForHint();
        return isAsked;
      }),
    );
  }

  override render(): TemplateResult {
    const { view } = this;
    const { handicap } = view;
    const undoLabel = handicap ? t('handicap-take-backs-left', { count: handicap.takeBacksLeft }) : t('match-undo');
    const hintLabel = handicap ? t('handicap-hints-left', { count: handicap.hintsLeft }) : t('match-ask-hint');
    const undoing = [
      { label: undoLabel, picture: Undo2, run: undo, isDisabled: !view.canUndo },
      { label: t('match-redo'), picture: Redo2, run: redo, isDisabled: !view.canRedo },
    ];
    const hinting = [{ label: hintLabel, picture: Lightbulb, run: askForHint, isDisabled: !canHint(view) }];
    const pausing = view.isPaused
      ? { label: t('match-resume'), picture: Play, run: togglePause }
      : { label: t('match-pause'), picture: Pause, run: togglePause };
    // A handicap's help comes and goes with the turn, and its buttons should stay still.
    const actions: Action[] = [
      ...(view.help.undo || handicap ? undoing : []),
      ...(view.help.hint || handicap ? hinting : []),
      ...(view.far ? [] : [pausing]),
    ];
    return html`
      ${actions.map(
        ({ label, picture, run, isDisabled }) =>
          html`<button ?disabled=${isDisabled} @click=${() => run()}>${icon(picture)} ${label}</button>`,
      )}
      <parlour-menu-button .actions=${moreActions(view)}></parlour-menu-button>
    `;
  }
}
