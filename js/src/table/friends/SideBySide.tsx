import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Comparison, Side, SideReview } from "../../runtime/generated";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import { pageUrl } from "../../pages/address";
import type { CoverProps } from "../../pages/play/Share";
import css from "./challenge.css";
import { ChallengeLink } from "./ChallengeLink";

/** The end of a challenge: both games, and the link that shows them to the sender. */
export function SideBySide({ session, notice, onClose }: CoverProps) {
  const { t, plural, decimal, player } = useWords();
  const [found, setFound] = useState<Comparison>();
  useEffect(() => {
    void session
      .ask({ type: "compare", address: pageUrl() })
      .then((reply) => setFound(reply?.comparison));
  }, [session]);
  const sides = found?.sides ?? [];
  const signed = (value: number) =>
    `${Math.abs(value) < 0.05 ? "" : value < 0 ? "−" : "+"}${decimal(Math.abs(value))}`;
  const row = (label: ComponentChild, cell: (side: Side) => ComponentChild, name?: string) => (
    <tr class={name}>
      <th scope="row">{label}</th>
      {sides.map((side) => (
        <td>{cell(side)}</td>
      ))}
    </tr>
  );
  const reviewed = (label: string, cell: (review: SideReview) => ComponentChild) =>
    sides[0]?.review && row(label, ({ review }) => review && cell(review));
  const head = (corner: string) => (
    <thead>
      <tr>
        {corner ? <th scope="col">{corner}</th> : <td />}
        {sides.map(({ name }, seat) => (
          <th scope="col" data-seat={seat}>
            <bdi>{player(name)}</bdi>
          </th>
        ))}
      </tr>
    </thead>
  );
  return (
    <Panel title={t("Side by side")} footer={notice} onClose={onClose}>
      <style>{css}</style>
      <p class="outcome" role="status">
        {found?.outcome ?? (!session.error && t("Going over the game…"))}
      </p>
      {found && (
        <div class="sending">
          <table class="compared">
            {head("")}
            <tbody>
              {row(
                t("Total"),
                ({ total }) => (
                  <b>{total}</b>
                ),
                "totals",
              )}
              {reviewed(t("Luck"), ({ luck }) => (
                <b>{signed(luck)}</b>
              ))}
              {reviewed(t("Mistakes"), ({ cost, mistakes }) => (
                <>
                  <b>{signed(-cost)}</b>{" "}
                  <small>{plural("{count} mistake", "{count} mistakes", mistakes)}</small>
                </>
              ))}
            </tbody>
          </table>
          {sides.map(({ practice }) => practice && <p>{practice}</p>)}
          {found.link && found.is_own && (
            <ChallengeLink label={t("Link to send back")} link={found.link} />
          )}
          {sides.map(({ review }) => review?.worst && <p>{review.worst}</p>)}
          <small>{found.note}</small>
          <details class="folded">
            <summary>{t("Turn by turn")}</summary>
            <table class="compared">
              {head(t("Turn"))}
              <tbody>
                {sides[0]?.turns.map((_, turn) =>
                  row(turn + 1, ({ turns }) => (
                    <>
                      <b>{turns[turn]?.points}</b> <small>{turns[turn]?.box}</small>
                    </>
                  )),
                )}
              </tbody>
            </table>
            <small>{t("A turn's points include any bonus that it earned.")}</small>
          </details>
          {found.link && !found.is_own && (
            <ChallengeLink label={t("Link to this comparison")} link={found.link} />
          )}
        </div>
      )}
    </Panel>
  );
}
