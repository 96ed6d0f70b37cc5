// Finds games in a file by what is written of them, without playing them.
import { GAME_IDS, games } from '../../games/registry.ts';
import { detailsOf } from './details.ts';
import type { Transcript } from './fit.ts';
import { PLAIN_GRAMMARS, readMoveLines } from './move-line.ts';
import { plainWords } from './text.ts';

/** What a search looks in. */
export interface SearchEntry {
  readonly words: string;
  readonly moves: string;
}

/** So that "zoe" finds "Zoë". What it is given is short: names and searches have limits. */
const folded = (text: string): string => text.toLowerCase().normalize('NFD').replaceAll(/\p{M}/gu, '');

/** Without passes, which a file may write or leave out. */
function mainLineOf({ gameId, moves }: Transcript): string {
  let [line, last] = ['', -1];
  for (const [index, { move, after = index - 1 }] of moves.entries()) {
    if (after !== last) continue;
    last = index;
    if (move !== games[gameId].transcripts?.pass) line += move;
  }
  return line;
}

export function searchEntryOf(written: Transcript): SearchEntry {
  const { names, event, date, tags = [] } = detailsOf(written, null);
  const place = tags.filter(([name]) => /^(?:site|date)$/i.test(name)).map(([, value]) => value);
  return { words: folded([...names, event, date, ...place].join(' ')), moves: mainLineOf(written) };
}

/** A game fits a search that is its first moves, in any notation, or whose every word is among its details. */
export function matcherFor(search: string): (entry: SearchEntry) => boolean {
  const terms = folded(search).split(/\s+/);
  const openings = PLAIN_GRAMMARS.flatMap((grammar) => {
    const read = readMoveLines([plainWords(search)], grammar, { gameIds: GAME_IDS, title: '', sample: '' });
    return read.ok && !read.value.fault ? mainLineOf(read.value) || [] : [];
  });
  return ({ words, moves }) =>
    [terms.join(''), ...openings].some((opening) => moves.startsWith(opening)) ||
    terms.every((term) => words.includes(term));
}
