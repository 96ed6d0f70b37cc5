import type { TemplateResult } from 'lit';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { say, t } from './words.ts';
import { segments } from './fields.ts';

/** Chooses which game a screen is about. */
export function gameTabs(value: GameId, onChange: (gameId: GameId) => void): TemplateResult {
  const options = GAME_IDS.map((id) => ({ value: id, label: say(games[id].name) }));
  return segments({ label: t('game-tabs-label'), hidesLabel: true, options, value, onChange });
}
