// What a translated site keeps of the main language: the staff read that, and addresses are made from it.
import type { AskedField } from "../../model/inquiry/form.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import { originalNames, requestWords } from "../lab/originals.ts";
import { allPages, type LoadedSite } from "../site/loaded-site.ts";
import { shownBlocks, valuesIn } from "../site/resolved-fields.ts";

/** A choice is posted in the main language, so a draft also outlasts a change of language. */
function keepOriginals(fields: AskedField[] = [], originals: AskedField[] = []): void {
  for (const [index, field] of fields.entries()) {
    const { label, mailLabel = label, choices } = originals[index] ?? field;
    Object.assign(field, { mailLabel, choices, choiceLabels: field.choices });
  }
}

/** The words that both a page and a mail show. */
const sharedWords = ({ shared, forms }: LoadedSite): string[] => [
  ...requestWords(shared),
  shared.inquiry.about,
  ...forms.map(({ title }) => title),
];

/** Adds the main language's words to a translated site. Both come from the same files, so their lists match. */
export function addOriginals(site: LoadedSite, main: LoadedSite): LoadedSite {
  const { shared, definitions } = site;
  const pages = allPages(site);
  const shownForms = pages.flatMap(({ blocks }) =>
    shownBlocks(blocks, definitions).flatMap((block) => valuesIn(block, definitions, "form")),
  );
  for (const form of new Set([...shownForms, ...site.forms]))
    keepOriginals(form.fields, main.forms.find(({ name }) => name === form.name)?.fields);
  keepOriginals(shared.inquiry.moreFields, main.shared.inquiry.moreFields);

  const originals = sharedWords(main);
  const { guideTotal, guideTotalWithout, prices } = main.shared.inquiry;
  const additions: Partial<SiteData> = {
    ...originalNames(main.shared),
    languageQuery: `?language=${shared.language}`,
    inquiry: {
      ...shared.inquiry,
      writtenIn: new Intl.DisplayNames(main.shared.language, { type: "language" }).of(shared.language),
      mailTotal: { guideTotal, guideTotalWithout, prices },
      originals: sharedWords(site).map((words, index) => [words, originals[index] ?? words]),
    },
  };
  for (const page of pages) {
    const news = (main.pages.get(page.route) ?? main.notFound).news;
    page.news &&= page.news.map((card, index) => ({ ...card, originalTitle: news?.[index]?.title }));
  }
  const forStaff = new Map(
    main.offers.map(({ id, name, terms }) => [id, { mailName: name, mailTerms: terms }]),
  );
  const offers = site.offers.map((offer) => ({ ...offer, ...forStaff.get(offer.id) }));
  return { ...site, shared: { ...shared, ...additions }, offers };
}
