import type { NewGame } from '../../core/match/new-record.ts';
import { displaces } from '../../core/match/policy.ts';
import { type GameRecord, isPerson, type Player } from '../../core/match/record.ts';
import { forEachSeat, type Pair } from '../../games/seats.ts';
import type { UnfinishedGame } from '../../shared/calls/play.ts';
import { ask, attempt, bridge } from '../bridge.ts';
import { showForm } from '../components/call-form.ts';
import { confirm } from '../components/dialog.ts';
import { passwordField } from '../components/fields.ts';
import { login } from '../state/login.ts';
import { match } from '../state/match.ts';
import { goTo } from '../state/route.ts';
import { t } from '../words.ts';

const playersOf = ({ seats }: UnfinishedGame): Pair<Player> => forEachSeat((seat) => seats[seat].player);

/** Asks the user in the other seat for their password, if they have one. */
async function admitOthers(players: Pair<Player>): Promise<boolean> {
  const { me, users } = login.value;
  const isSeated = (id: number): boolean => players.some((player) => player.kind === 'user' && player.userId === id);
  const other = users.find(({ id, hasPassword }) => hasPassword && id !== me?.id && isSeated(id));
  if (!other) return true;
  const answer = await showForm({
    heading: t('admit-heading', { name: other.name }),
    content: passwordField(),
    action: t('admit-confirm'),
    submit: ({ password }) => bridge.call('admit', { userId: other.id, password }),
  });
  return answer !== null;
}

/** A user keeps one unfinished game of each kind, so they are asked before another takes its place. */
export async function mayReplaceUnfinished(wanted: Pick<GameRecord, 'gameId' | 'occasion'>): Promise<boolean> {
  const unfinished = await ask('listUnfinished');
  const displaced = unfinished.find((game) => displaces(wanted, game));
  if (!displaced || displaced.moveCount === 0 || wanted.occasion === 'watched') return true;
  const cost = displaced.isLostIfAbandoned ? 'give-up-as-loss' : 'give-up-unkept';
  return confirm({
    heading: t('give-up-question'),
    text: t(cost, { game: displaced.name, count: displaced.moveCount }),
    action: t('give-up-confirm'),
  });
}

/** Starts a game and shows it, after asking whatever must be asked first. Tells whether it started. */
export async function startGame(wanted: NewGame): Promise<boolean> {
  const occasion = wanted.players.some(isPerson) ? 'casual' : 'watched';
  const hasStarted =
    (await mayReplaceUnfinished({ gameId: wanted.gameId, occasion })) &&
    (await admitOthers(wanted.players)) &&
    (await attempt('startMatch', wanted));
  if (hasStarted) goTo({ screen: 'game' });
  return hasStarted;
}

export async function resumeGame(game: UnfinishedGame): Promise<void> {
  const isOnTheTable = game.savedId === match.value?.savedId;
  if (
    (isOnTheTable || (await admitOthers(playersOf(game)))) &&
    (await attempt('resumeMatch', { savedId: game.savedId }))
  ) {
    goTo({ screen: 'game' });
  }
}
