// Noticing that a game has changed, and keeping the screen on meanwhile.

// Weak Wi-Fi leaves a request hanging rather than failing it.
export const ask = (url, options) => fetch(url, { signal: AbortSignal.timeout?.(8000), ...options });

const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});

// `changed` may fail, and is then called again. `reached` hears each answer's status, or 0 for none.
export async function watch(game, version, changed, reached) {
  stayAwake();
  document.addEventListener("visibilitychange", stayAwake);
  for (;;) {
    if (!document.hidden) {
      try {
        const response = await ask(`/games/${game}/version`);
        const latest = await response.text();
        if (response.ok && latest !== version) {
          await changed();
          version = latest;
        }
        reached(response.status);
      } catch {
        version = "";
        reached(0);
      }
    }
    await new Promise((wake) => setTimeout(wake, 1000));
  }
}
