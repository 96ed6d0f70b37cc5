import { html } from 'lit';
import { Play } from 'lucide-static';
import type { NewGame } from '../../features/play/new-record.ts';
import type { GameId } from '../../games/registry.ts';
import { looks } from '../boards/registry.ts';
import { showDialog } from '../ui/dialog.ts';
import { icon } from '../ui/icon.ts';
import { HAND_PICTURE } from '../ui/pointing-hand.ts';
import { changeSettings, settings } from '../accounts/login.ts';
import { startGame } from '../play/start-game.ts';
import { goTo } from '../shell/route.ts';
import { t } from '../ui/words.ts';

export async function stopOffering(gameId: GameId): Promise<void> {
  const { lessonsOffered } = settings();
  if (!lessonsOffered.includes(gameId)) await changeSettings({ lessonsOffered: [...lessonsOffered, gameId] });
}

/** Before a user's first game of a kind, offers the lesson, which leads on to that game. Tells whether it started. */
export async function startOrTeach(game: NewGame): Promise<boolean> {
  const { gameId } = game;
  if (settings().lessonsOffered.includes(gameId)) return startGame(game);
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
  if (answer === 'lesson') goTo({ screen: 'learn', gameId, chapter: 'basics', game });
  return answer === 'skip' && startGame(game);
}
