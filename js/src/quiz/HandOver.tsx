/** The end of a quiz: the pupil's name, and the work as a file or a code for the teacher. */

import { createContext, type ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { saveWork } from "../components/files";
import { HandInCode } from "../components/HandInCode";
import { useWords } from "../components/hooks";
import { Notice } from "../components/Panel";
import type { StageProps } from "./Exercise";

/** On a page that several pupils share: archives this pupil's work, and starts the next's. */
export const NextPupil = createContext<(() => void) | null>(null);

/** The pupil's name, and a field for it unless it is fixed. */
export function useName({ channel, quiz, isPart }: StageProps) {
  const { t } = useWords();
  const [typed, setTyped] = useState<string | null>(null);
  const pupil = typed ?? quiz.pupil;
  // On a shared device, the next pupil mustn't put their name on work that is already signed.
  const [isSigned, setSigned] = useState(!!quiz.pupil);
  const isFixed = (useContext(NextPupil) ?? quiz.test?.handed_in) && isSigned;
  const field = !isPart && !isFixed && (
    <label class="field">
      {t("Your name, to hand it in")}
      <input
        dir="auto"
        value={pupil}
        autocomplete="off"
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => void channel.ask({ type: "sign", pupil: event.currentTarget.value })}
      />
    </label>
  );
  return { pupil, field, fix: () => setSigned(true) };
}

interface Props extends StageProps {
  /** What goes above the name. */
  children: ComponentChildren;
  /** The button that starts again. */
  restart: ComponentChildren;
}

export function HandOver(props: Props) {
  const { channel, quiz, banner, isPart, onward, children, restart } = props;
  const { t } = useWords();
  const { pupil, field, fix } = useName(props);
  const [coded, setCoded] = useState<{ pupil: string; save: string }>();
  const get = async (use: (save: string) => void) => {
    const reply = await channel.ask({ type: "download", pupil });
    if (!reply?.file) return;
    use(reply.file);
    fix();
  };
  return (
    <>
      <div class="feedback">
        {children}
        {field}
        {coded?.pupil === pupil && <HandInCode save={coded.save} />}
      </div>
      {banner || <Notice channel={channel} />}
      <div class="actions wraps">
        {onward}
        {!isPart && (
          <>
            <Button
              label={t("Download results")}
              isPrimary={!!quiz.test}
              isMain
              onClick={() => void get((save) => saveWork(pupil, quiz.title || t("Quiz"), save))}
            />
            <Button
              label={t("Get a code")}
              onClick={() => void get((save) => setCoded({ pupil, save }))}
            />
          </>
        )}
        {restart}
      </div>
    </>
  );
}
