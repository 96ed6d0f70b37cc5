// What can be done to a study, on either of its screens.
import { html, type TemplateResult } from 'lit';
import { Bookmark, BookmarkCheck, ChevronsUp, MessageSquareText, RefreshCw, Trash2 } from 'lucide-static';
import type { Result } from '../../base/result.ts';
import { commentAt, LONGEST_COMMENT } from '../../features/studies/game-tree.ts';
import { looks } from '../boards/registry.ts';
import { confirm, showDialog } from '../ui/dialog.ts';
import { readForm } from '../ui/fields.ts';
import { icon } from '../ui/icon.ts';
import type { Action } from '../ui/menu-button.ts';
import { showToast } from '../ui/toast.ts';
import { t } from '../ui/words.ts';
import { keep } from './studies.ts';
import type { Study } from './study.ts';

/** Does something to the study that shows, and has its screen follow. */
export type Act = (action: (study: Study) => Result<void> | void) => void;

export async function editComment({ annotated, path }: Study, act: Act): Promise<void> {
  const text = await showDialog<string>(
    t('study-comment'),
    (answer) => html`
      <form class="stack" @submit=${(event: SubmitEvent) => answer(readForm(event).comment)}>
        <input
          name="comment"
          dir="auto"
          autocomplete="off"
          maxlength=${LONGEST_COMMENT}
          aria-label=${t('study-comment')}
          .value=${commentAt(annotated.tree, path)}
        />
        <div class="row end">
          <button type="button" @click=${() => answer(null)}>${t('cancel')}</button>
          <button class="primary">${t('study-comment-save')}</button>
        </div>
      </form>
    `,
  );
  if (text !== null) act((study) => study.comment(text));
}

export function turnRound({ annotated }: Study, act: Act): void {
  if (looks[annotated.gameId].canBeTurned) act((study) => void (study.isTurned = !study.isTurned));
}

async function deleteFromHere(act: Act): Promise<void> {
  const question = {
    heading: t('study-delete-question'),
    text: t('study-delete-cost'),
    action: t('study-delete-confirm'),
  };
  if (await confirm(question)) act((study) => study.deleteFromHere());
}

export function treeActions(shown: Study, act: Act): Action[] {
  const turn = { label: t('study-turn-round'), picture: RefreshCw, run: () => turnRound(shown, act) };
  return [
    { label: t('study-add-comment'), picture: MessageSquareText, run: () => editComment(shown, act) },
    {
      label: t('study-promote'),
      picture: ChevronsUp,
      run: () => act((study) => study.promote()),
      isDisabled: shown.isOnMainLine,
    },
    { label: t('study-delete'), picture: Trash2, run: () => deleteFromHere(act), isDisabled: shown.ply === 0 },
    ...(looks[shown.annotated.gameId].canBeTurned ? [turn] : []),
  ];
}

export function keepButton(study: Study, onKept: () => void): TemplateResult {
  const isKept = study.keptId !== null;
  const label = t(isKept ? 'study-is-kept' : 'study-keep');
  const run = async (): Promise<void> => {
    if (await keep(study)) showToast(t('study-kept-toast'));
    onKept();
  };
  return html`<button class="square ${isKept ? 'quiet' : ''}" title=${label} aria-label=${label} @click=${run}>
    ${icon(isKept ? BookmarkCheck : Bookmark)}
  </button>`;
}
