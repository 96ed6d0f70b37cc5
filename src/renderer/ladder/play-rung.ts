import { html, type TemplateResult } from 'lit';
import { characterAt } from '../../features/ladder/cast.ts';
import { settleSetup } from '../../features/play/new-record.ts';
import type { Player } from '../../features/play/record.ts';
import type { Choices } from '../../games/game.ts';
import { games, type GameId } from '../../games/registry.ts';
import { forEachSeat, type Pair, type Seat } from '../../games/seats.ts';
import { login, settings } from '../accounts/login.ts';
import { looks } from '../boards/registry.ts';
import { startOrTeach } from '../learn/offer.ts';
import { computer, modeOf, user } from '../play/seating.ts';
import { oneAtATime } from '../ui/one-at-a-time.ts';
import '../ui/avatar.ts';

/** The kind of board that the user last chose against the computer, if games on it are ranked. */
function ladderChoices(gameId: GameId): Choices {
  const { ranking } = games[gameId];
  const last = settings().lastGames[gameId]?.find(({ players }) => modeOf(players) === 'computer')?.choices;
  const setup = last && !('board' in last) && settleSetup(gameId, last, 0);
  const isUsual = setup && setup.ok && ranking.variantOf(setup.value) !== null;
  return { ...(isUsual ? last : looks[gameId].defaultChoices()), ...ranking.fairDeals?.choices };
}

const starting = oneAtATime();

export const playersOnRung = (rung: number, ownSeat: Seat = 0): Pair<Player> =>
  forEachSeat((seat) => (seat === ownSeat ? user(login.value.me?.id ?? 0) : computer(rung)));

export const playRung = (gameId: GameId, rung: number, ownSeat?: Seat): Promise<boolean> =>
  starting(() =>
    startOrTeach({ gameId, occasion: 'ladder', choices: ladderChoices(gameId), players: playersOnRung(rung, ownSeat) }),
  );

export const rungFace = (rung: number): TemplateResult =>
  html`<parlour-avatar .face=${characterAt(rung)}></parlour-avatar>`;
