import type { ComponentProps, ReactNode } from "react";
import { useInputPaste } from "./use-input-paste.ts";

/** An `input` that takes a paste with its meaning. A password and an address to copy need none of that. */
export function TextInput(props: ComponentProps<"input">): ReactNode {
  const [remarks, handlers] = useInputPaste();
  return (
    <>
      <input type="text" {...(props.type !== "password" && !props.readOnly && handlers)} {...props} />
      {remarks}
    </>
  );
}
