import type { Winner } from '../../games/seats.ts';
import type { WrittenDetails } from '../../games/transcript.ts';
import { type GameDetails, LONGEST_DETAIL } from '../studies/annotated-game.ts';
import { tidyComment } from '../studies/game-tree.ts';

const DATE = /^((?:1[89]|2\d)\d\d)(?:[-./] ?(\d\d?)(?:[-./] ?(\d\d?))?)?(?!\d)/;

/** A file's text on one line, cut short if it must be. Null if it says nothing. */
export function tidyText(written: string | undefined, longest: number): string | null {
  const text = written ? tidyComment(written) : '';
  if (['', '?', '-'].includes(text)) return null;
  return text.length > longest ? `${text.slice(0, longest - 1).toWellFormed()}…` : text;
}

/** As much of the date as is known. Only one that starts with its year is read, since 01/02 can be read in two ways. */
function dateOf(written = ''): string | null {
  const parts = DATE.exec(written.trim());
  if (!parts) return null;
  const [year, month, day] = [Number(parts[1]), Number(parts[2]), Number(parts[3])];
  if (!(month >= 1 && month <= 12)) return String(year);
  const date = new Date(Date.UTC(year, month - 1, day || 1));
  const hasDay = day >= 1 && date.getUTCDate() === day;
  return [year, month, ...(hasDay ? [day] : [])].map((part) => String(part).padStart(2, '0')).join('-');
}

export function winnerOf(lead: number): Winner {
  if (lead === 0) return 'draw';
  return lead > 0 ? 0 : 1;
}

/** Programs disagree on which side "1-0" means, so the winner on the board, if there is one, corrects the file's. */
export function detailsOf({ names = [], event, date, lead }: WrittenDetails, onBoard: Winner | null): GameDetails {
  return {
    names: [tidyText(names[0], LONGEST_DETAIL), tidyText(names[1], LONGEST_DETAIL)],
    event: tidyText(event, LONGEST_DETAIL),
    date: dateOf(date),
    winner: lead === undefined ? null : (onBoard ?? winnerOf(lead)),
  };
}
