import { html } from 'lit';
import { Play } from 'lucide-static';
import type { GameId } from '../../games/registry.ts';
import { looks } from '../boards/registry.ts';
import { showDialog } from '../ui/dialog.ts';
import { icon } from '../ui/icon.ts';
import { HAND_PICTURE } from '../ui/pointing-hand.ts';
import { changeSettings, settings } from '../accounts/login.ts';
import { goTo } from '../shell/route.ts';
import { t } from '../ui/words.ts';

export async function stopOffering(gameId: GameId): Promise<void> {
  const { lessonsOffered } = settings();
  if (!lessonsOffered.includes(gameId)) await changeSettings({ lessonsOffered: [...lessonsOffered, gameId] });
}

/** Offers the lesson before a user's first game of a kind. Tells whether that game should start now. */
export async function offerLesson(gameId: GameId): Promise<boolean> {
  if (settings().lessonsOffered.includes(gameId)) return true;
  const answer = await showDialog<'lesson' | 'skip'>(
    t('lesson-offer', { game: looks[gameId].title }),
    (give) => html`
      <p class="muted">${t('lesson-offer-detail')}</p>
      <div class="row even pictured">
        <button @click=${() => give('skip')}>${icon(Play)} ${t('lesson-offer-skip')}</button>
        <button class="primary" autofocus @click=${() => give('lesson')}>
          <span class="icon">${HAND_PICTURE}</span> ${t('learn-take-lesson')}
        </button>
      </div>
    `,
  );
  if (answer === null) return false;
  await stopOffering(gameId);
  if (answer === 'lesson') goTo({ screen: 'learn', gameId, chapter: 'basics' });
  return answer === 'skip';
}
