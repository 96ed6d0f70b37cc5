import { CircleHelp, Flag, FlaskConical, Keyboard, Plus, Undo2 } from 'lucide-static';
import type { MatchView } from '../../features/play/match-view.ts';
import type { Action } from '../ui/menu-button.ts';
import { analyseMatch } from '../coach/hints.ts';
import { runCommand } from '../shell/commands.ts';
import { canResign, resign, undo } from './match-actions.ts';
import { copyActions, copyMatch } from '../sharing/sharing.ts';
import { t } from '../ui/words.ts';

/** What the game screen keeps behind its "More" button. */
export function moreActions(view: MatchView): Action[] {
  const playOn = { label: t('match-undo-and-play-on'), picture: Undo2, run: undo, isDisabled: !view.canUndo };
  const giveUp = { label: t('match-resign'), picture: Flag, run: resign, isDisabled: !canResign(view) };
  const analyse = {
    label: t('match-analyse'),
    picture: FlaskConical,
    run: analyseMatch,
    isDisabled: view.savedId === null,
  };
  return [
    ...(view.ending && view.far ? [] : [view.ending ? playOn : giveUp]),
    ...(view.help.advice ? [analyse, ...copyActions(view.gameId, copyMatch)] : []),
    { label: t('match-new-game'), picture: Plus, run: () => runCommand('newGame') },
    { label: t('match-how-to-play'), picture: CircleHelp, run: () => runCommand('learn') },
    { label: t('match-shortcuts'), picture: Keyboard, run: () => runCommand('showKeys') },
  ];
}
