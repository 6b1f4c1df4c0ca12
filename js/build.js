/** Bundles the front end into the Python package's `static/` folder. */

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { build, transform } from "esbuild";
import { OLDEST, TARGETS } from "./browsers/oldest.js";
import { SHORTENED } from "./shortNames.js";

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

/** Imports a style sheet as one minified string, since it goes into a shadow root. */
const cssAsText = {
  name: "css-as-text",
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const sheet = await build({ ...shared, entryPoints: [path], write: false });
      return { contents: sheet.outputFiles[0].text, loader: "text" };
    });
  },
};

/** Calls to `h` are 0.5 KB smaller, gzipped, than the `children` fields that tsconfig.json asks for. */
const shortJsx = {
  name: "short-jsx",
  setup(builder) {
    builder.onLoad({ filter: /\.tsx$/ }, async ({ path }) => {
      const names = 'import { h as jsx$, Fragment as Fragment$ } from "preact";';
      const { code } = await transform(names + (await readFile(path, "utf8")), {
        loader: "tsx",
        sourcefile: path,
        jsxFactory: "jsx$",
        jsxFragment: "Fragment$",
      });
      return { contents: code, loader: "js" };
    });
  },
};
const plugins = [cssAsText, shortJsx];

await rm(OUT, { recursive: true, force: true });

const entryPoints = {
  "play/page": "src/pages/play.tsx",
  "play/lesson": "src/pages/lesson.tsx",
  "play/teach": "src/pages/teach.tsx",
  "play/scorm": "src/pages/scorm.tsx",
  "play/home": "src/pages/home.ts",
  "play/python": "src/runtime/python.worker.ts",
  "play/offline": "src/pages/offline.worker.ts",
};
await build({ ...shared, entryPoints, format: "esm", outdir: OUT, plugins });

// This script must stay under 40 KB gzipped, and a second pass finds more to shorten.
const widget = await build({
  ...shared,
  entryPoints: ["src/jupyter/widget.tsx"],
  format: "esm",
  write: false,
  plugins,
  mangleProps: new RegExp(`^(${SHORTENED.join("|")})$`),
});
const again = await transform(widget.outputFiles[0].text, {
  minify: true,
  target: TARGETS,
  format: "esm",
});
await writeFile(`${OUT}/widget.js`, again.code);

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
