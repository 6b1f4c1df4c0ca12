import { expect, test } from "vitest";
import { languageFor, pageIn } from "../../src/storage/languageChoice";

const ROOT = "https://example.org/year%207/";

test.each([
  ["de-AT", "de"],
  ["FR", "fr"],
  ["pt", "pt-BR"],
  ["pt_br", "pt-BR"],
  ["it", undefined],
])("the tag %s is served by %s", (tag, language) => {
  expect(languageFor(tag, ["en", "de", "fr", "pt-BR"])).toBe(language);
});

test.each([
  ["", "de", false, "index.de.html"],
  ["index.de.html#rules", "en", false, "#rules"],
  ["play/?seed=7&lang=fr#quiz=a_b", "de", false, "play/index.de.html?seed=7#quiz=a_b"],
  ["play/index.fr.html?players=Ada,Bo", "en", true, "play/?lang=en&players=Ada,Bo"],
  ["play/#quiz=a&lang=fr", "fr", true, "play/index.fr.html?lang=fr#quiz=a"],
  ["learn/unit/one/index.html", "es", false, "learn/unit/one/index.es.html"],
  ["lite/notebooks/index.html?path=a", "de", true, "lite/notebooks/index.html?path=a"],
  ["timetable/", "de", false, "timetable/"],
])("%s in %s", (from, language, isPinned, to) => {
  expect(pageIn(ROOT + from, ROOT, language, isPinned)).toBe(ROOT + to);
});

test("another site's address is left alone", () => {
  expect(pageIn("https://example.org/play/", ROOT, "de", true)).toBe("https://example.org/play/");
});
