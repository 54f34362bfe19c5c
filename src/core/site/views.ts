// Makes the sites for each day and each language out of content that has passed the check.
import { calendarOf, inLanguage } from "./calendar.ts";
import { strayReferences } from "../check/anchors.ts";
import { type LoadedSite, assembleSite } from "./loaded-site.ts";
import type { MediaFolder } from "../media/inspect.ts";
import type { Asset } from "../media/recipes.ts";
import { once } from "../helpers/memoize.ts";
import { problemsText } from "../problems/problem-text.ts";
import { Problems } from "../problems/problems.ts";
import { endedNotices } from "../read/schedules.ts";
import { type Context, type Hidden, createHidden } from "../resolve/context.ts";
import type { ResolvedSite } from "../resolve/site.ts";
import { buildDay } from "./settings.ts";
import { addOriginals } from "../translate/originals.ts";
import { Translator } from "../translate/translator.ts";
import { Dictionary } from "../translate/dictionary.ts";

export type ResolveView = (
  view: Partial<Pick<Context, "hidden" | "problems" | "translator">>,
  only?: Set<string>,
) => ResolvedSite;

interface Parts {
  rootFiles: Map<string, Asset>;
  mediaFiles: MediaFolder;
  dictionaries(): Dictionary[];
}

/** Resolves repeatedly, hiding whatever links to hidden content, until nothing more has to be hidden. */
function resolveUntilStable(resolve: (hidden: Hidden) => ResolvedSite, hidden: Hidden): ResolvedSite {
  const count = (): number => hidden.nodes.size + hidden.anchors.size;
  const [before, view] = [count(), resolve(hidden)];
  for (const { route, anchor, isLenient } of strayReferences(view))
    if (!isLenient) hidden.anchors.add(`${route}#${anchor}`);
  return count() === before ? view : resolveUntilStable(resolve, hidden);
}

/** The header's button stays, even while the block that it names is away. */
function withButton(view: ResolvedSite, whole: () => ResolvedSite): ResolvedSite {
  const navigation = view.navigation?.inquiry ? undefined : whole().navigation;
  return navigation ? { ...view, navigation: { ...navigation, ...view.navigation } } : view;
}

export function buildViews(
  withoutDrafts: ResolvedSite,
  resolve: ResolveView,
  site: NonNullable<ResolvedSite["site"]>,
  { rootFiles, mediaFiles, dictionaries }: Parts,
): Record<"published" | "everything", () => LoadedSite | undefined> {
  const { content, settings, isPreview } = withoutDrafts.context;
  const calendar = calendarOf(site);
  const day = buildDay(calendar, settings);
  // The check has reported every problem already.
  const ignored = new Problems("");

  function translated(
    view: ResolvedSite,
    main: LoadedSite,
    dictionary: Dictionary,
    marks = isPreview,
  ): LoadedSite {
    const { language } = dictionary;
    const translator = new Translator(dictionary, content, mediaFiles, marks);
    const again = ({ context }: ResolvedSite): ResolvedSite =>
      resolve({ hidden: context.hidden, problems: ignored, translator });
    const time = { calendar: inLanguage(calendar, site, language), day };
    const other = assembleSite(
      withButton(again(view), () => again(withoutDrafts)),
      time,
      rootFiles,
      language,
    );
    if (!other)
      throw new Error(`The pages in "${language}" cannot be made.\n${problemsText(ignored.list())}`);
    const whole = addOriginals(other, main);
    const forDrawing = once(() =>
      translator.hasGaps && !marks ? translated(view, main, dictionary, true) : whole,
    );
    return Object.assign(whole, { forDrawing });
  }

  function loaded(view: ResolvedSite): LoadedSite | undefined {
    const main = assembleSite(
      withButton(view, () => withoutDrafts),
      { calendar, day },
      rootFiles,
    );
    return (
      main &&
      Object.assign(main, {
        translations: once(() => dictionaries().map((each) => translated(view, main, each))),
      })
    );
  }

  if (isPreview) return { everything: () => loaded(withoutDrafts), published: () => undefined };

  const quietly = (hidden: Hidden): ResolvedSite => resolve({ hidden, problems: ignored });
  const [drafts, heldBack] = [content.schedules.heldBack(), content.schedules.heldBack(day)];
  for (const notice of endedNotices(content.documents.get("site.json"), day)) heldBack.add(notice);
  // The checked view can be published as it is if only drafts are held back, and nothing went with them.
  // A form that no page names rules that out, because a draft may be all that names it.
  const isAsChecked =
    [heldBack, withoutDrafts.context.hidden.nodes].every(({ size }) => size === drafts.size) &&
    withoutDrafts.spareForms.length === 0;
  const everything = once(() => loaded(drafts.size > 0 ? quietly(createHidden()) : withoutDrafts));
  const published = once(() =>
    loaded(isAsChecked ? withoutDrafts : resolveUntilStable(quietly, createHidden(heldBack))),
  );
  return { everything, published: heldBack.size > 0 ? published : everything };
}
