// The steps of the ladder: in the games that it was fitted from, and in a second of new ones.
import { BOARDS } from '../../build/generators/ladder/boards.ts';
import { ratingsOf, readFit } from '../../build/generators/ladder/fit.ts';
import { findMatch, playPair } from '../../build/generators/ladder/matches.ts';
import { gamesIn } from '../../src/games/ladder.ts';
import { describeTally, shareOfPoints } from './duel.ts';
import { asPercent, report } from './measure.ts';

/** Of processor time. A step whose two games take longer gets no new ones. */
const MS_FOR_A_STEP = 1000;
const MOST_NEW_GAMES = 200;

const tallyFor = (entrant, { entrants, wins, draws, losses }) =>
  entrants[0] === entrant ? { wins, draws, losses } : { wins: losses, draws, losses: wins };

/** Goes on from the kept games, so that no seed is used twice, and gives the new games alone. */
function playAnew(board, kept) {
  const match = { ...kept };
  const pairs = Math.min(MOST_NEW_GAMES, (MS_FOR_A_STEP * gamesIn(kept)) / kept.ms) >> 1;
  for (let pair = 0; pair < pairs; pair++) playPair(board, match);
  return {
    ...match,
    wins: match.wins - kept.wins,
    draws: match.draws - kept.draws,
    losses: match.losses - kept.losses,
  };
}

export default function run() {
  for (const [name, board] of Object.entries(BOARDS)) {
    const fit = readFit(name);
    const ratings = ratingsOf(fit);
    for (const [below, upper] of fit.rungs.slice(1).entries()) {
      const lower = fit.rungs[below];
      const kept = findMatch(fit.matches, [upper, lower]);
      const step = `${board.gameId} (${name}), rung ${below + 2} against ${below + 1}`;
      if (!kept) {
        report(step, 'not played yet');
        continue;
      }
      const [measured, fresh] = [kept, playAnew(board, kept)].map((match) => tallyFor(upper, match));
      const fitted = 1 / (1 + 10 ** ((ratings.get(lower) - ratings.get(upper)) / 400));
      const anew = gamesIn(fresh) > 0 ? `, in new games ${describeTally(fresh)}` : '';
      report(step, `${describeTally(measured)}, fitted ${asPercent(fitted)}${anew}`, {
        target: '55 to 80%',
        isMet: shareOfPoints(measured) >= 0.55 && shareOfPoints(measured) <= 0.8,
      });
    }
  }
}
