import type { Request, TeachAnswer, TeachAction } from "./generated";
import type { PythonWorker } from "./pythonWorker";

export type Answer = TeachAnswer & { error?: string };

/** Requests that need no controller. Each is answered, even if Python must be started again first. */
export class Python {
  constructor(
    readonly worker: PythonWorker,
    readonly language: string,
  ) {}

  ask(teach: TeachAction): Promise<Answer> {
    return this.request({ teach: { ...teach, language: this.language } });
  }

  /** For each stored document, why it can't be opened, or "". */
  async checkSaves(saves: string[]): Promise<string[]> {
    const { problems } = await this.request({ check: { saves, language: this.language } });
    return problems as string[];
  }

  private request(asked: Omit<Request, "id">): Promise<Record<string, unknown>> {
    const { worker } = this;
    return new Promise((resolve) => {
      const send = () => worker.request({ id, ...asked });
      const id = worker.attach({
        started: send,
        receive({ traits }) {
          worker.detach(id);
          resolve(traits);
        },
      });
      send();
    });
  }
}
