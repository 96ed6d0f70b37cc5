import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { Route } from './route.ts';
import '../home/home-screen.ts';

type Draw<Shown> = (route: Shown) => unknown;

/** Fetches a screen's code when it is first shown, so that a launch pays for none of it. */
function lazy<Shown>(load: () => Promise<unknown>, draw: (route: Shown) => TemplateResult): Draw<Shown> {
  let isLoaded = false;
  const loadAndDraw = async (route: Shown): Promise<TemplateResult> => {
    await load();
    isLoaded = true;
    return draw(route);
  };
  return (route) => (isLoaded ? draw(route) : until(loadAndDraw(route)));
}

// prettier-ignore
const SCREENS: { readonly [Name in Route['screen']]: Draw<Extract<Route, { screen: Name }>> } = {
  home: () => html`<parlour-home></parlour-home>`,
  setup: lazy(() => import('../play/setup/setup-screen.ts'), (route) => html`<parlour-setup .route=${route}></parlour-setup>`),
  ladder: lazy(() => import('../ladder/ladder-screen.ts'), ({ gameId, rung }) => html`<parlour-ladder .gameId=${gameId} .chosen=${rung}></parlour-ladder>`),
  game: lazy(() => import('../play/game-screen.ts'), () => html`<parlour-game></parlour-game>`),
  games: lazy(() => import('../history/games-screen.ts'), () => html`<parlour-games></parlour-games>`),
  file: lazy(() => import('../game-files/file-screen.ts'), (route) => html`<parlour-file .route=${route}></parlour-file>`),
  screenshot: lazy(() => import('../game-files/screenshot-screen.ts'), () => html`<parlour-screenshot></parlour-screenshot>`),
  evening: lazy(() => import('../evenings/evening-screen.ts'), (route) => html`<parlour-evening .route=${route}></parlour-evening>`),
  review: lazy(() => import('../coach/review/review-screen.ts'), (route) => html`<parlour-review .route=${route}></parlour-review>`),
  analysis: lazy(() => import('../coach/analysis/analysis-screen.ts'), (route) => html`<parlour-analysis .route=${route}></parlour-analysis>`),
  leaders: lazy(() => import('../leaders/leaders-screen.ts'), (route) => html`<parlour-leaders .route=${route}></parlour-leaders>`),
  puzzles: lazy(() => import('../puzzles/puzzles-screen.ts'), ({ gameId, board }) => html`<parlour-puzzles .gameId=${gameId} .board=${board}></parlour-puzzles>`),
  puzzle: lazy(() => import('../puzzles/puzzle-screen.ts'), (route) => html`<parlour-puzzle .route=${route}></parlour-puzzle>`),
  learn: lazy(() => import('../learn/learn-screen.ts'), ({ gameId, chapter }) => html`<parlour-learn .gameId=${gameId} .chapter=${chapter}></parlour-learn>`),
  settings: lazy(() => import('../settings/settings-screen.ts'), () => html`<parlour-settings></parlour-settings>`),
  profile: lazy(() => import('../profile/profile-screen.ts'), (route) => html`<parlour-profile .route=${route}></parlour-profile>`),
};

export const screenFor = (route: Route): unknown => (SCREENS[route.screen] as Draw<Route>)(route);
