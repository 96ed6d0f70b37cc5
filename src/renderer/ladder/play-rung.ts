import { html, type TemplateResult } from 'lit';
import { settleSetup } from '../../features/play/new-record.ts';
import type { Player } from '../../features/play/record.ts';
import type { Pair } from '../../games/seats.ts';
import type { Choices } from '../../games/game.ts';
import { strengthAt } from '../../games/ladder.ts';
import { type GameId, games } from '../../games/registry.ts';
import { looks } from '../boards/registry.ts';
import { faceOfComputer } from '../ui/avatar.ts';
import { oneAtATime } from '../ui/one-at-a-time.ts';
import { startGame } from '../play/start-game.ts';
import { modeOf, user } from '../play/seating.ts';
import { login, settings } from '../accounts/login.ts';
import { offerLesson } from '../learn/offer.ts';

/** The kind of board that the user last chose against the computer, if games on it are ranked. */
function ladderChoices(gameId: GameId): Choices {
  const { ranking } = games[gameId];
  const last = settings().lastGames[gameId]?.find(({ players }) => modeOf(players) === 'computer')?.choices;
  const setup = last && !('board' in last) && settleSetup(gameId, last, 0);
  const isUsual = setup && setup.ok && ranking.variantOf(setup.value) !== null;
  return { ...(isUsual ? last : looks[gameId].defaultChoices()), ...ranking.fairDeals?.choices };
}

const starting = oneAtATime();

export const playersOnRung = (gameId: GameId, rung: number): Pair<Player> => [
  user(login.value.me?.id ?? 0),
  { kind: 'computer', strength: strengthAt(games[gameId].ladder, rung) },
];

export const playRung = (gameId: GameId, rung: number): Promise<boolean> =>
  starting(async () => {
    const players = playersOnRung(gameId, rung);
    return (
      (await offerLesson(gameId)) && startGame({ gameId, occasion: 'ladder', choices: ladderChoices(gameId), players })
    );
  });

export const rungFace = (gameId: GameId, rung: number): TemplateResult =>
  html`<parlour-avatar .face=${faceOfComputer(strengthAt(games[gameId].ladder, rung))}></parlour-avatar>`;
