import { type ReactNode, useState, useSyncExternalStore } from "react";
import type { Folder } from "../backends/folder.ts";
import { GitHubHost } from "../backends/github/host.ts";
import { Repository } from "../backends/repository.ts";
import { StaffHost } from "../backends/staff/host.ts";
import { keepShowing } from "../preview/live-page.ts";
import { Review } from "../saving/review.tsx";
import { SignIn } from "../saving/sign-in.tsx";
import { claim, resume } from "../merging/session.ts";
import { ask } from "../ui/dialogs.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Waiting } from "../ui/waiting.tsx";
import { Workbench } from "./workbench.tsx";

export function Welcome({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className="welcome">
      <h1>{title}</h1>
      {children}
    </main>
  );
}

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

let claimed: Promise<void> | undefined;

function Opening({ backend, isHidden }: { backend: Folder | Repository; isHidden: boolean }): ReactNode {
  const [text, setText] = useState("Reading the site…");
  const { value: isOpen, ...waiting } = useLoaded(async () => {
    await (claimed ??= claim(backend, () =>
      setText("The editor is open in another window. Close that one, and this one goes on."),
    ));
    if (backend instanceof Repository)
      backend.host.whileReading((done, total) => setText(`Reading the site: ${done} of ${total} files.`));
    await resume(backend);
    keepShowing();
    return true;
  });
  if (isOpen) return <Workbench backend={backend} isHidden={isHidden} />;
  return (
    !isHidden && (
      <Welcome title="Editor">
        <Waiting text={text} {...waiting} />
      </Welcome>
    )
  );
}

const signInAgain = async (host: GitHubHost): Promise<boolean> =>
  (await ask<true>("Your token has expired", (answer) => (
    <div className="stack">
      <p role="alert">GitHub no longer accepts it. Your work is kept. Sign in with a new one to go on.</p>
      <SignIn host={host} onDone={() => answer(true)} />
    </div>
  ))) ?? false;

function TokenSignIn({ host, onDone }: { host: GitHubHost; onDone(): void }): ReactNode {
  function begin(): void {
    host.api.whenExpired(() => signInAgain(host));
    onDone();
  }
  return (
    <Welcome title="Sign in to edit the site">
      <SignIn host={host} onDone={begin} />
    </Welcome>
  );
}

/** The server has let this page out only to someone who is signed in. */
function Identifying({ host, onDone }: { host: StaffHost; onDone(): void }): ReactNode {
  const waiting = useLoaded(() => host.identify().then(onDone));
  return (
    <Welcome title="Editor">
      <Waiting text="Reading the site…" {...waiting} />
    </Welcome>
  );
}

export function Editor({ backend }: { backend: Folder | Repository }): ReactNode {
  const hash = new URLSearchParams(useSyncExternalStore(onHashChange, () => location.hash).slice(1));
  const reviewed = backend instanceof Repository && hash.get("review");
  const [isSignedIn, setIsSignedIn] = useState(false);
  // A reviewer's window reads no more than the proposal. Once the work is open, it stays so behind a review.
  const [isEditing, setIsEditing] = useState(false);
  if (!reviewed && !isEditing) setIsEditing(true);
  const host = backend instanceof Repository && !isSignedIn && backend.host;
  if (host instanceof GitHubHost) return <TokenSignIn host={host} onDone={() => setIsSignedIn(true)} />;
  if (host instanceof StaffHost) return <Identifying host={host} onDone={() => setIsSignedIn(true)} />;
  return (
    <>
      {isEditing && <Opening backend={backend} isHidden={Boolean(reviewed)} />}
      {reviewed && (
        <Review key={reviewed} backend={backend} name={reviewed} route={hash.get("page") ?? undefined} />
      )}
    </>
  );
}
