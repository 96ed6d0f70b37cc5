import { isDialogOpen } from './dialog.ts';
import { shortcutKey } from './key-names.ts';
import { t } from './words.ts';

const TEXT_FIELDS = 'textarea, select, input:not([type=radio], [type=checkbox], [type=range])';

/** The element that has the focus, however deep in shadow roots. */
export function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

export const isTyping = (): boolean => focusedElement()?.matches(TEXT_FIELDS) ?? false;

/** `key` is the same on any layout: see `shortcutKey`. */
export type KeyPress = Pick<KeyboardEvent, 'key' | 'repeat' | 'shiftKey'>;

/**
 * Hears plain keys wherever the focus is, unless the player is typing or a dialog is open. `handle` tells whether it
 * used the key. Gives a function that stops the listening.
 */
export function onPlainKey(handle: (press: KeyPress) => boolean): () => void {
  const listener = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTyping() || isDialogOpen())
      return;
    if (handle({ key: shortcutKey(event), repeat: event.repeat, shiftKey: event.shiftKey })) event.preventDefault();
  };
  window.addEventListener('keydown', listener);
  return () => window.removeEventListener('keydown', listener);
}

/** A `keydown` listener. Left alone, a held Enter clicks the focused button over and over. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

const isMac = navigator.userAgent.includes('Macintosh');

/** Whether a key press is the one that an Electron accelerator such as "CmdOrCtrl+Shift+Z" names. */
export function matchesAccelerator(event: KeyboardEvent, accelerator: string): boolean {
  const parts = accelerator.toLowerCase().split('+');
  return (
    shortcutKey(event).toLowerCase() === parts.at(-1) &&
    (isMac ? event.metaKey : event.ctrlKey) === parts.includes('cmdorctrl') &&
    event.shiftKey === parts.includes('shift') &&
    !event.altKey
  );
}

/** An accelerator as it is written on this system's keys. */
export const describeAccelerator = (accelerator: string): string =>
  accelerator
    .replace('CmdOrCtrl', isMac ? '⌘' : t('keycap-ctrl'))
    .replace('Shift', t('keycap-shift'))
    .replaceAll('+', ' + ');
