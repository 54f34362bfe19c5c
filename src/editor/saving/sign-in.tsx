import type { ReactNode } from "react";
import type { GitHubHost } from "../backends/github/host.ts";
import { DialogForm, Input } from "../ui/dialog-form.tsx";

const newToken = "https://github.com/settings/personal-access-tokens/new";
const newClassicToken = "https://github.com/settings/tokens/new";

type StepsProps = { owner: string; name: string; description: string };

/** GitHub's page does not always take the values in the link, so each one is named here too. */
function FineGrainedSteps({ owner, name, description }: StepsProps): ReactNode {
  const wanted = {
    name: description,
    target_name: owner,
    expires_in: "90",
    contents: "write",
    pull_requests: "write",
    actions: "read",
  };
  return (
    <>
      <p>
        <strong>{`If ${owner} is your own account, or an organisation that you are a member of:`}</strong>
      </p>
      <ol className="plain-list">
        <li>
          <a href={`${newToken}?${new URLSearchParams(wanted)}`} target="_blank" rel="noreferrer">
            Open GitHub's page for a new token
          </a>
          , and see that its <strong>Resource owner</strong> is {owner}.
        </li>
        <li>
          Under <strong>Repository access</strong>, choose <strong>Only select repositories</strong> and then{" "}
          {name}.
        </li>
        <li>
          Under <strong>Permissions</strong>, it needs <strong>Contents</strong> and{" "}
          <strong>Pull requests</strong> as “Read and write”, and <strong>Actions</strong> as “Read-only”.
        </li>
        <li>
          Click <strong>Generate token</strong>, and paste it here. In an organisation, it usually works only
          once an owner has approved it. Until then, GitHub lists it as pending.
        </li>
      </ol>
    </>
  );
}

function ClassicSteps({ name, description }: StepsProps): ReactNode {
  return (
    <>
      <p>
        <strong>{`If you were invited to ${name} as a collaborator:`}</strong>
      </p>
      <p>
        That kind of token does not work for you. Make{" "}
        <a
          href={`${newClassicToken}?${new URLSearchParams({ description, scopes: "repo" })}`}
          target="_blank"
          rel="noreferrer"
        >
          a classic token
        </a>{" "}
        with the scope <strong>repo</strong>. It cannot be limited to this site: it opens every repository
        that your account can reach.
      </p>
    </>
  );
}

/** An ordinary login form, so that the browser offers to keep the token and fills it in next time. */
export function SignIn({ host, onDone }: { host: GitHubHost; onDone(): void }): ReactNode {
  const { repository } = host.api;
  const [owner = "", name = ""] = repository.split("/");
  const steps = { owner, name, description: `Editor of ${location.host}`.slice(0, 40) };
  return (
    <div className="stack">
      <DialogForm action="Sign in" onSubmit={(valueOf) => host.signIn(valueOf("password")).then(onDone)}>
        <p>
          You sign in with a token, which is a password that GitHub makes for you. The steps to get one are
          below.
        </p>
        <Input name="username" label="Site" autoComplete="username" readOnly value={repository} />
        <Input
          name="password"
          label="Token"
          type="password"
          autoComplete="current-password"
          help="It goes to GitHub alone, and the editor stores it nowhere. Let your browser save it."
        />
      </DialogForm>
      <FineGrainedSteps {...steps} />
      <ClassicSteps {...steps} />
    </div>
  );
}
