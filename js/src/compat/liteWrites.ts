/**
 * Fault: JupyterLite redraws all of a cell's text for each write, and `print` makes two, so a few
 * thousand lines freeze the page. This joins the writes that arrive together, before the kernel's
 * listener hears them. The worker can't, since no timer runs there while Python is busy.
 *
 * Seen in: jupyterlite-pyodide-kernel 0.8.8.
 * Can go: when the kernel batches its writes.
 */

const GATHER_MS = 50;

interface Write {
  type: "stream";
  bundle: { name: string; text: string };
}

type Posted = { _kernelMessage?: Write | { type: "other" } } | null;

/** To be called before anything else listens to the worker. */
export function joinWrites(worker: EventTarget): void {
  let waiting: Write | undefined;
  let passing: Event | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const pass = () => {
    clearTimeout(timer);
    if (!waiting) return;
    passing = new MessageEvent("message", { data: { _kernelMessage: waiting } });
    waiting = undefined;
    worker.dispatchEvent(passing);
  };
  worker.addEventListener("message", (event) => {
    if (event === passing) return;
    const message = (event as MessageEvent<Posted>).data?._kernelMessage;
    if (message?.type !== "stream") {
      pass();
      return;
    }
    event.stopImmediatePropagation();
    if (waiting?.bundle.name === message.bundle.name) {
      waiting.bundle.text += message.bundle.text;
      return;
    }
    pass();
    waiting = message;
    timer = setTimeout(pass, GATHER_MS);
  });
}
