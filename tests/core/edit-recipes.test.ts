// Every recipe of the editing guide, by its heading, as the edits that the editor makes. Each builds on those before it.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blankOf } from "../../src/core/edit/fields.ts";
import { changesBetween, type Files } from "../../src/core/edit/files.ts";
import { dictionaryOf, sourcesInFiles, sourcesOfField } from "../../src/core/edit/languages.ts";
import { withEntryAt, withEntryMoved } from "../../src/core/edit/lists.ts";
import { withFraming, withMediaChosen, withNewVersion } from "../../src/core/edit/media.ts";
import {
  withNewPage,
  withNewSharedFile,
  withPageDeleted,
  withPageRenamed,
} from "../../src/core/edit/pages.ts";
import { withTranslations } from "../../src/core/edit/translations.ts";
import { withoutUnused } from "../../src/core/edit/unused.ts";
import { withAlternative, withAnswer } from "../../src/core/edit/values.ts";
import { allIn, childOf, childrenOf } from "../../src/core/schema/field.ts";
import { slug } from "../../src/model/site/routes.ts";
import { workspaceWith } from "../support/build.ts";
import { fixture, frozenContent, projectRoot, writeFiles } from "../support/content.ts";
import { bytesOf, definitions, fieldIn, linesOf, loadBytes, someFrench } from "../support/editing.ts";
import { gitIn } from "../support/git.ts";
import { portrait } from "../support/rebranded.ts";

type At = [file: string, ...path: (string | number)[]];

function editing(saved: Files) {
  let files = saved;
  const field = (at: At) => fieldIn(files, ...at);
  const apply = (edit: (files: Files) => Files) => void (files = edit(files));
  function fill(at: At, answers: object) {
    for (const [name, answer] of Object.entries(answers))
      files = withAnswer(files, childOf(field(at), name), answer, saved);
  }
  /** Adds a blank entry, or a blank block of a type, to the end of a list. */
  function add(at: At, answers: object, type?: string): At {
    const list = field(at);
    const entry: At = [...at, childrenOf(list).length];
    files = withEntryAt(files, list, Infinity, blankOf(definitions.get(type)?.schema ?? list.schema.items));
    fill(entry, answers);
    return entry;
  }
  /** The first group in a file that has this value. */
  const find = (file: string, name: string, value: RegExp): At => [
    file,
    ...allIn(field([file])).find((each) => value.test(each.value?.[name])).path,
  ];
  return { field, apply, fill, add, find, context: { saved, definitions }, files: () => files };
}

const recipes: Record<string, (editor: ReturnType<typeof editing>) => unknown> = {
  "Change the phone number": ({ fill, find }) =>
    fill(find("constants.json", "value", /^\+230/), { value: "+230 466 1234" }),

  "Correct a turnaround": ({ fill }) =>
    fill(["constants.json", "paternity"], { turnaround: "3 working days" }),

  "Add a question": ({ add }) =>
    add(["faqs/contact.json", "items"], {
      question: "Can I park at the laboratory?",
      answer: "Yes, in front of the entrance.",
    }),

  "Add a tab"({ add, find }) {
    const tab = add([...find("pages/waterchemistry.json", "type", /^tabs$/), "tabs"], { label: "Nitrate" });
    add([...tab, "blocks"], { markdown: "What we measure, and why." }, "text");
  },

  "Add a test"({ apply, add, fill }) {
    const [file, description] = ["pages/pool-water.json", "A monthly check for hotel and club pools."];
    apply((files) =>
      withNewPage(files, "/pool-water", { title: "Pool water", description, test: { sector: "Water" } }),
    );
    add([file, "blocks"], { markdown: "What we measure, and why." }, "text");
    fill([file, "test"], { turnaround: "3 working days", price: "Rs 2,500 excl. VAT", sampleNeeds: {} });
    fill([file, "test", "sampleNeeds"], { amount: "500 ml" });
    fill([file, "test"], { accredited: true });
  },

  async "Delete a test"({ apply, context, files }) {
    apply((before) => withPageDeleted(before, "/particulate", "/services/device", context));
    const unused = (await loadBytes(files())).problems
      .filter(({ topic }) => topic === "unused")
      .map(({ file, path }) => ({ file: file.replace("content/", ""), path }));
    apply((before) => withoutUnused(before, unused, definitions));
  },

  "Add news"({ add, apply, field, fill, context }) {
    const item = add(["news.json", "items"], {
      title: "We have a new balance room",
      created: "2026-03-16",
      summary: "It opened this week.",
    });
    apply((files) => withAlternative(files, field([...item, "body"]), "", context.saved));
    fill(item, { body: "The story.\n\nIts second paragraph." });
  },

  "Show a notice on every page": ({ add }) =>
    add(["site.json", "notices"], {
      from: "2027-01-10",
      until: "2027-01-13",
      text: "Closed for the cyclone. [Write to us](/contact).",
    }),

  "Add a holiday or a closure": ({ add }) =>
    add(["site.json", "hours", "holidays"], { name: "Christmas Eve", date: "12-24", closes: "12:00" }),

  "Keep something as a draft": ({ fill, find }) =>
    fill(find("pages/about_us.json", "type", /^timeline$/), { draft: true }),

  "Publish or withdraw on a date": ({ fill, find }) =>
    fill(find("pages/home.json", "type", /^cards$/), { from: "2027-03-01", until: "2027-03-31" }),

  "Change the order"({ apply }) {
    for (const list of ["menu", "legal"])
      apply((files) => withEntryMoved(files, { file: "navigation.json", path: [list] }, 1, 0));
  },

  "Add a page with its menu entry"({ apply, add, field, find }) {
    const menu = field([...find("navigation.json", "label", /^Our Tests$/), "items"]);
    const page = { title: "Swimming pools", description: "Regular checks for hotel and club pools." };
    apply((files) => withNewPage(files, "/swimming-pools", page, menu));
    add(["pages/swimming-pools.json", "blocks"], { markdown: "Bring a sample." }, "text");
  },

  async "Replace a picture or a certificate"({ apply, field, fill, find, context }) {
    const certificate = field([...find("pages/quality-system.json", "file", /certificate-testing/), "file"]);
    apply((files) => withNewVersion(files, certificate, Buffer.from("%PDF-1.7\n\0\n%%EOF")));
    const [image, bytes] = [find("pages/about_us.json", "src", /team-1/), await portrait(300, 400, 40, 25)];
    apply((files) =>
      withMediaChosen(files, field([...image, "src"]), { name: "anna-p.jpg", bytes }, context.saved),
    );
    apply((files) => withFraming(files, "media/anna-p.jpg", { focus: { x: 40, y: 25 } }, definitions));
    fill(image, { alt: "Anna at her bench" });
  },

  "Rename a page": ({ apply, context }) =>
    apply((files) => withPageRenamed(files, "/germs", "/identification", context)),

  "Add a form"({ apply, add, fill }) {
    const form = "forms/complaint.json";
    apply((files) => withNewSharedFile(files, form, "Complaint"));
    fill([form], { to: "quality@example.org" });
    fill([form, "fields", 0], { label: "What happened", kind: "long-text", required: true });
    add(["pages/quality-system.json", "blocks"], { form }, "form");
  },

  async "Keep the French up to date"({ apply, field, fill, find, files }) {
    const banner = find("pages/home.json", "heading", /^Results you can act on$/);
    fill(banner, { heading: "Results you can act on today" });
    const [dictionary, sources] = [dictionaryOf("fr", files()), sourcesInFiles(files(), definitions, "fr")];
    const [source] = sourcesOfField(field([...banner, "heading"]), files(), "fr");
    const update = {
      source,
      translation: "Des résultats pour décider aujourd’hui",
      outdated: dictionary.texts[0],
    };
    apply((before) => withTranslations(before, { dictionary, sources, updates: [update] }));
  },
};

test("the guide has no recipe that is not tried", () => {
  const [, ofRecipes] = readFileSync(join(projectRoot, "docs", "editing.md"), "utf8").split("\n## Recipes\n");
  const headings = [...ofRecipes.matchAll(/^### (.+)/gm)].map(([, heading]) => heading);
  // The browser's tests undo a change.
  expect(headings).toEqual([...Object.keys(recipes), "Undo a change"]);
});

test("each recipe gives its diff, and together they leave no error", async () => {
  const start = frozenContent(someFrench());
  const { root, content } = workspaceWith(start);
  const git = gitIn(root);
  git("init");
  let saved = bytesOf(start);
  for (const [name, follow] of Object.entries(recipes)) {
    git("add", "--all");
    git("commit", "-m", "Edit");
    const editor = editing(saved);
    await follow(editor);
    for (const [path, bytes] of changesBetween(saved, editor.files()))
      if (bytes) writeFiles(content, { [path]: bytes });
      else rmSync(join(content, path));
    saved = editor.files();
    git("add", "--all");
    const expected = fixture(`editor-diffs/${slug(name)}.diff`).toString();
    expect.soft(linesOf(git("diff", "--cached", "-U0")), name).toBe(expected);
  }
  expect((await loadBytes(saved)).problems.filter(({ severity }) => severity === "error")).toEqual([]);
});
