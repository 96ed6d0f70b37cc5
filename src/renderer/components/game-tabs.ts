import type { TemplateResult } from 'lit';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { segments } from './fields.ts';

/** Chooses which game a screen is about. */
export function gameTabs(value: GameId, onChange: (gameId: GameId) => void): TemplateResult {
  const options = GAME_IDS.map((id) => ({ value: id, label: games[id].name }));
  return segments({ label: 'Game', hidesLabel: true, options, value, onChange });
}
