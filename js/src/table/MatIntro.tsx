/** Free for All in four pictures, which a newcomer sees before their first turn. */

import { SmallDice } from "../components/dice";
import { useWords } from "../components/hooks";
import { Panel } from "../components/Panel";
import type { GameProps, PanelProps } from "./context";
import { preferences } from "./preferences";

export function MatIntro({ traits }: PanelProps) {
  const { t } = useWords();
  const onClose = () => preferences.set("knowsMat", true);
  return (
    <Panel title={t("Free for All")} closing={t("Got it")} onClose={onClose}>
      <MatSteps traits={traits} />
      <small>{t("To see this again, open the Menu and choose How to play.")}</small>
    </Panel>
  );
}

export function MatSteps({ traits }: Pick<GameProps, "traits">) {
  const { t } = useWords();
  const card = (chips?: number) => (
    <span class="card">
      <b>{traits._labels.boxes[4]?.short}</b>
      <span class="card-points">4</span>
      {chips && <span class="chip">{chips}</span>}
    </span>
  );
  const taken = <SmallDice dice={[5, 5, 1, 3, 6]} />;
  const steps = [
    [
      [taken, card()],
      t("Take a card"),
      t("Roll up to three times, and tap a card that your dice fit."),
    ],
    [
      [<SmallDice dice={[5, 5, 5, 1, 2]} />, t("beats"), taken],
      t("Or steal one"),
      t("Beat the dice that won it: more of its number, or for other cards a higher total."),
    ],
    [
      [card(), <b class="banked">{t("+{points} banked", { points: 4 })}</b>],
      t("Keep it to score"),
      t("If nobody steals your card before your next turn, its points are yours."),
    ],
    [
      card(2),
      t("Chips are 1 point each"),
      t("They pile up on the cards. When the chips or the cards run out, the most points wins."),
    ],
  ];
  return (
    <ol class="mat-steps">
      {steps.map(([picture, title, text]) => (
        <li>
          <div aria-hidden="true">{picture}</div>
          <p>
            <b>{title}</b> {text}
          </p>
        </li>
      ))}
    </ol>
  );
}
