/** On a shared device: says which pupil's work a page shows, and lets the next pupil take over. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSource, useWords } from "../components/hooks";
import { Store } from "../components/notifier";
import css from "./pupilPicker.css";

/** As `LONGEST_NAME` in Python. */
const LONGEST_NAME = 100;
const TYPING_PAUSE_MS = 600;

/** One pupil's stored work on the page's lesson, quiz or class game. */
export interface PupilWork {
  id: string;
  pupil: string;
  updated: number;
}

/** The pupils who have worked on a page on this device. */
export interface Pupils {
  /** The name on the current work, or "". */
  readonly pupil: string;
  /** Whether there is current work that the next pupil could mistake for their own. */
  readonly hasWork: boolean;
  /** All but the current work, newest first. */
  others(): PupilWork[] | Promise<PupilWork[]>;
  /**
   * Makes another pupil's work current, or with null starts new work. The current work stays
   * stored. False if that couldn't be done, in which case nothing has changed.
   */
  switchTo(id: string | null): boolean | Promise<boolean>;
}

interface SwitchState {
  /** Null once it is settled who is working. */
  step: "asking" | "switching" | null;
  /** How many times another pupil has taken over. As a `key`, it resets what the last one typed. */
  switches: number;
  hasFailed: boolean;
}

/** The steps of changing pupils, which are the same on every page. */
export class PupilSwitch extends Store<SwitchState> {
  state: SwitchState;

  /** Give `reload` if the page must load again to show the next pupil's work. */
  constructor(
    readonly pupils: Pupils,
    asksAtOnce: boolean,
    private readonly reload?: () => void,
  ) {
    super();
    this.state = { step: asksAtOnce ? "asking" : null, switches: 0, hasFailed: false };
  }

  ask(): void {
    this.set({ step: "asking" });
  }

  carryOn(): void {
    this.set({ step: null });
  }

  /** `id` is as for `Pupils.switchTo`. */
  async choose(id: string | null): Promise<void> {
    const { step, switches } = this.state;
    this.set({ step: "switching", hasFailed: false });
    if (!(await this.pupils.switchTo(id))) this.set({ step, hasFailed: true });
    else if (this.reload) this.reload();
    else this.set({ step: null, switches: switches + 1 });
  }
}

interface Props {
  pupilSwitch: PupilSwitch;
  error?: string;
  /** A game between friends, which nobody would call work. */
  isForFun?: boolean;
  /** Leave this out if the name is fixed, or is asked for elsewhere. */
  onSign?: (pupil: string) => void;
}

type PartProps = Props & { others: PupilWork[] };

export function PupilPicker(props: Props) {
  const { pupilSwitch, error } = props;
  const { pupils } = pupilSwitch;
  const isOpen = !!useSource(pupilSwitch).step;
  const [others, setOthers] = useState<PupilWork[]>([]);
  useEffect(() => {
    void Promise.resolve(pupils.others()).then(setOthers);
  }, [pupils, pupils.hasWork, isOpen]);
  const root = useRef<HTMLDivElement>(null);
  const wasOpen = useRef(isOpen);
  useLayoutEffect(() => {
    // Taking the focus on load would scroll a frame's host, and a field would open a keyboard.
    if (wasOpen.current !== isOpen) root.current?.querySelector("button")?.focus();
    wasOpen.current = isOpen;
  }, [isOpen]);
  const Part = isOpen ? Question : CurrentPupil;
  return (
    <div class="pupil-picker" ref={root}>
      <style>{css}</style>
      <Part {...props} others={others} />
      {error && <p role="alert">{error}</p>}
    </div>
  );
}

function CurrentPupil({ pupilSwitch, others, isForFun, onSign }: PartProps) {
  const { t } = useWords();
  const { pupil, hasWork } = pupilSwitch.pupils;
  // Only the pupil who typed the name keeps the field, so that nobody signs another's work.
  const [isTyping, setTyping] = useState(false);
  return (
    <div class="line">
      {onSign && (isTyping || !pupil) ? (
        <NameField pupil={pupil} onSign={onSign} onType={() => setTyping(true)} />
      ) : (
        <p>
          {pupil &&
            (isForFun
              ? t("This is {name}'s game.", { name: pupil })
              : t("This is {name}'s work.", { name: pupil }))}
        </p>
      )}
      {(hasWork || others.length > 0) && (
        <button onClick={() => pupilSwitch.ask()}>{t("Not you?")}</button>
      )}
    </div>
  );
}

function Question({ pupilSwitch, others, isForFun }: PartProps) {
  const { pupil, hasWork } = pupilSwitch.pupils;
  const isBusy = pupilSwitch.state.step === "switching";
  const { t, language } = useWords();
  const carryOn = (name: string) => (name ? t("Carry on as {name}", { name }) : t("Carry on"));
  const times = new Intl.DateTimeFormat([navigator.language, language], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <section aria-labelledby="pupil-picker-title">
      <h2 id="pupil-picker-title">{isForFun ? t("Who is playing?") : t("Who is working?")}</h2>
      {hasWork && (
        <p>
          {pupil
            ? t("{name} has already started here.", { name: pupil })
            : t("Someone has already started here, and gave no name.")}
        </p>
      )}
      <fieldset disabled={isBusy}>
        <div class="pair">
          <button class="main" onClick={() => pupilSwitch.carryOn()}>
            {carryOn(pupil)}
          </button>
          <button class="main" onClick={() => void pupilSwitch.choose(null)}>
            {t("Start as someone else")}
          </button>
        </div>
        <small role="status">
          {isBusy ? t("Getting it ready…") : t("Nothing is lost, whichever you choose.")}
        </small>
        {others.length > 0 && (
          <details open={others.length <= 3}>
            <summary>{t("Others on this device")}</summary>
            <ul>
              {others.map(({ id, pupil: name, updated }) => (
                <li key={id}>
                  <button onClick={() => void pupilSwitch.choose(id)}>
                    {name ? carryOn(name) : t("Carry on with no name")}{" "}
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

interface NameProps {
  pupil: string;
  onSign: (pupil: string) => void;
  onType?: () => void;
}

/** Also signs after a pause in typing, since on a phone a tap elsewhere may not blur the field. */
export function NameField({ pupil, onSign, onType }: NameProps) {
  const { t } = useWords();
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => {
    const pause = typed === null ? undefined : setTimeout(() => onSign(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);
  // While this field isn't focused, it follows a name that was typed in another field or tab.
  const [isBlurred, setBlurred] = useState(true);
  useEffect(() => {
    if (isBlurred) setTyped(null);
  }, [pupil]);
  return (
    <label>
      {t("Your name")}
      <input
        dir="auto"
        autocomplete="off"
        maxLength={LONGEST_NAME}
        value={typed ?? pupil}
        onFocus={() => setBlurred(false)}
        onBlur={() => setBlurred(true)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onType?.();
        }}
        onChange={({ currentTarget }) => onSign(currentTarget.value)}
      />
    </label>
  );
}
