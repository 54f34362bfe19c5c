import { Component, type ReactNode } from "react";

interface Props {
  fallback?: ReactNode;
  children: ReactNode;
}

/** Keeps an error from taking down more than the part that threw it. React logs the error. */
export class Boundary extends Component<Props, { hasFailed: boolean }> {
  // Not a class field, for which the oldest supported browsers would need helpers in the bundle.
  constructor(props: Props) {
    super(props);
    this.state = { hasFailed: false };
  }

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
