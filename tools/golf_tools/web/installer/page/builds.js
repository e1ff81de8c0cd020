// Fetches a board's build from the site. builds.py says how they are laid out.
import { Trouble } from "./trouble.js";

export async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return response;
}

async function checkedFile(sha256) {
  const { body } = await fetched(`${sha256}.bin`);
  const bytes = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (sha256 !== Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("")) {
    throw new Error(`${sha256}.bin is damaged`);
  }
  return new Uint8Array(bytes);
}

// Pairs of a path on the board and its bytes.
export async function fetchBuild(board, arch) {
  try {
    const digests = Object.entries(await (await fetched(`${board}-${arch}.json`)).json());
    return await Promise.all(digests.map(async ([path, sha256]) => [path, await checkedFile(sha256)]));
  } catch {
    throw new Trouble("no-download");
  }
}
