const minutesPerDay = 24 * 60;
const minutesPastMidnight = 10;

function minutesAheadOfUtc(timeZone: string, moment: Date): number {
  const offset = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }).format(moment);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(offset) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/** A cron line in UTC for just after midnight. It goes by winter time, so that it is late in summer and never early. */
export function cronAfterMidnight(timeZone: string, year = new Date().getUTCFullYear()): string {
  const offsets = Array.from({ length: 12 }, (_, month) =>
    minutesAheadOfUtc(timeZone, new Date(Date.UTC(year, month, 15))),
  );
  const time = (minutesPerDay + minutesPastMidnight - Math.min(...offsets)) % minutesPerDay;
  return `${time % 60} ${Math.floor(time / 60)} * * *`;
}
