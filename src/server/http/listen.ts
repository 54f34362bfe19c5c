import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { errorCode, failureCodes, log } from "../log.ts";

export interface Listener {
  port: number;
  /** Takes no more connections, and resolves once the requests under way are answered. */
  close(): Promise<void>;
}

const timeouts = {
  headersTimeout: 20_000,
  // Time for 10 MB on a slow link. A request that falls silent ends much sooner.
  requestTimeout: 30 * 60_000,
  // Longer than proxies keep an idle connection, or one could close just as a post is sent on it.
  keepAliveTimeout: 125_000,
};

const idleTimeoutMs = 60_000;

function listenError(error: unknown, host: string, port: number, option: string): Error {
  const code = errorCode(error);
  if (code === "EADDRINUSE") return new Error(`Port ${port} is in use. Choose another with ${option}.`);
  if (code === "EACCES") return new Error(`Port ${port} needs privileges. Choose another with ${option}.`);
  return new Error(`HOST takes an address of this machine, not '${host}' (${failureCodes(error)}).`);
}

export async function listen(
  answer: RequestListener,
  host: string,
  port: number,
  option = "--port or PORT",
): Promise<Listener> {
  let underWay = 0;
  // A browser opens connections in advance, and Node would wait for those too.
  const closeIfIdle = (): void => {
    if (!server.listening && underWay === 0) server.closeAllConnections();
  };
  const server = createServer(timeouts, (request, response) => {
    underWay++;
    if (request.method === "POST") request.setTimeout(idleTimeoutMs, () => request.destroy());
    response.once("close", () => {
      underWay--;
      closeIfIdle();
    });
    if (!server.listening) response.setHeader("Connection", "close");
    answer(request, response);
  });

  await once(server.listen({ host, port, backlog: 2048 }), "listening").catch((error: unknown) => {
    throw listenError(error, host, port, option);
  });
  server.on("error", (error) => log(`A connection could not be accepted: ${failureCodes(error)}`));
  const address = server.address();
  return {
    port: typeof address === "object" && address ? address.port : port,
    async close() {
      const closed = once(server.close(), "close");
      closeIfIdle();
      await closed;
    },
  };
}
