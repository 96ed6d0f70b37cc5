// What the evening's buttons do.
import { html } from 'lit';
import { type EveningPlan, kindOf } from '../../features/evenings/evening.ts';
import type { Player } from '../../features/play/record.ts';
import type { EveningView, NextUp } from '../../features/evenings/calls.ts';
import { attempt } from '../bridge.ts';
import { confirm, showDialog } from '../ui/dialog.ts';
import { oneAtATime } from '../ui/one-at-a-time.ts';
import { admitOthers, sitDown } from '../play/start-game.ts';
import { user } from '../play/seating.ts';
import { t } from '../ui/words.ts';
import './player-picker.ts';

const changing = oneAtATime();

export const startEvening = (plan: EveningPlan, players: readonly Player[]): Promise<boolean> =>
  changing(async () => {
    const wanted = { ...plan, gameIds: [...plan.gameIds], players: [...players] };
    return (await admitOthers(players)) && attempt('startEvening', wanted);
  });

export const playNext = ({ entrants, usersToAdmit, handicap }: NextUp): Promise<boolean> =>
  sitDown(
    async () =>
      (await admitOthers(usersToAdmit.map(user))) &&
      attempt('playEveningGame', { entrants, handicap: handicap ?? undefined }),
  );

export const join = (player: Player): Promise<boolean> =>
  changing(async () => (await admitOthers([player])) && attempt('joinEvening', { player }));

export async function addLatecomer({ entrants }: EveningView): Promise<void> {
  const present = entrants.filter(({ hasLeft }) => !hasLeft).map(({ player }) => player);
  const player = await showDialog<Player>(
    t('evening-join'),
    (give) => html`
      <parlour-player-picker .leftOut=${present} .onPick=${give}></parlour-player-picker>
      <div class="row end"><button @click=${() => give(null)}>${t('cancel')}</button></div>
    `,
    { isWide: true },
  );
  if (player) await join(player);
}

export const sitOut = (entrant: number): Promise<boolean> => changing(() => attempt('sitOut', { entrant }));

export async function leave(evening: EveningView, entrant: number): Promise<void> {
  const { name } = evening.entrants[entrant];
  const question = {
    heading: t('evening-leave-question', { name }),
    text: t(`evening-leave-cost-${kindOf(evening)}`),
    action: t('evening-leave-confirm'),
  };
  if (await confirm(question)) await attempt('leaveEvening', { entrant });
}

export async function endEarly({ games, entrants, standings }: EveningView): Promise<void> {
  const { name } = entrants[standings[0].entrant];
  const text = games.length === 0 ? t('evening-end-unplayed') : t('evening-end-cost', { name });
  const isSure = await confirm({ heading: t('evening-end-question'), text, action: t('evening-end') });
  if (isSure) await attempt('endEvening');
}
