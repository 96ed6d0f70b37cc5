// The studies that are open. They outlive their screens, so that nothing tried is thrown away by leaving one.
import { SerialQueue } from '../../base/serial-queue.ts';
import { type AnnotatedGame, annotatedGameOf } from '../../features/studies/annotated-game.ts';
import { dayAt } from '../../base/days.ts';
import { forEachSeat } from '../../games/seats.ts';
import { ask, bridge } from '../bridge.ts';
import { login } from '../accounts/login.ts';
import { notify } from '../ui/notices.ts';
import { nameAsKept } from './stock-names.ts';
import { type Origin, Study } from './study.ts';

/** By their user's uid, the latest first. */
const open = new Map<string | null, Study[]>();
const saving = new SerialQueue();

const ownStudies = (): Study[] => open.get(login.value.myUid) ?? [];

/** Whether there is work in it that would go when Parlour quits. */
const isAtRisk = (study: Study): boolean =>
  study.keptId === null && (study.isEdited || (study.review !== null && !study.origin.finished));

export const unkeptStudies = (): Study[] => ownStudies().filter(isAtRisk);

export const latestStudy = (): Study | undefined => ownStudies().at(0);

/** Makes it the latest. Of the others, only those with unkept work stay open: the rest can be opened again. */
export function bringForward(study: Study): Study {
  open.set(login.value.myUid, [study, ...unkeptStudies().filter((other) => other !== study)]);
  return study;
}

export function forget(isForgotten: (study: Study) => boolean): void {
  open.set(
    login.value.myUid,
    ownStudies().filter((study) => !isForgotten(study)),
  );
}

let lastUid = login.value.myUid;

// A restore logs everybody out, and may give a stored id to another game.
login.onChange(({ myUid }) => {
  if (lastUid !== myUid) {
    const unkept = open.get(lastUid)?.filter(isAtRisk) ?? [];
    open.set(
      lastUid,
      unkept.map((study) => (study.origin.finished ? detached(study) : study)),
    );
  }
  lastUid = myUid;
});

function detached({ annotated, origin: { name, seats } }: Study): Study {
  return Object.assign(newStudy(annotated, { name, seats }), { isEdited: true });
}

/** Puts a study in Games, and tells whether that went through. From then on every change to it is saved. */
export function keep(study: Study): Promise<boolean> {
  // One at a time, so that a double click keeps it once.
  return saving.run(async () => {
    const { keptId, annotated: game, origin } = study;
    const reply = await bridge.call('keepGame', { keptId, game, savedId: origin.finished?.savedId ?? null });
    if (reply.ok) study.keptId = reply.value;
    else notify(reply.error);
    return reply.ok;
  });
}

export function newStudy(annotated: AnnotatedGame, origin?: Origin): Study {
  const study = new Study(annotated, origin);
  study.edits.add(() => study.keptId !== null && void keep(study));
  return study;
}

export async function studyOfFinished(savedId: number): Promise<Study> {
  const known = ownStudies().find(({ origin }) => origin.finished?.savedId === savedId);
  if (known) return known;
  const finished = await ask('getGame', { savedId });
  const { game, name, seats, ending, finishedAt, startPly, review } = finished;
  const names = forEachSeat((seat) => nameAsKept(seats[seat].name));
  const details = { names, date: dayAt(finishedAt), winner: ending.winner, startPly };
  const study = newStudy({ ...annotatedGameOf(game), ...details }, { name, seats, finished });
  if (review && review !== 'outdated') study.setReview(review);
  return study;
}

export async function studyOfKept(keptId: number): Promise<Study> {
  const { game, review } = await ask('getKeptGame', { keptId });
  const study = newStudy(game);
  if (review) study.setReview(review);
  study.keptId = keptId;
  return study;
}
