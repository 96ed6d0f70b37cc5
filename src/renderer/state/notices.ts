import type { Message } from '../../base/message.ts';
import { Observable } from './observable.ts';

/** Short messages that stay until they are dismissed. */
export const notices = new Observable<readonly Message[]>([]);

const othersThan = (notice: Message): Message[] =>
  notices.value.filter((other) => JSON.stringify(other) !== JSON.stringify(notice));

export const notify = (notice: Message): void => notices.set([...othersThan(notice), notice]);

export const dismiss = (notice: Message): void => notices.set(othersThan(notice));
