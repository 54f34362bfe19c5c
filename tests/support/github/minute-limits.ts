/** GitHub's limits per minute. The returned function counts a call, and says whether it is within them. */
export function minuteLimits() {
  const calls: { time: number; endpoint: string; isWrite: boolean }[] = [];
  return (endpoint: string): boolean => {
    const [time, isWrite] = [Date.now(), !/^get /i.test(endpoint)];
    calls.push({ time, endpoint, isWrite });
    const recent = calls.filter((call) => call.time > time - 60_000);
    const points = recent.filter((call) => call.endpoint === endpoint).length * (isWrite ? 5 : 1);
    return points <= 900 && (!isWrite || recent.filter((call) => call.isWrite).length <= 80);
  };
}

export const minuteLimitMessage = "You have exceeded a secondary rate limit.";
