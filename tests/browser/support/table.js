// Looks at the table as a player does.
import { untilInPage } from "./wait.js";

export const card = (name) => `[data-zone="hand"] button[data-card="${name}"]`;
export const action = (name) => `button[data-action="${name}"]`;
export const PLAYABLE = '[data-zone="hand"] button[data-card]:not([aria-disabled="true"])';

export const untilAwaiting = (page, state) => page.waitForSelector(`main[data-awaiting="${state}"]`);

/** Goes to `route`, and waits for the selector `sign`. */
export async function visit(page, route, sign = "main") {
  await page.evaluate((route) => (location.hash = route), route);
  await page.waitForSelector(sign);
}

/** The moves of the stored game. */
export const moves = (page, game) =>
  page.evaluate((game) => JSON.parse(localStorage.getItem(`tressette.game.${game}`)).record.actions, game);

/** Waits for the fonts, and for the hand to be laid out at the window's size. */
export const settled = (page) =>
  untilInPage(page, async () => {
    // Laying out starts the loading of any font that is newly needed.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    const hand = document.querySelector(".hand");
    const length = (name) => parseFloat(hand.style.getPropertyValue(name));
    if (!hand) return true;
    // Sizes are reported before a frame is painted.
    for (let frame = 0; frame < 2; frame += 1) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return Math.abs(length("--w") + 2 * length("--middle") - hand.clientWidth) < 1;
  });

/**
 * An init script that makes the table's pauses pass at once, and adds them up in `window.tableTime`, so that a test of
 * timing neither waits nor depends on the machine's load. Shorter and longer timers are not the table's.
 */
export function hurryPauses() {
  const [wait, cancel] = [window.setTimeout, window.clearTimeout];
  const secondWaits = new Map();
  window.tableTime = 0;
  window.clearTimeout = (id) => cancel(secondWaits.get(id) ?? id);
  window.setTimeout = (work, delay, ...rest) => {
    if (!(delay >= 100 && delay < 3000)) return wait(work, delay, ...rest);
    // The second wait lets a drawing that yielded to the browser finish first.
    const fire = () => {
      window.tableTime += delay;
      work(...rest);
    };
    const id = wait(() => secondWaits.set(id, wait(fire, 0)), 5);
    return id;
  };
}

/** Runs in the page. Lists whatever scrolls, overlaps, is cut off or cannot be tapped, within the given insets. */
export function layoutFaults({ top = 0, right = 0, bottom = 0, left = 0 } = {}) {
  const STRIP = 40;
  // Sixty bids and forty cards are the only lists that scroll. Each counts as one part.
  const LISTS = ".ladder, .chips.pack";
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const name = (part) => `${part.className || part.tagName} "${part.dataset.card ?? part.textContent.trim()}"`;

  for (const part of [document.scrollingElement, ...all(".chips:not(.pack), .word, .glance, .who > :not(.unseen), .prompt, .teams span span span, .talk, .bubble")]) {
    if (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 3) faults.push(`${name(part).slice(0, 60)} overflows`);
  }

  // While nothing else is in the middle, the places where cards will land count too.
  const middle = document.querySelector(".panel > *") ? `.panel :is(button, p):not(:is(${LISTS}) *), ${LISTS}, .exhibit .card` : ".slot";
  const parts = all(`.bar > *, .plate, .tag, .bubble:not(.brief), .talon:not(.trumps.large) > *, .trumps.large, .pile, .prompt > :not(:empty), .held .card, .curtain, ${middle}`)
    .map((part) => ({ part, box: part.getBoundingClientRect(), held: part.closest(".held") }));
  parts.forEach(({ part, box, held }, index) => {
    if (box.left < left - 0.5 || box.top < top - 0.5 || box.right > innerWidth - right + 0.5 || box.bottom > innerHeight - bottom + 0.5) {
      faults.push(`${name(held ?? part)} is cut off`);
    }
    for (const other of parts.slice(index + 1).filter((other) => !(held && other.held))) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1) faults.push(`${name(held ?? part)} overlaps ${name(other.held ?? other.part)}`);
    }
  });

  const steps = [-0.5, -0.25, 0, 0.25, 0.5].map((step) => step * (STRIP - 0.5));
  for (const button of all("main button")) {
    if (button.closest(LISTS)) button.scrollIntoView({ block: "nearest" });
    const box = button.getBoundingClientRect();
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    const hits = (x, y) => button.contains(document.elementFromPoint(x, y));
    if (!steps.every((step) => hits(x + step, y) && hits(x, y + step))) faults.push(`${name(button)} has no ${STRIP} px to tap`);
  }
  return faults;
}
