import { setTimeout as sleep } from "node:timers/promises";
import { Hono } from "hono";
import type { ReactNode } from "react";
import { staffPaths } from "../../model/api/staff.ts";
import { isEmailAddress } from "../../model/inquiry/protocol.ts";
import { dayMs } from "../../model/time/calendar.ts";
import { RateLimit } from "../../server/api/rate-limit.ts";
import { HttpError } from "../../server/http/http-error.ts";
import { visitorAddress } from "../../server/http/visitor.ts";
import { failureCodes, log } from "../../server/log.ts";
import { readStaffForm } from "../http/form.ts";
import { setCookies } from "../http/guards.ts";
import { Message, screenResponse, TextBox } from "../pages/screen.tsx";
import type { StaffContext, StaffEnv, StaffServices } from "../services.ts";
import { codeMinutes } from "./auth.ts";
import { normalEmail } from "./people.ts";

/** A wrong code takes this long for anyone, so the time does not tell who is staff. */
const refusalMs = 300;
const longestEmail = 254;

/** Only a path of this origin, so that no link can lead on to another site. */
function nextOf({ req }: StaffContext): string {
  const next = req.query("next") ?? "";
  return /^\/(?![/\\])[!-~]*$/.test(next) ? next : "/";
}

const stepAddress = (context: StaffContext, fields: Record<string, string> = {}): string =>
  `${staffPaths.signIn}?${new URLSearchParams({ next: nextOf(context), ...fields })}`;

// The forms name no action, so that the "#" part of a mailed link lasts through both steps.
const AddressForm = (): ReactNode => (
  <form method="post" className="stack">
    <TextBox
      label="E-mail"
      name="email"
      type="email"
      autoComplete="username"
      maxLength={longestEmail}
      required
      autoFocus
    />
    <button className="primary">Continue</button>
  </form>
);

const CodeForm = ({
  email,
  back,
  hasMail,
}: Record<"email" | "back", string> & { hasMail: boolean }): ReactNode => (
  <>
    <p>
      {hasMail
        ? `If ${email} belongs to the staff, a code is on its way there. It works for ${codeMinutes} minutes.`
        : `This server sends no mail. Ask whoever runs it for a code, which “labsite staff code” prints.`}
    </p>
    <form method="post" className="stack">
      <input type="hidden" name="email" value={email} />
      <TextBox label="Code" name="code" inputMode="numeric" autoComplete="one-time-code" required autoFocus />
      <button className="primary">Sign in</button>
    </form>
    <p className="help">
      You stay signed in for 30 days, so sign out of a computer that others use. If nothing comes, look among
      your spam, or <a href={back}>start again</a>.
    </p>
  </>
);

export function signInRoutes({ people, settings }: StaffServices): Hono<StaffEnv> {
  // Each limit counts an unknown address as it does a known one. A sign-in that succeeds is not counted.
  const triesFromCaller = new RateLimit(100, "tries to sign in");
  const codesForEmail = new RateLimit(10, "requests for a code");
  const guessesForEmail = [new RateLimit(10, "wrong codes"), new RateLimit(30, "wrong codes", dayMs)];

  function screen(context: StaffContext, email?: string, failure?: string, status?: number): Response {
    return screenResponse(
      context,
      { title: "Sign in", isNarrow: true, status },
      <>
        <Message>{failure}</Message>
        {email ? (
          <CodeForm email={email} back={stepAddress(context)} hasMail={Boolean(settings.smtpUrl)} />
        ) : (
          <AddressForm />
        )}
      </>,
    );
  }

  async function signIn(context: StaffContext, email: string, code: string | null): Promise<Response> {
    const forgive = [triesFromCaller.admit(visitorAddress(context, settings.proxyCount))];
    if (code === null) {
      codesForEmail.admit(email);
      // Not awaited, or the time would tell who is staff.
      people
        .mailCode(email)
        .catch((error: unknown) => log(`A code could not be made: ${failureCodes(error)}`));
      return context.redirect(stepAddress(context, { email }), 303);
    }
    forgive.push(...guessesForEmail.map((limit) => limit.admit(email)));
    const pause = sleep(refusalMs);
    const cookies = await people.signIn(email, code.replace(/[\s-]/g, ""));
    if (!cookies)
      return pause.then(() =>
        screen(
          context,
          email,
          "That code is wrong, or no longer works. Type it again, or start again for a new one.",
          400,
        ),
      );
    for (const undo of forgive) undo();
    setCookies(context, cookies);
    return context.redirect(nextOf(context), 303);
  }

  return new Hono<StaffEnv>()
    .get(staffPaths.signIn, (context) => {
      const email = context.req.query("email") ?? "";
      return screen(context, isEmailAddress(email) ? email : undefined);
    })
    .post(staffPaths.signIn, async (context) => {
      const form = await readStaffForm(context);
      const email = normalEmail(form.get("email") ?? "");
      if (email.length > longestEmail || !isEmailAddress(email))
        return screen(context, undefined, "That is not an e-mail address.", 400);
      return signIn(context, email, form.get("code")).catch((error: unknown) => {
        if (!(error instanceof HttpError) || error.status !== 429) throw error;
        const minutes = Math.ceil(Number(error.headers["Retry-After"]) / 60);
        const wait = minutes > 90 ? `${Math.ceil(minutes / 60)} hours` : `${minutes + 1} minutes`;
        return screen(context, email, `There have been too many tries. Try again in ${wait}.`, 429);
      });
    })
    .post(staffPaths.signOut, async (context) => {
      setCookies(context, await people.signOut(context.req.raw.headers));
      return context.redirect(staffPaths.signIn, 303);
    });
}
