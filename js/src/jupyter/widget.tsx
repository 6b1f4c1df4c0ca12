/** The anywidget module: one channel for each widget, and a drawing of it for each view. */

import { provideAbortSignalAny } from "../compat/abortSignalAny";
import { canDraw } from "../compat/features";
import { recoverFromLateStart, type HostedModel } from "../compat/lateStart";
import { rerunMarimoCells } from "../compat/marimo";
import { kindOf, type Connection } from "../kinds";
import { useSource } from "../components/hooks";
import { mount } from "../components/mount";
import { Notifier } from "../components/notifier";
import { sayTooOld } from "../components/tooOld";
import { SHOWN, type Shown } from "./shown";

provideAbortSignalAny();

/** Why the work isn't being kept, from Python about its `file` or else from our extension. */
class Warning extends Notifier implements Shown {
  private text = "";

  constructor(readonly model: HostedModel) {
    super();
    model.on("change:_notice", () => this.notify());
  }

  get state(): string {
    return (this.model.get("_notice") as string | null) || this.text;
  }

  readonly warn = (text: string) => {
    this.text = text;
    this.notify();
  };
}

function Unkept({ warning }: { warning: Warning }) {
  const text = useSource(warning);
  return text ? (
    <p class="unkept" role="alert">
      {text}
    </p>
  ) : null;
}

export default () => {
  if (!canDraw()) return { render: sayTooOld };
  let connection: Connection;
  let warning: Warning;
  return {
    initialize({ model }: { model: HostedModel }) {
      void recoverFromLateStart(model);
      rerunMarimoCells(model);
      const { channel } = (connection = kindOf(model).connect(model));
      warning = new Warning(model);
      return () => channel.close();
    },
    render({ el }: { el: HTMLElement }) {
      dispatchEvent(new CustomEvent<Shown>(SHOWN, { detail: warning }));
      return mount(
        el,
        <>
          {connection.draw()}
          <Unkept warning={warning} />
        </>,
      );
    },
  };
};
