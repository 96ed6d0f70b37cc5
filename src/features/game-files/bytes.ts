import type { GameId } from '../../games/registry.ts';
import type { FileBeside } from '../../games/transcript.ts';
import { decodeText } from './decode.ts';
import { findBinaryGames, findGames, type FoundGames } from './index.ts';

/** Finds the games in a file of any format. */
export function findGamesInFile(bytes: Uint8Array, beside: FileBeside, gameId?: GameId): FoundGames {
  const binary = findBinaryGames(bytes, beside, gameId);
  if (binary) return binary;
  const text = decodeText(bytes);
  return text.ok ? findGames(text.value, gameId) : text;
}
