import { bridge } from '../bridge.ts';

/** Somebody who only passes through a screen should start no work. */
const SETTLING_MS = 3000;

/** Has the user's games reviewed one by one, until the function that it gives is called. For a screen on which nobody plays. */
export function reviewInBackground(onReviewed: () => void): () => void {
  let state: 'waiting' | 'working' | 'stopped' = 'waiting';
  const isStopped = (): boolean => state === 'stopped';
  async function reviewNext(): Promise<void> {
    state = 'working';
    const reply = await bridge.call('reviewNext');
    if (isStopped()) return;
    state = 'waiting';
    if (!reply.ok || !reply.value) return;
    onReviewed();
    await reviewNext();
  }
  const timer = setTimeout(() => void reviewNext(), SETTLING_MS);
  return () => {
    clearTimeout(timer);
    if (state === 'working') void bridge.call('stopCoach');
    state = 'stopped';
  };
}
