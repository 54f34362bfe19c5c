// What a list would cost, as far as its prices are numbers.
import { fillGaps } from "../content/wording.ts";
import { formatPrice, withoutNoise } from "../lab/prices.ts";
import type { Wording } from "./form.ts";
import { groupHolding, type Item } from "./items.ts";
import { sampleCount } from "./submission.ts";

const samplesOf = (item: Item): number => sampleCount(item) || 1;

/** The total and, in the same breath, all that it leaves out. Nothing if no price is a number. */
export function guideTotal(items: Item[], wording: Wording, isForStaff = false): string | undefined {
  const words = (isForStaff && wording.mailTotal) || wording;
  const { prices } = words;
  if (!prices || items.every(({ amount }) => amount === undefined)) return undefined;
  const sum = items.reduce((total, item) => {
    // A priced group has paid for some of its test's samples already.
    const group = groupHolding(item, items);
    const paid = group?.amount === undefined ? 0 : samplesOf(group);
    return total + (item.amount ?? 0) * Math.max(0, samplesOf(item) - paid);
  }, 0);
  const figure = formatPrice(withoutNoise(sum), prices.language, prices.currency);
  const total = `${figure} ${prices.note ?? ""}`.trim();
  const names = items.flatMap(({ amount, name, mailName = name }) =>
    amount === undefined ? (isForStaff ? mailName : name) : [],
  );
  return fillGaps(names.length > 0 ? words.guideTotalWithout : words.guideTotal, {
    total,
    names: names.join("; "),
  });
}
