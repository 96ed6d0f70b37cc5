import type { Message } from '../../base/message.ts';
import { onNextAction } from './next-action.ts';
import { Observable } from './observable.ts';

/** Short messages that stay until they are dismissed. */
export const notices = new Observable<readonly Message[]>([]);

const othersThan = (notice: Message): Message[] =>
  notices.value.filter((other) => JSON.stringify(other) !== JSON.stringify(notice));

export const notify = (notice: Message): void => notices.set([...othersThan(notice), notice]);

export const dismiss = (notice: Message): void => notices.set(othersThan(notice));

export const dismissEvery = (code: Message['code']): void =>
  notices.set(notices.value.filter((notice) => notice.code !== code));

/** Says why something could not be done, until the player does something else. */
export function showRefusal(reason: Message): void {
  notify(reason);
  onNextAction(() => dismiss(reason));
}
