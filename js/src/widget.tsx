/** The anywidget module: one channel for each widget, and a table for each of its views. */

import type { ComponentChild } from "preact";
import { Table } from "./components/Table";
import type { Model } from "./model";
import { mount } from "./mount";
import { Session } from "./session";

export default () => {
  let draw: () => ComponentChild;
  return {
    initialize({ model }: { model: Model }) {
      const session = new Session(model);
      draw = () => <Table session={session} />;
      return () => session.close();
    },
    render: ({ el }: { el: HTMLElement }) => mount(el, draw()),
  };
};
