/** Where a widget is in its notebook. */

import type { HostedModel } from "../compat/lateStart";
import type { KeepRequest } from "../runtime/generated";
import type { Cell } from "./api";
import { modelsIn } from "./pictures";

export async function findPlace(
  cells: readonly Cell[],
  model: HostedModel,
): Promise<Pick<KeepRequest, "place" | "cell"> | null> {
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

/** In order, and looking into boxes. */
async function oursAmong(ids: string[], hosted: HostedModel): Promise<string[]> {
  const manager = hosted.widget_manager;
  // `get_model` would wait two seconds for one whose kernel has ended.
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
