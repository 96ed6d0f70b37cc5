const REACH_LIMIT_MS = 5000;
const FIRST_SERVER_ERROR = 500;

/** Whether downloads from `mirror`, or else from GitHub, are worth trying. A firewall would make them hang. */
export async function mayDownload(mirror) {
  // Node's fetch ignores the proxy that the downloaders use, so then only they can tell.
  if (process.env.ELECTRON_GET_USE_PROXY) return true;
  const probe = fetch(mirror || 'https://github.com', { method: 'HEAD', signal: AbortSignal.timeout(REACH_LIMIT_MS) });
  // A mirror may well have no page at its root.
  return probe.then(
    ({ ok, status }) => (mirror ? status < FIRST_SERVER_ERROR : ok),
    () => false,
  );
}
