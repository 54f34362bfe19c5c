import { childrenOf, type Field, nameOf } from "../../core/schema/field.ts";
import { wordsAt } from "../../model/content/json.ts";
import { isRealDay } from "../../model/time/calendar.ts";

const dayKinds = ["date", "from", "holiday", "until"];

/** A day with no year comes back every year. What is half typed stays as it is. */
function writtenDay(typed: string): string {
  const isYearly = typed.length === "12-25".length;
  // 2000 was a leap year.
  const day = isYearly ? `2000-${typed}` : typed;
  if (!/^\d{4}-\d\d-\d\d$/.test(day) || !isRealDay(day)) return typed;
  const year = isYearly ? undefined : "numeric";
  return new Date(day).toLocaleDateString("en-GB", { day: "numeric", month: "long", year, timeZone: "UTC" });
}

/** The days that an entry names, for its row: "24 December until 2 January, every year". */
export function daysOf(entry: Field): string {
  const days = childrenOf(entry).filter(({ kind = "", value }) => dayKinds.includes(kind) && value);
  const words = days.map((day) => {
    const word = ["from", "until"].includes(nameOf(day)) ? `${nameOf(day)} ` : "";
    return word + writtenDay(wordsAt(day.value));
  });
  return words.join(" ") + (/^\d\d-\d\d$/.test(wordsAt(days[0]?.value)) ? ", every year" : "");
}
