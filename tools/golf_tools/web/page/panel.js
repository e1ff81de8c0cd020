// The canvas, as a panel: open a window, then write its pixels as RGB565, high byte first.
const COLOURS = Uint32Array.from({ length: 1 << 16 }, (_, colour) => {
  const [red, green, blue] = [colour >> 11, (colour >> 5) & 63, colour & 31];
  return 255 << 24 | (blue << 3 | blue >> 2) << 16 | (green << 2 | green >> 4) << 8 | red << 3 | red >> 2;
});
const LEAST_SHARE = 0.94; // of its size, that the picture keeps when its pixels are made all alike

export class Panel {
  #canvas; #context; #image; #pixels; #area; #row;
  #changed = [];

  constructor(canvas) {
    this.#canvas = canvas;
    this.#context = canvas.getContext("2d", { alpha: false });
    // A phone may take back a hidden page's canvas.
    canvas.addEventListener("contextrestored", () => this.#context.putImageData(this.#image, 0, 0));
  }

  resize(width, height) {
    Object.assign(this.#canvas, { width, height });
    this.#image = new ImageData(width, height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    this.#changed = [];
  }

  // As large as it can be, in the middle of its parent, with its edges on the device's pixels.
  place() {
    const canvas = this.#canvas, ratio = devicePixelRatio;
    const space = canvas.parentElement.getBoundingClientRect();
    const most = Math.min(space.width / canvas.width, space.height / canvas.height) * ratio;
    const scale = Math.floor(most) >= most * LEAST_SHARE ? Math.floor(most) : most;
    for (const [side, edge] of [["width", "left"], ["height", "top"]]) {
      const size = Math.round(canvas[side] * scale);
      canvas.style[side] = `${size / ratio}px`;
      canvas.style[edge] = `${Math.max(0, Math.floor((space[side] * ratio - size) / 2)) / ratio}px`;
    }
  }

  window(left, top, right, bottom) {
    this.#area = [left, top, right - left, bottom - top];
    this.#changed.push(this.#area);
    this.#row = top;
  }

  // Whole rows of the window.
  write(bytes) {
    const [left, , width] = this.#area, pixels = this.#pixels, stride = this.#image.width;
    for (let from = 0; from < bytes.length; this.#row++) {
      for (let to = this.#row * stride + left, end = to + width; to < end; to++, from += 2) {
        pixels[to] = COLOURS[bytes[from] << 8 | bytes[from + 1]];
      }
    }
  }

  get changed() {
    return this.#changed.length > 0;
  }

  show() {
    for (const area of this.#changed.splice(0)) this.#context.putImageData(this.#image, 0, 0, ...area);
  }
}
