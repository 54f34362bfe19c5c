import { isIP } from "node:net";
import { createTransport, type Transporter } from "nodemailer";
import { isLoopback } from "../../model/site/official-address.ts";
import type { ServerSettings } from "../settings.ts";
import { domainOf, envelopeOf, type MailingSite } from "./message.ts";
import { oauthLogin } from "./oauth.ts";

/** Left to itself, nodemailer greets from a host with no domain as [127.0.0.1], which relays refuse. */
function greetingName(settings: ServerSettings, manifest: MailingSite): string {
  const { hostname } = new URL(settings.siteUrl ?? manifest.url ?? "http://localhost");
  const isDomain = hostname.includes(".") && !isIP(hostname) && !isLoopback(hostname);
  return isDomain ? hostname : domainOf(envelopeOf(settings, manifest).from);
}

/** One connection to the mail server. Options in the address's query win over those given here. */
export function smtpTransport(smtpUrl: string, settings: ServerSettings, manifest: MailingSite): Transporter {
  const url = new URL(smtpUrl);
  const isLocal = isLoopback(url.hostname.toLowerCase());
  const auth = settings.oauth && oauthLogin(decodeURIComponent(url.username), settings.oauth);
  const hasSecret = Boolean(auth ?? url.password);
  // A user in the address would replace the whole login.
  if (auth) Object.assign(url, { username: "", password: "" });
  return createTransport({
    url: auth ? url.href : smtpUrl,
    auth,
    name: greetingName(settings, manifest),
    pool: true,
    maxConnections: 1,
    // The courier does the retrying.
    maxRequeues: 0,
    idleTimeout: 10_000,
    connectionTimeout: 15_000,
    greetingTimeout: 30_000,
    socketTimeout: 120_000,
    // A secret never crosses a network in the clear, and a local relay seldom has a real certificate.
    requireTLS: hasSecret && !isLocal,
    tls: { rejectUnauthorized: !isLocal },
  });
}
