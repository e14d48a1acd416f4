// As much of a browser's 2D canvas as Vega draws with. It notes shapes and text in the page's own coordinates, for
// report/drawing.h to read.

const NAMED = { white: "#ffffff", black: "#000000" };

/** Red, green, blue and opacity, each from 0 to 1. */
function rgba(colour, opacity) {
  const hex = (NAMED[colour] ?? colour).match(/^#(..?)(..?)(..?)$/);
  const channels = hex
    ? hex.slice(1).map((digits) => parseInt(digits.padEnd(2, digits), 16))
    : colour.match(/^rgb\((.*)\)$/)?.[1].split(",");
  if (!channels) throw new Error(`The colour ${colour} cannot be drawn.`);
  return [...channels.map((channel) => channel / 255), opacity];
}

const STATE = ["fillStyle", "strokeStyle", "globalAlpha", "lineWidth", "font", "textAlign", "origin", "angle"];

export class Recorder {
  marks = [];
  globalAlpha = 1;
  lineWidth = 1;
  origin = [0, 0];
  angle = 0;
  #saved = [];
  #path = [];

  /** `measure(text, size, bold)` gives the width of a text. */
  constructor(measure) {
    this.measure = measure;
  }

  #place(x, y) {
    const [cos, sin] = [Math.cos(this.angle), Math.sin(this.angle)];
    return [this.origin[0] + x * cos - y * sin, this.origin[1] + x * sin + y * cos];
  }

  save() {
    this.#saved.push(Object.fromEntries(STATE.map((name) => [name, this[name]])));
  }
  restore() {
    Object.assign(this, this.#saved.pop());
  }
  translate(x, y) {
    this.origin = this.#place(x, y);
  }
  rotate(angle) {
    this.angle += angle;
  }
  // Vega calls these with a scale of 1 and no dashes, as no chart asks for more.
  scale() {}
  setLineDash() {}

  beginPath() {
    this.#path = [];
  }
  closePath() {
    this.#path.push(["Z"]);
  }
  moveTo(x, y) {
    this.#path.push(["M", ...this.#place(x, y)]);
  }
  lineTo(x, y) {
    this.#path.push(["L", ...this.#place(x, y)]);
  }
  bezierCurveTo(x1, y1, x2, y2, x, y) {
    this.#path.push(["C", ...this.#place(x1, y1), ...this.#place(x2, y2), ...this.#place(x, y)]);
  }
  rect(x, y, width, height) {
    this.moveTo(x, y);
    this.lineTo(x + width, y);
    this.lineTo(x + width, y + height);
    this.lineTo(x, y + height);
    this.closePath();
  }
  /** Four Bézier curves, from the point on the arc to which Vega has already moved. */
  arc(x, y, radius, start, end) {
    const step = (end - start) / 4;
    const reach = (4 / 3) * Math.tan(step / 4);
    const near = (angle, along) => [
      x + radius * (Math.cos(angle) - along * Math.sin(angle)),
      y + radius * (Math.sin(angle) + along * Math.cos(angle)),
    ];
    for (const from of [0, 1, 2, 3].map((quarter) => start + quarter * step)) {
      this.bezierCurveTo(...near(from, reach), ...near(from + step, -reach), ...near(from + step, 0));
    }
  }

  #paint(colour, stroke) {
    if (colour === "transparent" || this.#path.length === 0) return;
    this.marks.push({ path: this.#path, colour: rgba(colour, this.globalAlpha), stroke });
  }
  fill() {
    this.#paint(this.fillStyle, 0);
  }
  stroke() {
    this.#paint(this.strokeStyle, this.lineWidth);
  }
  fillRect(...box) {
    this.beginPath();
    this.rect(...box);
    this.fill();
  }

  fillText(text, x, y) {
    const size = Number(this.font.match(/([\d.]+)px/)[1]);
    const bold = this.font.includes("bold");
    const before = { center: 0.5, right: 1 }[this.textAlign] ?? 0;
    const [left, baseline] = this.#place(x - before * this.measure(text, size, bold), y);
    const colour = rgba(this.fillStyle, this.globalAlpha);
    this.marks.push({ text: text.toWellFormed(), x: left, y: baseline, angle: this.angle, size, bold, colour });
  }
}
