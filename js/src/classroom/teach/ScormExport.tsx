/** Makes a SCORM package in the browser, by fetching and zipping the files in Python's plan. */

import { strToU8, Zip, ZipDeflate } from "fflate";
import { useState } from "preact/hooks";
import { download } from "../../components/files";
import { useWords } from "../../components/hooks";
import { Problem } from "../../components/Panel";
import { fileIn } from "../../storage/languageChoice";
import { failureText } from "../../components/Loading";
import { FailureError, nameOf } from "../../runtime/loader";
import type { ScormKit, ScormLesson, ScormPlan, PageAction } from "../../runtime/generated";
import { useTeaching } from "./teaching";

function downloadZip(title: string, zip: Blob): void {
  const stem = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  download(`${Array.from(stem).slice(0, 60).join("") || "yahtzee"}-scorm.zip`, zip);
}

/** The section that downloads a package. `request` gives the request that makes Python plan it. */
export function ScormExport(props: {
  request: (kit: ScormKit) => PageAction | Promise<PageAction>;
}) {
  const words = useWords();
  const { t } = words;
  const { python } = useTeaching();
  const [state, set] = useState<{ isBusy?: true; problem?: string; marking?: string }>({});
  const make = async () => {
    set({ isBusy: true });
    try {
      const { plan, error } = await python.ask(await props.request(await fetchKit()));
      if (plan) downloadZip(plan.title, await zipOf(plan));
      set({ problem: error, marking: plan?.marking });
    } catch (error) {
      const isDownloadFailure = error instanceof FailureError;
      const cause = isDownloadFailure ? failureText(error.failure, words) : String(error);
      set({ problem: t("No package was made. {cause} Reload the page and try again.", { cause }) });
    }
  };
  const { isBusy, problem, marking } = state;
  return (
    <section class="hand-out" aria-label={t("Straight into the gradebook")}>
      <h2>{t("Straight into the gradebook")}</h2>
      <p>
        {t(
          "Upload one zip to Moodle, or any platform that takes SCORM 1.2. It records each pupil's score, with no files to hand in.",
        )}
      </p>

      <button class="plain" aria-disabled={!!isBusy} onClick={() => isBusy ?? void make()}>
        {isBusy ? t("Making the package…") : t("Download SCORM package")}
      </button>
      <div role="status">
        {marking && (
          <p>{t("Upload the zip as it is, without unpacking it. {marking}", { marking })}</p>
        )}
      </div>
      <Problem text={problem} />
    </section>
  );
}

/** The same section for a quiz or a game. It is hidden until Python has made the `document`. */
export function DocumentExport({ document }: { document?: string }) {
  if (!document) return null;
  return <ScormExport key={document} request={(kit) => ({ type: "scorm_work", kit, document })} />;
}

/** Compressing this many bytes at a time leaves the page free to answer a tap. */
const CHUNK_BYTES = 1 << 19;

/** Downloads a file. `path` is relative to the top of the site. */
async function fetchBytes(path: string, cache: RequestCache = "default") {
  const file = nameOf(path);
  const fail = () => Promise.reject(new FailureError({ cause: "connection", file }));
  const response = await fetch(`../${path}`, { cache }).catch(fail);
  if (!response.ok) throw new FailureError({ cause: "status", file, status: response.status });
  const data = new Uint8Array(await response.arrayBuffer().catch(fail));
  // A school's web filter may answer with an HTML page. None of our files starts with "<".
  const isPage = /^\s*</.test(String.fromCharCode(...data.subarray(0, 64)));
  if (isPage || !data.length) throw new FailureError({ cause: "size", file });
  return data;
}

async function fetchJson<Content>(name: string): Promise<Content> {
  const data = await fetchBytes(`scorm/${name}`, "no-cache");
  return JSON.parse(new TextDecoder().decode(data)) as Content;
}

export const fetchKit = () =>
  fetchJson<ScormKit>(fileIn("kit.json", document.documentElement.lang));
export const fetchLesson = (file: string) => fetchJson<ScormLesson>(file);

async function zipOf({ texts, files }: ScormPlan): Promise<Blob> {
  const copies = await Promise.all(
    files.map(async (path) => [path, await fetchBytes(path)] as const),
  );
  const written = Object.entries(texts).map(([path, text]) => [path, strToU8(text)] as const);
  const parts: BlobPart[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for (const [path, data] of [...written, ...copies]) {
    const entry = new ZipDeflate(path);
    zip.add(entry);
    for (let start = 0; start < data.length; start += CHUNK_BYTES) {
      entry.push(data.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= data.length);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  zip.end();
  return new Blob(parts, { type: "application/zip" });
}
