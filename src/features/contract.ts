// Every call and event between the window and main. Both ends of the bridge take their types from here.
import type { z } from 'zod';
import type { Result } from '../base/result.ts';
import { accountCalls, type Login } from './accounts/calls.ts';
import { achievementCalls } from './achievements/calls.ts';
import type { ReplyOf } from './call.ts';
import { coachCalls, type AnalysisNews, type ReviewNews } from './coach/calls.ts';
import { correspondenceCalls } from './correspondence/calls.ts';
import { dailyCalls, starCalls } from './daily/calls.ts';
import { eveningCalls } from './evenings/calls.ts';
import { gameFileCalls, type ReadingProgress } from './game-files/calls.ts';
import { historyCalls } from './history/calls.ts';
import { leaderboardCalls } from './leaders/calls.ts';
import { playCalls } from './play/calls.ts';
import type { MatchView } from './play/match-view.ts';
import { profileCalls } from './profile/calls.ts';
import { puzzleCalls } from './puzzles/calls.ts';
import { languageCalls, type LanguageInUse } from './settings/calls.ts';
import { sharingCalls } from './sharing/calls.ts';
import { shellCalls } from './shell/calls.ts';
import { studyCalls } from './studies/calls.ts';
import { dataCalls, importCalls, olderUserCalls } from './transfer/calls.ts';

export const calls = {
  ...accountCalls,
  ...achievementCalls,
  ...coachCalls,
  ...correspondenceCalls,
  ...dailyCalls,
  ...dataCalls,
  ...eveningCalls,
  ...historyCalls,
  ...importCalls,
  ...olderUserCalls,
  ...studyCalls,
  ...languageCalls,
  ...leaderboardCalls,
  ...gameFileCalls,
  ...playCalls,
  ...profileCalls,
  ...puzzleCalls,
  ...sharingCalls,
  ...shellCalls,
  ...starCalls,
};

export interface Events {
  languageChanged: LanguageInUse;
  loginChanged: Login;
  matchChanged: MatchView | null;
  analysisDeepened: AnalysisNews;
  reviewProgressed: ReviewNews;
  /** `getEvening` has news. */
  eveningChanged: null;
  readingProgressed: ReadingProgress;
  /** `takeInbox` has something. */
  inboxFilled: null;
  /** `previewOfferedImport` has something. */
  importOffered: null;
  /** How much of a file has been checked or taken in, from 0 to 1. */
  importProgressed: number;
  /** Games or users have come or gone. */
  factsMerged: null;
  /** `getDataStatus` has news. */
  dataStatusChanged: null;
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
