import { useEffect, useEffectEvent, useState } from "react";
import { messageOf } from "./dialogs.tsx";

/** What a function resolves to, or why it did not. It is called once, and again by `onRetry`. */
export function useLoaded<Value>(load: () => Promise<Value>): {
  value?: Value;
  failure?: string;
  onRetry(): void;
} {
  const [state, setState] = useState<{ round: number; value?: Value; failure?: string }>({ round: 0 });
  const { round } = state;
  const start = useEffectEvent(load);
  useEffect(() => {
    const settle = (outcome: object): void =>
      setState((now) => (now.round === round ? { round, ...outcome } : now));
    start().then(
      (value) => settle({ value }),
      (error: unknown) => settle({ failure: messageOf(error) }),
    );
  }, [round]);
  return { ...state, onRetry: () => setState({ round: round + 1 }) };
}
