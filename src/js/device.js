// The phone's screen and buzzer. The app reaches this through `window.device` (see src/web/platform/device.rs).
(() => {
  "use strict";

  /** A table that nobody touches for this long lets the screen sleep. */
  const MOST_IDLE = 10 * 60 * 1000;

  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  let isWanted = false;
  let idle = 0;

  /** @param {boolean} wanted */
  function keepAwake(wanted) {
    isWanted = wanted;
    clearTimeout(idle);
    if (wanted) idle = setTimeout(() => keepAwake(false), MOST_IDLE);
    if (wanted && !document.hidden) {
      lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
    } else {
      lock?.then((held) => held?.release()).catch(() => {});
      lock = undefined;
    }
  }

  // The browser takes the lock away from a hidden page.
  document.addEventListener("visibilitychange", () => keepAwake(isWanted));

  Object.assign(window, {
    device: {
      keepAwake,
      // Before the first gesture it would be refused with an error.
      buzz: () => void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.(18)),
      canScroll: () => document.documentElement.scrollHeight > (visualViewport?.height ?? innerHeight) + 1,
    },
  });
})();
