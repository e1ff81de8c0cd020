// MicroPython, with the firmware's files and its translated kernels.
import { loadMicroPython } from "./micropython.js";
import kernels from "./kernels.js";

const HEAP_BYTES = 2 << 20;
const GARBAGE_BYTES = 256 << 10; // between collections; the runtime's own 16 KB is one a picture
const OWN_DEVICES = 64;

async function archive() {
  const response = await fetch(new URL("firmware.bin", import.meta.url));
  if (!response.ok) throw new Error(`firmware.bin: status ${response.status}`);
  const unzipped = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unzipped.arrayBuffer());
}

// `draw` is given the bytes that Python writes to /dev/canvas.
export async function startPython(draw) {
  const [python, bytes] = await Promise.all([loadMicroPython({ heapsize: HEAP_BYTES }), archive()]);
  const { FS } = python;
  let at = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [name, size] of Object.entries(sizes)) {
    FS.mkdirTree("/lib/" + name.slice(0, name.lastIndexOf("/")));
    FS.writeFile("/lib/" + name, bytes.subarray(at, (at += size)));
  }

  // The runtime does not export its memory, but a device is handed all of it with each write.
  let memory;
  const device = FS.makedev(OWN_DEVICES, 0);
  FS.registerDevice(device, {
    write(stream, heap, start, length) {
      memory = heap.buffer;
      if (stream.path === "/dev/canvas") draw(new Uint8Array(memory, start, length));
      return length;
    },
  });
  FS.mkdev("/dev/canvas", device);
  FS.mkdev("/dev/memory", device);
  python.registerJsModule("kernels", kernels(() => {
    python.runPython("with open('/dev/memory', 'wb') as device: device.write(b'.')");
    return memory;
  }));
  python.runPython(`import gc; gc.threshold(${GARBAGE_BYTES})`);
  return python;
}
