// The talk with process.py: a line of JSON each way, in turn.
// Ours is a list of events, each [name, ...arguments]. The last one is waiting for an answer.
import { readSync, writeSync } from "node:fs";

const NEWLINE = 10;
const chunk = Buffer.alloc(1 << 16);
let events = [];

export function tell(...event) {
  events.push(event);
}

export function ask(...event) {
  tell(...event);
  const line = Buffer.from(JSON.stringify(events) + "\n");
  events = [];
  for (let sent = 0; sent < line.length; ) sent += writeSync(1, line, sent);
  return JSON.parse(readLine());
}

function readLine() {
  let line = "";
  for (;;) {
    const size = readSync(0, chunk);
    if (!size) process.exit(0);
    line += chunk.toString("latin1", 0, size);
    if (chunk[size - 1] === NEWLINE) return line;
  }
}
