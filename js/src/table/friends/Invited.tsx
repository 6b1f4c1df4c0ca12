import { useEffect, useState } from "preact/hooks";
import type { Invitation } from "../../runtime/generated";
import { Panel } from "../../components/Panel";
import { useWords } from "../../components/words";
import { addressWith } from "../../pages/address";
import { PlayerName } from "../../pages/play/PlayerName";
import type { CoverProps } from "../../pages/play/Share";
import css from "./challenge.css";
import { ChallengeLink } from "./ChallengeLink";

/** What a challenge's link opens on. */
export function Invited({ page, session, notice }: CoverProps) {
  const { t } = useWords();
  const [found, setFound] = useState<Invitation>();
  const [name, setName] = useState("");
  const { isEmbedded } = page.autosave.address;
  useEffect(() => {
    void session.ask({ type: "invitation" }).then((reply) => setFound(reply?.invitation));
  }, [session]);
  const accept = () => void session.ask({ type: "accept_challenge", name });
  // Any game begun at this address would be taken for the challenge when it is next opened.
  const leave = () => location.assign(addressWith());
  const footer = (
    <>
      {notice}
      <button class="primary" data-once onClick={accept}>
        {t("Start game")}
      </button>
    </>
  );
  return (
    <Panel
      title={found?.title ?? t("Challenge")}
      footer={footer}
      closing={t("Not now")}
      onClose={leave}
    >
      <div class="sending">
        <style>{css}</style>
        <div class="rules" aria-live="polite">
          {found?.about.map((text) => (
            <p>{text}</p>
          ))}
        </div>
        <PlayerName
          label={found?.is_own ? t("Your friend's name") : t("Your name")}
          value={name}
          maxLength={session.traits._labels.longest_name}
          takesFocus={!isEmbedded}
          onChange={setName}
          onEnter={accept}
        />
        {found?.is_own && <ChallengeLink label={t("Link")} link={location.href} />}
      </div>
    </Panel>
  );
}
