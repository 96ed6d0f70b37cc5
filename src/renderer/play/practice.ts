// The one switch that says whether a user's games have help or are ranked.
import type { TemplateResult } from 'lit';
import type { NewGame } from '../../features/play/new-record.ts';
import { isPracticeByDefault } from '../../features/play/policy.ts';
import { changeSettings, settings } from '../accounts/login.ts';
import { toggle } from '../ui/fields.ts';
import { t } from '../ui/words.ts';

type Meeting = Pick<NewGame, 'gameId' | 'players'>;

export const isPractice = (meeting: Meeting): boolean => settings().practises ?? isPracticeByDefault(meeting);

/** Switching it back lets the opponent decide again. */
export const practiceSwitch = (meeting: Meeting): TemplateResult =>
  toggle({
    label: t('setup-practice'),
    detail: t('setup-practice-detail'),
    isOn: isPractice(meeting),
    onChange: (isOn) => void changeSettings({ practises: isOn === isPracticeByDefault(meeting) ? null : isOn }),
  });
