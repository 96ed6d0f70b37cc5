import { html, type TemplateResult } from 'lit';
import type { Route } from '../state/route.ts';
import './analysis/analysis-screen.ts';
import './game/game-screen.ts';
import './games/games-screen.ts';
import './home/home-screen.ts';
import './leaders/leaders-screen.ts';
import './learn/learn-screen.ts';
import './profile/profile-screen.ts';
import './puzzles/puzzle-screen.ts';
import './puzzles/puzzles-screen.ts';
import './review/review-screen.ts';
import './settings/settings-screen.ts';
import './setup/setup-screen.ts';

export function screenFor(route: Route): TemplateResult {
  switch (route.screen) {
    case 'home':
      return html`<parlour-home></parlour-home>`;
    case 'setup':
      return html`<parlour-setup .route=${route}></parlour-setup>`;
    case 'game':
      return html`<parlour-game></parlour-game>`;
    case 'games':
      return html`<parlour-games></parlour-games>`;
    case 'review':
      return html`<parlour-review .route=${route}></parlour-review>`;
    case 'analysis':
      return html`<parlour-analysis .route=${route}></parlour-analysis>`;
    case 'leaders':
      return html`<parlour-leaders .board=${route.board} .daily=${route.daily}></parlour-leaders>`;
    case 'puzzles':
      return html`<parlour-puzzles></parlour-puzzles>`;
    case 'puzzle':
      return html`<parlour-puzzle .gameId=${route.gameId} .deck=${route.deck}></parlour-puzzle>`;
    case 'learn':
      return html`<parlour-learn .gameId=${route.gameId} .isLesson=${route.isLesson}></parlour-learn>`;
    case 'settings':
      return html`<parlour-settings></parlour-settings>`;
    case 'profile':
      return html`<parlour-profile></parlour-profile>`;
  }
}
