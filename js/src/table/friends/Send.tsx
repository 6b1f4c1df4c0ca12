import { useEffect, useState } from "preact/hooks";
import type { Session } from "../session";
import type { Sending } from "../../runtime/generated";
import { useWords } from "../../components/words";
import { pageUrl } from "../../pages/address";
import css from "./challenge.css";
import { ChallengeLink } from "./ChallengeLink";

/** Makes a challenge of one person's finished game, under the name that they give. */
export function Send({ session }: { session: Session }) {
  const { t, player } = useWords();
  const { players, _state: state, _labels: labels } = session.traits;
  const people = players.flatMap((_, seat) => (state.bots[seat] ? [] : seat));
  const [seat, setSeat] = useState(people[0] ?? 0);
  const [name, setName] = useState<string | null>(null);
  const [found, setFound] = useState<Sending>();
  useEffect(() => {
    let isLatest = true;
    void session.ask({ type: "send_challenge", address: pageUrl(), seat, name }).then((reply) => {
      // A refused name must not leave the last name's link in sight.
      if (isLatest) setFound((old) => reply?.sending ?? (old && { ...old, link: "" }));
    });
    return () => {
      isLatest = false;
    };
  }, [session, seat, name]);
  if (!found) return null;
  if (found.refusal) return <p>{found.refusal}</p>;
  const pick = (other: number) => {
    setSeat(other);
    setName(null);
  };
  return (
    <div class="sending">
      <style>{css}</style>
      {people.length > 1 && (
        <fieldset>
          <legend>{t("Whose game")}</legend>
          <div class="chips">
            {people.map((one) => (
              <label data-checked={one === seat}>
                <input type="radio" name="seat" checked={one === seat} onChange={() => pick(one)} />
                <bdi>{player(players[one] ?? "")}</bdi>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <p>{found.about}</p>
      <label class="field">
        {t("Your name")}
        <input
          value={name ?? found.name}
          maxLength={labels.longest_name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      {found.link ? (
        <ChallengeLink label={t("Link")} link={found.link} />
      ) : (
        <small>{t("Type your name to get the link. Your friend will see it.")}</small>
      )}
    </div>
  );
}
