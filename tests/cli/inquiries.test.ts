import { execFileSync, spawn } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import {
  customer,
  eventually,
  labsite,
  listed,
  newFolders,
  payload,
  serve,
  writeFiles,
} from "../server/fixture.ts";
import { labsiteBin } from "../support/serve.ts";

// The documented format, written out: files like these must stay readable by every release.
const storedMail = `Reply-To: jo@example.com
X-Inquiry-Name: =?UTF-8?Q?Jos=C3=A9?=
X-Inquiry-Company: Acme
Content-Type: text/plain; charset=utf-8

Two samples.
`.replaceAll("\n", "\r\n");

function archive() {
  const { data } = newFolders();
  writeFiles(`${data}/inquiries`, {
    "pending/20250101T080000000Z-000000000000000a.eml": storedMail,
    "delivered/20250330T235959999Z-000000000000000b.eml": storedMail,
    "delivered/20250331T000000000Z-000000000000000c.eml": storedMail,
    "delivered/notes.txt": "not an inquiry",
    "tmp/draft.part": "half",
  });
  return data;
}

test("stored files are listed oldest first, with whether they were delivered", () => {
  const data = archive();
  const entries = listed(data);
  expect(entries).toMatchObject([{ delivered: false }, { delivered: true }, { delivered: true }]);
  expect(entries[0]).toEqual({
    id: "20250101T080000000Z-000000000000000a",
    received: "2025-01-01T08:00:00.000Z",
    delivered: false,
    name: "José",
    company: "Acme",
    email: "jo@example.com",
    text: "Two samples.",
    file: `${data}/inquiries/pending/20250101T080000000Z-000000000000000a.eml`,
    reference: "4QHJ-639F",
    form: "inquiry",
    attachments: [],
    suspect: "",
  });
  const { stdout } = labsite(["inquiries", "--data", data]);
  expect(stdout).toContain("2025-01-01 08:00 UTC  pending    José, Acme  [4QHJ-639F]\n");
  expect(stdout).toMatch(/ {4}Two samples\.\n\n3 inquiries, 1 not delivered\.\n$/);
});

test("what the server stored is listed as it was typed", async () => {
  const server = await serve();
  const names = [customer.name, "=?utf-8?Q?x?=", "Émile de la Tour ".repeat(11).trim()];
  for (const name of names) await server.post(payload({ name }));
  const { company, email, description } = customer;
  expect(listed(server.data)).toMatchObject(
    names.map((name) => ({ name, company, email, text: expect.stringContaining(description) })),
  );
});

test("a CSV cell is never a formula", async () => {
  const server = await serve();
  await server.post({
    name: '=SUM(1,"2")',
    company: "@cmd",
    htmlContent: "<p>-1+2</p><p>Email: +a@example.com</p>",
  });
  const { stdout } = labsite(["inquiries", "--data", server.data, "--format", "csv"]);
  expect(stdout).toMatch(
    /^\ufeffid,received,delivered,name,company,email,text,file,reference,form,attachments,suspect\r\n/,
  );
  expect(stdout).toContain(
    `"false","'=SUM(1,""2"")","'@cmd","'+a@example.com","'-1+2\nEmail: +a@example.com"`,
  );
});

test("nor does one become a formula where the spreadsheet splits at semicolons or tabs", () => {
  const { data } = newFolders();
  const text = 'x;=1+1;\ny\t@a; +b;"=c\n-2\n\n =d; e-f';
  writeFiles(data, { "inquiries/pending/20250101T080000000Z-000000000000000a.eml": storedMail + text });
  expect(labsite(["inquiries", "--data", data, "--format", "csv"]).stdout).toContain(
    `x;'=1+1;\ny\t'@a;' +b;'""=c\n'-2\n\n' =d; e-f"`,
  );
});

test.each(["text", "json", "csv"])("%s output cannot command a terminal", (format) => {
  const { data } = newFolders();
  const file = "inquiries/pending/20250101T080000000Z-000000000000000a.eml";
  writeFiles(data, { [file]: `${storedMail}a\u001b[2J\u009b\u202eb` });
  const { stdout } = labsite(["inquiries", "--data", data, "--format", format]);
  expect(stdout).toContain("[2J");
  for (const mark of "\u001b\u009b\u202e") expect(stdout).not.toContain(mark);
});

test("only delivered inquiries from before the day are deleted", () => {
  const data = archive();
  const { stdout } = labsite(["inquiries", "--data", data, "--delete-delivered-before", "2025-03-31"]);
  expect(stdout).toBe("Deleted 1 delivered inquiry from before 2025-03-31.\n");
  expect(listed(data)).toMatchObject([
    { id: expect.stringMatching(/a$/) },
    { id: expect.stringMatching(/c$/) },
  ]);
});

test.each([
  [["--delete-delivered-before", "2026-02-30"], "takes a date"],
  [["--delete-delivered-before", "31/03/2026"], "takes a date"],
  [["--delete-delivered-before", "2026-01-01", "--format", "csv"], "Export first"],
  [["--format", "xml"], "--format takes one of"],
])("%j is a wrong call and deletes nothing", (args, words) => {
  const data = archive();
  expect(labsite(["inquiries", "--data", data, ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
  expect(listed(data)).toHaveLength(3);
});

test("before the first inquiry the list is empty, but a mistyped folder is an error", () => {
  const { root } = newFolders();
  expect(labsite(["inquiries"], {}, root)).toMatchObject({ status: 0, stdout: "No inquiries.\n" });
  expect(listed(root)).toEqual([]);
  expect(labsite(["inquiries", "--data", "dtaa"], {}, root)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("There is no folder 'dtaa'."),
  });
});

test.each(["text", "json", "csv"])(
  "the %s listing prints an inquiry before it reads the next",
  async (format) => {
    const data = archive();
    // Reading this waits for a writer, as reading 50,000 files waits for the disk.
    execFileSync("mkfifo", [`${data}/inquiries/delivered/20260101T000000000Z-000000000000000d.eml`]);
    const child = spawn(process.execPath, [labsiteBin, "inquiries", "--data", data, "--format", format]);
    onTestFinished(() => void child.kill("SIGKILL"));
    let printed = "";
    child.stdout.on("data", (text) => (printed += text));
    await eventually(() => expect(printed).toContain("Two samples."));
  },
);
