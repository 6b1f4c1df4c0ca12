/** A widget's output has a picture too, for where its kernel has ended or never was. */

import type { HostedModel } from "../compat/lateStart";
import type { Cell, NotebookPanel, Output } from "./api";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const SVG = "image/svg+xml";
/** From widgets/myst.py. */
const OURS = "yahtzee_widget_picture";

/** By id, the widgets that have been on screen. They keep their last picture if the kernel ends. */
const models = new Map<string, HostedModel>();

const modelOf = ({ data }: Output) =>
  (data?.[WIDGET_VIEW] as { model_id?: string } | undefined)?.model_id;

const outputsOf = ({ model: { outputs } }: Cell) =>
  outputs ? Array.from({ length: outputs.length }, (_, index) => outputs.get(index)) : [];

export const modelsIn = (cell: Cell) => outputsOf(cell).flatMap((output) => modelOf(output) ?? []);

export const showsWidget = (cell: Cell, id: string) => modelsIn(cell).includes(id);

export const showsOurs = (cell: Cell) =>
  outputsOf(cell).some((output) => modelOf(output) && output.metadata?.[OURS]);

/** An output has the picture from when its cell ran, and the widget has the present one. */
function withLatestPicture<Same extends Output>(output: Same): Same {
  const picture = models.get(modelOf(output) ?? "")?.get("_picture");
  return picture ? { ...output, data: { ...output.data, [SVG]: picture } } : output;
}

export function followPicture(model: HostedModel): void {
  models.set(model.get("_comm_id") as string, model);
}

/** Changing the output itself would draw the widget anew, in the middle of a turn. */
export function saveLatestPictures({ context: { model } }: NotebookPanel): void {
  const plain = model.toJSON.bind(model);
  model.toJSON = () => {
    const notebook = plain();
    for (const cell of notebook.cells) cell.outputs &&= cell.outputs.map(withLatestPicture);
    return notebook;
  };
}

/** Puts its picture in place of each widget that isn't `live`. In a lesson, text will do too. */
export function showPictures(
  cells: readonly Cell[],
  live: readonly string[],
  isLesson: boolean,
): void {
  for (const cell of cells) {
    outputsOf(cell).forEach((model, index) => {
      const id = modelOf(model);
      if (id === undefined || live.includes(id) || !(model.data?.[SVG] || isLesson)) return;
      const output = withLatestPicture(model.toJSON());
      const picture = output.data?.[SVG] as string | string[] | undefined;
      const data = Object.fromEntries(
        Object.entries(output.data ?? {}).filter(([type]) => type !== WIDGET_VIEW),
      );
      // Jupyter shows no SVG from a file that it doesn't trust, but an image can run no script.
      if (picture && !model.trusted) {
        const address = encodeURIComponent([picture].flat().join(""));
        data["text/html"] = `<img src="data:image/svg+xml,${address}">`;
      }
      cell.model.outputs?.set(index, { ...output, data });
    });
  }
}

/** For a notebook that has just opened. Resolves to whether it shows a widget that is live. */
export async function replaceEndedWidgets(
  { context, sessionContext, content }: NotebookPanel,
  isLesson: boolean,
  isSite: boolean,
): Promise<boolean> {
  await context.ready;
  // JupyterLite's kernel ends with its page, and never answers this request.
  let live: string[] = [];
  if (!isSite && content.widgets.some((cell) => modelsIn(cell).length)) {
    await sessionContext.ready;
    const kernel = sessionContext.session?.kernel;
    const reply = await kernel?.requestCommInfo({ target_name: "jupyter.widget" });
    live = Object.keys(reply?.content.comms ?? {});
  }
  const { dirty } = context.model;
  showPictures(content.widgets, live, isLesson);
  context.model.dirty = dirty;
  return content.widgets.flatMap(modelsIn).some((id) => live.includes(id));
}
