// The canvas. It has the display's own pixels, and draws again only the areas that have changed.
import { OVERHANG, Painter, readShapes } from "./shapes.js";

function reaches(shape, area) {
  const meet = (start, size) =>
    shape[start] - 2 * OVERHANG < area[start] + area[size] && area[start] - 2 * OVERHANG < shape[start] + shape[size];
  return meet("x", "width") && meet("y", "height");
}

export class Panel {
  #canvas; #context; #painter; #whole;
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
  }

  // Makes `frame`, which the canvas fills, as large as it can be in the middle of its parent. Its
  // edges lie on the display's pixels.
  place(frame) {
    const canvas = this.#canvas, whole = this.#whole, ratio = devicePixelRatio;
    const space = frame.parentElement.getBoundingClientRect();
    const scale = Math.min(space.width / whole.width, space.height / whole.height) * ratio;
    for (const [side, edge] of [["width", "left"], ["height", "top"]]) {
      canvas[side] = Math.round(whole[side] * scale);
      frame.style[side] = `${canvas[side] / ratio}px`;
      frame.style[edge] = `${Math.max(0, Math.floor((space[side] * ratio - canvas[side]) / 2)) / ratio}px`;
    }
    frame.style.setProperty("--pixel", `${scale / ratio}px`);
    this.#painter = new Painter(this.#context, canvas.dataset.layout, scale);
    this.#changed = [whole];
  }

  // The layout's pixel at a point of the page.
  pixelAt(clientX, clientY) {
    const box = this.#canvas.getBoundingClientRect(), { width, height } = this.#whole;
    return [(clientX - box.left) * width / box.width, (clientY - box.top) * height / box.height].map(Math.floor);
  }

  markChanged(left, top, right, bottom) {
    this.#changed.push({ x: left, y: top, width: right - left, height: bottom - top });
  }

  take(bytes) {
    this.#bytes = bytes.slice();
  }

  get changed() {
    return this.#changed.length > 0;
  }

  show() {
    if (this.changed) this.#draw(this.#changed.splice(0));
  }

  #draw(areas) {
    const context = this.#context, painter = this.#painter;
    context.save();
    context.beginPath();
    for (const area of areas) context.rect(...painter.rectangle(area, OVERHANG));
    context.clip();
    for (const shape of readShapes(this.#bytes)) {
      if (areas.some((area) => reaches(shape, area))) painter.draw(shape);
    }
    context.restore();
  }
}
