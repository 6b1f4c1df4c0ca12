/** The few parts of JupyterLab's API that the lesson plugin uses. */

interface Signal {
  connect(slot: () => void): void;
}

export interface Kernel {
  requestCommInfo(content: { target_name: string }): Promise<{ content: { comms?: object } }>;
}

export interface NotebookPanel {
  revealed: Promise<void>;
  context: { path: string; ready: Promise<void> };
  sessionContext: { ready: Promise<void>; session: { kernel: Kernel | null } | null };
  content: { activeCellIndex: number; scrollToItem(index: number): Promise<void> };
}

export interface App {
  restored: Promise<void>;
  commands: { execute(command: string): Promise<unknown> };
  shell: { currentWidget: Partial<NotebookPanel> | null; currentChanged?: Signal };
}

/** A value from the settings that the server wrote into the page. */
export function pageOption(name: string): unknown {
  const text = document.getElementById("jupyter-config-data")?.textContent ?? "{}";
  return (JSON.parse(text) as Record<string, unknown>)[name];
}
