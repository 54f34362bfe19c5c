// The check and the editor's build, as the staff listener calls them.
import { dirname } from "node:path";
import { shippedBlocks } from "../../blocks/definitions.generated.ts";
import { listAt, tryParseJson, wordsAt } from "../../model/content/json.ts";
import { HttpError } from "../../server/http/http-error.ts";
import { log } from "../../server/log.ts";
import type { ContentPrograms } from "../../staff/repository/content-tools.ts";
import type { PrintedEditor } from "../commands/staff-editor.ts";
import { runSubcommand } from "./subcommand.ts";

function failure(what: string, stderr: string): HttpError {
  log(`${what} ${stderr.trim()}`);
  return new HttpError(500, `${what} The server's log says why.`);
}

export const contentPrograms: ContentPrograms = {
  async findMistakes(content) {
    const { stdout, stderr } = await runSubcommand(["check", `--content=${content}`, "--format=json"]);
    const report = tryParseJson(stdout);
    if (!report) throw failure("The content could not be checked.", stderr);
    return listAt(report, "problems")
      .filter((problem) => wordsAt(problem, "severity") === "error")
      .map(
        (problem) =>
          `${wordsAt(problem, "file").slice(dirname(content).length + 1)}: ${wordsAt(problem, "message")}`,
      );
  },

  async buildEditor(content) {
    const { status, stdout, stderr } = await runSubcommand(["staff-editor", `--content=${content}`]);
    if (status !== 0) throw failure("The editor could not be prepared.", stderr);
    const { page, files, ownBlocks }: PrintedEditor = JSON.parse(
      stdout.slice(stdout.trimEnd().lastIndexOf("\n") + 1),
    );
    return {
      page,
      files: new Map(files.map(([address, data]) => [address, Buffer.from(data, "base64")])),
      definitions: new Map([...shippedBlocks, ...ownBlocks]),
    };
  },
};
