import { Listeners } from '../../base/listeners.ts';
import { Random } from '../../base/random.ts';
import { refusal } from '../../base/result.ts';
import {
  between,
  FEWEST_ENTRANTS,
  gamesAtTheTable,
  gameUnderWay,
  isAtTheTable,
  isOpenToJoin,
  MOST_ENTRANTS,
  newEntrant,
  newEvening,
  withEntrant,
  type EveningPlan,
} from '../../features/evenings/evening.ts';
import { afterLeaving, settled } from '../../features/evenings/league.ts';
import { duePairings, whoMaySitOut } from '../../features/evenings/pairings.ts';
import { championOf, standingsOf } from '../../features/evenings/standings.ts';
import type { SavedEvening } from '../../features/evenings/stored-evening.ts';
import { withSeatsSwapped, type Handicap } from '../../features/play/handicap.ts';
import { isPerson, type Player } from '../../features/play/record.ts';
import { randomId } from '../../features/schemas.ts';
import { MASTER_THINKING_MS } from '../../games/levels.ts';
import type { Pair } from '../../games/seats.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { MatchSession } from '../play/match-session.ts';
import { ComputerGames, type ComputerGamesDependencies } from './computer-games.ts';
import { areNamesakes, checkNewcomer, checkPlayers, isDeleted, isHeldByGame, usersToAdmit } from './entrants.ts';
import { addGame, recordFor, runningEvening, saveEvening } from './saved-evenings.ts';

export interface HostDependencies extends Omit<ComputerGamesDependencies, 'onResult'> {
  readonly accounts: Accounts;
  readonly session: MatchSession;
  readonly wallClock: () => number;
}

/** Runs the household's evening. It remembers nothing: each step reads the evening, and stores the next. */
export class Host {
  readonly changes = new Listeners();
  readonly #dependencies: HostDependencies;
  readonly #computerGames: ComputerGames;

  constructor(dependencies: HostDependencies) {
    this.#dependencies = dependencies;
    this.#computerGames = new ComputerGames({ ...dependencies, onResult: () => this.changes.tell() });
    dependencies.accounts.leaving.add(() => this.stop());
  }

  /** Stops the computers' own games, until the evening is next looked at. */
  stop(): void {
    this.#computerGames.stop();
  }

  /**
   * Gives the running evening, once it has seen to what no call asks for: walkovers and rounds that have fallen due, users who have
   * deleted themselves, and the computers' own games.
   */
  catchUp(): SavedEvening | null {
    const { store, accounts } = this.#dependencies;
    const ownerId = accounts.requireUserId();
    const stored = runningEvening(store);
    if (!stored) return null;
    let evening = settled(stored);
    if (evening !== stored) saveEvening(store, evening);
    for (const [entrant, { player, hasLeft }] of evening.entrants.entries()) {
      const isGone = !hasLeft && isDeleted(player, store.users);
      if (isGone && championOf(evening) === null) evening = this.#seeOut(evening, entrant);
    }
    if (championOf(evening) !== null) return null;
    this.#computerGames.start(ownerId);
    return evening;
  }

  start(plan: EveningPlan, players: readonly Player[]): void {
    const { store, accounts, wallClock, randomSeed } = this.#dependencies;
    const hostId = accounts.requireUserId();
    if (this.catchUp()) throw refusal('evening-already-running');
    if (plan.format === 'swiss' && !plan.rounds) throw refusal('evening-needs-rounds');
    checkPlayers(players, store.users);
    const drawn = newEvening(plan, new Random(randomSeed()).shuffled(players));
    this.#admit(players, {
      ...drawn,
      id: randomId(),
      hostId,
      startedAt: wallClock(),
      declaredChampion: null,
    });
    this.#moveOn();
  }

  /** Asking twice opens one game. The handicap's seat is a place in `entrants`. */
  play(entrants: Pair<number>, handicap?: Handicap): void {
    const { store, accounts, session, randomSeed } = this.#dependencies;
    const evening = this.#requireRunning();
    const running = gameUnderWay(evening);
    const playable = running ? [running] : duePairings(evening).filter((due) => isAtTheTable(evening, due.entrants));
    const pairing = between(playable, entrants).at(0);
    if (!pairing) throw refusal('evening-moved-on');
    for (const userId of usersToAdmit(store, evening, entrants)) {
      accounts.useAdmission(userId);
      store.credentials.admit(userId);
    }
    if (running?.savedId === session.savedId) return session.requireMatch().setPaused(false);
    const ownerId = accounts.requireUserId();
    const seated = handicap && pairing.entrants[0] !== entrants[0] ? withSeatsSwapped(handicap) : handicap;
    const record =
      (running && store.games.find(running.savedId)) ??
      recordFor(evening, pairing, randomSeed(), MASTER_THINKING_MS, seated);
    session.open(record, ownerId, running?.savedId ?? addGame(store, ownerId, evening, pairing, record));
  }

  join(player: Player): void {
    const { store } = this.#dependencies;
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
    const joined =
      earlier < 0
        ? { ...evening, entrants: [...evening.entrants, newEntrant(player)] }
        : withEntrant(evening, earlier, { hasLeft: false, sitsOutAfter: null });
    this.#admit([player], joined);
    this.#moveOn();
  }

  sitOut(entrant: number): void {
    const evening = this.#requireRunning();
    if (!whoMaySitOut(evening).includes(entrant)) throw refusal('evening-moved-on');
    const sitsOutAfter = gamesAtTheTable(evening).length;
    saveEvening(this.#dependencies.store, withEntrant(evening, entrant, { sitsOutAfter }));
    this.#moveOn();
  }

  leave(entrant: number): void {
    const { store, accounts } = this.#dependencies;
    const evening = this.#requireRunning();
    if (entrant >= evening.entrants.length) throw refusal('evening-moved-on');
    if (!isPerson(evening.entrants[entrant].player)) throw refusal('evening-computer-stays');
    if (isHeldByGame(store, evening, entrant, accounts.requireUserId())) throw refusal('evening-game-under-way');
    this.#seeOut(evening, entrant);
    this.#moveOn();
  }

  end(): void {
    const evening = this.#requireRunning();
    // Dropping the game would be a way round a loss.
    if (gameUnderWay(evening)) throw refusal('evening-game-under-way');
    saveEvening(this.#dependencies.store, { ...evening, declaredChampion: standingsOf(evening)[0].entrant });
    this.#moveOn();
  }

  /** A game that they cannot finish gives way to a walkover, so it is nobody's rated win and cannot start afresh. */
  #seeOut(evening: SavedEvening, entrant: number): SavedEvening {
    const { store, session } = this.#dependencies;
    const running = gameUnderWay(evening);
    const dropped = running?.entrants.includes(entrant) ? running : undefined;
    const after = afterLeaving(evening, entrant);
    if (dropped?.savedId === session.savedId) session.clear();
    store.atomically(() => {
      saveEvening(store, after);
      if (dropped) store.games.drop(dropped.savedId);
    });
    return after;
  }

  /** Stores the evening that `players` are now in, if they may all play. */
  #admit(players: readonly Player[], evening: SavedEvening): void {
    const { store, accounts } = this.#dependencies;
    if (players.some((player) => player.kind === 'guest' && player.name === undefined)) throw refusal('name-empty');
    const userIds = players.flatMap((player) => (player.kind === 'user' ? [player.userId] : []));
    for (const userId of userIds) accounts.useAdmission(userId);
    store.atomically(() => {
      saveEvening(store, evening);
      for (const userId of userIds) store.credentials.admit(userId);
    });
  }

  #requireRunning(): SavedEvening {
    const evening = this.catchUp();
    if (!evening) throw refusal('evening-none');
    return evening;
  }

  #moveOn(): void {
    this.catchUp();
    this.changes.tell();
  }
}
