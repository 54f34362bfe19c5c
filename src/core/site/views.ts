// Makes the sites for each day and each language out of content that has passed the check.
import { calendarOf } from "./calendar.ts";
import { strayReferences } from "../check/anchors.ts";
import { endedAccreditations } from "../lab/accreditation.ts";
import { type LoadedSite, assembleSite } from "./loaded-site.ts";
import { once } from "../helpers/memoize.ts";
import { problemsText } from "../problems/problem-text.ts";
import { Problems } from "../problems/problems.ts";
import { noticesLeftOut } from "../read/schedules.ts";
import { createHidden, type Hidden, type SiteInput } from "../resolve/context.ts";
import { type ResolvedSite, resolveSite } from "../resolve/site.ts";
import { buildDay } from "./settings.ts";
import { addOriginals } from "../translate/originals.ts";
import { Translator } from "../translate/translator.ts";
import { Dictionary } from "../translate/dictionary.ts";
import { dictionariesOf } from "../translate/languages.ts";

/** Resolves repeatedly, hiding whatever links to hidden content, until nothing more has to be hidden. */
function resolveUntilStable(input: SiteInput, hidden: Hidden): ResolvedSite {
  const count = (): number => hidden.nodes.size + hidden.anchors.size;
  const [before, view] = [count(), resolveSite(input, { hidden })];
  for (const { route, anchor, isLenient } of strayReferences(view))
    if (!isLenient) hidden.anchors.add(`${route}#${anchor}`);
  return count() === before ? view : resolveUntilStable(input, hidden);
}

/** The header's button stays, even while the block that it names is away. */
function withButton(view: ResolvedSite, whole: () => ResolvedSite): ResolvedSite {
  const navigation = view.navigation?.inquiry ? undefined : whole().navigation;
  return navigation ? { ...view, navigation: { ...navigation, ...view.navigation } } : view;
}

type Views = Record<"published" | "everything", () => LoadedSite | undefined>;

export function buildViews(withoutDrafts: ResolvedSite): Views | undefined {
  if (!withoutDrafts.site) return undefined;
  // The check has reported every problem already.
  const input = { ...withoutDrafts.context, problems: new Problems("") };
  const { content, settings, mediaFiles, isPreview } = input;
  const day = buildDay(calendarOf(withoutDrafts.site), settings);

  function translate(view: ResolvedSite, main: LoadedSite, words: Dictionary, marks = isPreview): LoadedSite {
    const translator = new Translator(words, content, mediaFiles, marks);
    const again = ({ context: { hidden } }: ResolvedSite): ResolvedSite =>
      resolveSite(input, { hidden, translator });
    const other = assembleSite(
      withButton(again(view), () => again(withoutDrafts)),
      day,
    );
    if (!other)
      throw new Error(
        `The pages in "${words.language}" cannot be made.\n${problemsText(input.problems.list())}`,
      );
    const site = addOriginals(other, main);
    site.forDrawing = once(() => (translator.hasGaps && !marks ? translate(view, main, words, true) : site));
    return site;
  }

  function assemble(view: ResolvedSite): LoadedSite | undefined {
    const main = assembleSite(
      withButton(view, () => withoutDrafts),
      day,
    );
    if (main)
      main.translations = once(() => dictionariesOf(input).map((each) => translate(view, main, each)));
    return main;
  }

  if (isPreview) return { everything: () => assemble(withoutDrafts), published: () => undefined };

  const [drafts, heldBack] = [content.schedules.heldBack(), content.schedules.heldBack(day)];
  for (const notice of noticesLeftOut(content.documents.get("site.json"), day, input.isBuiltDaily))
    heldBack.add(notice);
  for (const ended of endedAccreditations(content, day)) heldBack.add(ended);
  // The checked view can be published as it is if only drafts are held back, and nothing went with them.
  // A form that no page names rules that out, because a draft may be all that names it.
  const isAsChecked =
    [heldBack, input.hidden.nodes].every(({ size }) => size === drafts.size) &&
    withoutDrafts.spareForms.length === 0;
  const everything = once(() => assemble(drafts.size > 0 ? resolveSite(input) : withoutDrafts));
  const published = once(() =>
    assemble(isAsChecked ? withoutDrafts : resolveUntilStable(input, createHidden(heldBack))),
  );
  return { everything, published: heldBack.size > 0 ? published : everything };
}
