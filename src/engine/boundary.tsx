import { Component, type ReactNode } from "react";

interface Props {
  fallback?: ReactNode;
  children: ReactNode;
}

/** Keeps an error from taking down more than the part that threw it. React logs the error. */
export class Boundary extends Component<Props, { hasFailed: boolean }> {
  // The state is set here, since a class field would need helpers in the bundle for the oldest supported browsers.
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
