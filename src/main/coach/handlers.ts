import type { Handlers } from '../../features/call.ts';
import type { coachCalls } from '../../features/coach/calls.ts';
import { Coach, type CoachDependencies } from './coach.ts';

export function coachHandlers(services: CoachDependencies): Handlers<typeof coachCalls> {
  const coach = new Coach(services);
  return {
    hint: ({ revision }) => coach.hint(revision),
    analyseMatch: () => coach.analyseMatch(),
    analyse: ({ game, ms, ticket, unranks }) => coach.analyse(game, ms, ticket, unranks),
    review: ({ game, startPly, ticket, unranks }) =>
      typeof game === 'number' ? coach.reviewSaved(game, ticket) : coach.reviewGiven(game, startPly, ticket, unranks),
    stopCoach: () => services.analysisRunner.cancel(),
  };
}
