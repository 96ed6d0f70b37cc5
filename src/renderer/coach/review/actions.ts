import { html, type TemplateResult } from 'lit';
import { FlaskConical, Play, RotateCcw, UserRound } from 'lucide-static';
import { mainGameOf } from '../../../features/studies/annotated-game.ts';
import { stateAfter } from '../../../features/play/record.ts';
import type { BoardView } from '../../boards/look.ts';
import { type Seat, SEATS } from '../../../games/seats.ts';
import { showDialog } from '../../ui/dialog.ts';
import { icon } from '../../ui/icon.ts';
import '../../ui/menu-button.ts';
import type { Action } from '../../ui/menu-button.ts';
import { exportActions } from '../../transfer/exporting.ts';
import { copyActions, copyGame, shareAction } from '../../sharing/sharing.ts';
import { goTo, type Route } from '../../shell/route.ts';
import { t } from '../../ui/words.ts';
import { type Act, treeActions } from '../../studies/actions.ts';
import { playOn } from '../../studies/play-on.ts';
import { ownSeat } from '../../studies/seats.ts';
import type { Study } from '../../studies/study.ts';

async function askOwnSeat(study: Study, sides: BoardView['seats'], act: Act): Promise<void> {
  const chosen = await showDialog<Seat | 'neither'>(
    t('review-who-are-you'),
    (answer) => html`
      <p class="muted">${t('review-who-are-you-why')}</p>
      ${SEATS.map((seat) => html`<button class=${seat === study.annotated.ownSeat ? 'primary' : ''} @click=${() => answer(seat)}><bdi>${sides[seat].name}</bdi></button>`)}
      <button @click=${() => answer('neither')}>${t('review-neither')}</button>
    `,
  );
  if (chosen !== null) act(() => study.setOwnSeat(chosen === 'neither' ? undefined : chosen));
}

/** What can be done with the position after `ply` moves of the line that shows. */
export function reviewActions(
  study: Study,
  sides: BoardView['seats'],
  ply: number,
  act: Act,
  back?: Route,
): TemplateResult {
  const { played, line, origin } = study;
  const shared = { ...mainGameOf(study.annotated), moves: line };
  const seat = origin.seats && ownSeat(origin.seats);
  const strength = origin.seats?.map(({ player }) => player).find((player) => player.kind === 'computer')?.strength;
  const playFrom = (at: number): void => {
    const { turn } = stateAfter(played, at);
    if (turn !== null) void playOn({ game: { ...shared, moves: line.slice(0, at) }, turn, sides, seat, strength });
  };
  const analyse = (): void => {
    study.stepTo(ply);
    goTo({ screen: 'analysis', study, back: { screen: 'review', study, back } });
  };
  // With the game over there is nothing to play on from, but the board can be taken on afresh.
  const from = stateAfter(played, ply).turn === null ? 0 : ply;
  const isOverAtOnce = played.start.turn === null;
  const more: Action[] = [
    ...treeActions(study, act),
    { label: t('study-take-on-board'), picture: RotateCcw, run: () => playFrom(0), isDisabled: isOverAtOnce },
    ...(origin.seats
      ? []
      : [{ label: t('review-who-are-you'), picture: UserRound, run: () => askOwnSeat(study, sides, act) }]),
    shareAction([
      ...copyActions(shared.gameId, (withMoves) => copyGame(shared, withMoves)),
      ...exportActions(study.annotated, line.slice(0, ply), line),
    ]),
  ];
  return html`
    <div class="actions">
      <button class=${line.length === 0 ? 'primary' : ''} ?disabled=${isOverAtOnce} @click=${() => playFrom(from)}>
        ${icon(Play)} ${t(from === 0 ? 'review-take-on' : 'review-play-on')}
      </button>
      <button @click=${analyse}>${icon(FlaskConical)} ${t('review-analyse')}</button>
      <parlour-menu-button .actions=${more.filter(({ isDisabled }) => !isDisabled)}></parlour-menu-button>
    </div>
  `;
}
