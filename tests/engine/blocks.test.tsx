import { cleanup, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { Provider } from "jotai";
import { afterEach, expect, test, vi } from "vitest";
import { registry } from "../../src/blocks/list.ts";
import { Blocks, RegistryContext } from "../../src/engine/blocks.tsx";
import { PageContext, SiteContext } from "../../src/engine/contexts.ts";
import { Toasts } from "../../src/ui/toasts.tsx";
import { frozenText } from "../support/content.ts";

const site = {
  basePath: "",
  icons: {},
  navigation: { inquiry: {} },
  labels: JSON.parse(frozenText("labels.json")),
};

function show(blocks, components = registry) {
  return render(
    <Provider>
      <SiteContext value={site}>
        <PageContext value={{ route: "/here", askables: {} }}>
          <RegistryContext value={components}>
            <Blocks blocks={blocks} />
          </RegistryContext>
        </PageContext>
      </SiteContext>
    </Provider>,
  );
}

function frozen(value) {
  if (typeof value === "object") Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

const text = (id, title) => ({
  type: "text",
  id,
  title,
  markdown: [{ tag: "p", children: [`About ${id}`] }],
});
const tabs = (id, labels, blocksOf) => ({
  type: "tabs",
  id,
  tabs: labels.map((label) => ({ id: `${id}-${label}`, label, blocks: blocksOf(label) })),
});

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

test("a block's type is looked up in the registry when it renders", () => {
  show([text("a")], { text: ({ block }) => <output>{block.id}</output> });
  expect(screen.getByRole("status").textContent).toBe("a");
});

test("an unknown or failing block is reported, and its neighbours stay", () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  show([text("a"), { type: "juggler", id: "b" }, { type: "table", id: "c" }, text("d")]);
  expect(screen.getAllByText(/^About/)).toHaveLength(2);
  expect(screen.getAllByText(site.labels.failure.block)).toHaveLength(2);
  expect(logged.mock.calls.flat().join()).toContain('the block type "juggler"');
});

test("heading levels follow from nesting, and rendering changes no data", () => {
  show(frozen([{ ...tabs("t", ["Tab"], () => [text("a", "Inner")]), title: "Outer" }, text("b", "Next")]));
  expect(
    screen.getAllByRole("heading").map((heading) => `${heading.tagName} ${heading.textContent}`),
  ).toEqual(["H1 Outer", "H2 Tab", "H3 Inner", "H1 Next"]);
});

test("two tab sets with the same labels keep their own selection", async () => {
  show(["one", "two"].map((id) => tabs(id, ["A", "B"], (label) => [text(id + label)])));
  await userEvent.click(screen.getAllByRole("tab", { name: "B" })[1]);
  expect(screen.getAllByRole("tab", { selected: true }).map((tab) => tab.textContent)).toEqual(["A", "B"]);
});

test("text that looks like HTML stays text", () => {
  const { container } = show([{ type: "sticker", id: "s", text: "<img src=x>" }]);
  expect([container.textContent, container.querySelector("img")]).toEqual(["<img src=x>", null]);
});

test("a toast configuration without a component is refused", () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  expect(() => render(<Toasts timeoutMs={3000} />)).toThrow("toastComponent required");
});
