/** The anywidget module: one channel for each widget, and a drawing of it for each view. */

import type { ComponentChild } from "preact";
import { Table } from "./components/Table";
import { recoverFromLateStart, type HostedModel } from "./lateStart";
import { mount } from "./mount";
import { Quiz } from "./quiz/Quiz";
import { isQuiz, openDesk } from "./quiz/state";
import { Session } from "./session";

export default () => {
  let draw: () => ComponentChild;
  return {
    initialize({ model }: { model: HostedModel }) {
      void recoverFromLateStart(model);
      const channel = isQuiz(model) ? openDesk(model) : new Session(model);
      draw = () =>
        channel instanceof Session ? <Table session={channel} /> : <Quiz desk={channel} />;
      return () => channel.close();
    },
    render: ({ el }: { el: HTMLElement }) => mount(el, draw()),
  };
};
