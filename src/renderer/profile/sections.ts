// The parts of the profile under its rating. profile-screen.ts has their looks.
import { html, type TemplateResult } from 'lit';
import { Flame, Puzzle, Swords, Wrench } from 'lucide-static';
import { titledName } from '../../features/ladder/cast.ts';
import { boardName, measureOf, OPPONENTS } from '../../features/leaders/leaderboards.ts';
import { avatarOfGuest } from '../../features/accounts/avatars.ts';
import type { BestResult, Profile, Tallies } from '../../features/profile/calls.ts';
import type { PuzzleProgress } from '../../features/puzzles/calls.ts';
import { gamesIn } from '../../games/ladder.ts';
import type { GameId } from '../../games/registry.ts';
import { rungFace } from '../ladder/play-rung.ts';
import { goTo } from '../shell/route.ts';
import { measured, wholeFigure } from '../ui/format.ts';
import { icon } from '../ui/icon.ts';
import { say, t } from '../ui/words.ts';
import '../ui/avatar.ts';
import './tally-table.ts';

export interface Progress {
  readonly gameId: GameId;
  readonly profile: Profile;
  /** Set where they are another user's records. */
  readonly otherName: string | null;
  /** Null for another user, whose puzzles are their own business. */
  readonly puzzles: PuzzleProgress | null;
}

const figure = (picture: string, name: string, value: number, detail: string): TemplateResult => html`
  <div class="card">
    <dt class="muted small">${icon(picture)} ${name}</dt>
    <dd><strong class="figures">${wholeFigure(value)}</strong> <span class="muted small">${detail}</span></dd>
  </div>
`;

function puzzleFigures(puzzles: NonNullable<Progress['puzzles']>): TemplateResult {
  const stock = (count: 'solved' | 'total'): number => puzzles.stock.reduce((sum, deck) => sum + deck[count], 0);
  return html`
    ${figure(Puzzle, t('profile-puzzles-solved'), stock('solved'), t('profile-out-of', { total: stock('total') }))}
    ${figure(Wrench, t('profile-mistakes-mended'), puzzles.mistakes.solved, t('profile-out-of', { total: puzzles.mistakes.total }))}
  `;
}

export function headlineFigures({ profile: { total, streak }, puzzles }: Progress): TemplateResult {
  return html`
    <dl>
      ${figure(Swords, t('profile-games-played'), gamesIn(total.all), t('profile-games-ranked', { count: gamesIn(total.ranked) }))}
      ${figure(Flame, t('profile-streak'), streak.current, t('profile-streak-best', { count: streak.best }))}
      ${puzzles && puzzleFigures(puzzles)}
    </dl>
  `;
}

export function rungTallies({ gameId, profile }: Progress, counting: keyof Tallies): TemplateResult {
  const rows = profile.rungs.map(({ rung, [counting]: tally }) => ({
    opponent: html`${rungFace(rung)} ${say(titledName(gameId, { rung }))}`,
    tally,
  }));
  if (rows.length === 0) return html``;
  return html`<parlour-tally-table heading=${t('setup-mode-computer')} .rows=${rows}></parlour-tally-table>`;
}

export function rivalTallies({ gameId, profile, otherName }: Progress, counting: keyof Tallies): TemplateResult {
  const guests = { name: t('profile-guests'), avatar: 'guest' as const, ...profile.guests };
  const rivals = [...profile.rivals, ...(gamesIn(guests.all) > 0 ? [guests] : [])];
  if (rivals.length === 0 && otherName) return html``;
  if (rivals.length === 0) {
    return html`
      <div class="no-rivals">
        <h3>${t('profile-rivals')}</h3>
        <p class="muted">${t('profile-rivals-empty')}</p>
        <button @click=${() => goTo({ screen: 'setup', gameId, mode: 'friend' })}>${t('profile-play-friend')}</button>
      </div>
    `;
  }
  const rows = rivals.map(({ name, avatar, [counting]: tally }) => ({
    opponent: html`<parlour-avatar .face=${avatar}></parlour-avatar><bdi class="clipped">${name}</bdi>`,
    tally,
  }));
  return html`<parlour-tally-table heading=${t('profile-rivals')} .rows=${rows}></parlour-tally-table>`;
}

export function correspondentTallies({ profile: { correspondents } }: Progress): TemplateResult {
  const rows = correspondents.map(({ name, tally }) => ({
    opponent: html`<parlour-avatar .face=${avatarOfGuest(name)}></parlour-avatar><bdi class="clipped">${name}</bdi>`,
    tally,
  }));
  return rows.length > 0
    ? html`<parlour-tally-table heading=${t('by-message')} .rows=${rows}></parlour-tally-table>`
    : html``;
}

export function bestResults({ profile: { bests }, otherName }: Progress): TemplateResult {
  if (bests.length === 0)
    return html`<p class="muted">${t(otherName ? 'profile-bests-none' : 'profile-bests-empty')}</p>`;
  const strength = ({ board }: BestResult): number =>
    board.opponent === 'users' ? -1 : OPPONENTS.indexOf(board.opponent);
  const item = ({ board, best, rank }: BestResult): TemplateResult => html`
    <li>
      <button class="quiet" @click=${() => goTo({ screen: 'leaders', board })}>
        <span class="board">${say(boardName(board))}</span>
        <strong class="figures">${measured(measureOf(board), best)}</strong>
        <span class="rank small figures" data-rank=${rank}>${t('profile-rank', { rank })}</span>
      </button>
    </li>
  `;
  return html`<ul>
    ${bests.toSorted((a, b) => strength(b) - strength(a)).map(item)}
  </ul>`;
}
