// Fetches every picture, a few at a time, and has painter.js turn the cards into bitmaps. A file that stalls or fails
// holds up no other, and is tried again. The app reaches this through `window.pictures` (see src/web/ui/pictures.rs).
// A picture is named by its SVG files, lowest first, with spaces between.
(() => {
  "use strict";

  /** A browser opens six connections to a host. The rest are left to the bots and the texts. */
  const LANES = 3;
  /** In milliseconds. Both grow with each failure. */
  const FIRST_PATIENCE = 6000;
  const FIRST_PAUSE = 1000;
  const LONGEST_WAIT = 30000;
  /** No card is drawn wider than about this share of the screen's longer side. */
  const WIDEST = 0.14;
  const MOST_PIXELS = 640;

  /**
   * `image` has no source until the picture is there. Keeping it lets the picture be shown at once.
   * @typedef {{ image: HTMLImageElement, failures: number, isUrgent: boolean, drawings?: string[] }} Picture
   */

  /** @type {Map<string, Picture>} */
  const pictures = new Map();
  /** @type {Set<string>} */
  const waiting = new Set();
  let fetching = 0;
  let back = "";
  let painter = startPainter();

  function startPainter() {
    if (typeof OffscreenCanvas !== "function") return undefined;
    const build = document.querySelector("meta[name=build]")?.getAttribute("content");
    try {
      return Object.assign(new Worker(`worker-painter-${build}.js`), { onmessage: keep, onerror: giveUp });
    } catch {
      return undefined;
    }
  }

  /** @param {string} name */
  const isCard = (name) => name.startsWith("packs/") && !name.includes("/suit-");

  /** @param {string} name */
  const placesOf = (name) => [...document.images].filter((place) => place.dataset.picture === name);

  /**
   * @param {string} name
   * @param {Picture} picture
   * @param {Blob} blob
   */
  function show(name, { image }, blob) {
    image.src = URL.createObjectURL(blob);
    for (const place of placesOf(name)) place.src = image.src;
    if (name === back) useBack(name);
  }

  /**
   * Leaves the drawing to the browser. Each layer is an image of its own, because their ids would clash.
   * @param {string} name
   * @param {Picture} picture
   */
  function showDrawings(name, picture) {
    const [first, ...others] = picture.drawings ?? [];
    const layer = (/** @type {string} */ svg) => `<image width="100%" height="100%" href="data:image/svg+xml,${encodeURIComponent(svg)}"/>`;
    const whole = others.length ? `${first.slice(0, first.indexOf(">") + 1)}${[first, ...others].map(layer).join("")}</svg>` : first;
    picture.drawings = undefined;
    show(name, picture, new Blob([whole], { type: "image/svg+xml" }));
  }

  /** @param {Event} error */
  function giveUp(error) {
    error.preventDefault();
    painter = undefined;
    for (const [name, picture] of pictures) if (picture.drawings) showDrawings(name, picture);
  }

  /** @param {MessageEvent<{ name: string, bitmap?: Blob }>} answer */
  function keep({ data: { name, bitmap } }) {
    const picture = pictures.get(name);
    if (!picture?.drawings) return;
    if (!bitmap) return showDrawings(name, picture);
    picture.drawings = undefined;
    show(name, picture, bitmap);
  }

  /**
   * @param {string} name
   * @param {Picture} picture
   */
  async function fetchPicture(name, picture) {
    const wait = (/** @type {number} */ first) => Math.min(first * 2 ** picture.failures, LONGEST_WAIT);
    try {
      const drawings = [];
      for (const file of name.split(" ")) {
        const svg = await (await fetch(file, { signal: AbortSignal.timeout(wait(FIRST_PATIENCE)) })).text();
        if (!svg.startsWith("<svg")) throw new Error(`${file} is missing`);
        drawings.push(svg);
      }
      window.dispatchEvent(new Event("tressette-traffic"));
      picture.drawings = drawings;
      const width = Math.round(Math.min(WIDEST * Math.max(screen.width, screen.height) * Math.max(devicePixelRatio, 2), MOST_PIXELS));
      if (painter && isCard(name)) painter.postMessage({ name, drawings, width });
      else showDrawings(name, picture);
    } catch {
      setTimeout(() => enqueue(name), wait(FIRST_PAUSE));
      picture.failures += 1;
      for (const place of placesOf(name)) place.toggleAttribute("data-failed", true);
    }
  }

  /** Cards on show come first, then whatever else is, then the rest. One that has failed gives way to its like. */
  function fillLanes() {
    const turn = (/** @type {string} */ name) => {
      const { isUrgent = false, failures = 0 } = pictures.get(name) ?? {};
      return (isUrgent ? Number(!isCard(name)) : 3) + 2 * Math.min(failures, 2);
    };
    for (const name of [...waiting].sort((one, other) => turn(one) - turn(other)).slice(0, LANES - fetching)) {
      waiting.delete(name);
      fetching += 1;
      fetchPicture(name, ask(name)).then(() => {
        fetching -= 1;
        fillLanes();
      });
    }
  }

  /** @param {string} name */
  function enqueue(name) {
    // All that one drawing of the page asks for is put in order together.
    if (waiting.size === 0 || fetching < LANES) setTimeout(fillLanes, 0);
    waiting.add(name);
  }

  /** @param {string} name */
  function ask(name) {
    const picture = pictures.get(name) ?? { image: new Image(), failures: 0, isUrgent: false };
    if (!pictures.has(name)) enqueue(name);
    pictures.set(name, picture);
    return picture;
  }

  /**
   * Empty until the picture is there. Every image whose `data-picture` names it is then filled in from here.
   * @param {string} name
   */
  const address = (name) => Object.assign(ask(name), { isUrgent: true }).image.src;

  /** @param {string} name */
  function useBack(name) {
    back = name;
    if (address(name)) document.documentElement.style.setProperty("--card-back", `url("${address(name)}")`);
  }

  Object.assign(window, { pictures: { address, hasFailed: (/** @type {string} */ name) => ask(name).failures > 0, preload: ask, useBack } });
})();
