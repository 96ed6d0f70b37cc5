import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { GitBranch } from 'lucide-static';
import { branchesAlong, type Path } from '../../features/studies/game-tree.ts';
import { stateAfter } from '../../features/play/record.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { say, t } from '../ui/words.ts';
import type { Study } from './study.ts';
import { listLine } from './words.ts';

interface Notes {
  readonly comment: string | undefined;
  readonly branches: readonly { readonly label: string; readonly isMain: boolean; readonly enter: () => void }[];
}

/** Under a move in the list: its comment, and the other moves that the study has in its place. */
@customElement('parlour-move-notes')
export class MoveNotes extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-1);
        padding-inline-start: var(--space-2);
        border-inline-start: 2px solid var(--accent);
        font-size: var(--text-small);
      }
      p {
        flex: 1 1 100%;
        overflow-wrap: anywhere;
        white-space: pre-line;
      }
      button {
        gap: var(--space-1);
        min-height: 1.625rem;
        padding-inline: var(--space-2);
        font-weight: 450;
      }
      button.main {
        font-weight: 700;
      }
    `,
  ];

  @property({ attribute: false }) notes!: Notes;

  override render(): TemplateResult {
    const { comment, branches } = this.notes;
    const button = ({ label, isMain, enter }: Notes['branches'][number]): TemplateResult => {
      const name = t(isMain ? 'study-enter-main-line' : 'study-enter-variation', { move: label });
      return html`<button class=${isMain ? 'main' : ''} title=${name} aria-label=${name} @click=${enter}>
        ${icon(GitBranch)} ${label}
      </button>`;
    };
    return html`${comment ? html`<p class="muted" dir="auto">${comment}</p>` : nothing} ${branches.map(button)}`;
  }
}

/** The notes on the start and on each move of the line that shows. Null where there are none. */
export function moveNotes(
  { game, annotated: { tree }, line, played }: Study,
  goTo: (path: Path) => void,
): (TemplateResult | null)[] {
  const onStart = { comment: tree.comment, siblings: [] };
  return [onStart, ...branchesAlong(tree, line)].map(({ comment, siblings }, ply) => {
    const branches = siblings
      .filter((move) => move !== line[ply - 1])
      .map((move) => ({
        label: say(listLine(game, stateAfter(played, ply - 1), [move])[0].label),
        isMain: move === siblings[0],
        enter: () => goTo([...line.slice(0, ply - 1), move]),
      }));
    return comment || branches.length > 0
      ? html`<parlour-move-notes .notes=${{ comment, branches }}></parlour-move-notes>`
      : null;
  });
}
