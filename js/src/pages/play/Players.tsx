/** Changing who plays without a new game: names, bots' levels and, until it begins, the seats. */

import { useState } from "preact/hooks";
import { Button, guarded } from "../../components/controls";
import { useWords } from "../../components/hooks";
import { Panel } from "../../components/Panel";
import { gamesOf } from "../../history/renaming";
import type { GameLabel, Setup } from "../../runtime/generated";
import { isDefaultName, isSameName, NO_NAME } from "../../storage/remembered";
import type { GameProps } from "../../table/context";
import type { CoverProps, PageHost } from "../../table/pageHost";
import { LevelOptions, PlayerFields, seatsIn, setupOf } from "../../table/PlayerFields";
import css from "./play.css";

/** A name that was typed over one with stored games: the same person, or the next to play? */
interface Question {
  old: string;
  name: string;
  games: number;
  isSame?: boolean;
}

export function Players({ page, session, notice, onClose }: CoverProps) {
  const { t, plural } = useWords();
  const { players, _state: state, _labels: labels } = session.traits;
  const [seats, setSeats] = useState(() => seatsIn({ ...state.setup, players: [...players] }));
  const [questions, setQuestions] = useState<Question[]>([]);
  const [isBusy, setBusy] = useState(false);
  const kind = labels.games.find(({ game }) => game === state.setup.game) as GameLabel;
  const isBegun = state.seating !== "open";
  // The next person doesn't take over a game that has somebody's name on it.
  const needsNewGame = ({ old }: Question) => isBegun && !isDefaultName(old);

  const apply = async (answers: Question[]) => {
    const setup = { ...state.setup, ...setupOf(seats) };
    const isNewGame = answers.some((one) => !one.isSame && needsNewGame(one));
    setBusy(true);
    let isDone = await (isNewGame ? page.startGame(session, setup) : page.seat(session, setup));
    for (const { old, name, isSame } of isDone ? answers : []) {
      if (isSame && !(await page.renameGames(old, name))) {
        session.report(t("That didn't work: your saved games can't be reached."));
        isDone = false;
      }
    }
    setBusy(false);
    setQuestions([]);
    if (isDone) onClose();
  };
  const goOn = (all: Question[]) => {
    if (all.some(({ isSame }) => isSame === undefined)) setQuestions(all);
    else if (!isBusy) void apply(all);
  };
  const save = async () => {
    const { index } = await page.autosave.storage.list();
    goOn(
      seats.flatMap(({ was: old, name: typed, bot }) => {
        const name = typed.trim();
        const isNew = !bot && !isDefaultName(name) && !players.some((one) => isSameName(one, name));
        // "Player 2" has been many people, so only this game follows the name.
        if (!old || !isNew || (isDefaultName(old) && old !== NO_NAME)) return [];
        const games = gamesOf(index, old);
        const matters = games.some(({ id }) => old !== NO_NAME || id !== page.autosave.current?.id);
        return matters ? { old, name, games: games.length } : [];
      }),
    );
  };

  const question = questions.find(({ isSame }) => isSame === undefined);
  if (question) {
    const { old, name, games } = question;
    const answer = (label: string, isSame: boolean) => (
      <Button
        label={label}
        aria-disabled={isBusy}
        onClick={() => goOn(questions.map((one) => (one === question ? { ...one, isSame } : one)))}
      />
    );
    const footer = (
      <>
        {notice}
        {answer(t("Yes, rename"), true)}
        {answer(t("No, someone else"), false)}
      </>
    );
    return (
      <Panel
        key={old}
        title={t("Is “{name}” the same player as “{old}”?", { name, old })}
        footer={footer}
        closing={t("Cancel")}
        onClose={() => setQuestions([])}
        takesFocus
      >
        <p>
          {plural(
            "If so, {count} game moves to the new name, with the personal bests and Insights.",
            "If so, {count} games move to the new name, with the personal bests and Insights.",
            games,
          )}
        </p>
        {needsNewGame(question) && (
          <p>{t("If not, a new game starts. This one stays under Games.")}</p>
        )}
      </Panel>
    );
  }
  const footer = (
    <>
      {notice}
      <Button label={t("Save")} isPrimary onClick={() => void save()} />
    </>
  );
  return (
    <Panel title={t("Players")} footer={footer} closing={t("Cancel")} onClose={onClose}>
      <PlayerFields
        {...{ seats, kind, labels, isBegun }}
        onChange={setSeats}
        onEnter={() => void save()}
      />
      {isBegun && kind.most > 1 && (
        <small>{t("To add or remove a player, start a new game.")}</small>
      )}
    </Panel>
  );
}

/** Until the first roll, these take the places of Undo and Hint, which have nothing to do. */
export function BeforeStart({ page, session, traits }: GameProps & { page: PageHost }) {
  const { t } = useWords();
  const { players, _state: state, _labels: labels } = traits;
  const [[bot, level] = [], ...others] = Object.entries(state.setup.bots ?? {});
  const choose = (bots: Setup["bots"]) =>
    void page.seat(session, { ...state.setup, players: [...players], bots });
  return (
    <>
      <style>{css}</style>
      {bot && level && !others.length && (
        <select
          class="plain undo level"
          aria-label={t("Level of {name}", { name: bot })}
          value={level}
          onChange={({ currentTarget }) => choose({ [bot]: currentTarget.value })}
        >
          <LevelOptions labels={labels} level={level} />
        </select>
      )}
      <Button
        label={t("Players")}
        {...guarded(page.worker.isReady, () => page.set({ panel: "players" }))}
      />
    </>
  );
}
