// The computer is twenty characters, one on each rung of every game's ladder. The levels are titles that five of them
// hold, and not the same five in each game.
import { message, type Message } from '../../base/message.ts';
import { rungOf, strengthAt } from '../../games/ladder.ts';
import type { Strength } from '../../games/levels.ts';
import { type GameId, games } from '../../games/registry.ts';

/** Weakest first. */
// prettier-ignore
export const CAST = [
  'pip', 'mimi', 'zuzu', 'bloop', 'gizmo', 'tango', 'rollo', 'tilda', 'lumo', 'baron',
  'volt', 'ragna', 'quill', 'domino', 'iris', 'vector', 'taurus', 'merlin', 'onyx', 'aurora',
] as const;
export type Character = (typeof CAST)[number];

export const characterAt = (rung: number): Character => CAST[rung - 1];

export const characterOf = (gameId: GameId, strength: Strength): Character =>
  characterAt(rungOf(games[gameId].ladder, strength));

export const nameOfCharacter = (character: Character): Message => message(`cast-${character}`);

export const nameAt = (rung: number): Message => nameOfCharacter(characterAt(rung));

export function titleAt(gameId: GameId, rung: number): Message | null {
  const { level } = strengthAt(games[gameId].ladder, rung);
  return level ? message(`level-${level}`) : null;
}

/** "Volt (Hard)", or the name alone of one who holds no title. */
export function titledName(gameId: GameId, strength: Strength): Message {
  const rung = rungOf(games[gameId].ladder, strength);
  const [name, title] = [nameAt(rung), titleAt(gameId, rung)];
  return title ? message('cast-titled', { name, title }) : name;
}
