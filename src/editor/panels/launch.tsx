import { useAtomValue } from "jotai";
import { Fragment, type ReactNode } from "react";
import { checklist } from "../../core/check/release.ts";
import { serverTaskNames, staffPaths } from "../../model/api/staff.ts";
import { signedInAtom, type StaffHost } from "../backends/staff/host.ts";
import { findingsAtom } from "../state/checking.ts";
import { unsavedAtom } from "../state/work.ts";
import { EditorIcon } from "../ui/icon.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Waiting } from "../ui/waiting.tsx";
import { FindingList } from "./findings.tsx";

function PartHeading({ name, left }: { name: string; left: number }): ReactNode {
  return (
    <h3 data-done={left === 0}>
      <EditorIcon name={left === 0 ? "circle-check" : "circle-dashed"} />
      <span>{left > 0 ? `${name}: ${left} to do` : `${name}: done`}</span>
    </h3>
  );
}

/** What is left before the launch. Only the server's own editor can see how the server stands. */
export function LaunchPanel({ host }: { host?: StaffHost }): ReactNode {
  const [{ problems, of }, unsaved] = [useAtomValue(findingsAtom), useAtomValue(unsavedAtom)];
  const isOwner = useAtomValue(signedInAtom)?.screens.some(([path]) => path === staffPaths.people);
  const { value: tasks, ...waiting } = useLoaded(async () => host?.serverTasks());
  if (!of) return <p className="help">Checking…</p>;
  const mistakes = problems.filter(({ severity, group }) => severity === "error" && !group);
  const tasksLeft = tasks?.filter(({ isDone }) => !isDone) ?? [];

  function verdict(): string {
    if (mistakes.length + tasksLeft.length > 0 || problems.some(({ group }) => group))
      return "What is left to do before the site goes live. Each leads to its place.";
    if (unsaved.length > 0) return "Nothing is left in the content, once your changes are published.";
    return tasks
      ? "Nothing is left to do. The site is ready to go live."
      : "Nothing is left to do in the content.";
  }

  return (
    <>
      <p className="help">{verdict()}</p>
      {mistakes.length > 0 && <PartHeading name="Mistakes" left={mistakes.length} />}
      <FindingList findings={mistakes} />
      {Object.values(checklist).map((name) => {
        const findings = problems.filter(({ group }) => group === name);
        return (
          <Fragment key={name}>
            <PartHeading name={name} left={findings.length} />
            <FindingList findings={findings} />
          </Fragment>
        );
      })}
      {tasks ? <PartHeading name="The server" left={tasksLeft.length} /> : <h3>The server</h3>}
      {host && !tasks && <Waiting text="Asking the server…" {...waiting} />}
      {!isOwner && (!host || tasksLeft.length > 0) && (
        <p className="help">
          {host
            ? "An owner has to do these."
            : "These cannot be seen from here. On the site's own server, this list follows them."}
        </p>
      )}
      <ul className="plain-list" hidden={host && tasksLeft.length === 0}>
        {host
          ? tasksLeft.map(({ name, path }) => (
              <li key={name}>{isOwner ? <a href={path}>{name}</a> : name}</li>
            ))
          : Object.values(serverTaskNames).map((name) => <li key={name}>{name}</li>)}
      </ul>
    </>
  );
}
