import { expect, test } from "vitest";
import { KeptRulesStore } from "../../src/storage/keptRules";
import { fakeArea } from "../fakes";

const named = (name: string, rolls = 4) => ({ layout: { name, rolls } });

test("two tabs see each other's rules, and damaged ones spare the rest", () => {
  const area = fakeArea({
    "yahtzee-widget:rules:cut": '{"version":3,"lay',
    "yahtzee-widget:rules:odd": '{"version":3,"layout":{"name":"odd","boxes":[null]}}',
    "yahtzee-widget:rules:own": '{"version":3,"layout":{"name":"own","rolls":4}}',
  });
  const [one, other] = [new KeptRulesStore(() => area), new KeptRulesStore(() => area)];
  one.keep(named("constructor"));
  other.keep(named("Bo's"));
  other.forget("own");
  expect(one.all()).toEqual([named("Bo's"), named("constructor")]);
});

test("full or blocked storage says that nothing was kept", () => {
  const full = new KeptRulesStore(() => fakeArea({}, () => 0));
  const blocked = new KeptRulesStore(() => {
    throw new Error("SecurityError");
  });
  expect([full.keep(named("a")), blocked.add(named("a")), blocked.all()]).toEqual([
    false,
    false,
    [],
  ]);
});

test("a numbered name is no longer than the longest name", () => {
  const area = fakeArea({});
  const store = new KeptRulesStore(() => area);
  store.add(named("x".repeat(40), 2));
  store.add(named("x".repeat(40), 5));
  expect(store.all().map(({ layout }) => layout.name.length)).toEqual([40, 40]);
});
