// One request and its answer. It may take any time, so long as bytes keep moving.
import { stalledRefusal, unreachableRefusal } from "./refusals.ts";

export interface Outgoing {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string;
  /** Is told what part of the body has left, from 0 to 1. */
  onSent?(part: number): void;
}

export interface Incoming {
  status: number;
  text: string;
  header(name: string): string | null;
}

const longestStallMs = 120_000;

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
  const text = await new Response(new Blob(chunks)).text();
  return { status: response.status, text, header: (name) => response.headers.get(name) };
}

/** Only `XMLHttpRequest` tells how far an upload has come. */
function upload(outgoing: Outgoing, signal: AbortSignal, onMove: () => void): Promise<Incoming> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(outgoing.method, outgoing.url);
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
      resolve({ status: request.status, text: request.responseText, header });
    });
    for (const type of ["error", "abort"]) request.addEventListener(type, reject);
    signal.addEventListener("abort", () => request.abort());
    request.send(new Blob([outgoing.body ?? ""], { type: "application/json" }));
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
    throw stall.signal.aborted ? stalledRefusal() : unreachableRefusal();
  } finally {
    clearTimeout(timer);
  }
}
