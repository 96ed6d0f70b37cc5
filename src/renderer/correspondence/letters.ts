// Letters on their way in.
import { html } from 'lit';
import { message } from '../../base/message.ts';
import type { User } from '../../features/accounts/calls.ts';
import { nameKey } from '../../features/accounts/names.ts';
import { type LetterQuestion, LONGEST_LETTER } from '../../features/correspondence/calls.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { logIn } from '../accounts/log-in.ts';
import { login } from '../accounts/login.ts';
import { looks } from '../boards/registry.ts';
import { attempt, bridge } from '../bridge.ts';
import { holdMatch, match } from '../play/match.ts';
import { sitDown } from '../play/start-game.ts';
import { goTo, route } from '../shell/route.ts';
import '../ui/avatar.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { showDialog } from '../ui/dialog.ts';
import { paced } from '../ui/motion.ts';
import { showRefusal } from '../ui/notices.ts';
import { t } from '../ui/words.ts';

/** For the eye to find the board before anything moves on it, and between moves. */
const BREATH_MS = 500;

function askWhoseItIs({ name, from, to, userIds }: LetterQuestion): Promise<User | null> {
  const users = login.value.users.filter(({ id }) => userIds.includes(id));
  const isLikely = (user: User): boolean =>
    nameKey(user.name) === nameKey(to) || (users.length === 1 && nameKey(user.name) !== nameKey(from));
  return showDialog<User>(
    t('letter-whose'),
    (answer) => html`
      <p class="muted">${t('letter-whose-help', { game: name, from, to })}</p>
      <div class="row">
        ${users.map(
          (user) =>
            html`<button
              class=${isLikely(user) ? 'primary' : ''}
              ${cssVariables({ '--size': '1.75rem' })}
              ?autofocus=${isLikely(user)}
              @click=${() => answer(user)}
            >
              <parlour-avatar .face=${user.avatar}></parlour-avatar><bdi>${user.name}</bdi>
            </button>`,
        )}
      </div>
      <div class="row end"><button @click=${() => answer(null)}>${t('cancel')}</button></div>
    `,
  );
}

/** Shows each position until the move that led to it has been played out. */
async function playThrough(views: readonly MatchView[]): Promise<void> {
  for (const [index, view] of views.entries()) {
    if (index > 0 && route.value.screen !== 'game') return;
    match.set(view);
    if (index === 0) goTo({ screen: 'game' });
    const step = index > 0 && view.position?.lastStep;
    const ms = paced(BREATH_MS + (step ? looks[view.gameId].scriptOf(step).ms : 0));
    await new Promise((resolve) => setTimeout(resolve, ms));
  }
}

export async function openLetter(text: string, isMine = false): Promise<void> {
  if (text.length > LONGEST_LETTER) return showRefusal(message('letter-too-long'));
  await import('../play/game-screen.ts');
  const reply = await holdMatch(async () => {
    const opened = await bridge.call('openLetter', { text, isMine });
    if (opened.ok && opened.value.kind === 'opened') await playThrough(opened.value.before);
    return opened;
  });
  if (!reply.ok) return showRefusal(reply.error);
  if (reply.value.kind === 'opened') return reply.value.before.length === 0 ? goTo({ screen: 'game' }) : undefined;

  const user = await askWhoseItIs(reply.value);
  if (user && user.id !== login.value.me?.id) await logIn(user);
  if (user && user.id === login.value.me?.id) await openLetter(text, true);
}

export const openGameByMessage = (savedId: number): Promise<boolean> =>
  sitDown(() => attempt('openGameByMessage', { savedId }));
