import type { TemplateResult } from 'lit';
import type { Player } from '../../features/play/record.ts';
import type { Choices } from '../../games/game.ts';
import { replay } from '../../games/play.ts';
import { type GameId, games } from '../../games/registry.ts';
import { forEachSeat, type Pair } from '../../games/seats.ts';
import { unwrap } from '../../base/result.ts';
import { validate } from '../../base/validate.ts';
import { positionOf } from '../../features/play/positions.ts';
import type { BoardView } from '../boards/look.ts';
import { looks } from '../boards/registry.ts';
import { login } from '../accounts/login.ts';
import { t } from './words.ts';
import { characterOf } from '../../features/ladder/cast.ts';
import { avatarOfGuest } from '../../features/accounts/avatars.ts';
import { drawBoard } from './draw-board.ts';
import type { Face } from './faces/face.ts';

/** The seats of a board that no match is played on: the user, and a computer. */
export const sampleSeats = (): BoardView['seats'] => [
  { name: t('sample-seat-own'), face: login.value.me?.avatar ?? 'guest' },
  { name: t('sample-seat-other'), face: 'computer' },
];

export function faceOfPlayer(gameId: GameId, player: Player): Face {
  if (player.kind === 'computer') return characterOf(gameId, player.strength);
  if (player.kind === 'guest' && player.name) return avatarOfGuest(player.name);
  return login.value.users.find(({ id }) => player.kind === 'user' && id === player.userId)?.avatar ?? 'guest';
}

/** The seats of a game that has not started. A picture shows their faces, and no names. */
export const plannedSeats = (gameId: GameId, players: Pair<Player>): BoardView['seats'] =>
  forEachSeat((seat) => ({ name: '', face: faceOfPlayer(gameId, players[seat]) }));

/** A still picture of the position that valid `choices` and `moves` lead to. */
export function boardPicture(
  gameId: GameId,
  choices: Choices,
  moves: readonly string[],
  description: string,
  seats = sampleSeats(),
): TemplateResult {
  const game = games[gameId];
  const played = unwrap(replay(game, unwrap(validate(game.setupSchema, choices)), moves));
  return drawBoard(gameId, { position: positionOf(game, played), seats, pictureOf: description });
}

/** The position that stands for a game, under the name that the screen gives it. */
export function showcasePicture(gameId: GameId, name: string): TemplateResult {
  const { choices, moves } = looks[gameId].showcase;
  return boardPicture(gameId, choices, moves, t('showcase-picture', { game: name }));
}
