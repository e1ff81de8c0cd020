// Reads the firmware's shapes, and draws each by its outline. gfx/paint.py has their format.
import { fonts, paths, pictures } from "./outlines.js";

const HEAD_BYTES = 14;
const KIND_BITS = 3;
const [BOX, TEXT] = [0, 1];
// How far an outline may reach beyond its shape, in the layout's pixels.
export const OVERHANG = 2;

export function readShapes(bytes) {
  const view = new DataView(bytes.buffer), shapes = [];
  for (let at = 0; at < bytes.length;) {
    const word = (number) => view.getUint16(at + 2 * number, true);
    const length = word(6) >> KIND_BITS, start = at + HEAD_BYTES;
    shapes.push({
      x: word(0), y: word(1), width: word(2), height: word(3),
      colour: view.getUint16(at + 8), // a panel takes its high byte first
      detail: word(5), kind: word(6) % (1 << KIND_BITS), data: bytes.subarray(start, start + length),
    });
    at = start + length + length % 2;
  }
  return shapes;
}

function cssColour(rgb565) {
  const [red, green, blue] = [rgb565 >> 11, (rgb565 >> 5) & 63, rgb565 & 31];
  return `rgb(${red << 3 | red >> 2},${green << 2 | green >> 4},${blue << 3 | blue >> 2})`;
}

function adler32(bytes) {
  let low = 1, high = 0;
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

const parsedPaths = [];

export class Painter {
  #context; #fonts; #scale;

  // `scale` is how many of the canvas's pixels make one of the layout's.
  constructor(context, layout, scale) {
    this.#context = context;
    this.#fonts = fonts[layout];
    this.#scale = scale;
  }

  // On whole pixels of the canvas, so that edges are crisp and neighbours meet with no seam.
  #rectangle({ x, y, width, height }, margin = 0) {
    const edges = [x - margin, y - margin, x + width + margin, y + height + margin];
    const [left, top, right, bottom] = edges.map((edge) => Math.round(edge * this.#scale));
    return [left, top, right - left, bottom - top];
  }

  // Nothing that `paint` draws shows beyond this rectangle and its overhang.
  within(rectangle, paint) {
    const context = this.#context;
    context.save();
    context.beginPath();
    context.rect(...this.#rectangle(rectangle, OVERHANG));
    context.clip();
    paint();
    context.restore();
  }

  draw(shape) {
    this.#context.fillStyle = cssColour(shape.colour);
    if (shape.kind === BOX) this.#box(shape);
    else if (shape.kind === TEXT) this.#text(shape);
    else this.#picture(shape);
  }

  #box(shape) {
    const context = this.#context;
    if (!shape.detail) return context.fillRect(...this.#rectangle(shape));
    context.beginPath();
    context.roundRect(...this.#rectangle(shape), shape.detail * this.#scale);
    context.fill();
  }

  // The text keeps the width that it has on a panel, but its letters are evenly spaced.
  #text(shape) {
    const font = this.#fonts[shape.detail], scale = this.#scale;
    const glyphs = Array.from(shape.data, (code) => font[code]);
    const gap = glyphs.reduce((sum, [, slack]) => sum + slack, 0) / glyphs.length;
    const [left, top] = this.#rectangle(shape);
    let x = gap / 2;
    for (const [advance, slack, ...figures] of glyphs) {
      this.#fill(figures, left + x * scale, top, scale, scale);
      x += advance - slack + gap;
    }
  }

  // A wide picture comes in parts. Each has the whole outline, and shows its own share.
  #picture(shape) {
    const [left, top, width, height] = this.#rectangle(shape);
    const figures = pictures[adler32(shape.data)];
    this.within(shape, () => this.#fill(figures, left, top, width / shape.width, height / shape.height));
  }

  #fill(figures, left, top, wide, tall) {
    const context = this.#context;
    for (const [path, across, down, x, y] of figures) {
      context.setTransform(across * wide, 0, 0, down * tall, left + x * wide, top + y * tall);
      context.fill(parsedPaths[path] ??= new Path2D(paths[path]));
    }
    context.resetTransform();
  }
}
