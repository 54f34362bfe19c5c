/** Only the newest browsers let print.css show what a closed details element holds. */
export function openAnswersForPrint(): void {
  addEventListener("beforeprint", () => {
    for (const details of document.querySelectorAll<HTMLDetailsElement>("main details:not([open])")) {
      // Of those that share a name, only one can be open.
      const name = details.getAttribute("name");
      details.removeAttribute("name");
      details.open = true;
      const restore = (): void => {
        details.open = false;
        if (name) details.setAttribute("name", name);
      };
      addEventListener("afterprint", restore, { once: true });
    }
  });
}
