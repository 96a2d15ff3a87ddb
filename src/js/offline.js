// Installs the copy for offline play, and fetches updates. boot.js starts it, and passes it on to the app.
(() => {
  "use strict";

  const HOUR = 60 * 60 * 1000;
  /** The first copy waits until play has left the network alone for this long. */
  const QUIET = 3000;
  const FIRST_PAUSE = 3000;
  const LONGEST_PAUSE = 5 * 60 * 1000;

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let lastTraffic = 0;
  /** @type {string | undefined} */
  let extraPack;
  /** @type {Map<string, boolean>} Each pack asked for, and whether it is kept yet. */
  const packs = new Map();

  const announceChange = () => window.dispatchEvent(new Event("tressette-shell"));
  const noteTraffic = () => void (lastTraffic = performance.now());
  const sleep = (/** @type {number} */ time) => new Promise((wake) => setTimeout(wake, time));
  window.addEventListener("tressette-traffic", noteTraffic);

  /** A first install also waits for a moment: with nothing active, and then as the active worker too. */
  function waitingUpdate() {
    const { active, waiting } = registration ?? {};
    return active && waiting !== active ? waiting : null;
  }

  /** Reloads, into the newer build if one is ready. */
  function reload() {
    const update = waitingUpdate();
    if (!update) return location.reload();
    update.addEventListener("statechange", () => {
      if (update.state === "activated" || update.state === "redundant") location.reload();
    });
    update.postMessage("activate");
  }

  /** Says whether a whole copy is there. What a failed try fetched is kept for the next. */
  async function install() {
    const current = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    registration = current;
    const watch = () => current.installing?.addEventListener("statechange", announceChange);
    current.addEventListener("updatefound", watch);
    watch();
    announceChange();
    const { active, installing } = current;
    if (active || !installing) return true;
    await new Promise((done) => installing.addEventListener("statechange", done));
    return installing.state !== "redundant";
  }

  /** @param {() => Promise<boolean>} attempt */
  async function untilDone(attempt) {
    for (let pause = FIRST_PAUSE; !(await attempt().catch(() => false)); pause = Math.min(2 * pause, LONGEST_PAUSE)) {
      await Promise.race([sleep(pause), new Promise((wake) => window.addEventListener("online", wake, { once: true }))]);
    }
  }

  /** @param {string | undefined} pack */
  async function keepPack(pack) {
    extraPack = pack;
    if (!pack || packs.has(pack) || !navigator.serviceWorker) return;
    packs.set(pack, false);
    await untilDone(async () => {
      const [{ active }, { port1, port2 }] = [await navigator.serviceWorker.ready, new MessageChannel()];
      active?.postMessage({ pack }, [port2]);
      return new Promise((answer) => (port1.onmessage = ({ data }) => answer(data)));
    });
    packs.set(pack, true);
    announceChange();
  }

  async function untilQuiet() {
    noteTraffic();
    while (!navigator.serviceWorker?.controller && performance.now() - lastTraffic < QUIET) await sleep(QUIET / 10);
  }

  async function start() {
    // Plain HTTP and some private windows have no service worker: the game then plays online only.
    const workers = navigator.serviceWorker;
    if (!workers) return;
    // When another tab takes an update, this build's files are gone: follow it. Every move is already saved.
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (controlled) location.reload();
      controlled = true;
      announceChange();
    });

    await untilDone(install);

    // An installed app may stay open for weeks, and links within it are not navigations.
    const check = () => {
      if (!document.hidden && navigator.onLine) registration?.update().catch(() => {});
    };
    document.addEventListener("visibilitychange", check);
    window.addEventListener("online", check);
    setInterval(check, HOUR);
  }

  Object.assign(window, {
    offline: {
      untilQuiet,
      start,
      reload,
      noteTraffic,
      keepPack,
      updateReady: () => Boolean(waitingUpdate()),
      offlineReady: () => Boolean(registration?.active) && (!extraPack || packs.get(extraPack) === true),
    },
  });
})();
