/** The anywidget module: one session for each widget, and a table for each of its views. */

import { mount } from "./mount";
import { Session } from "./session";
import type { Model } from "./state";

export default () => {
  let session: Session;
  return {
    initialize({ model }: { model: Model }) {
      session = new Session(model);
      return () => session.close();
    },
    render: ({ el }: { el: HTMLElement }) => mount(el, session),
  };
};
