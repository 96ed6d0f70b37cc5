// Games on their way out in the forms that other programs read.
import { FileDown, Grid3x3, Image, ListOrdered } from 'lucide-static';
import type { Result } from '../../base/result.ts';
import { type AnnotatedGame, mainGameOf } from '../../features/studies/annotated-game.ts';
import type { Path } from '../../features/studies/game-tree.ts';
import { games } from '../../games/registry.ts';
import { attempt, bridge } from '../bridge.ts';
import type { Action } from '../ui/menu-button.ts';
import { showToast } from '../ui/toast.ts';
import { showRefusal } from '../ui/notices.ts';
import { t } from '../ui/words.ts';

function findInShadows(root: ParentNode, selector: string): Element | null {
  for (const element of root.querySelectorAll('*')) {
    const found = element.matches(selector)
      ? element
      : element.shadowRoot && findInShadows(element.shadowRoot, selector);
    if (found) return found;
  }
  return null;
}

async function copyPicture(): Promise<void> {
  const place = findInShadows(document, '[slot="board"]');
  if (!place) return;
  document.querySelector('parlour-toast')?.remove();
  // The menu that asked for this has to be off the screen first.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const { x, y, width, height } = (findInShadows(place, '.frame') ?? place).getBoundingClientRect();
  const area = { x: Math.max(0, x), y: Math.max(0, y), width, height };
  if (await attempt('copyPicture', { area })) showToast(t('export-copied-picture'));
}

function confirmSave(saved: Result<string | null>): void {
  if (!saved.ok) showRefusal(saved.error);
  else if (saved.value !== null) showToast(t('export-saved', { file: saved.value }));
}

export const saveMyGames = async (): Promise<void> => confirmSave(await bridge.call('saveMyGames'));

/** For a screen that shows `game` on a board, at `path`. `line` is the moves that its list shows. */
export function exportActions(game: AnnotatedGame, path: Path, line: Path = mainGameOf(game).moves): Action[] {
  const { gameId, setup } = game;
  const { transcripts } = games[gameId];
  const copy = async (form: 'moves' | 'board', moves: Path): Promise<void> => {
    if (await attempt('copyGame', { game: { gameId, setup, moves }, form })) showToast(t(`export-copied-${form}`));
  };
  return [
    ...(transcripts?.writeMoves(setup, line)
      ? [{ label: t('export-moves'), picture: ListOrdered, run: () => copy('moves', line) }]
      : []),
    ...(transcripts?.writeBoard?.(setup, [])
      ? [{ label: t('export-board'), picture: Grid3x3, run: () => copy('board', path) }]
      : []),
    { label: t('export-picture'), picture: Image, run: copyPicture },
    {
      label: t('export-save'),
      picture: FileDown,
      run: async () => confirmSave(await bridge.call('saveGame', { game })),
    },
  ];
}
