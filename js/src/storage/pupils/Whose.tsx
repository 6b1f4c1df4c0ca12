import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../../components/words";
import { NameField } from "./NameField";
import css from "./whose.css";

/** Somebody's work on what the page shows, stored on this device. */
export interface Attempt {
  id: string;
  pupil: string;
  updated: number;
}

interface Props {
  pupil: string;
  /** Whether there is anything that the next person shouldn't take for theirs. */
  hasWork: boolean;
  /** Newest first. */
  others: Attempt[];
  isChoosing: boolean;
  isBusy?: boolean;
  error?: string;
  /** Left out where the name is asked for elsewhere. */
  onSign?: (pupil: string) => void;
  onChoosing: (isChoosing: boolean) => void;
  /** With null, a new attempt. */
  onSwitch: (id: string | null) => void;
}

/** Says whose work a page shows, and lets the next person have their own. */
export function Whose(props: Props) {
  const { isChoosing, error } = props;
  const root = useRef<HTMLDivElement>(null);
  const was = useRef(isChoosing);
  useLayoutEffect(() => {
    // Never as the page opens, which would scroll a frame's host. Nor to a field: it has a keyboard.
    if (was.current !== isChoosing) root.current?.querySelector("button")?.focus();
    was.current = isChoosing;
  }, [isChoosing]);
  return (
    <div class="whose" ref={root}>
      <style>{css}</style>
      {isChoosing ? <Choice {...props} /> : <Line {...props} />}
      {error && <p role="alert">{error}</p>}
    </div>
  );
}

function Line({ pupil, hasWork, others, onSign, onChoosing }: Props) {
  const { t } = useWords();
  // The field stays for whoever typed in it. Anyone else would put their name to another's work.
  const [isTyping, setTyping] = useState(false);
  return (
    <div class="line">
      {onSign && (isTyping || !pupil) ? (
        <NameField pupil={pupil} onSign={onSign} onType={() => setTyping(true)} />
      ) : (
        <p>{pupil && t("This is {name}'s work.", { name: pupil })}</p>
      )}
      {(hasWork || others.length > 0) && (
        <button onClick={() => onChoosing(true)}>{t("Not you?")}</button>
      )}
    </div>
  );
}

function Choice({ pupil, hasWork, others, isBusy, onChoosing, onSwitch }: Props) {
  const { t, language } = useWords();
  const carryOn = (name: string) => (name ? t("Carry on as {name}", { name }) : t("Carry on"));
  const times = new Intl.DateTimeFormat([navigator.language, language], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <section aria-labelledby="whose-title">
      <h2 id="whose-title">{t("Who is working?")}</h2>
      {hasWork && (
        <p>
          {pupil
            ? t("{name} has begun this on this device.", { name: pupil })
            : t("Someone has begun this on this device, and gave no name.")}
        </p>
      )}
      <fieldset disabled={isBusy}>
        <div class="pair">
          <button class="main" onClick={() => onChoosing(false)}>
            {carryOn(pupil)}
          </button>
          <button class="main" onClick={() => onSwitch(null)}>
            {t("Start as someone else")}
          </button>
        </div>
        <small role="status">
          {isBusy ? t("Getting it ready…") : t("Everyone's work is kept, whichever you choose.")}
        </small>
        {others.length > 0 && (
          <details open={others.length <= 3}>
            <summary>{t("Others who worked here")}</summary>
            <ul>
              {others.map(({ id, pupil: name, updated }) => (
                <li key={id}>
                  <button onClick={() => onSwitch(id)}>
                    {name ? carryOn(name) : t("Carry on with unnamed work")}{" "}
                    <small>{times.format(updated)}</small>
                  </button>
                </li>
              ))}
            </ul>
          </details>
        )}
      </fieldset>
    </section>
  );
}
