// The canvas. It has the display's own pixels, and draws again only the areas that have changed.
import { OVERHANG, Painter, readShapes } from "./shapes.js";

const AREA_WORDS = 4;
const REACH = 2 * OVERHANG; // an area is drawn with a margin, into which a shape beyond it may hang

const reaches = (shape, area) =>
  shape.x - REACH < area.x + area.width && area.x - REACH < shape.x + shape.width &&
  shape.y - REACH < area.y + area.height && area.y - REACH < shape.y + shape.height;

export class Panel {
  #canvas; #context; #painter; #whole; #scale;
  #bytes = new Uint8Array(); // of the picture's shapes
  #changed = [];

  constructor(canvas) {
    this.#canvas = canvas;
    this.#context = canvas.getContext("2d", { alpha: false });
    // A phone may take back a hidden page's canvas.
    canvas.addEventListener("contextrestored", () => this.#draw([this.#whole]));
  }

  // Call `place` next.
  useLayout(width, height) {
    this.#canvas.dataset.layout = `${width}x${height}`;
    this.#whole = { x: 0, y: 0, width, height };
    this.#scale = null;
  }

  // Makes `frame`, which the canvas fills, as large as it can be in the middle of its parent. Its
  // edges lie on the display's pixels.
  place(frame) {
    const canvas = this.#canvas, whole = this.#whole, ratio = devicePixelRatio;
    const space = frame.parentElement.getBoundingClientRect();
    const scale = Math.min(space.width / whole.width, space.height / whole.height) * ratio;
    for (const [side, edge] of [["width", "left"], ["height", "top"]]) {
      const size = Math.round(whole[side] * scale);
      frame.style[side] = `${size / ratio}px`;
      frame.style[edge] = `${Math.max(0, Math.floor((space[side] * ratio - size) / 2)) / ratio}px`;
    }
    frame.style.setProperty("--pixel", `${scale / ratio}px`);
    if (scale === this.#scale) return; // a whole picture takes several frames' time to draw

    this.#scale = scale;
    canvas.width = Math.round(whole.width * scale);
    canvas.height = Math.round(whole.height * scale);
    this.#painter = new Painter(this.#context, canvas.dataset.layout, scale);
    this.#changed = [whole];
  }

  // The layout's pixel at a point of the page.
  pixelAt(clientX, clientY) {
    const box = this.#canvas.getBoundingClientRect(), { width, height } = this.#whole;
    return [(clientX - box.left) * width / box.width, (clientY - box.top) * height / box.height].map(Math.floor);
  }

  // The count of the areas that have changed, their edges, and then the shapes of the whole picture.
  take(bytes) {
    const words = new Uint16Array(bytes.slice().buffer), end = 1 + words[0] * AREA_WORDS;
    for (let at = 1; at < end; at += AREA_WORDS) {
      const [x, y, right, bottom] = words.subarray(at, at + AREA_WORDS);
      this.#changed.push({ x, y, width: right - x, height: bottom - y });
    }
    this.#bytes = new Uint8Array(words.buffer.slice(2 * end));
  }

  get changed() {
    return this.#changed.length > 0;
  }

  show() {
    if (this.changed) this.#draw(this.#changed.splice(0));
  }

  // One area at a time, since a clip that is a plain rectangle is much the quickest.
  #draw(areas) {
    const shapes = readShapes(this.#bytes), painter = this.#painter;
    for (const area of areas) {
      painter.within(area, () => {
        for (const shape of shapes) if (reaches(shape, area)) painter.draw(shape);
      });
    }
  }
}
