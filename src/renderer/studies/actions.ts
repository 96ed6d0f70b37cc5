// What can be done to a study, on either of its screens.
import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { BookmarkCheck, ChevronsUp, MessageSquareText, RefreshCw, Trash2, TriangleAlert } from 'lucide-static';
import type { Result } from '../../base/result.ts';
import { commentAt, setComment } from '../../features/studies/game-tree.ts';
import { looks } from '../boards/registry.ts';
import { confirm, showDialog } from '../ui/dialog.ts';
import { readForm } from '../ui/fields.ts';
import { icon } from '../ui/icon.ts';
import type { Action } from '../ui/menu-button.ts';
import { say, t } from '../ui/words.ts';
import { unsaved } from './studies.ts';
import type { Study } from './study.ts';

/** Does something to the study that shows, and has its screen follow. */
export type Act = (action: (study: Study) => Result<void> | void) => void;

export async function editComment({ annotated: { tree }, path }: Study, act: Act): Promise<void> {
  const text = await showDialog<string>(t('study-comment'), (answer) => {
    // A comment that is refused stays in the dialog, to be shortened.
    const fault = createRef<HTMLOutputElement>();
    const submit = (event: SubmitEvent): void => {
      const { comment } = readForm(event);
      const commented = setComment(tree, path, comment);
      if (commented.ok) answer(comment);
      else if (fault.value) fault.value.textContent = say(commented.error);
    };
    const submitOnEnter = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      (event.target as HTMLTextAreaElement).form?.requestSubmit();
    };
    return html`
      <form class="stack" @submit=${submit}>
        <textarea
          name="comment"
          rows="4"
          dir="auto"
          aria-label=${t('study-comment')}
          .value=${commentAt(tree, path)}
          @keydown=${submitOnEnter}
        ></textarea>
        <output class="error small" ${ref(fault)}></output>
        <div class="row end">
          <button type="button" @click=${() => answer(null)}>${t('cancel')}</button>
          <button class="primary">${t('study-comment-save')}</button>
        </div>
      </form>
    `;
  });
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
    { label: t('study-delete'), picture: Trash2, run: () => deleteFromHere(act), isDisabled: !shown.canDelete },
    ...(looks[shown.annotated.gameId].canBeTurned ? [turn] : []),
  ];
}

/** Says whether the study is saved. Before its first change there is nothing to say. */
export function savedMark(study: Study): TemplateResult | typeof nothing {
  const hasFailed = unsaved.value.has(study);
  if (!hasFailed && !study.isStored) return nothing;
  const label = t(hasFailed ? 'study-mark-not-saved' : 'study-mark-saved');
  return html`<span class="saved ${hasFailed ? 'error' : 'muted'}" role="img" title=${label} aria-label=${label}>
    ${icon(hasFailed ? TriangleAlert : BookmarkCheck)}
  </span>`;
}
