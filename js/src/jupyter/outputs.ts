/**
 * Finds our widgets among a notebook's outputs, and keeps each one's picture, which is shown
 * wherever the widget has no kernel.
 */

import type { HostedModel } from "../compat/anywidget";
import { editBeforeSaving, WIDGET_VIEW } from "../compat/jupyterlab";
import type { AutosaveRequest } from "../runtime/generated";
import type { Cell, NotebookPanel, Output } from "./api";

/** The window event by which a widget tells our extension, a separate bundle, that it is shown. */
export const SHOWN = "yahtzee-widget-shown";

export interface Shown {
  model: HostedModel;
  /** Shows under the widget why its work isn't being saved. "" clears the warning. */
  warn: (text: string) => void;
}

const SVG = "image/svg+xml";
/** The metadata key that marks an output as our widget's. widgets/myst.py has the same key. */
const OURS = "yahtzee_widget_picture";

/** The widgets that have been shown, by id. Each keeps its last picture if the kernel ends. */
const models = new Map<string, HostedModel>();

const modelOf = ({ data }: Output) =>
  (data?.[WIDGET_VIEW] as { model_id?: string } | undefined)?.model_id;

const outputsOf = ({ model: { outputs } }: Cell) =>
  outputs ? Array.from({ length: outputs.length }, (_, index) => outputs.get(index)) : [];

const modelsIn = (cell: Cell) => outputsOf(cell).flatMap((output) => modelOf(output) ?? []);

export const showsWidget = (cell: Cell, id: string) => modelsIn(cell).includes(id);

/** Our widgets among a cell's outputs. One that has yet to be drawn is undefined. */
export const modelsShownIn = (cell: Cell) =>
  outputsOf(cell)
    .filter((output) => modelOf(output) && output.metadata?.[OURS])
    .map((output) => models.get(modelOf(output) ?? ""));

export const showsOurs = (cell: Cell) => modelsShownIn(cell).length > 0;

/** An output's own picture dates from when its cell ran. The widget has the current one. */
function withLatestPicture<Same extends Output>(output: Same): Same {
  const picture = models.get(modelOf(output) ?? "")?.get("_picture");
  return picture ? { ...output, data: { ...output.data, [SVG]: picture } } : output;
}

export function followPicture(model: HostedModel): void {
  models.set(model.get("_comm_id") as string, model);
}

/** Saves each widget's current picture with the notebook, without changing what is on screen. */
export function saveLatestPictures({ context: { model } }: NotebookPanel): void {
  editBeforeSaving(model, ({ cells }) => {
    for (const cell of cells) cell.outputs &&= cell.outputs.map(withLatestPicture);
  });
}

/** Replaces each widget that isn't `live` by its picture. In a lesson, its text will do too. */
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

/** Call when a notebook opens. Resolves to whether any of its widgets is still live. */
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

/** Where a widget is in its notebook. `twin` counts the earlier cells that have the same code. */
export async function findPlace(
  cells: readonly Cell[],
  model: HostedModel,
): Promise<Pick<AutosaveRequest, "place" | "cell"> | null> {
  const own = model.get("_comm_id") as string;
  const sources: string[] = [];
  for (const cell of cells.filter(({ model }) => model.type === "code")) {
    const source = cell.model.sharedModel.getSource();
    const twin = sources.filter((other) => other === source).length;
    sources.push(source);
    const ordinal = (await oursAmong(modelsIn(cell), model)).indexOf(own);
    if (ordinal < 0) continue;
    return { place: { source, twin, ordinal }, cell: `${cell.model.id}.${ordinal}` };
  }
  return null;
}

/** The ids of our widgets among `ids`, in order, including those inside layout boxes. */
async function oursAmong(ids: string[], hosted: HostedModel): Promise<string[]> {
  const manager = hosted.widget_manager;
  // `get_model` would wait two seconds for a model whose kernel has ended.
  const found = ids
    .filter((id) => manager?.has_model?.(id) ?? true)
    .map(async (id) => {
      const model = await manager?.get_model(id).catch(() => undefined);
      const children = (model?.get("children") ?? []) as { model_id: string }[];
      const inside = children.map((child) => child.model_id);
      return model?.get("_comm_id") ? [id] : oursAmong(inside, hosted);
    });
  return (await Promise.all(found)).flat();
}
