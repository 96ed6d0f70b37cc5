// Opens studies, and saves each from its first change.
import { message } from '../../base/message.ts';
import type { FinishedGame } from '../../features/history/calls.ts';
import { annotatedGameOfFinished, type AnnotatedGame } from '../../features/studies/annotated-game.ts';
import type { OpenedStudy } from '../../features/studies/calls.ts';
import { login, onUserChange } from '../accounts/login.ts';
import { looks } from '../boards/registry.ts';
import { ask, attempt, bridge } from '../bridge.ts';
import { dismissEvery, notify } from '../ui/notices.ts';
import { Observable } from '../ui/observable.ts';
import { Study, type Origin } from './study.ts';

const RETRY_MS = 2000;

/** The studies whose last save failed, each with its user's id. Only this page has their changes. */
export const unsaved = new Observable<ReadonlyMap<Study, number | undefined>>(new Map());
let retry: ReturnType<typeof setTimeout> | undefined;
let latest: Study | undefined;

const ownUnsaved = (): Study[] =>
  [...unsaved.value].flatMap(([study, userId]) => (userId === login.value.me?.id ? study : []));

function retryUnsaved(): void {
  for (const study of ownUnsaved()) void save(study);
}

function clearFailure(study: Study): void {
  unsaved.set(new Map([...unsaved.value].filter(([other]) => other !== study)));
  if (ownUnsaved().length === 0) dismissEvery('study-not-saved');
}

export async function save(study: Study): Promise<void> {
  const userId = login.value.me?.id;
  const { id: studyId, annotated: game, origin } = study;
  const reply = await bridge.call('saveStudy', { studyId, game, savedId: origin.finished?.savedId ?? null });
  study.isStored ||= reply.ok;
  if (reply.ok) return clearFailure(study);
  if (!unsaved.value.has(study)) notify(message('study-not-saved', { why: reply.error }));
  unsaved.set(new Map(unsaved.value).set(study, userId));
  clearTimeout(retry);
  retry = setTimeout(retryUnsaved, RETRY_MS);
}

onUserChange(() => {
  latest = undefined;
  for (const look of Object.values(looks)) look.forgetEdits?.();
  retryUnsaved();
});

/** The one that was on the screen last, which the analysis board comes back to. */
export const latestStudy = (): Study | undefined => latest;

export const bringForward = (study: Study): Study => (latest = study);

export function newStudy(annotated: AnnotatedGame, origin?: Origin, storedId?: number): Study {
  const study = new Study(annotated, origin, storedId);
  study.edits.add(() => void save(study));
  return study;
}

function studyOfPlayed(finished: FinishedGame, stored: OpenedStudy | null): Study {
  const { name, seats, review } = finished;
  const study = newStudy(stored?.game ?? annotatedGameOfFinished(finished), { name, seats, finished }, stored?.studyId);
  if (review) study.setReview(review);
  return study;
}

async function reopen(stored: OpenedStudy): Promise<Study> {
  const { studyId, savedId, game, review } = stored;
  const changed = ownUnsaved().find(({ id }) => id === studyId);
  if (changed) return changed;
  if (savedId !== null) return studyOfPlayed(await ask('getGame', { savedId }), stored);
  return newStudy(game, { review }, studyId);
}

export const openStudy = async (studyId: number): Promise<Study> => reopen(await ask('getStudy', { studyId }));

/** A game's one study, or a new one. `game` is the id of a finished game, or one that came from outside. */
export async function studyOf(game: number | AnnotatedGame): Promise<Study> {
  const changed = ownUnsaved().find(({ origin }) => origin.finished?.savedId === game);
  if (changed) return changed;
  const stored = await ask('findStudy', { game });
  if (stored) return reopen(stored);
  if (typeof game === 'number') return studyOfPlayed(await ask('getGame', { savedId: game }), null);
  // A code does not say who played, nor which moves were given.
  const savedId = await ask('findOriginal', { game });
  return savedId === null ? newStudy(game) : studyOf(savedId);
}

/** Entering a board is work too, so it is saved at once. */
export async function studyOfEntered(game: AnnotatedGame): Promise<Study> {
  const study = await studyOf(game);
  void save(study);
  return study;
}

export async function deleteStudy(studyId: number): Promise<boolean> {
  if (!(await attempt('deleteStudy', { studyId }))) return false;
  if (latest?.id === studyId) latest = undefined;
  for (const study of ownUnsaved()) if (study.id === studyId) clearFailure(study);
  return true;
}
