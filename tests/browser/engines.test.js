// The same short life of a game, in each browser engine.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { useChromium } from "./support/chromium.js";
import { awaiting, GAMES, hand, play, playDeal, start } from "./support/play.js";
import { serve } from "./support/server.js";
import { notices, savedActions, untilRecorded } from "./support/stored.js";
import { untilInPage, untilOfflineReady } from "./support/wait.js";
import { openEngine } from "./support/webdriver.js";

const openChromium = useChromium(after);

async function open(t, engine) {
  if (engine === "chromium") return openChromium(t, { route: null, offline: true });
  const site = await serve();
  t.after(site.stop);
  return { site, page: await openEngine(t, engine) };
}

const PACK = [..."A234567JQK"].flatMap((rank) => [..."dcsb"].map((suit) => rank + suit));
const indexed = (pack) => PACK.map((name) => `packs/${pack}/${name}.svg packs/${pack}/index/${name}.svg`);
/** In groups of one shape. */
const PICTURES = [
  ["packs/back.svg", ...indexed("neapolitan"), ...PACK.map((name) => `packs/french/${name}.svg`)],
  ...["sicilian", "piacentine", "triestine"].map((pack) => [`packs/${pack}/back.svg`, ...indexed(pack)]),
];

/** Runs in the page. For each bitmap, the share of its pixels that are far from the SVG's, and from the next picture's. */
async function mismatches(pictures) {
  const load = (src) => new Promise((loaded, onerror) => Object.assign(new Image(), { onload: (event) => loaded(event.target), onerror, src }));
  const { naturalWidth: width, naturalHeight: height } = await load(window.pictures.address(pictures[0]));
  const pixels = async (sources) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
    canvas.fillRect(0, 0, width, height);
    for (const source of sources) canvas.drawImage(await load(source), 0, 0, width, height);
    // The copy matters: Firefox runs this in a sandbox, from which every read of the page's own array is slow.
    return new Uint8Array(canvas.getImageData(0, 0, width, height).data);
  };
  const apart = (a, b) => {
    const { length } = a;
    let count = 0;
    for (let at = 0; at < length; at += 1) if (a[at] - b[at] > 96 || b[at] - a[at] > 96) count += 1;
    return count / length;
  };
  const drawn = await Promise.all(pictures.map((picture) => pixels(picture.split(" "))));
  const painted = await Promise.all(pictures.map((picture) => pixels([window.pictures.address(picture)])));
  return pictures.map((picture, at) => ({ picture, own: apart(painted[at], drawn[at]), next: apart(painted[at], drawn[(at + 1) % drawn.length]) }));
}

for (const engine of ["chromium", "firefox", "webkit"]) {
  const skip = !(process.env.ENGINES ?? engine).includes(engine) && `${engine} cannot be had here`;

  test(`in ${engine}, the painter's bitmaps look like the SVG files`, { skip }, async (t) => {
    const { page, site } = await open(t, engine);
    await page.goto(site.url);
    for (const pictures of PICTURES) {
      await untilInPage(page, (pictures) => pictures.map(window.pictures.address).every(Boolean), pictures);
      const found = await page.evaluate(mismatches, pictures);
      assert.deepEqual(found.filter(({ own, next }) => own > 0.001 || next < 0.002), []);
    }
  });

  test(`${engine} plays a deal of every game, across a reload, with the server stopped`, { skip }, async (t) => {
    const { page, site } = await open(t, engine);
    await page.goto(site.url);
    await untilOfflineReady(page);
    assert.deepEqual(site.missing, []);
    await site.stop();

    for (const game of GAMES) {
      await start(page, game, { level: "expert" });
      await play(page, { decisions: 5 });
      const before = [await awaiting(page), await hand(page), await savedActions(page, game)];
      await page.reload();
      assert.deepEqual([await awaiting(page), await hand(page), await savedActions(page, game)], before, game);

      await playDeal(page);
      await untilRecorded(page, game);
      assert.deepEqual(await notices(page), [], game);
    }
  });
}
