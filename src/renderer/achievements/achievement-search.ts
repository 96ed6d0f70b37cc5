import type { ReactiveControllerHost } from 'lit';
import { Task } from '@lit/task';
import type { AchievementsSoFar } from '../../features/achievements/calls.ts';
import { ask } from '../bridge.ts';

/** A user's achievements. It has main look through more of their games for as long as `host` is on the page. */
export function achievementSearch(
  host: ReactiveControllerHost & Node,
  userId: () => number,
): Task<[number], AchievementsSoFar> {
  const search: Task<[number], AchievementsSoFar> = new Task(host, {
    task: ([id]) => ask('getAchievements', { userId: id }),
    args: (): [number] => [userId()],
    onComplete: ({ isComplete }) => {
      if (!isComplete) setTimeout(() => host.isConnected && void search.run());
    },
  });
  return search;
}
