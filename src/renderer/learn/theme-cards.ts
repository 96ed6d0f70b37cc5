// The themes of a game as a grid of pictures, for the course and for the puzzles.
import { css, html, type TemplateResult } from 'lit';
import { Attempt } from '../../features/coach/attempt.ts';
import type { Exercise } from '../../features/coach/lesson.ts';
import { learnersSeats } from '../coach/lessons/exercise.ts';
import { pictureOf, showOf } from '../coach/lessons/demonstration.ts';
import { drawBoard } from '../ui/draw-board.ts';

export const themeCardStyles = css`
  .themes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12.5rem, 100%), 1fr));
    gap: var(--space-3);
  }
  button.theme {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    padding: var(--space-3);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
    text-align: start;
  }
  button.theme:hover {
    border-color: var(--accent);
  }
  .theme .picture {
    height: 8.5rem;
  }
  .theme .name {
    display: flex;
    flex: 1;
    align-items: start;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .theme .name .icon {
    color: var(--good);
    font-size: var(--text-large);
  }
`;

/** The picture in which an example's fault is plain. */
export function examplePicture(example: Exercise): TemplateResult {
  const { position, seat, game } = new Attempt(example);
  const picture = pictureOf(game.gameId, showOf(position, example.lesson));
  return drawBoard(game.gameId, { ...picture, judged: undefined, seats: learnersSeats(seat), pictureOf: '' });
}

export const themeCard = (picture: unknown, name: unknown, detail: unknown, open: () => void): TemplateResult => html`
  <button class="theme" @click=${open}>
    <span class="picture" aria-hidden="true">${picture}</span>
    <span class="name">${name}</span>
    ${detail}
  </button>
`;
