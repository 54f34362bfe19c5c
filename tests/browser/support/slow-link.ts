import { once } from "node:events";
import { createServer, request } from "node:http";
import { setTimeout } from "node:timers/promises";

/** A site behind a slow link, on which the scripts come later still. Loopback alone hides most races. */
export async function behindSlowLink(url: string, { delayMs = 80, scriptsMs = 200 } = {}) {
  const proxy = createServer(async (incoming, outgoing) => {
    const { url: path = "/", method, headers } = incoming;
    await setTimeout(delayMs + (/engine\/site-/.test(path) ? scriptsMs : 0));
    const passed = request(url, { path, method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(passed.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const stop = () => proxy.close().closeAllConnections();
  return { url: `http://127.0.0.1:${proxy.address().port}`, stop };
}
