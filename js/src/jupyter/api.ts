/** The parts of JupyterLab's API that our extension uses, and small helpers on top of them. */

interface Signal<Value = unknown> {
  connect(slot: (sender: unknown, value: Value) => void): void;
}

interface Hideable {
  setHidden(isHidden: boolean): void;
}

export interface KernelMessage {
  header: { msg_id: string; msg_type: string };
  parent_header: { msg_id?: string };
  metadata?: { cellId?: string };
  content: {
    code?: string;
    comm_id?: string;
    execution_state?: string;
    ename?: string;
    status?: string;
  };
}

export interface Kernel {
  anyMessage: Signal<{ msg: KernelMessage }>;
  requestCommInfo(content: { target_name: string }): Promise<{ content: { comms?: object } }>;
}

export interface WrittenCell {
  cell_type: string;
  source: string;
  metadata?: { jupyter?: { source_hidden?: boolean }; tags?: unknown };
  attachments?: object;
}

export interface Notebook {
  cells: (Omit<WrittenCell, "source"> & { source: string | string[]; outputs?: Output[] })[];
  metadata: { yahtzee_widget?: { shipped?: string[] } };
  nbformat_minor?: number;
}

interface SharedText {
  getSource(): string;
  setSource(source: string): void;
}

export interface SharedCell extends SharedText, Pick<WrittenCell, "cell_type" | "attachments"> {
  getMetadata(): WrittenCell["metadata"];
}

interface SharedNotebook {
  cells: SharedCell[];
  insertCells(index: number, cells: WrittenCell[]): unknown;
  deleteCellRange(from: number, to: number): void;
  getMetadata(key: string): unknown;
  setMetadata(key: string, value: unknown): void;
}

/** The model of a notebook or of a text file. */
export interface DocumentModel {
  dirty: boolean;
  collaborative?: boolean;
  contentChanged: Signal;
  sharedModel: SharedNotebook | SharedText;
  toJSON(): Notebook;
  toString(): string;
}

export interface StoredFile {
  content: Notebook | string;
  last_modified: string;
  hash?: string;
  writable: boolean;
}

export interface DocumentContext {
  path: string;
  ready: Promise<void>;
  model: DocumentModel;
  /** The file as this tab last read or wrote it, less its content. */
  contentsModel: Omit<StoredFile, "content"> | null;
  sessionContext: { statusChanged: Signal<string> };
  isDisposed: boolean;
  disposed: Signal;
  save(): Promise<void>;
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
  context: DocumentContext;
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
    rendermime?: {
      latexTypesetter: Typesetter | null;
      mimeTypes: readonly string[];
      createRenderer(mimeType: string): { dispose(): void };
    };
  };
}

export interface Contents {
  fileChanged: Signal<Record<"oldValue" | "newValue", { path?: string } | null>>;
  get(
    path: string,
    options: { content: boolean; hash?: boolean; format?: string },
  ): Promise<StoredFile>;
  save(path: string, model: { type: string; format?: string; content?: unknown }): Promise<unknown>;
  rename(path: string, newPath: string): Promise<unknown>;
  delete(path: string): Promise<void>;
}

export interface App {
  restored: Promise<void>;
  commands: {
    execute(command: string, values?: object): Promise<unknown>;
    hasCommand(command: string): boolean;
    isToggled(command: string): boolean;
    commandExecuted: Signal<{ id: string }>;
    processKeydownEvent(event: KeyboardEvent): void;
  };
  docRegistry: {
    addWidgetExtension(
      factory: string,
      extension: { createNew(widget: { node: HTMLElement }, context: DocumentContext): void },
    ): unknown;
  };
  serviceManager: { contents: Contents };
  shell: { currentWidget: Partial<NotebookPanel> | null; menu?: Hideable };
}

/** A value from the settings that the server, or JupyterLite, wrote into the page. */
export function pageOption(name: string): unknown {
  const text = document.getElementById("jupyter-config-data")?.textContent ?? "{}";
  return (JSON.parse(text) as Record<string, unknown>)[name];
}

/** Encodes each part of a path for a URL. */
export const quoted = (path: string) => path.split("/").map(encodeURIComponent).join("/");

/** Calls `use` with each notebook as it opens, before any of its widgets is drawn. */
export function onEachNotebook(app: App, use: (panel: NotebookPanel) => void): void {
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew: (panel) => use(panel as NotebookPanel),
  });
}

/** Jupyter's own setting, Autosave Documents. An app that lacks the setting counts as on. */
export function isAutosaveOn({ commands }: App): boolean {
  const setting = "docmanager:toggle-autosave";
  return !commands.hasCommand(setting) || commands.isToggled(setting);
}
