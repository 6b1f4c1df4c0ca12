/** With real dice: the panel for typing an open box's points, or correcting a filled box. */

import { useEffect, useState } from "preact/hooks";
import { Button, Select } from "../components/controls";
import { useWords } from "../components/hooks";
import { Alert, Panel } from "../components/Panel";
import type { BoxWay, Filling } from "../runtime/generated";
import type { PanelProps } from "./context";
import { Name } from "./players";

export function BoxPoints({ traits, session, notice, spot, onClose }: PanelProps) {
  const { t } = useWords();
  const [filling, setFilling] = useState<Filling>();
  const [chosen, choose] = useState(0);
  // Python asks for confirmation if a correction would change other boxes too.
  const [asked, setAsked] = useState<{ question: string; way: BoxWay } | null>(null);
  useEffect(() => {
    if (spot) void session.ask({ type: "filling", ...spot }).then((r) => setFilling(r?.filling));
  }, [session, spot]);
  const offer = filling?.boxes[chosen];
  if (!spot || !filling || !offer) {
    return <Panel title={t("Points")} footer={notice} closing={t("Cancel")} onClose={onClose} />;
  }

  const { now } = filling; // What the box holds, if it is filled.
  const write = async (way: BoxWay, is_sure = false) => {
    const { points, extra } = way;
    const to = { to_box: offer.box, to_sheet: offer.sheet };
    const reply = await session.ask(
      now
        ? { type: "correct", ...spot, ...to, points, extra, is_sure }
        : { type: "score", box: offer.box, sheet: offer.sheet, points, extra },
    );
    if (reply?.question) setAsked({ question: reply.question, way });
    else if (reply && !reply.error) onClose();
  };
  const pointButtons = (ways: BoxWay[], label: string) =>
    ways.length > 0 && (
      <fieldset>
        <legend>{label}</legend>
        <div class="points">
          {ways.map((way, place) => (
            <Button
              label={String(way.points)}
              isMain={!place}
              aria-current={!chosen && now?.points === way.points && now.extra === way.extra}
              onClick={() => void write(way)}
            />
          ))}
        </div>
      </fieldset>
    );
  const withBonus = offer.ways.filter(({ bonus }) => bonus);
  const footer = (
    <>
      {notice}
      <Alert text={asked?.question} />
      {asked && (
        <Button
          label={t("Change those too")}
          class="plain danger"
          onClick={() => void write(asked.way, true)}
        />
      )}
    </>
  );
  const label = filling.boxes[0]?.label ?? "";
  const title = now ? t("Correct: {box}", { box: label }) : label;
  return (
    <Panel {...{ title, footer, onClose }} closing={t("Cancel")}>
      <b>
        <Name traits={traits} seat={spot.seat} />
      </b>
      {filling.boxes.length > 1 && (
        <Select
          label={t("The right box")}
          value={String(chosen)}
          options={filling.boxes.map(({ label }, index) => ({ name: String(index), label }))}
          onChange={(index) => {
            choose(+index);
            setAsked(null);
          }}
        />
      )}
      {pointButtons(
        offer.ways.filter(({ bonus }) => !bonus),
        now ? t("The right points") : t("Points"),
      )}
      {pointButtons(
        withBonus,
        t("With an extra Yahtzee, and its {bonus} bonus", { bonus: withBonus[0]?.bonus ?? 0 }),
      )}
      {now && <small>{t("Your other turns don't change.")}</small>}
    </Panel>
  );
}
