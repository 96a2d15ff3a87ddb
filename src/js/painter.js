// A worker that turns the packs' SVG files into bitmaps. Browsers draw SVG only on the page's thread, where it holds
// up taps. This knows just the shapes and attributes that art/build.py writes, and refuses any other.
"use strict";

/** @typedef {{ name: string, attributes: Record<string, string>, children: Shape[] }} Shape */
/** @typedef {OffscreenCanvasRenderingContext2D} Canvas */

const TAG = /<(\/?)(\w+)([^>]*?)(\/?)>/g;
const GEOMETRY = ["xmlns", "viewBox", "id", "href", "d", "cx", "cy", "rx", "ry"];
const NOTHING = "rgba(0, 0, 0, 0)";

/**
 * SVG needs no space before a sign or a second point.
 * @param {string} text
 */
const numbers = (text) => (text.match(/-?\d*\.?\d+/g) ?? []).map(Number);

/** @param {string} svg */
function parse(svg) {
  /** @type {Shape[]} */
  const open = [{ name: "g", attributes: {}, children: [] }];
  /** @type {Map<string, Shape>} */
  const targets = new Map();
  for (const [, closes, name, rest, isEmpty] of svg.matchAll(TAG)) {
    if (!closes) {
      const attributes = Object.fromEntries([...rest.matchAll(/([\w-]+)="([^"]*)"/g)].map((match) => match.slice(1)));
      const shape = { name, attributes, children: [] };
      if (attributes.id) targets.set(`#${attributes.id}`, shape);
      open[open.length - 1].children.push(shape);
      open.push(shape);
    }
    if (closes || isEmpty) open.pop();
  }
  return { root: open[0], targets };
}

/**
 * @param {Canvas} canvas
 * @param {string} steps
 */
function transform(canvas, steps) {
  for (const [step, name, list] of steps.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [first, second] = numbers(list);
    if (name === "translate") canvas.translate(first, second ?? 0);
    else if (name === "scale") canvas.scale(first, second ?? first);
    else if (name === "rotate" && second === undefined) canvas.rotate((first * Math.PI) / 180);
    else throw new Error(`cannot paint ${step}`);
  }
}

/**
 * @param {Canvas} canvas
 * @param {string} name
 * @param {string} value
 */
function apply(canvas, name, value) {
  if (name === "fill") canvas.fillStyle = value === "none" ? NOTHING : value;
  else if (name === "stroke") canvas.strokeStyle = value === "none" ? NOTHING : value;
  else if (name === "stroke-width") canvas.lineWidth = Number(value);
  else if (name === "stroke-linecap") canvas.lineCap = /** @type {CanvasLineCap} */ (value);
  else if (name === "stroke-linejoin") canvas.lineJoin = /** @type {CanvasLineJoin} */ (value);
  else if (name === "stroke-dasharray") canvas.setLineDash(numbers(value));
  else if (name === "transform") transform(canvas, value);
  else if (!GEOMETRY.includes(name)) throw new Error(`cannot paint ${name}`);
}

/**
 * @param {Canvas} canvas
 * @param {Shape} shape
 * @param {Map<string, Shape>} targets
 */
function draw(canvas, { name, attributes, children }, targets) {
  canvas.save();
  for (const [name, value] of Object.entries(attributes)) apply(canvas, name, value);
  const target = targets.get(attributes.href);
  if (name === "path" || name === "ellipse") {
    const { d, cx, cy, rx, ry } = attributes;
    const path = new Path2D(d);
    if (name === "ellipse") path.ellipse(Number(cx), Number(cy), Number(rx), Number(ry), 0, 0, 2 * Math.PI);
    if (canvas.fillStyle !== NOTHING) canvas.fill(path);
    if (canvas.strokeStyle !== NOTHING) canvas.stroke(path);
  } else if (name === "use" && target) draw(canvas, target, targets);
  else if (name === "svg" || name === "g") children.forEach((child) => draw(canvas, child, targets));
  else if (name !== "defs") throw new Error(`cannot paint ${name}`);
  canvas.restore();
}

/**
 * @param {string[]} drawings SVG texts of one size, drawn one over another
 * @param {number} width
 */
async function paint(drawings, width) {
  const layers = drawings.map(parse);
  const [, , across, down] = numbers(layers[0].root.children[0].attributes.viewBox);
  const bitmap = new OffscreenCanvas(width, Math.round((width * down) / across));
  // Drawing in software leaves the graphics processor to the table's animations.
  const canvas = bitmap.getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("no canvas");
  canvas.scale(bitmap.width / across, bitmap.height / down);
  for (const { root, targets } of layers) draw(canvas, root, targets);
  return bitmap.convertToBlob();
}

/** To foil fingerprinting, some browsers give back noise for whatever was drawn. */
function canReadBack() {
  const canvas = new OffscreenCanvas(4, 4).getContext("2d", { willReadFrequently: true });
  canvas?.fillRect(0, 0, 4, 4);
  return canvas?.getImageData(0, 0, 4, 4).data.every((level, at) => (at % 4 === 3 ? level > 247 : level < 8));
}

if (!canReadBack()) throw new Error("cannot read a canvas");

let queue = Promise.resolve();

// A picture that cannot be painted comes back with no bitmap.
self.onmessage = (/** @type {MessageEvent<{ name: string, drawings: string[], width: number }>} */ { data: { name, drawings, width } }) => {
  const answer = (/** @type {Blob | undefined} */ bitmap) => postMessage({ name, bitmap });
  queue = queue.then(() => paint(drawings, width)).then(answer, () => answer(undefined));
};
