import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { labsite } from "../support/cli.ts";
import type { SmtpOptions } from "../support/smtp.ts";
import { mailServer, newFolders, payload, serve } from "./fixture.ts";

/** Stands in for a provider's token service. Each token is new. */
async function tokenService() {
  const requests: Record<string, string>[] = [];
  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const answer =
      form.client_secret === "s3cret~+"
        ? { access_token: `token-${requests.push(form)}`, expires_in: 3599, token_type: "Bearer" }
        : { error: "invalid_client", error_description: "The secret has expired." };
    response.writeHead(answer.error ? 401 : 200).end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const env = {
    SMTP_OAUTH_TOKEN_URL: `http://127.0.0.1:${server.address().port}/token`,
    SMTP_OAUTH_CLIENT_ID: "app",
    SMTP_OAUTH_CLIENT_SECRET: "s3cret~+",
  };
  return { requests, env };
}

const asMailbox = (url: string) => url.replace("//", "//web%40lab.example@");
const trial = (env: Record<string, string>) => labsite(["test-mail", "--site", newFolders().site], { env });

test.each([
  [
    "Microsoft 365",
    { SMTP_OAUTH_TENANT: "lab.example" },
    { grant_type: "client_credentials", scope: "https://outlook.office365.com/.default" },
  ],
  [
    "Google Workspace",
    { SMTP_OAUTH_REFRESH_TOKEN: "1//abc" },
    { grant_type: "refresh_token", refresh_token: "1//abc" },
  ],
])("%s is signed in to with OAuth, and a refused token is replaced", async (_, provider, grant) => {
  const { requests, env } = await tokenService();
  const smtp = await mailServer({
    takesToken: (user, token) => user === "web@lab.example" && token !== "token-1",
  });
  const server = await serve({ env: { ...env, ...provider, SMTP_URL: asMailbox(smtp.url) } });
  for (const name of "AB") await server.post(payload({ name }));
  await smtp.received(2);
  expect(requests).toEqual(Array(2).fill({ ...grant, client_id: "app", client_secret: "s3cret~+" }));
  expect(server.output()).not.toMatch(/s3cret|token-/);
});

test("a trial mail goes as an inquiry would", async () => {
  const smtp = await mailServer({ login: { user: "web", password: "secret" } });
  expect(await trial({ SMTP_URL: smtp.url, INQUIRY_FROM: "web@lab.example" })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("from web@lab.example for desk@lab.example"),
  });
  expect(smtp.messages[0].parsed.subject).toBe("Trial mail from Test & Lab");
});

const login = { user: "web", password: "secret" };

test.each<[string, SmtpOptions, (url: string) => string, string]>([
  ["a wrong password", { login }, (url) => url.replace("secret", "wrong"), "The login was refused."],
  ["no login", { login }, (url) => url.replace(/\/\/.*@/, "//"), "The server wants a login."],
  [
    "TLS on a plain port",
    {},
    (url) => url.replace("smtp:", "smtps:"),
    "does not start with TLS on this port",
  ],
  [
    "a refused sender",
    { refuses: (address) => (address.startsWith("web") ? 550 : 0) },
    String,
    "Set INQUIRY_FROM",
  ],
  [
    "a refused recipient",
    { refuses: (address) => (address.startsWith("desk") ? 550 : 0) },
    String,
    "Check INQUIRY_TO",
  ],
])("%s is explained", async (_, options, change, says) => {
  const smtp = await mailServer(options);
  const run = await trial({ SMTP_URL: change(smtp.url), INQUIRY_FROM: "web@lab.example" });
  expect(run).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(says) });
});

test("an expired secret, half a set-up and none at all are explained", async () => {
  const { env } = await tokenService();
  const SMTP_URL = asMailbox((await mailServer({ takesToken: () => true })).url);
  const expired = await trial({
    ...env,
    SMTP_URL,
    SMTP_OAUTH_TENANT: "lab.example",
    SMTP_OAUTH_CLIENT_SECRET: "old",
  });
  expect(expired.stderr).toMatch(/gave no OAuth token[^]*invalid_client The secret has expired/);
  expect((await trial({ ...env, SMTP_URL })).stderr).toContain("either SMTP_OAUTH_TENANT");
  expect((await trial({})).stderr).toContain("SMTP_URL is not set");
});
