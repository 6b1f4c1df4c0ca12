/** What the play page offers to the panels that it adds to the table, and their name field. */

import type { ComponentChild } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Remembered, Setup, Site, Words } from "../runtime/generated";
import type { PythonWorker, WorkerModel } from "../runtime/workerClient";
import type { Autosave } from "../storage/autosave";
import type { Entry } from "../storage/entry";
import type { Session } from "./session";

export type PagePanel =
  "challenge" | "games" | "handIn" | "players" | "practice" | "rules" | "share" | null;

export interface PageHost {
  readonly worker: PythonWorker<Site>;
  readonly model: WorkerModel;
  readonly words: Words;
  readonly autosave: Autosave;
  readonly state: { panel: PagePanel };
  /** Who plays in this browser. A frame has nobody, since its host is told the players' names. */
  readonly remembered: Remembered | undefined;
  /** The name to offer in a form that asks for one, or "". */
  readonly offeredName: string;
  set(change: { panel: PagePanel }): void;
  /** Puts a stored entry on the table. With null, starts an empty table. */
  resume(entry: Entry | null): void;
  /** Deletes entries, in every tab. False if the database couldn't be reached. */
  remove(ids: string[]): Promise<boolean>;
  /** Remembers these players, for the next visit. */
  remember(setup: Setup): void;
  /** Starts a game, or carries on with that daily. Resolves to false if it was refused. */
  startGame(session: Session, setup: Setup): Promise<boolean>;
  /** As `startGame`, but changes only the players of the game on the table. */
  seat(session: Session, setup: Setup): Promise<boolean>;
  /** Moves a person's games to another name. False if the database couldn't be reached. */
  renameGames(old: string, name: string): Promise<boolean>;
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
        onFocus={({ currentTarget }) => currentTarget.select()}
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
