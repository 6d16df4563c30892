// Keeps a score sheet up to date.

import { showLocalTimes } from "./page.js";
import "./unsent.js";
import { ask, watch } from "./watch.js";

let live = document.getElementById("live");

async function fetchPage(url) {
  const response = await ask(url);
  if (!response.ok) throw new Error(response.statusText);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

// Puts the entry page in the browser's cache, so that it opens even after the Wi-Fi drops.
async function fetchAhead() {
  const link = document.getElementById("enter");
  const page = link && (await fetchPage(link.href).catch(() => {}));
  for (const file of page?.querySelectorAll("script, [rel=stylesheet], [rel=modulepreload]") ?? []) {
    ask(file.src || file.href).then((response) => response.blob(), () => {});
  }
}

async function refresh() {
  const fresh = (await fetchPage(location.href)).getElementById("live");
  const { game, rematch, status, version } = fresh.dataset;
  // A game begun by a stray tap must not pull everyone out of one still being played.
  if (rematch !== live.dataset.rematch && status !== "playing") location.assign(location.pathname.replace(game, rematch));
  if (version === live.dataset.version) return;
  live.replaceWith(fresh);
  showLocalTimes((live = fresh));
  fetchAhead();
}

fetchAhead();
watch(live.dataset.game, live.dataset.version, refresh, (status) => {
  document.getElementById("offline").hidden = status === 200;
  if (status === 403) location.reload();
});
