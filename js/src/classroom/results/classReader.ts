import type { ClassListState, ClassState, SentFile } from "../../runtime/generated";
import { base64Of, documentPart } from "../../components/files";
import { Store } from "../../components/notifier";
import type { Translator } from "../../components/translator";
import type { Python } from "../../runtime/python";
import type { Picked } from "./dropped";

/** What a page's Python can hold. `read_class` takes more. */
const MOST_MB = 200;

/** What only the teacher can say. `mark_class` in Python explains each. */
export interface Choices {
  class_list: string | null;
  name_columns: (string | number)[];
  names: Record<string, string>;
}

interface State {
  files: Picked[];
  choices: Choices;
  /** How much has been read, while it is being read. */
  share: number | null;
  classList: ClassListState | null;
  results: ClassState | null;
  error: string;
}

const NO_CHOICES: Choices = { class_list: null, name_columns: [], names: {} };
const NOTHING: State = {
  files: [],
  choices: NO_CHOICES,
  share: null,
  classList: null,
  results: null,
  error: "",
};
const isLooseSheet = ({ path }: Picked) => /^[^/]*\.([ct]sv|xls[xm]?|ods|numbers)$/i.test(path);
const partOf = ({ path, file }: Picked) => (/\.zip$/i.test(path) ? file : documentPart(file));
const sent = async (one: Picked): Promise<SentFile> => ({
  name: one.path,
  data: await base64Of(partOf(one)),
});

/** A class's files and their results. They outlast a change of tab, and are never stored. */
export class ClassReader extends Store<State> {
  state = NOTHING;

  /** Goes up with each request, so that the answer to an earlier one is ignored. */
  private turn = 0;
  /** The files that Python has read. After a failure, they aren't those on screen. */
  private inPython: Picked[] | null = null;

  constructor(private readonly python: Python) {
    super();
  }

  clear(): void {
    this.turn++;
    this.set(NOTHING);
  }

  /** Adds to those that it has. A spreadsheet that is added by itself becomes the class list. */
  async add(more: Picked[], words: Translator): Promise<void> {
    // A corrected class list replaces the old one. Pupils' files may share a name.
    const key = (one: Picked) =>
      isLooseSheet(one) ? one.path : `${one.path} ${one.file.size} ${one.file.lastModified}`;
    const all = [...this.state.files, ...more];
    const files = [...new Map(all.map((one) => [key(one), one])).values()];
    if (files.reduce((sum, one) => sum + partOf(one).size, 0) > MOST_MB * 1e6) {
      const { t } = words;
      const error = t("That is over {size} MB. Unpack it, and drop the folder.", { size: MOST_MB });
      this.set({ error });
      return;
    }
    const [sheet, another] = more.filter(isLooseSheet);
    const fresh = sheet && { ...NO_CHOICES, class_list: another ? null : sheet.path };
    await this.update(files, fresh ?? this.state.choices, words);
  }

  choose(change: Partial<Choices>, words: Translator): Promise<void> {
    return this.update(this.state.files, { ...this.state.choices, ...change }, words);
  }

  /** If anything fails, what was on screen stays. */
  private async update(files: Picked[], choices: Choices, words: Translator): Promise<void> {
    const before = this.state;
    const turn = ++this.turn;
    this.set({ files, choices, error: "" });
    let error = files === this.inPython ? "" : await this.read(files, turn, words);
    if (!error && turn === this.turn) {
      const answer = await this.python.ask({ type: "mark_class", ...choices });
      error = answer.error ?? "";
      if (!error && turn === this.turn) {
        this.set({ share: null, classList: answer.class_list, results: answer.results });
      }
    }
    if (error && turn === this.turn) {
      this.inPython = null;
      this.set({ ...before, share: null, error });
    }
  }

  /** Returns why they couldn't be read, if they couldn't. */
  private async read(files: Picked[], turn: number, { t }: Translator): Promise<string> {
    this.inPython = null;
    this.set({ share: 0 });
    let request;
    try {
      request = { files: await Promise.all(files.map(sent)) };
    } catch {
      return t("The browser couldn't read those files. Check that they are still there.");
    }
    if (turn !== this.turn) return "";
    let answer = await this.python.ask({ type: "read_files", ...request });
    while (turn === this.turn && !answer.error && answer.share !== 1) {
      this.set({ share: answer.share });
      answer = await this.python.ask({ type: "read_on" });
    }
    if (turn === this.turn) this.inPython = files;
    return answer.error ?? "";
  }
}
