import { atom, useAtom, useSetAtom } from "jotai";
import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import type { Action } from "../model/content/content.generated.ts";
import type { Resolved } from "../model/content/fields.ts";
import { CloseButton, Icon } from "./icon.tsx";
import { Link } from "./link.tsx";
import "./toasts.css";

export interface ToastProps {
  message: string;
  state: "inactive" | "active" | "removed";
}

export interface ToastConfig {
  toastComponent?: ComponentType<ToastProps>;
  timeoutMs: number;
}

/** As long as the transition in toasts.css. */
const leavingMs = 200;

/** By topic, so that the latest word on a thing replaces the one before. */
const messagesAtom = atom<[topic: string, message: string][]>([]);
const showAtom = atom(null, (get, set, message: string, topic: string = message) =>
  set(messagesAtom, [...new Map(get(messagesAtom)).set(topic, message)]),
);

/** Shows a brief confirmation, unless the same one is showing. */
export const useToast = (): ((message: string, topic?: string) => void) => useSetAtom(showAtom);

/** A message that must not be missed. It stays until the visitor closes it. */
export const lastingToastAtom = atom<
  { topic: string; message: string; action?: Resolved<Action> } | undefined
>(undefined);

function LastingToast(): ReactNode {
  const [toast, setToast] = useAtom(lastingToastAtom);
  return (
    toast && (
      <div className="toast lasting dark" data-state="active">
        <div>
          <p>{toast.message}</p>
          {toast.action && <Link href={toast.action.link}>{toast.action.label}</Link>}
        </div>
        <CloseButton onClick={() => setToast(undefined)} />
      </div>
    )
  );
}

export function Toast({ message, state }: ToastProps): ReactNode {
  return (
    <div className="toast" data-state={state}>
      <Icon icon="info" />
      {message}
      <span className="toast-progress" />
    </div>
  );
}

function TimedToast({
  message,
  toastComponent: Component,
  timeoutMs,
}: Required<ToastConfig> & { message: string }): ReactNode {
  const [state, setState] = useState<ToastProps["state"]>("inactive");
  const setMessages = useSetAtom(messagesAtom);
  useEffect(() => {
    const timers = [
      setTimeout(() => setState("active"), 20),
      setTimeout(() => setState("removed"), timeoutMs),
      setTimeout(
        () => setMessages((all) => all.filter(([, each]) => each !== message)),
        timeoutMs + leavingMs,
      ),
    ];
    return () => timers.forEach(clearTimeout);
  }, [message, timeoutMs, setMessages]);
  return <Component message={message} state={state} />;
}

export function Toasts({ toastComponent, timeoutMs }: ToastConfig): ReactNode {
  const [messages] = useAtom(messagesAtom);
  if (!toastComponent) throw new Error("toastComponent required");
  return (
    <div className="toasts" role="status" aria-atomic="false">
      <LastingToast />
      {messages.map(([, message]) => (
        <TimedToast key={message} message={message} toastComponent={toastComponent} timeoutMs={timeoutMs} />
      ))}
    </div>
  );
}
