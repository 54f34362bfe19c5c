import { isEmailAddress } from "../model/inquiry/protocol.ts";
import { isLoopback } from "../model/site/official-address.ts";

export interface OAuthSettings {
  clientId: string;
  clientSecret: string;
  /** Microsoft 365 has a tenant, and Google a refresh token. */
  tenant?: string;
  refreshToken?: string;
  tokenUrl?: string;
}

export interface ServerSettings {
  host: string;
  port: number;
  /** Overrides the built site's official address. */
  siteUrl?: string;
  /** How many proxies stand between the visitor and this server. Unset, those on this machine count. */
  proxyCount?: number;
  /** Inquiries per address in ten minutes, or 0 for no limit. */
  rateLimit: number;
  smtpUrl?: string;
  oauth?: OAuthSettings;
  recipients?: string[];
  sender?: string;
  /** Who is told of a lasting failure to publish. */
  owners?: string[];
  pollSeconds: number;
  /** The staff listener's origin. */
  staffUrl?: string;
  /** GitHub's API, where the repository is not on github.com itself. */
  repositoryApi?: string;
}

/** Returns a setting's value, or undefined when the text is invalid. */
type Parser<Value> = (text: string) => Value | undefined;

const wholeNumber =
  (max: number): Parser<number> =>
  (text) =>
    /^\d+$/.test(text) && Number(text) <= max ? Number(text) : undefined;

const seconds: Parser<number> = (text) => (/^\d*\.?\d+$/.test(text) && Number(text)) || undefined;

const hostName: Parser<string> = (text) => (/^[\w.:%-]+$/.test(text) ? text : undefined);

const emailAddress: Parser<string> = (text) => (isEmailAddress(text) ? text : undefined);

const emailAddresses: Parser<string[]> = (text) => {
  const addresses = text.split(/\s*,\s*/);
  return addresses.every(isEmailAddress) ? addresses : undefined;
};

const webOrigin: Parser<string> = (text) =>
  /^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text) ? new URL(text).origin : undefined;

// An unescaped / or # in a password would otherwise pass, with the user's name taken for the host.
const smtpAddress: Parser<string> = (text) =>
  /^smtps?:\/\/[^/?#]+\/?(\?[^#@]*)?$/i.test(text) && URL.canParse(text) ? text : undefined;

const oneWord: Parser<string> = (text) => (/^\S+$/.test(text) ? text : undefined);

const secureAddress: Parser<string> = (text) =>
  URL.canParse(text) && (text.startsWith("https://") || isLoopback(new URL(text).hostname))
    ? text
    : undefined;

/** Reads the environment, and reports every wrong setting at once. A `port` that is given wins over PORT. */
export function readSettings(env: NodeJS.ProcessEnv, port?: number): ServerSettings {
  const problems: string[] = [];

  function read<Value>(name: string, parse: Parser<Value>, expected: string): Value | undefined {
    const text = env[name]?.trim();
    if (!text) return undefined;
    const value = parse(text);
    const mayHoldPassword = /^SMTP_URL$|SECRET$|TOKEN$/.test(name);
    if (value === undefined)
      problems.push(`${name} takes ${expected}${mayHoldPassword ? "" : `, not '${text}'`}.`);
    return value;
  }

  function readOAuth(): OAuthSettings | undefined {
    const given = {
      clientId: read("SMTP_OAUTH_CLIENT_ID", oneWord, "the application's ID"),
      clientSecret: read("SMTP_OAUTH_CLIENT_SECRET", oneWord, "the application's secret"),
      tenant: read("SMTP_OAUTH_TENANT", hostName, "the directory's ID or domain"),
      refreshToken: read("SMTP_OAUTH_REFRESH_TOKEN", oneWord, "a token"),
      tokenUrl: read("SMTP_OAUTH_TOKEN_URL", secureAddress, "an https address"),
    };
    const { clientId, clientSecret, tenant, refreshToken } = given;
    if (!Object.values(given).some(Boolean)) return undefined;
    const hasMailbox = /^\s*smtps?:\/\/[^/@:][^/]*@/i.test(env.SMTP_URL ?? "");
    if (!hasMailbox)
      problems.push("With OAuth, SMTP_URL names the mailbox, as in smtp://web%40example.com@host:587.");
    if (clientId && clientSecret && !tenant !== !refreshToken) return { ...given, clientId, clientSecret };
    problems.push(
      "OAuth takes SMTP_OAUTH_CLIENT_ID and SMTP_OAUTH_CLIENT_SECRET, with either SMTP_OAUTH_TENANT " +
        "(Microsoft 365) or SMTP_OAUTH_REFRESH_TOKEN (Google).",
    );
    return undefined;
  }

  const settings: ServerSettings = {
    host: read("HOST", hostName, "an address of this machine, such as 0.0.0.0") ?? "127.0.0.1",
    port: port ?? read("PORT", wholeNumber(65_535), "a number from 0 to 65535") ?? 8055,
    siteUrl: read("SITE_URL", webOrigin, "an address with no path, such as https://www.example.com"),
    proxyCount: read("TRUST_PROXY", wholeNumber(9), "the number of proxies in front, from 0 to 9"),
    rateLimit: read("INQUIRY_RATE_LIMIT", wholeNumber(Infinity), "a whole number, or 0 for no limit") ?? 20,
    smtpUrl: read(
      "SMTP_URL",
      smtpAddress,
      "an address such as smtps://user:password@mail.example.com, with the password percent-encoded",
    ),
    oauth: readOAuth(),
    recipients: read("INQUIRY_TO", emailAddresses, "an e-mail address, or several with commas between them"),
    sender: read("INQUIRY_FROM", emailAddress, "one e-mail address"),
    owners: read("OWNER_EMAIL", emailAddresses, "an e-mail address, or several with commas between them"),
    pollSeconds: read("PUBLISH_POLL_SECONDS", seconds, "a number of seconds above 0") ?? 60,
    staffUrl: read(
      "STAFF_URL",
      (text) => secureAddress(text) && webOrigin(text),
      "an https address with no path, such as https://staff.example.com",
    ),
    repositoryApi: read("REPOSITORY_API_URL", secureAddress, "an https address"),
  };

  if (problems.length) throw new Error(problems.join("\n"));
  return settings;
}
