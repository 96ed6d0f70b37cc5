import { refusal } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import type { coachCalls } from '../../features/coach/calls.ts';
import { checkGame } from '../play/check-game.ts';
import { Coach, type CoachDependencies } from './coach.ts';
import { Companion } from './companion.ts';
import { tryMove } from './practice.ts';

export function coachHandlers(services: CoachDependencies): Handlers<typeof coachCalls> {
  const coach = new Coach(services);
  const companion = new Companion(services);
  return {
    hint: ({ revision }) => coach.hint(revision),
    analyseMatch: () => coach.analyseMatch(),
    analyse: ({ game, ms, ticket }) => coach.analyse(game, ms, ticket),
    review: ({ game, startPly, ticket }) =>
      typeof game === 'number' ? coach.reviewSaved(game, ticket) : coach.reviewGiven(game, startPly, ticket),
    tryMove({ game, move, answers }) {
      const { played } = checkGame(game);
      services.gate(game.gameId, played);
      if (played.state.turn === null) throw refusal('game-over');
      return services.analysisRunner.run((engine) => tryMove(engine, game.gameId, played.state, move, answers));
    },
    watchPosition: () => companion.watch(),
    askCoach: ({ move, revision }) => companion.remarkOn(move, revision),
    getFocus: ({ gameId }) => coach.focus(gameId),
    reviewNext: () => coach.reviewNext(),
    stopCoach: () => services.analysisRunner.cancel(),
  };
}
