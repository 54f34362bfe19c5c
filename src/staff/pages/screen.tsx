// The staff's screens beside the editor are plain pages and forms. No script runs on them.
import type { ComponentProps, ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { cspHash } from "../../build/output/security-policy.ts";
import { editorPaths } from "../../model/api/editor.ts";
import { type SignedIn, staffPaths } from "../../model/api/staff.ts";
import { actsAs, type Person, type Role } from "../people/roles.ts";
import type { StaffContext } from "../services.ts";
import inboxStyles from "./inbox.css?raw";
import screenStyles from "./screen.css?raw";

const styles = screenStyles + inboxStyles;

const screens: [path: string, name: string, role: Role][] = [
  [editorPaths.page, "Editor", "editor"],
  [staffPaths.inbox, "Inbox", "desk"],
  [staffPaths.people, "People", "owner"],
];

export const screensOf = (person: Person): SignedIn["screens"] =>
  screens.filter(([, , role]) => actsAs(person, role)).map(([path, name]) => [path, name]);

const policy = [
  "default-src 'none'",
  `style-src ${cspHash(styles)}`,
  "font-src 'self'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

function TopBar({ context }: { context: StaffContext }): ReactNode {
  const person: Person | undefined = context.var.person;
  return (
    <header>
      <strong>{context.var.siteName}</strong>
      {person && (
        <>
          <nav aria-label="Screens">
            {screensOf(person).map(([path, name]) => (
              <a key={path} href={path} aria-current={context.req.path.startsWith(path) ? "page" : undefined}>
                {name}
              </a>
            ))}
          </nav>
          <form method="post" action={staffPaths.signOut}>
            <button className="quiet" title={`Signed in as ${person.name}`}>
              Sign out
            </button>
          </form>
        </>
      )}
    </header>
  );
}

export interface ScreenOptions {
  title: string;
  status?: number;
  isNarrow?: boolean;
  /** For the browser's tab and history, where the title names a person. */
  tabTitle?: string;
  above?: ReactNode;
}

export function screenResponse(context: StaffContext, options: ScreenOptions, body: ReactNode): Response {
  const { title, tabTitle = title, status = 200, isNarrow, above } = options;
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${tabTitle} | ${context.var.siteName}`}</title>
        <link rel="icon" href="data:," />
        <style>{styles}</style>
      </head>
      <body>
        <TopBar context={context} />
        <main className={isNarrow ? "narrow card" : undefined}>
          {above}
          <h1>{title}</h1>
          {body}
        </main>
      </body>
    </html>
  );
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy };
  return new Response(`<!DOCTYPE html>${renderToStaticMarkup(page)}`, { status, headers });
}

type MessageProps = { severity?: "error" | "warning" | "good"; children: ReactNode };

export const Message = ({ severity = "error", children }: MessageProps): ReactNode =>
  children && (
    <p className="message" data-severity={severity} role={severity === "error" ? "alert" : "status"}>
      {children}
    </p>
  );

export const TextBox = ({ label, ...props }: { label: string } & ComponentProps<"input">): ReactNode => (
  <label className="field">
    {label}
    <input {...props} />
  </label>
);

export const SelectBox = ({
  label,
  choices,
  ...props
}: { label: string; choices: [value: string, label: string][] } & ComponentProps<"select">): ReactNode => (
  <label className="field">
    {label}
    <select {...props}>
      {choices.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  </label>
);

export const TickBox = ({ children, ...props }: ComponentProps<"input">): ReactNode => (
  <label className="tick">
    <input type="checkbox" {...props} />
    <span>{children}</span>
  </label>
);
