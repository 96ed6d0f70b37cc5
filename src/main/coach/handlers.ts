import type { Handlers } from '../../shared/calls/call.ts';
import type { coachCalls } from '../../shared/calls/coach.ts';
import { Coach, type CoachDependencies } from './coach.ts';

export function coachHandlers(services: CoachDependencies): Handlers<typeof coachCalls> {
  const coach = new Coach(services);
  return {
    hint: ({ revision }) => coach.hint(revision),
    analyseMatch: () => coach.analyseMatch(),
    analyse: ({ game, ms, unranks }) => coach.analyse(game, ms, unranks),
    review: ({ game, ticket, unranks }) =>
      typeof game === 'number' ? coach.reviewSaved(game, ticket) : coach.reviewGiven(game, ticket, unranks),
    stopCoach: () => services.analysisRunner.cancel(),
  };
}
