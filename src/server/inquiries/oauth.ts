import type { OAuthSettings } from "../settings.ts";

type Provide = (error: Error | null, token?: string, expiresAt?: number) => void;

interface Login {
  type: "OAuth2";
  user: string;
  provisionCallback(user: string, renew: boolean, provide: Provide): void;
}

const tokenTimeoutMs = 30_000;

/** Microsoft uses the client-credentials grant, and Google a refresh token from the mailbox's owner. */
function tokenRequest({ tenant, refreshToken }: OAuthSettings): {
  url: string;
  grant: Record<string, string>;
} {
  if (refreshToken) {
    const grant = { grant_type: "refresh_token", refresh_token: refreshToken };
    return { url: "https://oauth2.googleapis.com/token", grant };
  }
  const grant = { grant_type: "client_credentials", scope: "https://outlook.office365.com/.default" };
  return { url: `https://login.microsoftonline.com/${tenant}/oauth2/v2.0/token`, grant };
}

async function fetchToken(settings: OAuthSettings): Promise<{ token: string; expiresAt: number }> {
  const { url, grant } = tokenRequest(settings);
  const response = await fetch(settings.tokenUrl ?? url, {
    method: "POST",
    body: new URLSearchParams({
      ...grant,
      client_id: settings.clientId,
      client_secret: settings.clientSecret,
    }),
    signal: AbortSignal.timeout(tokenTimeoutMs),
  });
  const answer: Record<string, unknown> = { ...(await response.json().catch(() => ({}))) };
  const {
    access_token: token,
    expires_in: seconds = 0,
    error = response.status,
    error_description: detail = "",
  } = answer;
  if (typeof token !== "string") throw new Error(`${String(error)} ${String(detail)}`.trim());
  // Renewed a minute early, so that it does not end between two steps of a login.
  return { token, expiresAt: Date.now() + (Number(seconds) - 60) * 1000 };
}

/** For nodemailer, which keeps a token until it ends or is refused. */
export const oauthLogin = (user: string, settings: OAuthSettings): Login => ({
  type: "OAuth2",
  user,
  provisionCallback: (_user, _renew, provide) =>
    void fetchToken(settings).then(
      ({ token, expiresAt }) => provide(null, token, expiresAt),
      (error: Error) => provide(Object.assign(new Error(error.message), { name: "TokenError" })),
    ),
});
