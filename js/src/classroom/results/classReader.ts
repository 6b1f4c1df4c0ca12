/** Collects the files that a teacher drops or picks, and has Python read and mark them. */

import { base64Of, limitedToDocumentSize } from "../../components/files";
import { Store } from "../../components/notifier";
import type { Translator } from "../../components/translator";
import type { ClassListState, ClassState, SentFile } from "../../runtime/generated";
import type { Python } from "../../runtime/workerClient";

/** The most that Python in a browser can hold. `read_class` accepts more. */
const MOST_MB = 200;

/** The teacher's answers about the class list. `mark_class` in Python explains each field. */
export interface ClassChoices {
  class_list: string | null;
  name_columns: (string | number)[];
  names: Record<string, string>;
}

interface State {
  files: PickedFile[];
  choices: ClassChoices;
  /** The share of the files that Python has read, from 0 to 1. Null when it isn't reading. */
  share: number | null;
  classList: ClassListState | null;
  results: ClassState | null;
  error: string;
}

const NO_CHOICES: ClassChoices = { class_list: null, name_columns: [], names: {} };
const EMPTY: State = {
  files: [],
  choices: NO_CHOICES,
  share: null,
  classList: null,
  results: null,
  error: "",
};
/** The endings of `ENDINGS` in spreadsheets.py. */
const SHEET = /\.([ct]sv|xls[xm]?|ods|numbers)$/i;
/** A spreadsheet outside any folder is probably a class list, or a form's answers. */
const isSpreadsheet = ({ path }: PickedFile) => SHEET.test(path) && !path.includes("/");
/** A text or a spreadsheet may be full of codes. It is cut just over `MOST_TEXT` in sources.py. */
function bytesToSend({ path, file }: PickedFile): Blob {
  if (/\.zip$/i.test(path)) return file;
  const isText = SHEET.test(path) || /\.(txt|html?)$/i.test(path);
  return isText ? file.slice(0, 20_000_001) : limitedToDocumentSize(file);
}
const encode = async (one: PickedFile): Promise<SentFile> => ({
  name: one.path,
  data: await base64Of(bytesToSend(one)),
});

/** A class's files and results. They survive a switch to another tab, and are never stored. */
export class ClassReader extends Store<State> {
  state = EMPTY;

  /** Numbers the requests, so that the answer to an earlier request can be ignored. */
  private latestId = 0;
  /** The files that Python holds. Null while it is reading, and after a failure. */
  private filesInPython: PickedFile[] | null = null;
  /** The paths of those in which it found codes. */
  private withCodes: string[] = [];
  private pasteCount = 0;

  constructor(private readonly python: Python) {
    super();
  }

  clear(): void {
    this.latestId++;
    this.pasteCount = 0;
    this.set(EMPTY);
  }

  paste(text: string, words: Translator): Promise<void> {
    const { t } = words;
    const path = t("Pasted text {number}", { number: ++this.pasteCount }) + ".txt";
    return this.add([{ path, file: new File([text], path) }], words);
  }

  /** Adds files. A single spreadsheet outside any folder, with no codes, becomes the class list. */
  async add(more: PickedFile[], words: Translator): Promise<void> {
    // A newer spreadsheet replaces the one of that name. Pupils' files may share a name, and are
    // all kept.
    const key = (one: PickedFile) =>
      isSpreadsheet(one) ? one.path : `${one.path} ${one.file.size} ${one.file.lastModified}`;
    const all = [...this.state.files, ...more];
    const files = [...new Map(all.map((one) => [key(one), one])).values()];
    if (files.reduce((sum, one) => sum + bytesToSend(one).size, 0) > MOST_MB * 1e6) {
      const { t } = words;
      const error = t("That is over {size} MB. Unzip it, and drop the folder here.", {
        size: MOST_MB,
      });
      this.set({ error });
      return;
    }
    await this.update(files, this.state.choices, words, more.filter(isSpreadsheet));
  }

  choose(change: Partial<ClassChoices>, words: Translator): Promise<void> {
    return this.update(this.state.files, { ...this.state.choices, ...change }, words);
  }

  /** Reads and marks the files. If anything fails, the previous results stay on screen. */
  private async update(
    files: PickedFile[],
    choices: ClassChoices,
    words: Translator,
    newSheets: PickedFile[] = [],
  ): Promise<void> {
    const before = this.state;
    const requestId = ++this.latestId;
    this.set({ files, choices, error: "" });
    let error = files === this.filesInPython ? "" : await this.read(files, requestId, words);
    if (!error && requestId === this.latestId) {
      const [list, another] = newSheets.filter(({ path }) => !this.withCodes.includes(path));
      if (list) choices = { ...NO_CHOICES, class_list: another ? null : list.path };
      const answer = await this.python.ask({ type: "mark_class", ...choices });
      error = answer.error ?? "";
      if (!error && requestId === this.latestId) {
        this.set({ choices, share: null, classList: answer.class_list, results: answer.results });
      }
    }
    if (error && requestId === this.latestId) {
      this.filesInPython = null;
      this.set({ ...before, share: null, error });
    }
  }

  /** Sends the files to Python. Resolves to an error message, or to "" if they were read. */
  private async read(files: PickedFile[], requestId: number, { t }: Translator): Promise<string> {
    this.filesInPython = null;
    this.set({ share: 0 });
    let request;
    try {
      request = { files: await Promise.all(files.map(encode)) };
    } catch {
      return t("The browser couldn't read those files. Check that they are still there.");
    }
    if (requestId !== this.latestId) return "";
    let answer = await this.python.ask({ type: "read_files", ...request });
    while (requestId === this.latestId && !answer.error && answer.share !== 1) {
      this.set({ share: answer.share });
      answer = await this.python.ask({ type: "read_on" });
    }
    if (requestId === this.latestId) {
      this.filesInPython = files;
      this.withCodes = answer.with_codes ?? [];
    }
    return answer.error ?? "";
  }
}

/** A file with its path, since the folders may name the pupil. */
interface PickedFile {
  path: string;
  file: File;
}

export const pickedFiles = (files: FileList | null): PickedFile[] =>
  [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

export async function droppedFiles({ items, files }: DataTransfer): Promise<PickedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length ? (await Promise.all(entries.map(filesIn))).flat() : pickedFiles(files);
}

async function filesIn(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[] = [];
  // `readEntries` returns a folder's entries in batches, and then an empty batch.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!batch.length) return found;
    found.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}
