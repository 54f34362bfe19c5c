// Starts what systemd would start on a server that setup has written into a folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { parseEnvironment } from "../../src/cli/setup/environment-file.ts";
import type { ServerPaths } from "../../src/cli/setup/paths.ts";

export async function freePort(wanted = 0): Promise<number> {
  const server = createServer().listen(wanted, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  await once(server.close(), "close");
  return typeof address === "object" ? address.port : 0;
}

/** A free port whose next one is free too. */
export async function freePair(): Promise<number> {
  const port = await freePort();
  return freePort(port + 1).then(() => port, freePair);
}

/** Resolves, once the program has printed `ready`, to a function that stops it. */
async function start([program, ...args]: string[], cwd: string, env: object, ready: RegExp) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  const closed = once(child, "close");
  let output = "";
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => ready.test((output += chunk)) && resolve(undefined));
    closed.then(() => reject(new Error(`${program} did not start:\n${output}`)), reject);
  });
  return async () => {
    child.kill();
    await closed;
  };
}

export function startUnit({ unit }: ServerPaths) {
  const values = (key: string) =>
    [...readFileSync(unit, "utf8").matchAll(new RegExp(`^${key}="?(.*?)"?$`, "gm"))].map(
      ([, value]) => value,
    );
  const settings = [...values("Environment"), readFileSync(values("EnvironmentFile")[0], "utf8")].join("\n");
  const [command, folder] = [values("ExecStart")[0].split(" "), values("WorkingDirectory")[0]];
  return start(command, folder, parseEnvironment(settings), /Serving/);
}

/** The folder's own Caddyfile, on loopback. It asks no public authority, and leaves this machine's trust alone. */
export async function startCaddy({ root, caddyfile }: ServerPaths) {
  const [httpPort, port] = [await freePort(), await freePort()];
  const [config, storage] = [join(root, "Caddyfile.test"), join(root, "caddy")];
  writeFileSync(
    config,
    `{
      admin off
      local_certs
      skip_install_trust
      default_bind 127.0.0.1
      auto_https disable_redirects
      http_port ${httpPort}
      https_port ${port}
      storage file_system ${storage}
    }
    import ${caddyfile}\n`,
  );
  const command = ["caddy", "run", "--adapter", "caddyfile", "--config", config];
  const stop = await start(command, root, { HOME: storage }, /(certificate obtained successfully[^]*){3}/);
  const ca = readFileSync(join(storage, "pki/authorities/local/root.crt"));

  /** As a visitor whose DNS leads here, and who checks the certificate. */
  async function visit(address: string, headers: Record<string, string> = {}, body?: string | Buffer) {
    const { host, pathname, search } = new URL(address);
    const method = body ? "POST" : "GET";
    const target = { host: "127.0.0.1", port, servername: host, path: pathname + search };
    const sent = request({ ...target, method, ca, agent: false, headers: { host, ...headers } }).end(body);
    const [response]: IncomingMessage[] = await once(sent, "response");
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  }
  return { stop, visit };
}
