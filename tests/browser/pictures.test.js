// The cards' pictures: painted, drawn by the browser, or written out while they do not come.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, SIZES, useChromium } from "./support/chromium.js";
import { awaiting, hand, newGame, playDeal } from "./support/play.js";
import { card } from "./support/table.js";
import { untilInPage } from "./support/wait.js";

const open = useChromium(after);
const isPicture = (path) => /^(packs|portraits)\//.test(path);

/** The kind of each picture in the hand, once `count` have loaded. */
async function picturesInHand(page, count = 10) {
  await untilInPage(page, (count) => [...document.querySelectorAll(".held img")].filter((image) => image.naturalWidth > 0).length === count, count);
  return page.$$eval(".held img[src]", (images) => images.map((image) => window.blobTypes[image.src]));
}

function noteBlobTypes() {
  const create = URL.createObjectURL;
  window.blobTypes = {};
  URL.createObjectURL = (blob) => {
    const address = create(blob);
    window.blobTypes[address] = blob.type;
    return address;
  };
}

test("the cards are shown as bitmaps", async (t) => {
  const { page } = await open(t, { route: newGame("tressette"), init: noteBlobTypes });
  assert.deepEqual(await picturesInHand(page), Array(10).fill("image/png"));
});

const PAINTER_FAULTS = {
  "there is no OffscreenCanvas": { init: () => delete window.OffscreenCanvas },
  "the canvas gives back noise": { first: "OffscreenCanvasRenderingContext2D.prototype.getImageData = () => ({ data: [90, 7, 200, 255] });" },
  "the painter refuses a drawing": { first: "self.Path2D = undefined;" },
};

for (const [fault, { init, first = "" }] of Object.entries(PAINTER_FAULTS)) {
  test(`the cards are shown as SVG if ${fault}`, async (t) => {
    const { page, context, site } = await open(t, { route: null, init, allow: /cannot read a canvas/ });
    await context.addInitScript(noteBlobTypes);
    site.tamper = (path, bytes) => (path.startsWith("worker-painter") ? first + bytes : bytes);
    await page.goto(site.url + newGame("tressette"));
    assert.deepEqual(await picturesInHand(page), Array(10).fill("image/svg+xml"));
    const colours = await page.$eval(".held img", (image) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 51, height: 82 }).getContext("2d");
      canvas.drawImage(image, 0, 0, 51, 82);
      return new Set(new Uint32Array(canvas.getImageData(0, 0, 51, 82).data.buffer)).size;
    });
    assert.ok(colours > 50, `${colours} colours`);
  });
}

test("with every picture stalled a deal is played by sight against Expert, and the pictures come when they can", async (t) => {
  const { page, site } = await open(t, { route: null, viewport: SIZES.small, init: noteBlobTypes });
  let release;
  const stall = new Promise((resolve) => (release = resolve));
  site.tamper = async (path, bytes) => (isPicture(path) && (await stall), bytes);
  await page.goto(site.url + newGame("tressette", { level: "expert" }));
  await awaiting(page);
  const held = await page.$$eval(".held", (all) => all.map((it) => [it.innerText.trim(), it.ariaLabel]));
  assert.ok(held.length === 10 && held.every(([seen, name]) => seen === name && / of /.test(name)), `${held}`);
  await assertAccessible(page);
  await playDeal(page);
  await page.click('[data-action="continue"]');
  release();
  await picturesInHand(page);
  assert.equal(await page.innerText(card((await hand(page))[0])), "");
});

test("one file that stalls holds up no other, and one that fails is fetched again", async (t) => {
  const { page, site } = await open(t, { route: null, init: noteBlobTypes, allow: /404/ });
  const faces = [];
  site.tamper = (path, bytes) => {
    const turn = /^packs\/neapolitan\/..\.svg/.test(path) ? faces.push(path) : 0;
    if (turn > 0 && path === faces[0]) return new Promise(() => {});
    return turn === 2 || turn === 3 ? undefined : bytes;
  };
  await page.goto(site.url + newGame("calabrasella", { seed: 2 }));
  await awaiting(page);
  await picturesInHand(page, 11);
  assert.equal(faces.filter((path) => path === faces[1]).length, 2);
});
