import type { ReactNode } from "react";
import type { Repository } from "../backends/github/repository.ts";
import { DialogForm, Input } from "../ui/dialog-form.tsx";

const newToken = "https://github.com/settings/personal-access-tokens/new";
const newClassicToken = "https://github.com/settings/tokens/new";

/** An ordinary login form, so that the browser offers to keep the token and fills it in next time. */
export function SignIn({ backend, onDone }: { backend: Repository; onDone(): void }): ReactNode {
  const { repository } = backend.api;
  const [owner = "", name] = repository.split("/");
  const description = `Editor of ${location.host}`.slice(0, 40);
  const wanted = {
    name: description,
    target_name: owner,
    expires_in: "90",
    contents: "write",
    pull_requests: "write",
    actions: "read",
  };
  return (
    <DialogForm action="Sign in" onSubmit={(valueOf) => backend.signIn(valueOf("password")).then(onDone)}>
      <p>
        You sign in with a token, which is a password that GitHub makes for this site alone. The first time:
      </p>
      <ol className="plain-list">
        <li>
          <a href={`${newToken}?${new URLSearchParams(wanted)}`} target="_blank" rel="noreferrer">
            Open GitHub's page for a new token
          </a>
          . It is filled in for you.
        </li>
        <li>
          Under <strong>Repository access</strong>, choose <strong>Only select repositories</strong> and then{" "}
          <strong>{name}</strong>.
        </li>
        <li>
          Click <strong>Generate token</strong>, copy it and paste it here. Let your browser save it.
        </li>
      </ol>
      <Input name="username" label="Site" autoComplete="username" readOnly value={repository} />
      <Input
        name="password"
        label="Token"
        type="password"
        autoComplete="current-password"
        help="It goes to GitHub alone, and the editor stores it nowhere."
      />
      <p className="help">
        If GitHub does not offer you {name}, you are a guest there and need{" "}
        <a
          href={`${newClassicToken}?${new URLSearchParams({ description, scopes: "repo" })}`}
          target="_blank"
          rel="noreferrer"
        >
          a classic token
        </a>
        .
      </p>
    </DialogForm>
  );
}
