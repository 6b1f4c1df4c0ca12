import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Copyable } from "../components/Copyable";
import { Panel } from "../components/panels/Panel";
import type { Session } from "../session";
import type { Answer } from "../state";
import type { Visit } from "./visit";

/** What the page gives each of its own panels. */
export interface CoverProps {
  visit: Visit;
  session: Session;
  notice: ComponentChild;
  onClose: () => void;
}

export const pageAddress = () => new URL(".", location.href).href;

const ABOUT = [
  "A new game with these players, rules and dice.",
  "This game as it stands, to play on from here.",
  "Every move so far, to step through.",
];

export function Share({ session, notice, onClose }: CoverProps) {
  const [links, setLinks] = useState<Answer["links"]>();
  const [chosen, choose] = useState(0);
  useEffect(() => {
    void session
      .ask({ type: "links", address: pageAddress() })
      .then((reply) => setLinks(reply?.links));
  }, [session]);
  const shown = links?.[chosen];
  return (
    <Panel title="Share" footer={notice} onClose={onClose}>
      {shown && (
        <>
          <fieldset>
            <legend class="unseen">What to share</legend>
            <div class="chips">
              {links.map(({ label }, place) => (
                <label>
                  <input
                    type="radio"
                    name="link"
                    checked={place === chosen}
                    onChange={() => choose(place)}
                  />
                  {label}
                </label>
              ))}
            </div>
            <small>{ABOUT[chosen]}</small>
          </fieldset>
          <Copyable label="Link" text={shown.link} rows={3} />
          <Copyable label="HTML, for a lesson" text={shown.frame} rows={4} />
        </>
      )}
    </Panel>
  );
}
