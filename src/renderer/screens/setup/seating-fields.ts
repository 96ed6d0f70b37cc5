import { html, type TemplateResult } from 'lit';
import { type Level, LEVELS } from '../../../games/levels.ts';
import { capitalised } from '../../../games/words.ts';
import { dropdown, type Option, segments } from '../../components/fields.ts';
import type { Mode } from '../../seating.ts';
import { login } from '../../state/login.ts';
import type { SeatingPlan } from './seating-plan.ts';

type Change = (change: Partial<SeatingPlan>) => void;

const MODES: Option<Mode>[] = [
  { value: 'computer', label: 'The computer' },
  { value: 'friend', label: 'A friend' },
  { value: 'watch', label: 'Just watch' },
];

const TURN_ORDERS: Option<boolean>[] = [
  { value: true, label: 'You' },
  { value: false, label: 'Your opponent' },
];

const LEVEL_NOTES: Readonly<Record<Level, string>> = {
  beginner: 'Makes plenty of mistakes: right for a first game.',
  easy: 'Takes what it sees, and plans nothing.',
  medium: 'Looks a little way ahead.',
  hard: 'Plans several moves ahead. The main leaderboard is against Hard.',
  master: 'Plays at full strength.',
};

function levelField(label: string, { levels }: SeatingPlan, index: 0 | 1, change: Change): TemplateResult {
  return segments({
    label,
    options: LEVELS.map((value) => ({ value, label: capitalised(value) })),
    value: levels[index],
    onChange: (level) => change({ levels: index === 0 ? [level, levels[1]] : [levels[0], level] }),
  });
}

function opponentFields(plan: SeatingPlan, change: Change): TemplateResult {
  switch (plan.mode) {
    case 'watch':
      return html`${levelField('First computer', plan, 0, change)} ${levelField('Second computer', plan, 1, change)}`;
    case 'computer':
      return html`
        <div class="field">
          ${levelField('Level', plan, 0, change)}
          <p class="muted small">${LEVEL_NOTES[plan.levels[0]]}</p>
        </div>
      `;
    case 'friend': {
      const { me, users } = login.value;
      const friends = users.filter(({ id }) => id !== me?.id).map(({ id, name }) => ({ value: id, label: name }));
      const options = [{ value: null, label: 'A guest' }, ...friends];
      return dropdown({
        label: 'Second player',
        options,
        value: plan.friendId,
        onChange: (friendId) => change({ friendId }),
      });
    }
  }
}

export function seatingFields(plan: SeatingPlan, change: Change): TemplateResult {
  return html`
    ${segments({ label: 'Opponent', options: MODES, value: plan.mode, onChange: (mode) => change({ mode }) })}
    ${opponentFields(plan, change)}
  `;
}

export function turnOrderField(plan: SeatingPlan, change: Change): TemplateResult {
  const onChange = (movesFirst: boolean): void => change({ movesFirst });
  return segments({ label: 'Who moves first', options: TURN_ORDERS, value: plan.movesFirst, onChange });
}
