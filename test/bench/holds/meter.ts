// How long main's thread is held: the longest stretch in which a timer of 1 ms does not run.
import { calls } from '../../../src/features/contract.ts';
import { progress, report } from '../measure.ts';

const TARGET_MS = 100;
const NAMED = 12;

/** Runs on main's thread, and so may use nothing outside itself. `takeLongestHold` then gives the longest since its last call. */
export function startMeter() {
  const read = () => {
    const { user, system } = process.threadCpuUsage();
    return { workMs: (user + system) / 1000, wallMs: performance.now() };
  };
  let last = read();
  let longest = { workMs: 0, wallMs: 0 };
  const tick = () => {
    const now = read();
    for (const clock of ['workMs', 'wallMs']) longest[clock] = Math.max(longest[clock], now[clock] - last[clock]);
    last = now;
  };
  setInterval(tick, 1).unref();
  globalThis.takeLongestHold = () => {
    tick();
    const taken = longest;
    longest = { workMs: 0, wallMs: 0 };
    return taken;
  };
}

/** For `JSON.parse`, in the page too: a long text travels as `{ unit, times }`, and `isBytes` asks for its UTF-8. */
export function revive(_key, value) {
  const text = value?.unit?.repeat(value.times);
  return text && value.isBytes ? new TextEncoder().encode(text) : (text ?? value);
}

/** Gathers the hold of each call that is made through it. `send` makes one, and gives its result and its hold. */
export class Holds {
  #send;
  #holds = [];

  constructor(send) {
    this.#send = send;
  }

  /** `about` says what the input is. A call that is refused must be meant to be: `refusal` is then its code. */
  call = async (name, input?, { about = '', refusal = null } = {}) => {
    progress(name);
    const { result, hold } = await this.#send(name, input);
    this.#holds.push({ name, label: about ? `${name}, ${about}` : name, ...hold });
    if ((result.error?.code ?? null) !== refusal)
      throw new Error(`${name} gave ${JSON.stringify(result).slice(0, 300)}`);
    return result.value;
  };

  report() {
    const longest = [...Map.groupBy(this.#holds, ({ label }) => label)]
      .map(([label, holds]) => ({
        label,
        workMs: Math.max(...holds.map(({ workMs }) => workMs)),
        wallMs: Math.max(...holds.map(({ wallMs }) => wallMs)),
      }))
      .sort((a, b) => b.workMs - a.workMs);
    const named = longest.filter(({ workMs, wallMs }, rank) => rank < NAMED || Math.max(workMs, wallMs) > TARGET_MS);
    for (const { label, workMs, wallMs } of named) {
      report(label, `${workMs.toFixed(0)} ms of work, ${wallMs.toFixed(0)} ms by the wall clock`, {
        target: `${TARGET_MS} ms of work`,
        isMet: workMs <= TARGET_MS,
      });
    }
    const left = Object.keys(calls).filter((name) => !this.#holds.some((hold) => hold.name === name));
    report('calls that were not made', left.join(', ') || 'none');
  }
}
