import { message, type Message } from '../../base/message.ts';
import { Refusal } from '../../base/result.ts';

/** Why a screen could not load what it shows: main's refusal, or else a fault in the page. */
export const loadError = (error: unknown): Message =>
  error instanceof Refusal ? error.reason : message('fault-unknown');
