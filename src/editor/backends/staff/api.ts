import { personHeader } from "../../../model/api/staff.ts";
import { wordsAt } from "../../../model/content/json.ts";
import { askToConfirm } from "../../ui/dialogs.tsx";
import { exchange, type Incoming, jsonBody, type Outgoing, parseAnswer } from "../transport.ts";

const to = "the site's server";

/** The server's reason for not doing something, which is in plain words already. */
export class ServerRefusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

let isAsking = false;

/** The server sends a reload to the sign-in screen, and from there back here. */
async function offerToSignIn(): Promise<void> {
  if (isAsking) return;
  isAsking = true;
  const text = "Your work is kept in this browser, and is there again once you have signed in.";
  if (await askToConfirm("You are no longer signed in", text, "Sign in again")) location.reload();
  isAsking = false;
}

/** The calls to the staff listener. */
export class StaffApi {
  /** The address of the person whose work this window holds. */
  person: string | undefined;

  async exchange(path: string, body?: Blob, onSent?: Outgoing["onSent"]): Promise<Incoming> {
    const headers: Outgoing["headers"] = this.person ? { [personHeader]: this.person } : {};
    const answer = await exchange({ to, method: body ? "POST" : "GET", url: path, headers, body, onSent });
    if (answer.status < 300) return answer;
    if (answer.status === 401) void offerToSignIn();
    throw new ServerRefusal(answer.status, wordsAt(parseAnswer(answer, to), "message"));
  }

  async get<Answer>(path: string, query: string[][] = []): Promise<Answer> {
    return parseAnswer(await this.exchange(`${path}?${new URLSearchParams(query)}`), to);
  }

  async post<Answer>(path: string, body: object): Promise<Answer> {
    return parseAnswer(await this.exchange(path, jsonBody(body)), to);
  }
}
