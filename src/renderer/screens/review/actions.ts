import { html, type TemplateResult } from 'lit';
import { FlaskConical, Play, RotateCcw, Wrench } from 'lucide-static';
import { stateAfter } from '../../../core/match/record.ts';
import { icon } from '../../components/icon.ts';
import '../../components/menu-button.ts';
import { exportActions } from '../../flows/exporting.ts';
import { copyActions, copyGame } from '../../flows/sharing.ts';
import { goTo, type Route } from '../../state/route.ts';
import { t } from '../../words.ts';
import { playOn } from '../study/play-on.ts';
import type { Subject } from './subject.ts';

/** What can be done with the position after `ply` moves. The analysis board returns to `here`. */
export function subjectActions(
  { shared, annotated, played, seats, ownSeat, level }: Subject,
  ply: number,
  here: Route,
): TemplateResult {
  const playFrom = (at: number): void => {
    const { turn } = stateAfter(played, at);
    if (turn !== null)
      void playOn({ game: { ...shared, moves: shared.moves.slice(0, at) }, turn, sides: seats, seat: ownSeat, level });
  };
  // With the game over there is nothing to play on from, but the board can be taken on afresh.
  const from = stateAfter(played, ply).turn === null ? 0 : ply;
  const more = [
    {
      label: t('study-take-on-board'),
      picture: RotateCcw,
      run: () => playFrom(0),
      isDisabled: played.start.turn === null,
    },
    {
      label: t('review-practise'),
      picture: Wrench,
      run: () => goTo({ screen: 'puzzle', gameId: shared.gameId, deck: 'mistakes' }),
    },
    ...copyActions(shared.gameId, (withMoves) => copyGame(shared, withMoves)),
    ...exportActions(annotated, shared.moves.slice(0, ply)),
  ];
  return html`
    <div class="actions">
      <button
        class=${shared.moves.length === 0 ? 'primary' : ''}
        ?disabled=${played.start.turn === null}
        @click=${() => playFrom(from)}
      >
        ${icon(Play)} ${t(from === 0 ? 'review-take-on' : 'review-play-on')}
      </button>
      <button @click=${() => goTo({ screen: 'analysis', game: shared, ply, seats, back: here })}>
        ${icon(FlaskConical)} ${t('review-analyse')}
      </button>
      <parlour-menu-button .actions=${more}></parlour-menu-button>
    </div>
  `;
}
