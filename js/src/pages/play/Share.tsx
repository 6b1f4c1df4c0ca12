import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../table/session";
import type { SharedLink } from "../../runtime/generated";
import { Copyable } from "../../components/Copyable";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import { pageUrl } from "../address";
import { Send } from "../../table/friends/Send";
import type { PlayPage } from "./playPage";

/** What the page gives each of its own panels. */
export interface CoverProps {
  page: PlayPage;
  session: Session;
  notice: ComponentChild;
  onClose: () => void;
}

export function Share({ session, notice, onClose }: CoverProps) {
  const { t } = useWords();
  const [links, setLinks] = useState<SharedLink[]>();
  const [chosen, choose] = useState(0);
  useEffect(() => {
    void session.ask({ type: "links", address: pageUrl() }).then((reply) => setLinks(reply?.links));
  }, [session]);
  const shown = links?.[chosen];
  return (
    <Panel title={t("Share")} footer={notice} onClose={onClose}>
      {links && (
        <>
          <fieldset>
            <legend class="unseen">{t("What to share")}</legend>
            <div class="chips">
              {[...links.map(({ label }) => label), t("Challenge")].map((label, place) => (
                <label data-checked={place === chosen}>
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
            {shown && <small>{shown.about}</small>}
          </fieldset>
          {shown ? (
            <>
              <Copyable label={t("Link")} text={shown.link} rows={3} />
              <Copyable label={t("HTML, for a lesson")} text={shown.frame} rows={4} />
            </>
          ) : (
            <Send session={session} />
          )}
        </>
      )}
    </Panel>
  );
}
