import { DAY_MS } from '../../base/days.ts';
import { failure, ok, refusal, type Result, unwrap } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import type {
  correspondenceCalls,
  GameByMessage,
  LetterQuestion,
  OpenedLetter,
} from '../../features/correspondence/calls.ts';
import {
  afterLetter,
  goesTheSameWay,
  hasNews,
  letterFrom,
  recordFromLetter,
  rematchByMessage,
  rematchKey,
  turnIn,
} from '../../features/correspondence/exchange.ts';
import { type Letter, letterInWords, parseLetters } from '../../features/correspondence/letter.ts';
import { Match } from '../../features/play/match.ts';
import { farSeatOf, type GameRecord, nameOfGame, replayRecord, userIdsOf } from '../../features/play/record.ts';
import { forEachSeat, opponentOf } from '../../games/seats.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { DatedGame, SavedGame } from '../history/games.ts';
import type { MatchSession } from '../play/match-session.ts';
import { seatView } from '../play/seat-views.ts';
import { viewOf } from '../play/view.ts';
import type { Clipboard } from '../sharing/handlers.ts';
import type { Store } from '../store.ts';

/** A finished game stays on Home for this long, to send its last move or to ask for another. */
const LINGERS_MS = 7 * DAY_MS;
const ORDER: readonly GameByMessage['status'][] = ['your-move', 'waiting'];
/** A letter that restores a whole game shows only its end. */
const MOST_MOVES_SHOWN = 6;

interface CorrespondenceDependencies {
  readonly store: Store;
  readonly accounts: Accounts;
  readonly session: MatchSession;
  readonly clipboard: Clipboard;
  readonly wallClock: () => number;
}

/** A letter that can be taken in: the record that it leads to, and the row of the game if that is known. */
interface Delivery {
  readonly kind: 'delivery';
  readonly record: GameRecord;
  readonly savedId: number | null;
  readonly knownPlies: number;
}

const userOf = ({ players }: Pick<GameRecord, 'players'>): number => userIdsOf(players)[0];

function statusOf(record: GameRecord): GameByMessage['status'] {
  const [far, winner] = [farSeatOf(record), record.ending?.winner];
  if (winner === undefined) return turnIn(record) === far ? 'waiting' : 'your-move';
  if (winner === 'draw') return 'drawn';
  return winner === far ? 'lost' : 'won';
}

/** Where the moves that a letter brought to a new game begin: after the user's last. */
const plyOfFirstNews = (record: GameRecord): number =>
  replayRecord(record).steps.findLastIndex(({ seat }) => seat !== farSeatOf(record)) + 1;

const furthestFirst = ({ record: a }: SavedGame, { record: b }: SavedGame): number =>
  Number(b.ending !== null) - Number(a.ending !== null) || b.moves.length - a.moves.length;

export function correspondenceHandlers(dependencies: CorrespondenceDependencies): Handlers<typeof correspondenceCalls> {
  const { store, accounts, session, clipboard, wallClock } = dependencies;

  /** A user's computers may each have kept a version of a game. The first stands for it. */
  const gamesWhere = (fits: (key: number) => boolean): DatedGame[] =>
    store.games
      .read(store.games.byMessage().filter((game) => fits(game.letterKey ?? 0) && store.users.find(userOf(game))))
      .sort(furthestFirst);
  const isOwn = ({ record }: SavedGame): boolean => userOf(record) === accounts.userId;

  function deliveryOf(letter: Letter, isMine: boolean): Result<Delivery | LetterQuestion> {
    const { key, from, names, game } = letter;
    const known = gamesWhere((each) => each === key);
    const own = known.find((each) => isOwn(each) && goesTheSameWay(each.record, letter)) ?? known.find(isOwn);
    if (own) {
      const record = afterLetter(own.record, letter);
      return record.ok
        ? ok({ kind: 'delivery', record: record.value, savedId: own.savedId, knownPlies: own.record.moves.length })
        : record;
    }
    const earlier = gamesWhere((each) => rematchKey(each) === key).filter(({ record }) => farSeatOf(record) !== from);
    const addressed = [...known.filter(({ record }) => farSeatOf(record) === from), ...earlier].map(({ record }) =>
      userOf(record),
    );
    const others = store.users.list().filter(({ id }) => !known.some(({ record }) => userOf(record) === id));
    const userIds = addressed.length > 0 ? [...new Set(addressed)] : others.map(({ id }) => id);
    const { userId } = accounts;
    if (userIds.length === 0) return failure('letter-needs-user');
    if (userId === null || !userIds.includes(userId) || !(isMine || addressed.length > 0)) {
      return ok({ kind: 'question', name: nameOfGame(game), from: names[from], to: names[opponentOf(from)], userIds });
    }
    const farName = earlier.find(isOwn)?.record.players.find((player) => player.kind === 'guest')?.name ?? names[from];
    const record = recordFromLetter(letter, userId, farName, accounts.settings.masterMs);
    return ok({ kind: 'delivery', record, savedId: null, knownPlies: plyOfFirstNews(record) });
  }

  /** The whole letter is stored at once. The positions on the way are only for the window to show. */
  function deliver({ record, savedId, knownPlies }: Delivery): OpenedLetter {
    session.open(record, accounts.requireUserId(), savedId);
    const plies = [...record.moves.keys()].slice(knownPlies).slice(-MOST_MOVES_SHOWN);
    const before = plies.map((ply) => {
      const earlier = new Match(
        { ...record, moves: record.moves.slice(0, ply), ending: null },
        { now: () => 0, save: () => {} },
      );
      const view = viewOf(earlier, session.savedId, store);
      return { ...view, far: view.far && { ...view.far, hasNews: false } };
    });
    return { kind: 'opened', before };
  }

  function open({ record, savedId }: SavedGame): void {
    if (savedId === session.savedId) session.requireMatch().setPaused(false);
    else session.open(record, accounts.requireUserId(), savedId);
  }

  return {
    listGamesByMessage() {
      const userId = accounts.requireUserId();
      const since = wallClock() - LINGERS_MS;
      const own = store.games.byMessage().filter((game) => userOf(game) === userId);
      const keys = new Set(own.flatMap((game) => (!game.ending || game.updatedAt > since ? game.letterKey : [])));
      const rank = ({ status }: GameByMessage): number =>
        ORDER.includes(status) ? ORDER.indexOf(status) : ORDER.length;
      return [...keys]
        .flatMap((key) => gamesWhere((each) => each === key).find(isOwn) ?? [])
        .filter(({ record, finishedAt }) => !record.ending || finishedAt > since)
        .filter(({ record }) => hasNews(record) || !keys.has(rematchKey(record.letterKey ?? 0)))
        .map(({ savedId, record }) => ({
          savedId,
          name: nameOfGame(record),
          opponent: seatView(record.gameId, record.players[farSeatOf(record) ?? 0], store.users),
          status: statusOf(record),
        }))
        .sort((a, b) => rank(a) - rank(b));
    },

    openGameByMessage({ savedId }) {
      const [game] = store.games.read(store.games.byMessage().filter(({ id }) => id === savedId));
      if (!game || !isOwn(game)) throw refusal('not-your-unfinished-game');
      open(game);
    },

    copyLetter() {
      const { record } = session.requireMatch();
      const names = forEachSeat((seat) => seatView(record.gameId, record.players[seat], store.users).name as string);
      return clipboard.writeMessage(letterInWords(unwrap(letterFrom(record, names))));
    },

    rematchByMessage() {
      const { record } = session.requireMatch();
      if (!record.ending || farSeatOf(record) === null) throw refusal('game-not-over');
      const next = rematchByMessage(record);
      const begun = gamesWhere((key) => key === next.letterKey).find(isOwn);
      if (begun) open(begun);
      else session.open(next, accounts.requireUserId());
    },

    // A reply may quote earlier letters, so the one that has got furthest is tried first.
    openLetter({ text, isMine }) {
      const read = parseLetters(text);
      const letters = read
        .flatMap((each) => (each.ok ? each.value : []))
        .sort((a, b) => b.game.moves.length - a.game.moves.length);
      const deliveries = letters.map((letter) => deliveryOf(letter, isMine));
      const damaged = read.find((each) => !each.ok);
      const delivery = unwrap(deliveries.find((each) => each.ok) ?? damaged ?? deliveries[0] ?? failure('no-moves'));
      return delivery.kind === 'delivery' ? deliver(delivery) : delivery;
    },
  };
}
