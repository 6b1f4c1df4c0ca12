/** The few parts of JupyterLab's API that the lesson plugin uses. */

import type { DocumentRegistry } from "../compat/lostModels";

interface Signal<Value = unknown> {
  connect(slot: (sender: unknown, value: Value) => void): void;
}

interface Hideable {
  setHidden(isHidden: boolean): void;
}

export interface KernelMessage {
  header: { msg_id: string; msg_type: string };
  parent_header: { msg_id?: string };
  content: { code?: string; comm_id?: string; execution_state?: string; ename?: string };
}

export interface Kernel {
  anyMessage: Signal<{ msg: KernelMessage }>;
  requestCommInfo(content: { target_name: string }): Promise<{ content: { comms?: object } }>;
}

export interface Notebook {
  cells: {
    cell_type: string;
    source: string | string[];
    metadata?: { jupyter?: { source_hidden?: boolean } };
    outputs?: Output[];
  }[];
  metadata: { yahtzee_widget?: { shipped?: string[] } };
}

export interface Output {
  data?: Record<string, unknown>;
  metadata?: Record<string, unknown>;
}

export interface Cell {
  node: HTMLElement;
  model: {
    id: string;
    type: string;
    executionCount?: number | null;
    sharedModel: { getSource(): string };
    outputs?: {
      length: number;
      get(index: number): Output & { trusted: boolean; toJSON(): Output };
      set(index: number, output: Output): void;
    };
  };
}

export interface Typesetter {
  typeset(node: HTMLElement): unknown;
}

export interface NotebookPanel {
  node: HTMLElement;
  toolbar: Hideable & { node: HTMLElement };
  isDisposed: boolean;
  disposed: Signal;
  revealed: Promise<void>;
  context: {
    path: string;
    ready: Promise<void>;
    contentsModel: { writable: boolean } | null;
    save(): Promise<void>;
    model: { dirty: boolean; contentChanged: Signal; toJSON(): Notebook };
  };
  sessionContext: {
    ready: Promise<void>;
    session: { kernel: Kernel | null } | null;
    kernelChanged: Signal;
    statusChanged: Signal<string>;
    restartKernel(): Promise<void>;
  };
  content: {
    widgets: readonly Cell[];
    activeCellIndex: number;
    scrollToItem(index: number, align?: "start"): Promise<void>;
    rendermime?: { latexTypesetter: Typesetter | null };
  };
}

export interface Contents {
  get<Content = Notebook>(
    path: string,
    options: { content: boolean; format?: "text" },
  ): Promise<{ content: Content }>;
  save(
    path: string,
    model: { type: string; format?: string; content?: Notebook | string },
  ): Promise<unknown>;
  rename(path: string, newPath: string): Promise<unknown>;
  delete(path: string): Promise<void>;
}

export interface App {
  restored: Promise<void>;
  commands: {
    execute(command: string, values?: object): Promise<unknown>;
    isToggled(command: string): boolean;
    commandExecuted: Signal<{ id: string }>;
    processKeydownEvent(event: KeyboardEvent): void;
  };
  docRegistry: DocumentRegistry;
  serviceManager: { contents: Contents };
  shell: { currentWidget: Partial<NotebookPanel> | null; currentChanged?: Signal; menu?: Hideable };
}

/** A value from the settings that the server, or JupyterLite, wrote into the page. */
export function pageOption(name: string): unknown {
  const text = document.getElementById("jupyter-config-data")?.textContent ?? "{}";
  return (JSON.parse(text) as Record<string, unknown>)[name];
}

/** A path with each of its names made fit for an address. */
export const quoted = (path: string) => path.split("/").map(encodeURIComponent).join("/");
