export const isLoopback = (hostname: string): boolean =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/**
 * Where to send a visitor who reached the site by another scheme or host than the official one.
 * Local runs are left alone, and so is a site that has no official address yet.
 */
export function officialAddress(current: URL, official: string | undefined): string | undefined {
  if (!official || isLoopback(current.hostname)) return undefined;
  const { origin } = new URL(official);
  return current.origin === origin ? undefined : origin + current.pathname + current.search + current.hash;
}
