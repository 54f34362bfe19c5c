// Decides what a form asks for. Each test in the quotation list belongs to one form: its own, or else the inquiry form.
import { useAtom } from "jotai";
import { useEffect, useState } from "react";
import { useQuery } from "../../client/history.ts";
import { useSite } from "../../engine/contexts.ts";
import { inquiryName } from "../../model/inquiry/form.ts";
import { carriedName, isSameItem, type Item, withoutOverlaps } from "../../model/inquiry/items.ts";
import { type Offer, offerOf, refreshItems, withTerms } from "../../model/inquiry/offers.ts";
import { itemsIn } from "../../model/inquiry/submission.ts";
import { useOffers } from "../live-form/use-offers.ts";
import { quotationAtom } from "./quotation.ts";

export interface Request {
  /** What the form asks for: its page's test, and those of the list that belong to it. */
  items: Item[];
  /** The rest of the list, which other forms take. */
  elsewhere: Item[];
  /** What the form can be asked for, where its page names no test. */
  choices: Offer[];
  choose(id: string): void;
  setCount(item: Item, count: string): void;
  remove(item: Item): void;
  /** Takes what has arrived out of the list. */
  settle(sent: Item[]): void;
}

/** What the server has put into the prerendered form, with whatever was typed there. */
function prerenderedItems(): Item[] {
  const inputs = [...document.querySelectorAll<HTMLInputElement>("[data-carried] input")];
  return itemsIn(new URLSearchParams(inputs.map(({ name, value }) => [name, value])));
}

/** `own` is the test of the page or tab that the form stands in. */
export function useRequest(form: string, own?: Item): Request {
  const { ownForms } = useSite();
  const [list, changeList] = useAtom(quotationAtom);
  const [chosenId, choose] = useState<string>();
  const [declinedId, decline] = useState<string>();
  const takesTests = form === inquiryName || Object.values(ownForms).includes(form);
  const isForHere = (item: Item): boolean => (ownForms[item.form ?? ""] ?? inquiryName) === form;
  const [query, changeQuery] = useQuery();
  const carriedId = query.get(carriedName);
  const offers = useOffers(takesTests && Boolean(list.length > 0 || carriedId || own?.isService));

  useEffect(() => {
    // Of two that are the same the first stays, and a count that was just typed is the newer.
    for (const item of prerenderedItems()) {
      changeList((all) => withoutOverlaps(item.count ? [item, ...all] : [...all, item]));
      // It can be removed before the offers have come, and must not return with them.
      changeQuery({ [carriedName]: "" });
    }
  }, [changeList, changeQuery]);

  useEffect(() => {
    if (!offers?.length) return;
    // The list may be older than the site's present names. An address may name anything at all.
    const carried = carriedId && offerOf({ id: carriedId, name: "" }, offers);
    changeList((all) => refreshItems(carried ? [...all, carried] : all, offers));
    // Or a reload would add it again.
    if (carriedId) changeQuery({ [carriedName]: "" });
  }, [offers, carriedId, changeList, changeQuery]);

  // Only the inquiry form shows counts, and no form sends what it does not show.
  const listed = list
    .filter(isForHere)
    .map((item) => (form === inquiryName ? item : { ...item, count: undefined }));
  const choices = (own?.isService && listed.length === 0 && offers?.filter(isForHere)) || [];
  const isOwnWanted = listed.length === 0 || !(own?.isService || own?.id === declinedId);
  const subject = choices.find(({ id }) => id === chosenId) ?? (isOwnWanted ? own : undefined);
  return {
    items: withTerms(withoutOverlaps(subject ? [subject, ...listed] : listed), offers),
    elsewhere: takesTests ? list.filter((item) => !isForHere(item)) : [],
    choices,
    choose,
    setCount: (item, count) =>
      changeList((all) => all.map((other) => (isSameItem(item, other) ? { ...other, count } : other))),
    remove(item) {
      if (item.id === own?.id) decline(item.id);
      changeList((all) => all.filter((other) => !isSameItem(item, other)));
    },
    settle: (sent) => changeList((all) => all.filter((item) => !sent.some((each) => isSameItem(item, each)))),
  };
}
