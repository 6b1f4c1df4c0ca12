import { expect, test } from "vitest";
import type { Words } from "../../src/runtime/generated";
import { translator } from "../../src/components/translator";

const polishForm = (count: number) =>
  count === 1 ? 0 : [2, 3, 4].includes(count % 10) && ![12, 13, 14].includes(count % 100) ? 1 : 2;

const POLISH: Words = {
  language: "pl_PL",
  messages: {
    "{name} has {total}": ["{total} ma {name}"],
    "{count} card": ["{count} karta", "{count} karty", "{count} kart"],
    "{year}-{month}-{day}": ["{day}.{month}.{year}"],
    Roll: [""],
  },
  plural_forms: Array.from({ length: 200 }, (_, count) => polishForm(count)),
};

const [english, polish] = [translator(), translator(POLISH)];

test("two languages stand side by side, and a translation may reorder its arguments", () => {
  const values = { name: "Ada", total: 1234 };
  expect(polish.t("{name} has {total}", values)).toBe("1234 ma Ada");
  expect(english.t("{name} has {total}", values)).toBe("Ada has 1234");
  expect([english.language, polish.language]).toEqual(["en", "pl-PL"]);
});

test("a missing or empty translation is English", () => {
  expect([polish.t("Undo"), polish.t("Roll")]).toEqual(["Undo", "Roll"]);
  const chips = [0, 1, 2].map((count) => polish.plural("{count} chip", "{count} chips", count));
  expect(chips).toEqual(["0 chips", "1 chip", "2 chips"]);
});

test("a count takes its language's form, however large", () => {
  expect(
    [1, 3, 12, 201, 1022].map((count) => polish.plural("{count} card", "{count} cards", count)),
  ).toEqual(["1 karta", "3 karty", "12 kart", "201 kart", "1022 karty"]);
});

test("a value is never read as a pattern", () => {
  expect(english.t("{name} has {total}", { name: "{total} $&", total: 0 })).toBe(
    "{total} $& has 0",
  );
});

test("an element keeps its place in the sentence", () => {
  const name = { type: "bdi" };
  expect(polish.t("{name} has {total}", { name, total: 5 })).toEqual(["", "5", " ma ", name, ""]);
});

test("numbers and dates follow the language", () => {
  expect([0.15, 3, 1234.56].map(english.decimal)).toEqual(["0.1", "3.0", "1234.6"]);
  expect([english.grouped(10_000), polish.decimal(2.5)]).toEqual(["10,000", "2,5"]);
  const time = new Date(2026, 2, 9, 7, 5);
  expect(english.dateTime(time)).toBe("2026-03-09 07:05");
  expect(polish.dateTime(time)).toBe("09.03.2026 07:05");
});

test("the same words give the same translator, so that nothing is redrawn", () => {
  expect(translator(POLISH)).toBe(polish);
});
