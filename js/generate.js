/** Writes src/runtime/generated.ts from the Python. With --check, fails if that would change it. */

import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import process from "node:process";
import { compile } from "json-schema-to-typescript";
import { format, resolveConfig } from "prettier";

const OUT = "src/runtime/generated.ts";
const BANNER = `// Written by \`python3 run.py generate\` from each feature's protocol.py and the actions'
// signatures. Change those, not this.`;

const printed = execFileSync("python", ["-m", "yahtzee_widget.tools.protocol"]);
const { $defs } = JSON.parse(printed.toString()).schema;
const isInline = (name) => name.includes("Inline");
const { schema, constants } = JSON.parse(printed.toString(), function simplify(key, value) {
  // Pydantic titles every field, and each title would become a type.
  if (key === "title" && typeof value === "string") return undefined;
  if (key === "$defs")
    return Object.fromEntries(Object.entries(value).filter(([n]) => !isInline(n)));
  if (value?.$ref && isInline(value.$ref)) {
    return JSON.parse(JSON.stringify($defs[value.$ref.split("/").at(-1)]), simplify);
  }
  // A reference with a description of its own would become a second copy of its type.
  if (value?.$ref && value.description) {
    return { tsType: value.$ref.split("/").at(-1), description: value.description };
  }
  // The library knows tuples by their older keyword.
  return value?.prefixItems ? { type: "array", ...value, items: value.prefixItems } : value;
});
const aliases = Object.entries(schema.properties).filter(([name]) => !(name in schema.$defs));
const definitions = { ...schema.$defs, ...Object.fromEntries(aliases) };
const properties = Object.fromEntries(
  Object.keys(definitions).map((name) => [name, { $ref: `#/$defs/${name}` }]),
);
const types = await compile({ type: "object", properties, $defs: definitions }, "Everything", {
  additionalProperties: false,
  bannerComment: "",
  format: false,
});
const parts = [
  BANNER,
  types
    .replace(/export interface Everything \{[^}]*\}/, "")
    .replace(/\/\*\*\n \* (.*)\n \*\//g, "/** $1 */")
    // Prettier keeps an action on one line only if it starts on the line of its brace.
    .replace(/\{\n(?=type: ")/g, "{ "),
  ...Object.entries(constants).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;`,
  ),
];
const text = await format(parts.join("\n\n"), { ...(await resolveConfig(OUT)), filepath: OUT });

if (!process.argv.includes("--check")) {
  await writeFile(OUT, text);
} else if (text !== (await readFile(OUT, "utf8"))) {
  process.stderr.write(`js/${OUT} differs from the Python. Run: python3 run.py generate\n`);
  process.exit(1);
}
