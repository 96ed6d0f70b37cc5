// Every call and event between the window and main. Both ends of the bridge take their types from here.
import type { z } from 'zod';
import type { Result } from '../base/result.ts';
import { accountCalls, type Login } from './calls/accounts.ts';
import type { ReplyOf } from './calls/call.ts';
import { type AnalysisNews, coachCalls, type ReviewNews } from './calls/coach.ts';
import { dailyCalls } from './calls/daily.ts';
import { dataCalls, restoreCalls } from './calls/data.ts';
import { eveningCalls } from './calls/evenings.ts';
import { gameCalls } from './calls/games.ts';
import { keptGameCalls } from './calls/kept-games.ts';
import { languageCalls, type Speech } from './calls/language.ts';
import { leaderboardCalls } from './calls/leaderboards.ts';
import { openingCalls, type ReadingProgress } from './calls/opening.ts';
import { playCalls } from './calls/play.ts';
import { profileCalls } from './calls/profile.ts';
import { puzzleCalls } from './calls/puzzles.ts';
import { achievementCalls, starCalls } from './calls/rewards.ts';
import { sharingCalls } from './calls/sharing.ts';
import { shellCalls } from './calls/shell.ts';
import type { MatchView } from './match-view.ts';

export const calls = {
  ...accountCalls,
  ...achievementCalls,
  ...coachCalls,
  ...dailyCalls,
  ...dataCalls,
  ...eveningCalls,
  ...gameCalls,
  ...keptGameCalls,
  ...languageCalls,
  ...leaderboardCalls,
  ...openingCalls,
  ...playCalls,
  ...profileCalls,
  ...puzzleCalls,
  ...restoreCalls,
  ...sharingCalls,
  ...shellCalls,
  ...starCalls,
};

export interface Events {
  languageChanged: Speech;
  loginChanged: Login;
  matchChanged: MatchView | null;
  analysisDeepened: AnalysisNews;
  reviewProgressed: ReviewNews;
  /** `getEvening` has news. */
  eveningChanged: null;
  readingProgressed: ReadingProgress;
  /** `takeInbox` has something. */
  inboxFilled: null;
  /** `previewOfferedRestore` has something. */
  restoreOffered: null;
}

export type Calls = typeof calls;
export type CallName = keyof Calls;
export type Reply<Name extends CallName> = ReplyOf<Calls[Name]>;

/** A call's input as an argument list, empty if it takes nothing. */
export type Arguments<Name extends CallName> = Calls[Name]['input'] extends z.ZodVoid
  ? []
  : [input: z.input<Calls[Name]['input']>];

/** How main sends an event. */
export type Publish = <Name extends keyof Events>(name: Name, news: Events[Name]) => void;

/** What the preload script gives the page, as `window.parlour`. */
export interface Bridge {
  call<Name extends CallName>(name: Name, ...input: Arguments<Name>): Promise<Result<Reply<Name>>>;
  /** Gives a function that stops the listening. */
  on<Name extends keyof Events>(name: Name, listener: (news: Events[Name]) => void): () => void;
}
