import { useLayoutEffect, useState } from "preact/hooks";
import { openQuiz, type QuizChannel } from "../../../quiz/channel";
import { Quiz } from "../../../quiz/Quiz";
import { WorkerModel } from "../../../runtime/workerModel";
import { useTeaching } from "../teaching";

/** The quiz as a pupil gets it. Nothing of it is stored. */
export function Preview({ document }: { document: string }) {
  const { python } = useTeaching();
  const [channel, setChannel] = useState<QuizChannel>();
  useLayoutEffect(() => {
    let opened: QuizChannel | undefined;
    const model = new WorkerModel(
      python.worker,
      { _state: { kind: "quiz", revision: 0 } },
      {
        wanted: () => ({
          link: "",
          resumed: document,
          latest: null,
          language: python.language,
          isSeen: false,
        }),
        updated: () => setChannel((opened ??= openQuiz(model))),
      },
    );
    return () => {
      opened?.close();
      model.close();
    };
  }, [python, document]);
  return <div class="preview">{channel && <Quiz channel={channel} />}</div>;
}
