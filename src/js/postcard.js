// A picture of a game's result. The app reaches this through `window.postcard` (see src/web/platform/postcard.rs).
(() => {
  "use strict";

  const SIZE = 1080;
  const FACE = 200;

  /** @param {string} card The title, the sweep, each side and the stake, as JSON. */
  function draw(card) {
    /** @type {[string, string | null, [string, string, boolean][], string | null]} */
    const [title, sweep, sides, stake] = JSON.parse(card);
    const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @type {(colour: string, x: number, y: number, width: number, height: number) => void} */
    const box = (colour, ...place) => Object.assign(pen, { fillStyle: colour }).fillRect(...place);
    /** @type {(words: string, colour: string, size: number, align: CanvasTextAlign, x: number, y: number, room: number) => void} */
    const write = (words, colour, size, align, x, y, room) => {
      const font = (/** @type {number} */ pixels) => `600 ${pixels}px Fraunces, Georgia, serif`;
      pen.font = font(size);
      const fitted = size * Math.min(1, room / pen.measureText(words).width);
      Object.assign(pen, { font: font(Math.max(fitted, 24)), fillStyle: colour, textAlign: align, textBaseline: "middle" });
      pen.fillText(words, x, y, room);
    };

    box("#4a2a17", 0, 0, SIZE, SIZE);
    box("#c9973f", 26, 26, SIZE - 52, SIZE - 52);
    box("#1d6743", 32, 32, SIZE - 64, SIZE - 64);
    write(title, "#fcf6e6", 88, "center", SIZE / 2, 120, 920);
    const faces = [.../** @type {NodeListOf<HTMLImageElement>} */ (document.querySelectorAll(".result .winners img[src]"))];
    faces.forEach((face, at) => {
      const x = SIZE / 2 + (at - (faces.length - 1) / 2) * (FACE + 30);
      pen.save();
      pen.beginPath();
      pen.arc(x, 300, FACE / 2, 0, 2 * Math.PI);
      Object.assign(pen, { strokeStyle: "#f2c45a", lineWidth: 14 }).stroke();
      pen.clip();
      if (face.naturalWidth) pen.drawImage(face, x - FACE / 2, 300 - FACE / 2, FACE, FACE);
      pen.restore();
    });
    if (sweep) write(sweep, "#f2c45a", 76, "center", SIZE / 2, 465, 920);

    const step = Math.min(140, 360 / sides.length);
    const top = (sweep ? 725 : 680) - (step * sides.length) / 2;
    box("#0005", 116, top - 10, 860, step * sides.length + 40);
    box("#fffaed", 110, top - 20, 860, step * sides.length + 40);
    sides.forEach(([names, score, hasWon], at) => {
      const [colour, y] = [hasWon ? "#a8281f" : "#675541", top + step * (at + 0.5)];
      if (at) box("#dccba6", 140, top + step * at, 800, 2);
      write(`${hasWon ? "★ " : ""}${names}`, colour, Math.min(56, step * 0.6), "left", 150, y, 600);
      write(score, colour, step * 0.7, "right", 930, y, 160);
    });
    if (stake) write(stake, "#fcf6e6", 48, "center", SIZE / 2, 985, 920);
    return canvas;
  }

  /** @param {string} card */
  function send(card) {
    draw(card).toBlob((picture) => {
      const files = picture ? [new File([picture], "tressette.png", { type: picture.type })] : [];
      // Closing the sheet without choosing counts as a failure.
      if (navigator.canShare?.({ files })) navigator.share({ files }).catch(() => {});
      else if (picture) Reflect.get(window, "tressette").download(files[0].name, files);
    });
  }

  Object.assign(window, { postcard: { send } });
})();
