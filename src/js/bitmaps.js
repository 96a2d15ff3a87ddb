// Keeps the bitmaps that painter.js makes of cards. The app reaches it through `window.bitmaps` (see src/web/ui/cards.rs).
// A picture is named by its SVG files, lowest first, with spaces between.
(() => {
  "use strict";

  const BACK = "packs/back.svg";
  /** No card is drawn wider than about this share of the screen's longer side. */
  const WIDEST = 0.14;
  const MOST_PIXELS = 640;

  /**
   * Every picture asked for. Its image has no source until it is painted, and is null if it cannot be.
   * Keeping the image lets it be shown at once.
   * @type {Map<string, HTMLImageElement | null>}
   */
  const pictures = new Map();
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

  /** @param {string} picture */
  const placesOf = (picture) => [...document.images].filter((place) => place.dataset.picture === picture);

  /** @param {string} picture */
  function showFiles(picture) {
    pictures.set(picture, null);
    const [top, below] = picture.split(" ").reverse();
    for (const place of placesOf(picture)) {
      place.src = top;
      if (below) place.style.background = `url("${below}") center / 100% 100%`;
    }
  }

  /** @param {Event} error */
  function giveUp(error) {
    error.preventDefault();
    painter = undefined;
    for (const [picture, image] of pictures) if (!image?.src) showFiles(picture);
  }

  /** @param {MessageEvent<{ picture: string, bitmap?: Blob }>} answer */
  function keep({ data: { picture, bitmap } }) {
    const image = pictures.get(picture);
    if (!image || !bitmap) return showFiles(picture);
    image.onerror = () => showFiles(picture);
    image.src = URL.createObjectURL(bitmap);
    for (const place of placesOf(picture)) place.src = image.src;
    if (picture === BACK) image.onload = () => document.documentElement.style.setProperty("--card-back", `url("${image.src}")`);
  }

  /**
   * The address of a picture's bitmap, or nothing if the page must show its files. While the bitmap is being painted
   * the address is empty; every image whose `data-picture` names it is then filled in from here.
   * @param {string} picture
   */
  function address(picture) {
    if (painter && !pictures.has(picture)) {
      const width = WIDEST * Math.max(screen.width, screen.height) * Math.max(devicePixelRatio, 2);
      pictures.set(picture, new Image());
      painter.postMessage({ picture, width: Math.round(Math.min(width, MOST_PIXELS)) });
    }
    return pictures.get(picture)?.src;
  }

  address(BACK);
  Object.assign(window, { bitmaps: { address } });
})();
