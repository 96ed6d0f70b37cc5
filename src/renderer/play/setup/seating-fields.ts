import { html, nothing, type TemplateResult } from 'lit';
import { Bot, Eye, Users } from 'lucide-static';
import type { GameId } from '../../../games/registry.ts';
import { opponentField } from '../../ladder/opponent-field.ts';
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

function opponentFields(gameId: GameId, plan: SeatingPlan, change: Change): TemplateResult {
  const [first, second] = plan.rungs;
  const firstField = (label: string): TemplateResult =>
    opponentField(label, gameId, first, (rung) => change({ rungs: [rung, second] }));
  switch (plan.mode) {
    case 'watch':
      return html`${firstField(t('setup-first-computer'))}
      ${opponentField(t('setup-second-computer'), gameId, second, (rung) => change({ rungs: [first, rung] }))}`;
    case 'computer':
      return firstField(t('setup-character'));
    case 'friend': {
      const { me, users } = login.value;
      const friends = users.filter(({ id }) => id !== me?.id).map(({ id, name }) => ({ value: id, label: name }));
      const options = [
        { value: null, label: t('setup-guest') },
        ...friends,
        { value: FAR_AWAY, label: t('by-message-far-away') },
      ];
      const face = faceOfPlayer(gameId, plan.friendId === null ? guestNamed(plan.guestName) : user(plan.friendId));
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

export function seatingFields(gameId: GameId, plan: SeatingPlan, change: Change): TemplateResult {
  const options = MODES.map((value) => ({ value, label: html`${icon(MODE_ICONS[value])}${t(`setup-mode-${value}`)}` }));
  return html`
    ${segments({ label: t('setup-opponent'), options, value: plan.mode, onChange: (mode) => change({ mode }) })}
    ${opponentFields(gameId, plan, change)}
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
