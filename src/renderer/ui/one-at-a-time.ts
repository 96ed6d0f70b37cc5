/** Gives a way to run actions that ignores any asked for while one is still running, as on a double click. */
export function oneAtATime(): (action: () => Promise<boolean>) => Promise<boolean> {
  let isRunning = false;
  return async (action) => {
    if (isRunning) return false;
    isRunning = true;
    return action().finally(() => (isRunning = false));
  };
}
