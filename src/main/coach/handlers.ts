import type { Handlers } from '../../features/call.ts';
import type { coachCalls } from '../../features/coach/calls.ts';
import { Coach, type CoachDependencies } from './coach.ts';

export function coachHandlers(services: CoachDependencies): Handlers<typeof coachCalls> {
  const coach = new Coach(services);
  return {
    hint: ({ revision }) => coach.hint(revision),
    analyseMatch: () => coach.analyseMatch(),
    analyse: ({ game, ms, ticket }) => coach.analyse(game, ms, ticket),
    review: ({ game, startPly, ticket }) =>
      typeof game === 'number' ? coach.reviewSaved(game, ticket) : coach.reviewGiven(game, startPly, ticket),
    stopCoach: () => services.analysisRunner.cancel(),
  };
}
