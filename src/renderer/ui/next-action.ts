/** These only prepare for an action. */
const IDLE_KEYS = ['Shift', 'Control', 'Alt', 'Meta', 'Tab'];

/** Calls `listener` once, just before the player's next click or key press has its effect. */
export function onNextAction(listener: () => void): void {
  const heard = new AbortController();
  const hear = (event: Event): void => {
    if (event instanceof KeyboardEvent && (event.repeat || IDLE_KEYS.includes(event.key))) return;
    // Somebody who selects a message, or copies it, has not finished with it.
    if (getSelection()?.toString()) return;
    heard.abort();
    listener();
  };
  for (const type of ['click', 'keydown']) window.addEventListener(type, hear, { capture: true, signal: heard.signal });
}
