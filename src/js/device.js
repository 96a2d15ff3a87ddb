// The phone's screen and buzzer. The app reaches this through `window.device` (see src/web/platform/device.rs).
(() => {
  "use strict";

  /** A table that nobody touches for this long lets the screen sleep. */
  const MOST_IDLE = 10 * 60 * 1000;
  const HANDING_ON = 1000;

  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  let isWanted = false;
  let isIdle = false;
  let idling = 0;

  function holdOrRelease() {
    if (isWanted && !isIdle && !document.hidden) {
      lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
    } else {
      lock?.then((held) => held?.release()).catch(() => {});
      lock = undefined;
    }
  }

  /** @param {boolean} wanted */
  function keepAwake(wanted) {
    isWanted = wanted;
    isIdle = false;
    clearTimeout(idling);
    // One screen hands the lock on to the next, which could not ask for it again without a gesture.
    idling = setTimeout(fallIdle, wanted ? MOST_IDLE : HANDING_ON);
    if (wanted) holdOrRelease();
  }

  function fallIdle() {
    isIdle = true;
    holdOrRelease();
  }

  // The browser takes the lock away from a hidden page, and WebKit grants one only during a gesture.
  for (const event of ["visibilitychange", "click", "touchend", "keydown"]) {
    document.addEventListener(event, () => keepAwake(isWanted), true);
  }

  Object.assign(window, {
    device: {
      keepAwake,
      // Before the first gesture it would be refused with an error.
      buzz: () => void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.(18)),
      canScroll: () => document.documentElement.scrollHeight > (visualViewport?.height ?? innerHeight) + 1,
    },
  });
})();
