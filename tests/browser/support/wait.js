import { AssertionError } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";

/** In milliseconds. Generous, since it only ever delays a failure, and test machines are busy. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120) * 1000;

/** How a driver says that the page went away under a question. */
const NAVIGATING = /context was destroyed|navigat|Document was unloaded|no such window/i;

/** Polls until `condition` gives something truthy, and returns it. Only an error that `isPassing` counts as not yet. */
export async function until(condition, what = String(condition), isPassing = (error) => NAVIGATING.test(error.message)) {
  const deadline = Date.now() + PATIENCE;
  let failure;
  for (let pause = 10; Date.now() < deadline; pause = Math.min(pause * 1.5, 200)) {
    try {
      const value = await condition();
      if (value) return value;
    } catch (error) {
      if (!isPassing(error)) throw error;
      failure = error;
    }
    await sleep(pause);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: failure });
}

/** Polls until the assertions in `check` hold. */
export const untilPasses = (check, what = String(check)) =>
  until(async () => (await check(), true), what, (error) => error instanceof AssertionError);

/** As `until`, with a condition that runs in the page. */
export const untilInPage = (page, condition, argument) =>
  until(() => page.evaluate(condition, argument), String(condition));

/** Waits until the whole site is cached and the service worker serves this page. */
export const untilOfflineReady = (page) =>
  untilInPage(page, () => navigator.serviceWorker.controller?.state === "activated");
