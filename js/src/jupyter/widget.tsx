/** Makes an anywidget module. Each widget gets one channel to Python, which all its views share. */

import { provideAbortSignalAny, recoverFromLateStart, type HostedModel } from "../compat/anywidget";
import { canDraw } from "../compat/features";
import { rerunMarimoCells } from "../compat/marimo";
import { useSource } from "../components/hooks";
import { mount, sayTooOld } from "../components/mount";
import { Notifier } from "../components/notifier";
import type { Connection, Kind } from "../kinds";
import { SHOWN, type Shown } from "./outputs";

provideAbortSignalAny();

/** Why the work isn't being saved: from Python about its `file`, or else from our extension. */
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

function WarningLine({ warning }: { warning: Warning }) {
  const text = useSource(warning);
  return text ? (
    <p class="save-warning" role="alert">
      {text}
    </p>
  ) : null;
}

export const widgetOf = (kind: Kind) => () => {
  if (!canDraw()) return { render: sayTooOld };
  let connection: Connection;
  let warning: Warning;
  return {
    initialize({ model }: { model: HostedModel }) {
      void recoverFromLateStart(model);
      rerunMarimoCells(model);
      const { channel } = (connection = kind.connect(model));
      warning = new Warning(model);
      return () => channel.close();
    },
    render({ el }: { el: HTMLElement }) {
      dispatchEvent(new CustomEvent<Shown>(SHOWN, { detail: warning }));
      return mount(
        el,
        <>
          {connection.draw()}
          <WarningLine warning={warning} />
        </>,
      );
    },
  };
};
