import { HtmlValidate, type RuleConfig } from "html-validate";
import type { Output } from "./build.ts";

/** Each page once, with the not-found page and the redirects. */
export const htmlFiles = ({ files }: Output) =>
  [...files.keys()].filter((path) => path.endsWith(".html") && !/.\/index\.html$/.test(path));

export async function htmlFaults(output: Output, rules: RuleConfig = {}) {
  const validator = new HtmlValidate({
    extends: ["html-validate:recommended", "html-validate:document"],
    rules: {
      // How React spells valid HTML: <br/>, open="" and srcSet.
      "void-style": "off",
      "attribute-boolean-style": "off",
      "attribute-empty-style": "off",
      "attr-case": "off",
      // An integrity hash guards against other hosts, and these files come from the page's own.
      "require-sri": ["error", { target: "crossorigin" }],
      ...rules,
    },
  });
  const faults: string[] = [];
  for (const page of htmlFiles(output)) {
    const { results } = await validator.validateString(output.text(page));
    const messages = results.flatMap((result) => result.messages);
    faults.push(
      ...messages.map(({ ruleId, message, selector }) => `${page} ${ruleId}: ${message} ${selector}`),
    );
  }
  return faults;
}
