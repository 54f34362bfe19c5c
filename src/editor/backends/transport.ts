// One request and its answer. It may take any time, so long as bytes keep moving.
import { showDelayNote } from "../state/transfer.ts";

export interface Outgoing {
  /** What messages call the other side, in the middle of a sentence. */
  to: string;
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: Blob;
  /** Is told what part of the body has left, from 0 to 1. */
  onSent?(part: number): void;
}

export interface Incoming {
  status: number;
  bytes: Uint8Array;
  header(name: string): string | null;
}

const longestStallMs = 120_000;

export const jsonBody = (value: object): Blob =>
  new Blob([JSON.stringify(value)], { type: "application/json" });

export const unreachable = (to: string): Error =>
  new Error(
    `${to.replace(/^./, (first) => first.toUpperCase())} cannot be reached. Check your connection, and try again. Your work is kept.`,
  );

/** In steps of five, since each one is read out. */
export const showSending =
  (path: string) =>
  (part: number): void =>
    showDelayNote(`Sending ${path.split("/").at(-1)}: ${Math.floor(part * 20) * 5}%`);

/** Only `fetch` can bypass the cache, where GitHub lets a browser keep an answer for a minute in which a branch can move. */
async function download(
  { url, headers }: Outgoing,
  signal: AbortSignal,
  onMove: () => void,
): Promise<Incoming> {
  const response = await fetch(url, { headers, cache: "no-store", signal });
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    onMove();
    chunks.push(chunk.value);
  }
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return { status: response.status, bytes, header: (name) => response.headers.get(name) };
}

/** Only `XMLHttpRequest` tells how far an upload has come. */
function upload(outgoing: Outgoing, signal: AbortSignal, onMove: () => void): Promise<Incoming> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(outgoing.method, outgoing.url);
    request.responseType = "arraybuffer";
    for (const [name, value] of Object.entries(outgoing.headers)) request.setRequestHeader(name, value);
    request.upload.addEventListener("progress", ({ loaded, total }) => {
      onMove();
      if (total > 0) outgoing.onSent?.(loaded / total);
    });
    request.addEventListener("progress", onMove);
    request.addEventListener("load", () => {
      // Asking for a header that is not there puts an error in the console.
      const headers = request.getAllResponseHeaders();
      const header = (name: string): string | null =>
        new RegExp(`^${name}: (.*)`, "im").exec(headers)?.[1] ?? null;
      resolve({ status: request.status, bytes: new Uint8Array(request.response), header });
    });
    for (const type of ["error", "abort"]) request.addEventListener(type, reject);
    signal.addEventListener("abort", () => request.abort());
    request.send(outgoing.body);
  });
}

export async function exchange(outgoing: Outgoing): Promise<Incoming> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function restartTimer(): void {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), longestStallMs);
  }
  restartTimer();
  try {
    return await (outgoing.method === "GET" ? download : upload)(outgoing, stall.signal, restartTimer);
  } catch {
    if (!stall.signal.aborted) throw unreachable(outgoing.to);
    throw new Error(
      `Nothing has moved to or from ${outgoing.to} for two minutes. Try again. Your work is kept.`,
    );
  } finally {
    clearTimeout(timer);
  }
}

/** What is not JSON has been cut off, or comes from something on the way, such as a hotel's sign-in page. */
export function parseAnswer<Answer>({ bytes }: Incoming, from: string): Answer {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw unreachable(from);
  }
}
