import { html, nothing, type TemplateResult } from 'lit';
import { MINUTE_MS, TIME_CONTROLS, type TimeControl } from '../../../features/play/time-control.ts';
import { forEachSeat, type Pair, type Seat, SEATS } from '../../../games/seats.ts';
import { dropdown } from '../../ui/fields.ts';
import { t } from '../../ui/words.ts';

type Named = keyof typeof TIME_CONTROLS;

const NAMED = Object.keys(TIME_CONTROLS) as Named[];
const MINUTES = [0.5, 1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 45, 60];
const SECONDS = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];
/** None of the named ones, so that choosing it opens the custom fields. */
const FIRST_CUSTOM: TimeControl = { baseMs: [5 * MINUTE_MS, 5 * MINUTE_MS], incrementMs: 0 };

const figuresOf = ({ baseMs, incrementMs }: TimeControl): string => [...baseMs, incrementMs].join();

function kindOf(clock: TimeControl | undefined): Named | 'custom' | 'none' {
  return clock ? (NAMED.find((name) => figuresOf(TIME_CONTROLS[name]) === figuresOf(clock)) ?? 'custom') : 'none';
}

type OnChange = (clock: TimeControl | undefined) => void;

function customFields(clock: TimeControl, onChange: OnChange, names?: Pair<string>): TemplateResult {
  const timeField = (label: string, seats: readonly Seat[]): TemplateResult =>
    dropdown({
      label,
      options: MINUTES.map((minutes) => ({ value: minutes * MINUTE_MS, label: t('clock-minutes', { minutes }) })),
      value: clock.baseMs[seats[0]],
      onChange: (ms) =>
        onChange({ ...clock, baseMs: forEachSeat((seat) => (seats.includes(seat) ? ms : clock.baseMs[seat])) }),
    });
  return html`
    <div class="row even">
      ${names ? SEATS.map((seat) => timeField(names[seat], [seat])) : timeField(t('clock-each'), SEATS)}
      ${dropdown({
        label: t('clock-increment'),
        options: SECONDS.map((seconds) => ({ value: seconds * 1000, label: t('clock-seconds', { seconds }) })),
        value: clock.incrementMs,
        onChange: (incrementMs) => onChange({ ...clock, incrementMs }),
      })}
    </div>
  `;
}

/** Chooses a time control, or none. With `names` for the seats, a custom one can give them different times. */
export function clockField(clock: TimeControl | undefined, onChange: OnChange, names?: Pair<string>): TemplateResult {
  const kind = kindOf(clock);
  const named = NAMED.map((value) => {
    const { baseMs, incrementMs } = TIME_CONTROLS[value];
    return { value, label: t(`clock-${value}`, { minutes: baseMs[0] / MINUTE_MS, seconds: incrementMs / 1000 }) };
  });
  const clocks = { ...TIME_CONTROLS, custom: FIRST_CUSTOM, none: undefined };
  return html`
    ${dropdown<typeof kind>({
      label: t('clock-field'),
      options: [{ value: 'none', label: t('clock-none') }, ...named, { value: 'custom', label: t('clock-custom') }],
      value: kind,
      onChange: (chosen) => onChange(clocks[chosen]),
    })}
    ${clock && kind === 'custom' ? customFields(clock, onChange, names) : nothing}
  `;
}
