// The steps of the ladder: from the games that fitted it, and from a few seconds of new ones.
import { BOARDS } from '../../build/generators/ladder/boards.ts';
import { ratingsOf, readFit } from '../../build/generators/ladder/fit.ts';
import { playPair } from '../../build/generators/ladder/matches.ts';
import { gamesIn } from '../../src/games/ladder.ts';
import { describeTally, shareOfPoints } from './duel.ts';
import { asPercent, progress, report } from './measure.ts';

/** Of processor time. A step whose games take longer gets no new ones. */
const MS_FOR_A_STEP = 2000;
const MOST_NEW_GAMES = 200;

/** The kept games of two entrants, as a tally of the upper one's. */
function matchBetween(matches, upper, lower) {
  const entrants = [upper, lower];
  const kept = matches.find((match) => entrants.every((entrant) => match.entrants.includes(entrant)));
  return kept.entrants[0] === upper ? kept : { ...kept, wins: kept.losses, losses: kept.wins };
}

/** Goes on from the kept games, so that no seed is used twice. */
function playAnew(board, kept, upper) {
  const match = { ...kept, wins: 0, draws: gamesIn(kept), losses: 0, ms: 0 };
  const pairs = Math.min(MOST_NEW_GAMES, (MS_FOR_A_STEP * gamesIn(kept)) / kept.ms) >> 1;
  for (let pair = 0; pair < pairs; pair++) playPair(board, match);
  const [wins, losses] = kept.entrants[0] === upper ? [match.wins, match.losses] : [match.losses, match.wins];
  return { wins, draws: match.draws - gamesIn(kept), losses };
}

export default function run() {
  for (const [name, board] of Object.entries(BOARDS)) {
    const fit = readFit(name);
    const ratings = ratingsOf(fit);
    for (const [below, upper] of fit.rungs.slice(1).entries()) {
      const lower = fit.rungs[below];
      progress(`${name}, rung ${below + 2}`);
      const kept = matchBetween(fit.matches, upper, lower);
      const fresh = playAnew(board, kept, upper);
      const fitted = 1 / (1 + 10 ** ((ratings.get(lower) - ratings.get(upper)) / 400));
      const share = shareOfPoints(kept);
      report(
        `${board.gameId} (${name}), rung ${below + 2} against ${below + 1}`,
        `${describeTally(kept)}, fitted ${asPercent(fitted)}${gamesIn(fresh) > 0 ? `, anew ${describeTally(fresh)}` : ''}`,
        { target: '55 to 80%', isMet: share >= 0.55 && share <= 0.8 },
      );
    }
  }
}
