import { message } from '../../base/message.ts';
import { refusal } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import type { starCalls } from '../../features/daily/calls.ts';
import { marginOf, MOST_STARS, starsFor, type Stars } from '../../features/daily/stars.ts';
import { nameOfGame, replayRecord, type GameRecord } from '../../features/play/record.ts';
import type { Pair } from '../../games/seats.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { requireFinished } from '../history/handlers.ts';
import type { MatchSession } from '../play/match-session.ts';
import type { Clipboard } from '../sharing/handlers.ts';
import type { Store } from '../store.ts';
import type { BackgroundWork } from '../workers/background-work.ts';

interface StarDependencies {
  readonly store: Store;
  readonly accounts: Accounts;
  readonly session: MatchSession;
  readonly background: BackgroundWork;
  readonly clipboard: Clipboard;
}

const inSymbols = (stars: Stars): string => '★'.repeat(stars).padEnd(MOST_STARS, '☆');

const finalScoresOf = (record: GameRecord): Pair<number> => replayRecord(record).state.scores;

export function starHandlers({
  store,
  accounts,
  session,
  background,
  clipboard,
}: StarDependencies): Handlers<typeof starCalls> {
  async function parOf(record: GameRecord): Promise<number> {
    if (!record.day) throw refusal('not-a-daily-result');
    const subject = ['par', record.gameId, record.day, record.setup];
    return (
      store.cache.get<number>(subject) ??
      background.run(async (runJob) => {
        const par = await runJob('findPar', record);
        store.cache.put(subject, par);
        return par;
      })
    );
  }

  return {
    getPar: () => parOf(session.requireMatch().record),

    async getDailyBest({ gameId, day }) {
      const playedOut = store.results
        .of(accounts.requireUserId(), gameId)
        .map(({ game }) => game)
        .filter((game) => game.day === day && game.ending.how === 'played-out')
        .sort((a, b) => marginOf(b.result.scores) - marginOf(a.result.scores));
      const [widest] = store.games.read(playedOut.slice(0, 1));
      if (!widest) return null;
      const par = await parOf(widest.record);
      const starred = playedOut.map(({ id, result }) => ({ savedId: id, stars: starsFor(result.scores, par) }));
      return starred.sort((a, b) => b.stars - a.stars)[0];
    },

    async copyDailyResult({ savedId }) {
      const { record } = requireFinished(store, accounts.requireUserId(), savedId);
      if (!record.day || record.ending?.how !== 'played-out') throw refusal('not-a-daily-result');
      const scores = finalScoresOf(record);
      const stars = inSymbols(starsFor(scores, await parOf(record)));
      const result = { game: nameOfGame(record), day: record.day, stars, margin: marginOf(scores) };
      await clipboard.writeMessage(
        message(record.unranked ? 'daily-result-practice' : 'daily-result-first-try', result),
      );
    },
  };
}
