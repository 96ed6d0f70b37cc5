import * as chrono from 'chrono-node';
import type { Winner } from '../../games/seats.ts';
import type { WrittenDetails } from '../../games/transcript.ts';
import { type GameDetails, LONGEST_DETAIL, MOST_TAGS } from '../studies/annotated-game.ts';

/** As PGN and SGF write a date, perhaps with its end unknown. */
const YEAR_FIRST = /^((?:1[89]|2\d)\d\d)(?:[-./] ?(\d\d?)(?:[-./] ?(\d\d?))?|(?=[-./]\?|$))(?!\d)/;
const SPELLINGS = [
  chrono.en.casual,
  chrono.en.GB,
  ...[chrono.de, chrono.es, chrono.fr, chrono.ja, chrono.pt].map(({ strict }) => strict),
];

/** A file's text on one line, cut short if it must be. Null if it says nothing. */
function tidyText(written = ''): string | null {
  const text = written.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
  if (/^(?:-|[?.]*)$/.test(text)) return null;
  return text.length > LONGEST_DETAIL ? `${text.slice(0, LONGEST_DETAIL - 1).toWellFormed()}…` : text;
}

/** Its year, month and day, as far as it gives them. None if languages disagree, as they do on 01/02/2024. */
function partsOf(written: string): number[] {
  const yearFirst = YEAR_FIRST.exec(written) ?? /^((?:19|20)\d\d)([01]\d)([0-3]\d)$/.exec(written);
  if (yearFirst) return yearFirst.slice(1).map(Number);
  const dates = SPELLINGS.flatMap((spelling) => spelling.parse(written))
    .map(({ start }) =>
      (['year', 'month', 'day'] as const).map((part) => (start.isCertain(part) && start.get(part)) || 0),
    )
    .filter(([year]) => year > 1000 && written.includes(String(year)));
  const days = dates.filter(([, , day]) => day > 0);
  const fullest = days.length > 0 ? days : dates;
  return new Set(fullest.map(String)).size === 1 ? fullest[0] : [];
}

/** As much of the date as is known. */
function dateOf(written?: string): string | null {
  const text = tidyText(written);
  const [year, month, day] = text ? partsOf(text) : [];
  if (!year) return null;
  if (!(month >= 1 && month <= 12)) return String(year);
  const date = new Date(Date.UTC(year, month - 1, day || 1));
  const hasDay = day >= 1 && date.getUTCDate() === day;
  return [year, month, ...(hasDay ? [day] : [])].map((part) => String(part).padStart(2, '0')).join('-');
}

function winnerOf(lead: number): Winner {
  if (lead === 0) return 'draw';
  return lead > 0 ? 0 : 1;
}

/** Programs disagree on which side "1-0" means, so the winner on the board, if there is one, corrects the file's. */
export function detailsOf(written: WrittenDetails, onBoard: Winner | null): GameDetails {
  const { names = [], event, lead } = written;
  const date = dateOf(written.date);
  const tags = [...(date ? [] : [['Date', written.date] as const]), ...(written.tags ?? [])]
    .map(([name, value]): [string, string] => [name, tidyText(value) ?? ''])
    .filter(([, value]) => value !== '')
    .slice(0, MOST_TAGS);
  return {
    names: [tidyText(names[0]), tidyText(names[1])],
    event: tidyText(event),
    date,
    winner: lead === undefined ? null : (onBoard ?? winnerOf(lead)),
    ...(tags.length > 0 && { tags }),
  };
}
