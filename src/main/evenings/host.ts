import { Listeners } from '../../base/listeners.ts';
import { Random } from '../../base/random.ts';
import { refusal } from '../../base/result.ts';
import {
  boutsAtTheTable,
  boutsBetween,
  type EveningPlan,
  FEWEST_ENTRANTS,
  isAtTheTable,
  isOpenToJoin,
  MOST_ENTRANTS,
  newEntrant,
  newEvening,
} from '../../features/evenings/evening.ts';
import { duePairings, whoMaySitOut } from '../../features/evenings/pairings.ts';
import { standingsOf } from '../../features/evenings/standings.ts';
import { type Handicap, withSeatsSwapped } from '../../features/play/handicap.ts';
import { afterAbandoning } from '../../features/play/policy.ts';
import type { Player } from '../../features/play/record.ts';
import { MASTER_THINKING_MS } from '../../games/levels.ts';
import type { Pair } from '../../games/seats.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { crownIfDecided, endEvening } from '../play/crowning.ts';
import { GameKeeper } from '../play/game-keeper.ts';
import type { MatchSession } from '../play/match-session.ts';
import type { SavedEvening } from '../data/evenings.ts';
import { lapsedAdmissions } from './admission.ts';
import { BackRoom, type BackRoomDependencies } from './back-room.ts';
import { areNamesakes, checkNewcomer, checkPlayers, isDeleted } from './guest-list.ts';
import { addGame, recordFor } from './records.ts';

export interface HostDependencies extends Omit<BackRoomDependencies, 'onResult'> {
  readonly accounts: Accounts;
  readonly session: MatchSession;
  readonly wallClock: () => number;
}

/** Runs the household's evening. It remembers nothing: each step reads the store, and writes it in one transaction. */
export class Host {
  readonly changes = new Listeners();
  readonly #dependencies: HostDependencies;
  readonly #backRoom: BackRoom;

  constructor(dependencies: HostDependencies) {
    this.#dependencies = dependencies;
    this.#backRoom = new BackRoom({ ...dependencies, onResult: () => this.changes.tell() });
    dependencies.accounts.leaving.add(() => this.#backRoom.close());
  }

  /** Sees to what no call has asked for: users who have deleted themselves, and the computers' own games. */
  catchUp(): void {
    const { store, accounts } = this.#dependencies;
    const ownerId = accounts.requireUserId();
    store.atomically(() => {
      const evening = store.evenings.running();
      if (!evening) return;
      for (const [entrant, { player, hasLeft }] of evening.entrants.entries()) {
        if (!hasLeft && isDeleted(player, store.users)) this.#seeOut(evening, entrant);
      }
      crownIfDecided(store);
    });
    this.#backRoom.open(ownerId);
  }

  start(plan: EveningPlan, players: readonly Player[]): void {
    const { store, accounts, wallClock, randomSeed } = this.#dependencies;
    const hostId = accounts.requireUserId();
    if (store.evenings.running()) throw refusal('evening-already-running');
    checkPlayers(players, store.users);
    for (const player of players) this.#admit(player);
    store.evenings.add(hostId, newEvening(plan, new Random(randomSeed()).shuffled(players)), wallClock());
    this.#moveOn();
  }

  /** Asking twice opens one game. The handicap's seat is a place in `entrants`. */
  play(entrants: Pair<number>, handicap?: Handicap): void {
    const { store, accounts, session, wallClock, randomSeed } = this.#dependencies;
    const evening = this.#requireRunning();
    const running = evening.bouts.find(({ winner }) => winner === null);
    const playable = running ? [running] : duePairings(evening).filter((due) => isAtTheTable(evening, due.entrants));
    const pairing = entrants[0] === entrants[1] ? undefined : boutsBetween(playable, entrants).at(0);
    if (!pairing) throw refusal('evening-moved-on');
    for (const { entrant, userId } of lapsedAdmissions(evening, entrants, wallClock())) {
      accounts.useAdmission(userId);
      store.evenings.putEntrant(evening.id, entrant, { ...evening.entrants[entrant], admittedAt: wallClock() });
    }
    if (running?.savedId === session.savedId) return session.requireMatch().setPaused(false);
    const ownerId = accounts.requireUserId();
    const seated = handicap && pairing.entrants[0] !== entrants[0] ? withSeatsSwapped(handicap) : handicap;
    const record = running?.record ?? recordFor(evening, pairing, randomSeed(), MASTER_THINKING_MS, seated);
    session.open(record, ownerId, running?.savedId ?? addGame(store, ownerId, evening.id, pairing, record));
  }

  join(player: Player): void {
    const { store, wallClock } = this.#dependencies;
    const evening = this.#requireRunning();
    if (!isOpenToJoin(evening)) throw refusal('evening-too-late');
    const players = evening.entrants.map((each) => each.player);
    const earlier = evening.entrants.findIndex(
      (each) => each.hasLeft && each.player.kind === player.kind && areNamesakes(each.player, player, store.users),
    );
    if (earlier < 0 && players.length === MOST_ENTRANTS) {
      throw refusal('evening-player-count', { least: FEWEST_ENTRANTS, most: MOST_ENTRANTS });
    }
    if (earlier < 0) checkNewcomer(player, players, store.users);
    this.#admit(player);
    const entrant = earlier < 0 ? players.length : earlier;
    store.evenings.putEntrant(evening.id, entrant, { ...newEntrant(player), admittedAt: wallClock() });
    this.#moveOn();
  }

  sitOut(entrant: number): void {
    const evening = this.#requireRunning();
    if (!whoMaySitOut(evening).includes(entrant)) throw refusal('evening-moved-on');
    const sitting = { ...evening.entrants[entrant], sitsOutAfter: boutsAtTheTable(evening).length };
    this.#dependencies.store.evenings.putEntrant(evening.id, entrant, sitting);
    this.#moveOn();
  }

  leave(entrant: number): void {
    const { store } = this.#dependencies;
    const evening = this.#requireRunning();
    if (entrant >= evening.entrants.length) throw refusal('evening-moved-on');
    store.atomically(() => {
      this.#seeOut(evening, entrant);
      crownIfDecided(store);
    });
    this.#moveOn();
  }

  end(): void {
    const { store } = this.#dependencies;
    const evening = this.#requireRunning();
    // With nobody named as leaving, dropping the game would be a way round a loss.
    if (evening.bouts.some(({ winner }) => winner === null)) throw refusal('evening-game-under-way');
    endEvening(store, evening, standingsOf(evening)[0].entrant);
    this.#moveOn();
  }

  /** A game that they leave unfinished costs what walking away from any game does. */
  #seeOut(evening: SavedEvening, entrant: number): void {
    const { store, session } = this.#dependencies;
    const { player } = evening.entrants[entrant];
    const running = evening.bouts.find(({ winner, entrants }) => winner === null && entrants.includes(entrant));
    store.evenings.putEntrant(evening.id, entrant, { ...evening.entrants[entrant], hasLeft: true });
    if (!running) return;
    if (running.savedId === session.savedId) session.clear();
    const lost = player.kind === 'user' && afterAbandoning(running.record, player.userId);
    if (lost) new GameKeeper(store).update(running.savedId, lost);
    else store.games.removeUnfinished(running.savedId);
  }

  #admit(player: Player): void {
    if (player.kind === 'user') this.#dependencies.accounts.useAdmission(player.userId);
    if (player.kind === 'guest' && player.name === undefined) throw refusal('name-empty');
  }

  #requireRunning(): SavedEvening {
    this.catchUp();
    const evening = this.#dependencies.store.evenings.running();
    if (!evening) throw refusal('evening-none');
    return evening;
  }

  #moveOn(): void {
    this.catchUp();
    this.changes.tell();
  }
}
