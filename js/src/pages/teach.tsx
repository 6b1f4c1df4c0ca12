/** The script of the teacher's page. Its HTML is site/teach.html. */

import type { TeachData } from "../runtime/generated";
import { Python, PythonWorker } from "../runtime/workerClient";
import { mount } from "../components/mount";
import { translator } from "../components/translator";
import { WordsContext } from "../components/hooks";
import { keepForOfflineOnceReady } from "./offline";
import { App } from "../classroom/teach/App";
import { Drafts } from "../classroom/teach/drafts";
import { TeachContext } from "../classroom/teach/teaching";
import { ClassReader } from "../classroom/results/classReader";
import css from "../classroom/teach/teach.css";

const element = (id: string) => document.getElementById(id) as HTMLElement;
const { runtime, words, offerings } = JSON.parse(element("site").textContent) as TeachData;
const worker = new PythonWorker(runtime);
worker.start();
element("failed").remove();
const python = new Python(worker, words.language);
// The worker counts as ready only once Python has answered something, so send an empty request.
void python.ask({ type: "check", exercises: [] });

mount(
  element("table"),
  <WordsContext.Provider value={translator(words)}>
    <TeachContext.Provider
      value={{ python, offerings, drafts: new Drafts(), reader: new ClassReader(python) }}
    >
      <style>{css}</style>
      <App />
    </TeachContext.Provider>
  </WordsContext.Provider>,
);
keepForOfflineOnceReady(worker, "../");
