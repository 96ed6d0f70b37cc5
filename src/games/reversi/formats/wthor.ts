// The French Othello federation's database: a .wtb file of games, whose names are in WTHOR.JOU and WTHOR.TRN.
import { range } from '../../../base/arrays.ts';
import { failure, ok, type Result } from '../../../base/result.ts';
import type { FileBeside, Found, WrittenGame, WrittenMove } from '../../transcript.ts';

const HEADER_BYTES = 16;
const GAME_BYTES = 68;
const FIRST_MOVE_BYTE = 8;
const PLAYER_BYTES = 20;
const TOURNAMENT_BYTES = 26;
const DISCS_THAT_DRAW = 32;

/** A move is 10 × row + column. */
const MOVES = range(256).map((byte): WrittenMove => ({ move: `${'?abcdefgh?'[byte % 10]}${Math.floor(byte / 10)}` }));

/** The header opens with the day on which the file was made: century, year, month and day. */
const hasHeader = (bytes: Uint8Array): boolean =>
  bytes.length >= HEADER_BYTES && [19, 20].includes(bytes[0]) && bytes[1] < 100 && bytes[2] <= 12 && bytes[3] <= 31;

/** Names are in Latin-1, and end at a NUL. */
function nameIn(file: Uint8Array | null, index: number, length: number): string {
  const start = HEADER_BYTES + index * length;
  return String.fromCodePoint(...(file?.subarray(start, start + length) ?? [])).split('\0', 1)[0];
}

export function readWthor(bytes: Uint8Array, beside: FileBeside): Result<Found<WrittenGame>[]> | null {
  if (!hasHeader(bytes)) return null;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [count, year, size] = [view.getUint32(4, true), view.getUint16(10, true), bytes[12]];
  if (count === 0 || ![0, 8].includes(size) || bytes[13] !== 0) return failure('wthor-not-games');
  if (bytes.length !== HEADER_BYTES + count * GAME_BYTES) return failure('wthor-damaged', { count });

  const [players, tournaments] = [beside('WTHOR.JOU'), beside('WTHOR.TRN')];
  const readGame = (start: number): WrittenGame => {
    const moves = bytes.subarray(start + FIRST_MOVE_BYTE, start + GAME_BYTES);
    return {
      choices: { size: 8 },
      moves: Array.from(moves.subarray(0, moves.findLastIndex(Boolean) + 1), (byte) => MOVES[byte]),
      names: [2, 4].map((offset) => nameIn(players, view.getUint16(start + offset, true), PLAYER_BYTES)),
      event: nameIn(tournaments, view.getUint16(start, true), TOURNAMENT_BYTES),
      date: String(year),
      lead: bytes[start + 6] - DISCS_THAT_DRAW,
    };
  };
  return ok(range(count).map((index) => () => ok(readGame(HEADER_BYTES + index * GAME_BYTES))));
}
