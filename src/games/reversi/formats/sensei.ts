// Othello Sensei's saved game: the moves on the first line, then lines such as "Black: Ann". Notes come last.
import { ok } from '../../../base/result.ts';
import type { Found, WrittenGame } from '../../transcript.ts';

const LAYOUT =
  /^\s*((?:[a-h][1-8]){1,60}) *((?:\n+(?:Round|Tournament|Year|(?:Black|White)(?: disks)?):.*(?!.)){1,7})(?:\n+Notes:([^]*)|\s*$)/i;

export function readSensei(text: string): Found<WrittenGame>[] | null {
  const [, cells, lines, comment] = LAYOUT.exec(text) ?? [];
  if (!cells) return null;
  const fields = new Map(Array.from(lines.matchAll(/^(.+?):(.*)/gm), ([, key, value]) => [key.toLowerCase(), value]));
  const lead = parseInt(fields.get('black disks') ?? '', 10) - parseInt(fields.get('white disks') ?? '', 10);
  const game: WrittenGame = {
    choices: { size: 8 },
    moves: Array.from(cells.toLowerCase().matchAll(/../g), ([move]) => ({ move })),
    names: [fields.get('black'), fields.get('white')],
    event: fields.get('tournament'),
    date: fields.get('year'),
    lead: Number.isNaN(lead) ? undefined : lead,
    comment,
    tags: [['Round', fields.get('round')]],
  };
  return [() => ok(game)];
}
