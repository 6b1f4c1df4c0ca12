/**
 * A stand-in for Moodle's SCORM 1.2 runtime, written from its behaviour. The unit tests import it,
 * and tests/browser/course.py serves it.
 */

type Values = Record<string, string>;

/** `refused`: the server answered with an error. `lost`: the request never reached it. */
export type Delivery = "stored" | "refused" | "lost";

const STATUS = "cmi.core.lesson_status";
const TIME = "cmi.core.session_time";
const SCORE = /^cmi\.core\.score\.(raw|min|max)$/;
/** The fields that may be set, and the values that each accepts. */
const FORMATS: [name: RegExp, value: RegExp][] = [
  [/^cmi\.suspend_data$/, /^[^]{0,4096}$/],
  [/^cmi\.core\.lesson_location$/, /^[^]{0,255}$/],
  [/^cmi\.core\.lesson_status$/, /^(passed|completed|failed|incomplete|browsed)$/],
  [/^cmi\.core\.exit$/, /^(time-out|suspend|logout|)$/],
  [/^cmi\.core\.session_time$/, /^\d{2,4}:\d\d:\d\d$/],
  [SCORE, /^(\d\d?(\.\d+)?|100)$/],
  [/^cmi\.interactions\.\d+\.id$/, /^[!-~]{0,255}$/],
  [/^cmi\.interactions\.\d+\.type$/, /^(choice|fill-in|numeric)$/],
  [/^cmi\.interactions\.\d+\.result$/, /^(correct|wrong|unanticipated|neutral)$/],
  [/^cmi\.interactions\.\d+\.(student_response|correct_responses\.0\.pattern)$/, /^[^]{0,255}$/],
];

/** `launch` is what the server held when the page loaded. The runtime never reads from it again. */
export function moodleApi(launch: Values, post: (changed: Values) => Delivery) {
  const sent: Record<string, string | number> = { ...launch };
  let current = { ...sent };
  let isRunning = false;
  /** Each value that was set, and whether it was accepted. */
  const log: [name: string, value: string, isAccepted: boolean][] = [];

  function store(): string {
    const changed = Object.entries(current).filter(([name, value]) => value !== sent[name]);
    // Moodle counts the values as sent before the request goes, even if the request then fails.
    Object.assign(sent, current);
    const values = changed.filter(([name]) => name !== TIME).map(([n, v]) => [n, String(v)]);
    // A request that can't be sent goes again as a beacon, which is always reported as a success.
    return String(post(Object.fromEntries(values) as Values) !== "refused");
  }

  function accepts(name: string, value: string): boolean {
    const number = Number(/^cmi\.interactions\.(\d+)/.exec(name)?.[1] ?? 0);
    const isInOrder = !number || `cmi.interactions.${number - 1}.id` in current;
    return isRunning && isInOrder && FORMATS.some(([n, v]) => n.test(name) && v.test(value));
  }

  return {
    log,
    LMSInitialize() {
      current = { ...sent };
      current[STATUS] ||= "not attempted";
      if (isRunning) return "false";
      isRunning = true;
      return "true";
    },
    LMSGetValue: (name: string) => (isRunning ? (current[name] ?? "") : ""),
    LMSSetValue(name: string, value: string) {
      const isAccepted = accepts(name, value);
      log.push([name, value, isAccepted]);
      // A score is held as a number, so "50.0" is no change from "50".
      if (isAccepted) current[name] = SCORE.test(name) ? Number(value) : value;
      return String(isAccepted);
    },
    LMSCommit: () => (isRunning ? store() : "false"),
    LMSFinish() {
      if (!isRunning) return "false";
      isRunning = false;
      // Moodle does this in every mode, even in a preview.
      if (current[STATUS] === "not attempted") current[STATUS] = "completed";
      return store();
    },
  };
}
