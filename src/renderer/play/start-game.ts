import type { Arguments, CallName } from '../../features/contract.ts';
import type { UnfinishedGame } from '../../features/play/calls.ts';
import { type NewGame, occasionOf } from '../../features/play/new-record.ts';
import { displaces } from '../../features/play/policy.ts';
import type { GameRecord, Player } from '../../features/play/record.ts';
import { forEachSeat, type Pair } from '../../games/seats.ts';
import { login } from '../accounts/login.ts';
import { ask, attempt, bridge } from '../bridge.ts';
import { goTo } from '../shell/route.ts';
import { showForm } from '../ui/call-form.ts';
import { confirm } from '../ui/dialog.ts';
import { passwordField } from '../ui/fields.ts';
import { dayName } from '../ui/format.ts';
import { showRefusal } from '../ui/notices.ts';
import { oneAtATime } from '../ui/one-at-a-time.ts';
import { t } from '../ui/words.ts';
import { match } from './match.ts';
import { isPractice } from './practice.ts';

const playersOf = ({ seats }: UnfinishedGame): Pair<Player> => forEachSeat((seat) => seats[seat].player);

/** Asks each of the other users for their password, if they have one. */
export async function admitOthers(players: readonly Player[]): Promise<boolean> {
  const { me, users } = login.value;
  const isSeated = (id: number): boolean => players.some((player) => player.kind === 'user' && player.userId === id);
  for (const other of users.filter(({ id, hasPassword }) => hasPassword && id !== me?.id && isSeated(id))) {
    const answer = await showForm({
      heading: t('admit-heading', { name: other.name }),
      content: passwordField(),
      action: t('admit-confirm'),
      submit: ({ password }) => bridge.call('admit', { userId: other.id, password }),
    });
    if (answer === null) return false;
  }
  return true;
}

/** Null if nothing would be lost. */
function costOfGivingUp({ name, day, moveCount, isTry, isLostIfAbandoned }: UnfinishedGame): string | null {
  if (day && isTry)
    return t(isLostIfAbandoned ? 'give-up-daily-try-as-loss' : 'give-up-daily-try', { day: dayName(day) });
  if (moveCount === 0) return null;
  return t(isLostIfAbandoned ? 'give-up-as-loss' : 'give-up-unkept', { game: name, count: moveCount });
}

/** A user keeps one unfinished game of each kind, so they are asked before another takes its place. */
export async function mayReplaceUnfinished(wanted: Pick<GameRecord, 'gameId' | 'occasion'>): Promise<boolean> {
  if (wanted.occasion === 'watched') return true;
  const game = (await ask('listUnfinished')).find((each) => displaces(wanted, each));
  const text = game && costOfGivingUp(game);
  if (!text) return true;
  const opponent = game.seats.find(({ player }) => player.kind !== 'user' || player.userId !== login.value.me?.id);
  const heading = t('give-up-question', { name: (opponent ?? game.seats[1]).name });
  return confirm({ heading, text, action: t('give-up-confirm') });
}

/** For a call about the game on the table. It asks for the other seat's password if that has lapsed. */
export async function attemptAtTheTable<Name extends CallName>(
  name: Name,
  ...input: Arguments<Name>
): Promise<boolean> {
  const first = await bridge.call(name, ...input);
  if (first.ok) return true;
  const players = match.value?.seats.map(({ player }) => player) ?? [];
  if (first.error.code === 'not-admitted') return (await admitOthers(players)) && attempt(name, ...input);
  showRefusal(first.error);
  return false;
}

const starting = oneAtATime();

/** Shows the game if `open` says that it has opened one. */
export const sitDown = (open: () => Promise<boolean>): Promise<boolean> =>
  starting(async () => {
    // First, so that no clock runs while there is no board to see or to hear keys.
    await import('./game-screen.ts');
    const hasOpened = await open();
    if (hasOpened) goTo({ screen: 'game' });
    return hasOpened;
  });

/** Starts a game and shows it, after asking whatever must be asked first. Tells whether it started. */
export function startGame(wanted: NewGame): Promise<boolean> {
  const { gameId, choices, players, moves, handicap, clock, isEvenStart } = wanted;
  const occasion = wanted.occasion === 'ladder' || wanted.occasion === 'correspondence' ? wanted.occasion : 'casual';
  return sitDown(
    async () =>
      (await mayReplaceUnfinished({ gameId, occasion: occasionOf(wanted) })) &&
      (await admitOthers(players)) &&
      attempt('startMatch', {
        gameId,
        choices,
        players,
        moves,
        occasion,
        handicap,
        clock,
        isEvenStart,
        isPractice: isPractice(wanted),
      }),
  );
}

export const resumeGame = (game: UnfinishedGame): Promise<boolean> =>
  sitDown(async () => {
    const { savedId } = game;
    if (savedId === match.value?.savedId) return attemptAtTheTable('resumeMatch', { savedId });
    return (await admitOthers(playersOf(game))) && attempt('resumeMatch', { savedId });
  });

export const playAgain = (): Promise<boolean> =>
  starting(async () => {
    const view = match.value;
    return (
      !!view?.ending &&
      (await mayReplaceUnfinished(view)) &&
      attemptAtTheTable(view.far ? 'rematchByMessage' : 'playAgain')
    );
  });
