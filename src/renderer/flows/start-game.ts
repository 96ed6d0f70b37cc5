import type { NewGame } from '../../core/match/new-record.ts';
import { type GameRecord, isPerson, type Player, shareAPlace } from '../../core/match/record.ts';
import { forEachSeat, type Pair } from '../../games/seats.ts';
import { counted, isolated } from '../../games/words.ts';
import type { UnfinishedGame } from '../../shared/calls/play.ts';
import { ask, attempt, bridge } from '../bridge.ts';
import { showForm } from '../components/call-form.ts';
import { confirm } from '../components/dialog.ts';
import { passwordField } from '../components/fields.ts';
import { login } from '../state/login.ts';
import { goTo } from '../state/route.ts';

const playersOf = ({ seats }: UnfinishedGame): Pair<Player> => forEachSeat((seat) => seats[seat].player);

/** Asks the user in the other seat for their password, if they have one and have not given it yet. */
async function admitOthers(players: Pair<Player>): Promise<boolean> {
  const { me, users, admittedIds } = login.value;
  const isSeated = (id: number): boolean => players.some((player) => player.kind === 'user' && player.userId === id);
  const other = users.find(
    ({ id, hasPassword }) => hasPassword && id !== me?.id && isSeated(id) && !admittedIds.includes(id),
  );
  if (!other) return true;
  const answer = await showForm({
    heading: `${isolated(other.name)}, take your seat`,
    content: passwordField(),
    action: 'Sit down',
    submit: ({ password }) => bridge.call('admit', { userId: other.id, password }),
  });
  return answer !== null;
}

/** A user keeps one unfinished game of each kind, so they are asked before another takes its place. */
export async function mayReplaceUnfinished(wanted: Pick<GameRecord, 'gameId' | 'players' | 'day'>): Promise<boolean> {
  const unfinished = await ask('listUnfinished');
  const displaced = unfinished.find((game) => shareAPlace({ ...game, players: playersOf(game) }, wanted));
  const hasPeople = wanted.players.some(isPerson);
  if (!displaced || displaced.moveCount === 0 || !hasPeople) return true;
  const cost = displaced.isLostIfAbandoned ? 'It is ranked, so giving it up counts as a loss.' : 'It will not be kept.';
  return confirm({
    heading: 'Give up your unfinished game?',
    text: `Your game of ${displaced.name} is ${counted(displaced.moveCount, 'move')} in. ${cost}`,
    action: 'Give it up',
  });
}

/** Starts a game and shows it, after asking whatever must be asked first. Tells whether it started. */
export async function startGame(wanted: NewGame): Promise<boolean> {
  const hasStarted =
    (await mayReplaceUnfinished(wanted)) &&
    (await admitOthers(wanted.players)) &&
    (await attempt('startMatch', wanted));
  if (hasStarted) goTo({ screen: 'game' });
  return hasStarted;
}

export async function resumeGame(game: UnfinishedGame): Promise<void> {
  if ((await admitOthers(playersOf(game))) && (await attempt('resumeMatch', { savedId: game.savedId }))) {
    goTo({ screen: 'game' });
  }
}
