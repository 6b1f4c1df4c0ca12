/** A quiz with a controller of its own, beside whatever else the page shows. */

import { useLayoutEffect, useState } from "preact/hooks";
import { WorkerModel, type Owner, type PythonWorker } from "../runtime/workerClient";
import { openQuiz, type QuizChannel } from "./channel";

/** Opens the quiz in `file`, and stores no answers. Undefined until Python has opened it. */
export function useOwnQuiz(worker: PythonWorker, language: string, file: string) {
  const [channel, setChannel] = useState<QuizChannel>();
  useLayoutEffect(() => {
    let opened: QuizChannel | undefined;
    let resumed = file; // The latest save, in case Python restarts.
    const owner: Owner = {
      wanted: () => ({ link: "", resumed, latest: null, language, isSeen: false }),
      updated(_, save) {
        resumed = save ?? resumed;
        setChannel((opened ??= openQuiz(model)));
      },
    };
    const model = new WorkerModel(worker, {}, owner);
    return () => {
      opened?.close();
      model.close();
    };
  }, [worker, language, file]);
  return channel;
}
