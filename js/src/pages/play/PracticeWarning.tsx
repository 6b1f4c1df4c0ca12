/** Says, the first time only, that the help which a player has asked for makes a game practice. */

import { useEffect } from "preact/hooks";
import { Button } from "../../components/controls";
import { useWords } from "../../components/hooks";
import { Panel } from "../../components/Panel";
import { knowsOfPractice, notePracticeTold } from "../../storage/remembered";
import type { CoverProps, PageHost } from "../../table/pageHost";
import type { Action, Session } from "../../table/session";

let answer: ((goesOn: boolean) => void) | undefined;

/** Holds back an action that would make the game practice, until the player has agreed. */
export function warnOfPractice(page: PageHost, session: Session, action: Action) {
  const isHiding = "shown" in action && !action.shown;
  const isHelp = session.traits._state.makes_practice.includes(action.type) && !isHiding;
  if (!isHelp || knowsOfPractice()) return;
  page.set({ panel: "practice" });
  return new Promise<boolean>((resolve) => (answer = resolve));
}

export function PracticeWarning({ onClose }: CoverProps) {
  const { t } = useWords();
  useEffect(() => {
    notePracticeTold();
    return () => answer?.(false);
  }, []);
  const goOn = () => {
    answer?.(true);
    onClose();
  };
  const footer = <Button label={t("Make it practice")} isPrimary isMain onClick={goOn} />;
  return (
    <Panel title={t("Play as practice?")} footer={footer} closing={t("Cancel")} onClose={onClose}>
      <p>
        {t(
          "A hint, other help from the coach, or undoing a roll makes this game practice. A practice game doesn't count for your personal bests.",
        )}
      </p>
      <small>{t("You won't be asked again.")}</small>
    </Panel>
  );
}
