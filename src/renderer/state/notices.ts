import { Observable } from './observable.ts';

/** Short messages that stay until they are dismissed. */
export const notices = new Observable<readonly string[]>([]);

export function notify(text: string): void {
  notices.set([...notices.value.filter((other) => other !== text), text]);
}

export function dismiss(text: string): void {
  notices.set(notices.value.filter((other) => other !== text));
}
