import { Component, type ComponentChildren } from "preact";

interface Props {
  /** Everything that the children show, and that their handlers rely on. */
  until: string;
  children: ComponentChildren;
}

/** Leaves its children as they are until that changes. A roll changes only some of the pad. */
export class Memo extends Component<Props> {
  override shouldComponentUpdate({ until }: Props): boolean {
    return until !== this.props.until;
  }

  render(): ComponentChildren {
    return this.props.children;
  }
}
