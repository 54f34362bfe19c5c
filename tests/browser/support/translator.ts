// Both functions run in the page.

/**
 * A translator replaces text nodes, so React must never change, remove or insert before one that it holds on to.
 * A text that is its element's only child is safe, as React then goes through the element.
 */
export function reportBareTextChanges() {
  // oxlint-disable-next-line consistent-function-scoping -- only this function's own text reaches the page
  function check(node: Node | null) {
    if (!(node instanceof Text) || !Object.keys(node).some((key) => key.startsWith("__reactFiber"))) return;
    // The preview and the editor redraw any text, and are never translated.
    if (document.querySelector("script[src*='@vite'], script[src*='preview'], html[translate=no]")) return;
    console.error(`The text "${node.data}" needs an element of its own to survive translation.`);
  }
  const { removeChild, insertBefore } = Node.prototype;
  const value = Object.getOwnPropertyDescriptor(Node.prototype, "nodeValue");
  Object.assign(Node.prototype, {
    removeChild(this: Node, child: Node) {
      check(child);
      return removeChild.call(this, child);
    },
    insertBefore(this: Node, node: Node, before: Node | null) {
      check(before);
      return insertBefore.call(this, node, before);
    },
  });
  Object.defineProperty(Node.prototype, "nodeValue", {
    ...value,
    set(text: string) {
      check(this);
      value?.set?.call(this, text);
    },
  });
}

/** Does to the page what Chrome's translator does, now and as it changes. The translation is into capitals. */
export function translate() {
  // oxlint-disable-next-line consistent-function-scoping -- only this function's own text reaches the page
  function replaceTexts() {
    for (const element of document.body.querySelectorAll(":not(font, script, textarea, option)")) {
      for (const node of Array.from(element.childNodes)) {
        if (!(node instanceof Text) || !node.data.trim()) continue;
        const [outer, inner] = [document.createElement("font"), document.createElement("font")];
        inner.append(node.data.toUpperCase());
        outer.append(inner);
        node.replaceWith(outer);
      }
    }
  }
  replaceTexts();
  new MutationObserver(replaceTexts).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}
