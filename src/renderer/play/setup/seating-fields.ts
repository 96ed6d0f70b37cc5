import { html, nothing, type TemplateResult } from 'lit';
import { Bot, Eye, Users } from 'lucide-static';
import { LEVELS } from '../../../games/levels.ts';
import '../../ui/avatar.ts';
import { faceOfPlayer } from '../../ui/board-picture.ts';
import { dropdown, segments } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import '../guest-field.ts';
import { guestNamed, type Mode, user } from '../seating.ts';
import { login } from '../../accounts/login.ts';
import { t } from '../../ui/words.ts';
import type { SeatingPlan } from './seating-plan.ts';

type Change = (change: Partial<SeatingPlan>) => void;

const FAR_AWAY = 'far-away' as const;
const MODES: readonly Mode[] = ['computer', 'friend', 'watch'];
const MODE_ICONS: Readonly<Record<Mode, string>> = { computer: Bot, friend: Users, watch: Eye };

function levelField(label: string, { levels }: SeatingPlan, index: 0 | 1, change: Change): TemplateResult {
  return segments({
    label,
    options: LEVELS.map((value) => ({
      value,
      label: html`<parlour-avatar .face=${value}></parlour-avatar>${t(`level-${value}`)}`,
    })),
    value: levels[index],
    onChange: (level) => change({ levels: index === 0 ? [level, levels[1]] : [levels[0], level] }),
  });
}

function opponentFields(plan: SeatingPlan, change: Change): TemplateResult {
  switch (plan.mode) {
    case 'watch':
      return html`${levelField(t('setup-first-computer'), plan, 0, change)}
      ${levelField(t('setup-second-computer'), plan, 1, change)}`;
    case 'computer':
      return html`
        <div class="field">
          ${levelField(t('setup-level'), plan, 0, change)}
          <p class="muted small">${t(`setup-about-${plan.levels[0]}`)}</p>
        </div>
      `;
    case 'friend': {
      const { me, users } = login.value;
      const friends = users.filter(({ id }) => id !== me?.id).map(({ id, name }) => ({ value: id, label: name }));
      const options = [
        { value: null, label: t('setup-guest') },
        ...friends,
        { value: FAR_AWAY, label: t('by-message-far-away') },
      ];
      const face = faceOfPlayer(plan.friendId === null ? guestNamed(plan.guestName) : user(plan.friendId));
      const field = dropdown<number | null | typeof FAR_AWAY>({
        label: t('setup-second-player'),
        options,
        value: plan.isFarAway ? FAR_AWAY : plan.friendId,
        onChange: (who) => change({ friendId: who === FAR_AWAY ? null : who, isFarAway: who === FAR_AWAY }),
      });
      const nameField = html`<parlour-guest-field
        .name=${plan.guestName}
        .label=${plan.isFarAway ? t('by-message-their-name') : undefined}
        .onChange=${(guestName: string) => change({ guestName })}
      ></parlour-guest-field>`;
      return html`
        <div class="faced"><parlour-avatar .face=${face}></parlour-avatar>${field}</div>
        ${plan.friendId === null ? nameField : nothing}
        ${plan.isFarAway ? html`<p class="muted small">${t('by-message-help')}</p>` : nothing}
      `;
    }
  }
}

export function seatingFields(plan: SeatingPlan, change: Change): TemplateResult {
  const options = MODES.map((value) => ({ value, label: html`${icon(MODE_ICONS[value])}${t(`setup-mode-${value}`)}` }));
  return html`
    ${segments({ label: t('setup-opponent'), options, value: plan.mode, onChange: (mode) => change({ mode }) })}
    ${opponentFields(plan, change)}
  `;
}

export function turnOrderField(plan: SeatingPlan, change: Change): TemplateResult {
  const options = [
    { value: true, label: t('setup-you-first') },
    { value: false, label: t('setup-opponent-first') },
  ];
  const onChange = (movesFirst: boolean): void => change({ movesFirst });
  return segments({ label: t('setup-who-first'), options, value: plan.movesFirst, onChange });
}
