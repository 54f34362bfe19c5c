// Runs inline, so that a notice is there, or not, before the page is first painted.
import type { NoticeTime } from "../model/site/page-data.ts";

const dismissedNoticesKey = (key: string): string => `labsite:notice:${key}`;

/** Shows the notices that are due and not dismissed. Returns a function that looks again. */
export function showDueNotices(times: () => NoticeTime[]): () => void {
  // Storage can be blocked. A dismissal then lasts as long as the page.
  const dismissed = new Set<string>();
  function isDismissed(key: string): boolean {
    try {
      if (dismissed.has(key)) localStorage.setItem(dismissedNoticesKey(key), "1");
      return localStorage.getItem(dismissedNoticesKey(key)) !== null;
    } catch {
      return dismissed.has(key);
    }
  }
  function refresh(): void {
    const now = Date.now();
    document.documentElement.dataset.notices = times()
      .flatMap(({ key, start = now, end = Infinity }, index) =>
        start <= now && now < end && !isDismissed(key) ? index : [],
      )
      .join(" ");
  }
  function onClick({ target }: Event): void {
    const button = target instanceof Element && target.closest<HTMLElement>("[data-dismisses]");
    const time = button && times()[Number(button.dataset.dismisses)];
    if (time) {
      dismissed.add(time.key);
      document.querySelector("main")?.focus({ preventScroll: true });
    }
    refresh();
  }
  // An open page looks again only at a click or on return, so that it never moves under a reader.
  addEventListener("click", onClick, true);
  addEventListener("visibilitychange", refresh);
  refresh();
  return refresh;
}
