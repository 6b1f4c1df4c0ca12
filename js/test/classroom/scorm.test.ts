import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  findApi,
  LOCATION,
  SCORE,
  STATUS,
  SUSPENDED,
  timespan,
  type Api,
  type Values,
} from "../../src/classroom/scorm/api";
import { ScormAttempt } from "../../src/classroom/scorm/attempt";
import type { StorageArea } from "../../src/storage/webStorage";
import { moodleApi, type Delivery } from "./moodle";

const PACKAGE = { id: "p", version_2_id: "0123456789ab" };
const ANSWER = "cmi.interactions.0.student_response";
const ONE = { [SCORE]: "33.33", [SUSPENDED]: "one" };
const ALL = { [SCORE]: "100", [STATUS]: "completed", [SUSPENDED]: "all" };

/** A fake `localStorage`, whose keys are its own properties as in the real one. */
function browser(): StorageArea {
  const items: Values = {};
  return Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => void (items[key] = value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  }) as StorageArea;
}

/** One pupil's attempt, as Moodle's server holds it. */
class ServerAttempt {
  delivery: Delivery = "stored";
  isReachable = true;

  constructor(
    readonly stored: Values = {},
    readonly pupil = "ada",
  ) {}

  /** Moodle's page, which holds the runtime. */
  page(mode = this.stored[STATUS] === "completed" ? "review" : "normal"): Api {
    const given = { "cmi.core.student_id": this.pupil, "cmi.core.lesson_mode": mode };
    return moodleApi({ ...this.stored, ...given }, (values) => {
      if (this.delivery === "stored") Object.assign(this.stored, values);
      return this.delivery;
    });
  }

  async open(storage: StorageArea, api = this.page()): Promise<ScormAttempt> {
    const isReachable = () => Promise.resolve(this.isReachable);
    const platform = new ScormAttempt(api, PACKAGE, () => storage, isReachable);
    await wait(0);
    return platform;
  }

  fail(delivery: Delivery): void {
    this.delivery = delivery;
    this.isReachable = delivery !== "lost";
  }
}

const wait = (seconds: number) => vi.advanceTimersByTimeAsync(1000 * seconds);

async function send(platform: ScormAttempt, values: Values): Promise<void> {
  platform.send(values);
  await wait(0);
}

/** Does what the page does: reads the browser's copy, and resumes with Python's `values` for it. */
async function resume(platform: ScormAttempt, values: Values): Promise<string> {
  const copy = platform.readCopy();
  platform.resume(values);
  await wait(0);
  return copy;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("the stand-in loses a grade to a plain retry, and completes a preview, as Moodle does", () => {
  const attempt = new ServerAttempt();
  const api = attempt.page("browse");
  api.LMSInitialize("");
  api.LMSSetValue(SCORE, "100");
  attempt.fail("refused");
  expect(api.LMSCommit("")).toBe("false");
  attempt.fail("lost");
  api.LMSSetValue(SUSPENDED, "all");
  expect(api.LMSCommit("")).toBe("true");
  attempt.fail("stored");
  api.LMSSetValue(SCORE, "100");
  expect([api.LMSCommit(""), api.LMSFinish("")]).toEqual(["true", "true"]);
  expect(attempt.stored).toEqual({ [STATUS]: "completed" });
});

test("the platform is found past a foreign frame, and through an opener", () => {
  const api = new ServerAttempt().page();
  const foreign = {
    opener: { API: api },
    get API(): Api {
      throw new Error("Blocked");
    },
  };
  expect(findApi({ parent: foreign } as unknown as Window)).toBe(api);
  const alone: { parent?: object } = {};
  alone.parent = alone;
  expect(findApi(alone as Window)).toBeNull();
  expect(new ScormAttempt(null, PACKAGE, browser).status).toBe("absent");
});

test("a preview records nothing, and leaves the attempt to be started", async () => {
  const [attempt, storage] = [new ServerAttempt(), browser()];
  const preview = await attempt.open(storage, attempt.page("browse"));
  await send(preview, ALL);
  preview.finish();
  expect([preview.status, attempt.stored]).toEqual(["preview", { [STATUS]: "browsed" }]);
  const real = await attempt.open(storage);
  expect([real.status, real.readCopy()]).toEqual(["sent", ""]);
  (await attempt.open(storage, attempt.page("browse"))).finish();
  expect(attempt.stored[STATUS]).toBe("incomplete");
});

test.each<Delivery>(["refused", "lost"])("a commit that is %s is sent again", async (failure) => {
  const attempt = new ServerAttempt();
  const platform = await attempt.open(browser());
  attempt.fail(failure);
  await send(platform, { ...ONE, "cmi.interactions.0.id": "Q1", [ANSWER]: "12" });
  await send(platform, ALL);
  await wait(200);
  expect(platform.status).toBe("unsent");
  attempt.fail("stored");
  await wait(60);
  expect(platform.status).toBe("sent");
  expect(attempt.stored).toMatchObject({ ...ALL, "cmi.interactions.0.id": "Q1", [ANSWER]: "12" });
});

test("a run of failed answers doesn't put off the next retry", async () => {
  const attempt = new ServerAttempt();
  const platform = await attempt.open(browser());
  attempt.fail("refused");
  for (const values of [ONE, { ...ONE, [SUSPENDED]: "two" }, ALL]) await send(platform, values);
  attempt.fail("stored");
  await wait(3);
  expect(attempt.stored).toMatchObject(ALL);
});

test("a later answer takes a failed one with it, and leaving tries once more", async () => {
  const attempt = new ServerAttempt();
  const platform = await attempt.open(browser());
  attempt.fail("refused");
  await send(platform, ONE);
  attempt.fail("stored");
  await send(platform, { ...ONE, [SUSPENDED]: "two" });
  expect([platform.status, attempt.stored[SCORE]]).toEqual(["sent", "33.33"]);
  attempt.fail("refused");
  await send(platform, ALL);
  attempt.fail("stored");
  platform.finish();
  expect(attempt.stored).toMatchObject(ALL);
});

test.each(["stays", "leaves"])("a final score lost unseen arrives if the pupil %s", async (way) => {
  const attempt = new ServerAttempt();
  const platform = await attempt.open(browser());
  attempt.delivery = "lost";
  await send(platform, ALL);
  attempt.delivery = "stored";
  expect([platform.status, attempt.stored[SCORE]]).toEqual(["sent", undefined]);
  if (way === "leaves") platform.finish();
  else await wait(3);
  expect(attempt.stored[SCORE]).toBe("100");
});

test.each(["page", "frame"])("unsent work is sent after a reload of the %s", async (what) => {
  const [attempt, storage] = [new ServerAttempt(), browser()];
  const api = attempt.page();
  const first = await attempt.open(storage, api);
  attempt.fail("lost");
  await send(first, ALL);
  first.finish();
  attempt.fail("stored");
  const next = await attempt.open(storage, what === "frame" ? api : attempt.page());
  expect(await resume(next, ALL)).toBe("all");
  expect(attempt.stored).toMatchObject(ALL);
});

test("a review raises a score that never arrived, and changes nothing else", async () => {
  const attempt = new ServerAttempt({ ...ALL, [SCORE]: "66.67" });
  const lower = await attempt.open(browser());
  await resume(lower, ONE);
  await send(lower, ALL);
  lower.finish();
  expect([lower.status, attempt.stored]).toEqual(["review", { ...ALL, [SCORE]: "66.67" }]);
  await resume(await attempt.open(browser()), ALL);
  expect(attempt.stored).toEqual(ALL);
});

test("a copy goes to no other pupil, and to no other attempt", async () => {
  const [attempt, storage] = [new ServerAttempt(), browser()];
  const platform = await attempt.open(storage);
  attempt.fail("lost");
  await send(platform, ALL);
  const others = [
    new ServerAttempt({ ...attempt.stored }, "bo"),
    new ServerAttempt({}, "bo"),
    new ServerAttempt(),
  ];
  for (const other of others) {
    const next = await other.open(storage);
    expect([next.status, next.readCopy()]).toEqual(["sent", ""]);
  }
  expect((await attempt.open(storage)).readCopy()).toBe("all");
});

test("nothing is kept for a pupil with no id, or for long", async () => {
  const storage = browser();
  await send(await new ServerAttempt({}, "").open(storage), ONE);
  expect(Object.keys(storage)).toEqual([]);
  await send(await new ServerAttempt().open(storage), ONE);
  expect(Object.keys(storage)).toHaveLength(1);
  await wait(181 * 24 * 3600);
  await new ServerAttempt({}, "").open(storage);
  expect(Object.keys(storage)).toEqual([]);
});

test.each([true, false])("if no commit ever arrived, the pupil is asked: %s", async (isSame) => {
  const [attempt, storage] = [new ServerAttempt(), browser()];
  attempt.fail("refused");
  const first = await attempt.open(storage);
  await send(first, ONE);
  first.finish();
  attempt.fail("stored");
  (await attempt.open(storage)).finish();
  const next = await attempt.open(storage);
  expect(next.status).toBe("asking");
  next.choose(isSame);
  expect(await resume(next, {})).toBe(isSame ? "one" : "");
  expect(attempt.stored[LOCATION]).toMatch(/^attempt-\w+$/);
  expect((await attempt.open(storage)).status).toBe("sent");
});

test("a stale tab sends nothing until it has caught up", async () => {
  const [attempt, storage] = [new ServerAttempt(), browser()];
  const stale = await attempt.open(storage);
  attempt.fail("refused");
  await send(stale, ONE);
  attempt.fail("stored");
  const other = await attempt.open(storage);
  await resume(other, ONE);
  expect(stale.status).toBe("unsent");
  await send(other, ALL);
  await send(stale, { ...ONE, [SUSPENDED]: "two" });
  stale.readCopy();
  await wait(200);
  expect(stale.status).toBe("behind");
  expect(attempt.stored).toMatchObject(ALL);
  expect(await resume(stale, ALL)).toBe("all");
  expect(stale.status).toBe("sent");
  expect(attempt.stored).toMatchObject(ALL);
});

test("of two tabs that both began the attempt, the earlier stops, and never finishes", async () => {
  const [attempt, storage] = [new ServerAttempt(), browser()];
  const [one, two] = [attempt.page(), attempt.page()];
  const earlier = await attempt.open(storage, one);
  await send(await attempt.open(storage, two), ALL);
  await send(earlier, ONE);
  const finish = vi.spyOn(one, "LMSFinish");
  earlier.finish();
  expect([earlier.status, finish.mock.calls]).toEqual(["replaced", []]);
  expect(attempt.stored).toMatchObject(ALL);
});

test("closing a page on a second device sends no old score", async () => {
  const attempt = new ServerAttempt();
  const old = await attempt.open(browser());
  await send(old, ONE);
  await send(await attempt.open(browser()), ALL);
  await wait(200);
  old.finish();
  expect(attempt.stored).toMatchObject(ALL);
});

test("an answer after a pause waits for the pupil to confirm, so it lowers no score", async () => {
  const [attempt, storage] = [new ServerAttempt(), browser()];
  const old = await attempt.open(storage);
  await send(old, ONE);
  await send(await attempt.open(browser()), ALL);
  await wait(600);
  await send(old, { [SCORE]: "66.67", [SUSPENDED]: "two" });
  await wait(200);
  expect(attempt.stored).toMatchObject(ALL);
  expect(old.status).toBe("paused");
  old.finish();
  expect(attempt.stored).toMatchObject(ALL);
  expect((await attempt.open(storage)).readCopy()).toBe("two");
});

test("old unsent work doesn't replace what another device has done since", async () => {
  const attempt = new ServerAttempt();
  const old = await attempt.open(browser());
  attempt.fail("lost");
  await send(old, ONE);
  await wait(600);
  attempt.fail("stored");
  const other = await attempt.open(browser());
  await send(other, ALL);
  other.finish();
  await wait(200);
  old.finish();
  expect(attempt.stored).toMatchObject(ALL);
  expect(old.status).toBe("paused");
});

test("a pupil who used no other device carries on, and all that waited is sent", async () => {
  const attempt = new ServerAttempt();
  const platform = await attempt.open(browser());
  attempt.fail("lost");
  await send(platform, { ...ONE, "cmi.interactions.0.id": "Q1" });
  await wait(600);
  attempt.fail("stored");
  await send(platform, { ...ONE, [ANSWER]: "12" });
  await send(platform, ALL);
  platform.carryOn();
  await wait(0);
  expect(platform.status).toBe("sent");
  expect(attempt.stored).toMatchObject({ ...ALL, "cmi.interactions.0.id": "Q1", [ANSWER]: "12" });
});

test("steady work is never held, nor is a final score that waits for a connection", async () => {
  const attempt = new ServerAttempt();
  const platform = await attempt.open(browser());
  for (const text of ["a", "b", "c"]) {
    await wait(240);
    await send(platform, { ...ONE, [SUSPENDED]: text });
    expect(attempt.stored[SUSPENDED]).toBe(text);
  }
  attempt.fail("lost");
  await send(platform, ALL);
  await wait(3600);
  attempt.fail("stored");
  await wait(60);
  expect(attempt.stored).toMatchObject(ALL);
});

test("with storage blocked or full, work is still sent", async () => {
  const [attempt, storage] = [new ServerAttempt(), browser()];
  const platform = await attempt.open(storage);
  await send(platform, ONE);
  vi.spyOn(Object.getPrototypeOf(storage) as StorageArea, "setItem").mockImplementation(() => {
    throw new Error("Full");
  });
  await send(platform, { ...ONE, [SUSPENDED]: "two" });
  await send(platform, ALL);
  expect(attempt.stored).toMatchObject(ALL);
  const other = new ServerAttempt();
  await send(await other.open(null as unknown as StorageArea), ALL);
  expect(other.stored).toMatchObject(ALL);
});

test("a platform may do without interactions, but not without the work", async () => {
  const attempt = new ServerAttempt();
  const platform = await attempt.open(browser());
  await send(platform, { ...ONE, "cmi.interactions.5.id": "Q6" });
  expect(platform.status).toBe("sent");
  await send(platform, { [SUSPENDED]: "x".repeat(5000) });
  expect(platform.status).toBe("unsent");
});

test("a pass that the platform set isn't overwritten", async () => {
  const attempt = new ServerAttempt({ [STATUS]: "passed" });
  await send(await attempt.open(browser()), ALL);
  expect(attempt.stored).toMatchObject({ ...ALL, [STATUS]: "passed" });
});

test("what version 2 couldn't send is resumed, unless the platform has later work", async () => {
  async function open(base: string, stored: string, pupil = "ada") {
    const storage = browser();
    const entry = JSON.stringify({ base, values: ALL });
    storage.setItem(`yahtzee-widget:scorm:${PACKAGE.version_2_id}:ada`, entry);
    return new ServerAttempt({ [SUSPENDED]: stored }, pupil).open(storage);
  }
  expect((await open("one", "one")).readCopy()).toBe("all");
  expect((await open("one", "two")).readCopy()).toBe("");
  expect((await open("one", "one", "bo")).readCopy()).toBe("");
  const unsure = await open("", "");
  expect(unsure.status).toBe("asking");
  unsure.choose(true);
  expect(unsure.readCopy()).toBe("all");
});

test("time is written as SCORM wants it", () => {
  expect([0, 3_725_900].map(timespan)).toEqual(["00:00:00", "01:02:05"]);
});
