/** Bundles the front end into the Python package's `static/` folder. */

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { minify } from "terser";
import { OLDEST, TARGETS } from "./browsers/oldest.js";

const OUT = "../src/yahtzee_widget/static";
const shared = {
  bundle: true,
  minify: true,
  target: TARGETS,
  define: {
    OLDEST_BROWSERS: JSON.stringify(OLDEST),
    // fflate tests for this before using it, but browsers/check.js can't see that.
    "Error.captureStackTrace": "undefined",
  },
  logLevel: "warning",
};

/**
 * Imports a style sheet as one minified string, since it goes into a shadow root.
 * The sheets that it imports are left out if their paths match `unused`.
 */
const cssAsText = (unused) => ({
  name: "css-as-text",
  setup(builder) {
    const leaveOut = {
      name: "leave-out",
      setup: (inner) => unused && inner.onLoad({ filter: unused }, () => EMPTY_SHEET),
    };
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { entryPoints: [path], write: false, plugins: [leaveOut] };
      const sheet = await build({ ...shared, ...options });
      return { contents: sheet.outputFiles[0].text, loader: "text" };
    });
  },
});
const EMPTY_SHEET = { contents: "", loader: "css" };
const plugins = [cssAsText()];

await rm(OUT, { recursive: true, force: true });

/** Rarely used scripts, by the import that downloads each. */
const ON_FIRST_USE = { "./Analysis": "./board.js", "./qrEncoder": "./qr.js" };
const onFirstUse = {
  name: "on-first-use",
  setup: (builder) =>
    builder.onResolve({ filter: /^\.\// }, ({ path, kind }) =>
      kind === "dynamic-import" ? { path: ON_FIRST_USE[path], external: true } : undefined,
    ),
};

const page = { ...shared, format: "esm", outdir: OUT };
await build({
  ...page,
  entryPoints: { "play/page": "src/pages/play.tsx" },
  plugins: [cssAsText(), onFirstUse],
});
await build({
  ...page,
  entryPoints: {
    "play/lesson": "src/pages/lesson.tsx",
    "play/teach": "src/pages/teach.tsx",
    "play/scorm": "src/pages/scorm.tsx",
    "play/home": "src/pages/home.ts",
    "play/board": "src/analysis/Analysis.tsx",
    "play/qr": "src/components/qrEncoder.ts",
    "play/python": "src/runtime/python.worker.ts",
    "play/offline": "src/pages/offline.worker.ts",
  },
  plugins: [cssAsText(/[\\/]wide\.css$/), onFirstUse],
});

// The first roll waits for these scripts, and Terser takes a few percent off esbuild's output.
for (const path of [`${OUT}/play/page.js`, `${OUT}/play/lesson.js`]) {
  const options = { module: true, ecma: 2020, compress: { passes: 2 } };
  await writeFile(path, (await minify(await readFile(path, "utf8"), options)).code);
}

// Every widget sends its own copy of its script, so each kind gets only its own screen and styles.
for (const [name, entry, unused] of [
  ["widget", "table", /[\\/]src[\\/](quiz|dice_lab)[\\/][^\\/]+$|[\\/]wide\.css$/],
  ["quiz", "quiz", /[\\/](lab|wide)\.css$/],
  ["dice", "dice", /[\\/](pad|mat|coach|celebration|wide)\.css$/],
]) {
  const entryPoints = { [name]: `src/jupyter/widgets/${entry}.ts` };
  await build({ ...page, entryPoints, plugins: [cssAsText(unused)] });
}

// The site's builder puts `SETTINGS` before each of these.
const lite = { ...shared, outdir: `${OUT}/lite`, plugins };
await build({ ...lite, entryPoints: ["src/jupyter/site/boot.ts"] });
await build({ ...lite, entryPoints: ["src/jupyter/site/python.ts"], format: "esm" });

// A plain script, since a module from another origin would need headers from the host.
await build({ ...shared, entryPoints: { embed: "src/pages/resizeFrames.ts" }, outdir: OUT });

await build({
  ...shared,
  entryPoints: ["src/compat/browserCheck.ts"],
  target: "es5", // This script must run in browsers too old for the others.
  outdir: OUT,
});
await build({ ...shared, entryPoints: { language: "src/pages/language.ts" }, outdir: OUT });
await writeFile(`${OUT}/browsers.json`, JSON.stringify(OLDEST));

await labExtension("yahtzee-widget", "src/jupyter/extension.ts");

/** JupyterLab caches an extension's script for ever, so its name must change with its text. */
async function labExtension(name, entry) {
  const folder = `${OUT}/labextensions/${name}`;
  const built = await build({
    ...shared,
    entryPoints: [entry],
    write: false,
    plugins,
  });
  const script = built.outputFiles[0].text;
  const hash = createHash("sha256").update(script).digest("hex").slice(0, 12);
  const load = `static/remoteEntry.${hash}.js`;
  const jupyterlab = { extension: true, _build: { load, extension: "./extension" } };
  await mkdir(`${folder}/static`, { recursive: true });
  await writeFile(`${folder}/${load}`, script);
  await writeFile(`${folder}/package.json`, JSON.stringify({ name, version: "1.0.0", jupyterlab }));
}
