/** What the play page offers to the panels that it adds to the table, and their name field. */

import type { ComponentChild } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Site, Words } from "../runtime/generated";
import type { PythonWorker, WorkerModel } from "../runtime/workerClient";
import type { Autosave } from "../storage/autosave";
import type { Entry } from "../storage/entry";
import type { Session } from "./session";

export type PagePanel = "challenge" | "games" | "handIn" | "rules" | "share" | null;

export interface PageHost {
  readonly worker: PythonWorker<Site>;
  readonly model: WorkerModel;
  readonly words: Words;
  readonly autosave: Autosave;
  readonly state: { panel: PagePanel };
  set(change: { panel: PagePanel }): void;
  /** Puts a stored entry on the table. With null, starts an empty table. */
  resume(entry: Entry | null): void;
  /** Deletes entries, in every tab. False if the database couldn't be reached. */
  remove(ids: string[]): Promise<boolean>;
  /** Makes every tab read the history again, as after a backup was restored. */
  refresh(): Promise<void>;
}

/** The props of a panel that the page draws over the table. */
export interface CoverProps {
  page: PageHost;
  session: Session;
  notice: ComponentChild;
  onClose: () => void;
}

interface NameProps {
  label: string;
  value: string;
  maxLength: number;
  /** False in a frame, where taking the focus would disturb the page around it. */
  takesFocus: boolean;
  autocomplete?: "off";
  onChange: (name: string) => void;
  onEnter: () => void;
}

/** Asks for a name before a game from a link starts. */
export function PlayerName({ label, takesFocus, onChange, onEnter, ...attributes }: NameProps) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) field.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  return (
    <label class="field">
      {label}
      <input
        ref={field}
        dir="auto"
        {...attributes}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          event.preventDefault(); // Otherwise the same key press would also press Roll.
          onEnter();
        }}
      />
    </label>
  );
}
