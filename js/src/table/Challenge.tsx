/**
 * Challenges between friends, on the play page: sending a link to the same dice, accepting one, and
 * comparing the two games.
 */

import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { useWords } from "../components/hooks";
import { Panel } from "../components/Panel";
import { QrImage } from "../components/qr";
import { addressWith, pageUrl } from "../components/address";
import { PlayerName, type CoverProps, type PageHost } from "./pageHost";
import type { GameTraits, Sending, Side, SideReview } from "../runtime/generated";
import { readState, type State } from "../runtime/channel";
import { NO_NAME } from "../storage/remembered";
import css from "./challenge.css";
import { Shareable } from "./Shareable";
import { useReply } from "./session";

/** The pause before the comparison opens, long enough to see the last two boxes written. */
const COMPARISON_DELAY_MS = 1500;

/** The stage of the challenge. Null without one, in a replay, or while retrying a mistake. */
export function stageOf(state: State): "invited" | "playing" | "over" | null {
  if (state.kind !== "game" || state.board.kind !== "pad" || !state.board.rival) return null;
  if (state.mode === "replay" || state.retry) return null;
  return state.ask ? "invited" : state.seat === null ? "over" : "playing";
}

/** The challenge panel: the comparison if a challenge has ended, or else the form to send one. */
export function Challenge(props: CoverProps) {
  const { t } = useWords();
  const { page, session, notice, onClose } = props;
  if (stageOf(session.traits._state) === "over") return <SideBySide {...props} />;
  return (
    <Panel title={t("Challenge a friend")} footer={notice} onClose={onClose}>
      <SendChallenge {...{ page, session }} />
    </Panel>
  );
}

/** The button that opens the challenge panel, at the end of a game on score sheets. */
export function ChallengeButton({ page, traits }: { page: PageHost; traits: GameTraits }) {
  const { t } = useWords();
  const { _state: state } = traits;
  if (state.board.kind !== "pad" || state.setup.real_dice) return null;
  const label = stageOf(state) === "over" ? t("Side by side") : t("Challenge a friend");
  return <Button label={label} onClick={() => page.set({ panel: "challenge" })} />;
}

/** Opens the comparison after a challenge's last move, or when a link opens a finished one. */
export function useComparisonAtEnd(page: PageHost): void {
  const stage = page.worker.isReady ? stageOf(readState(page.model)) : null;
  const before = useRef<typeof stage | "linked">(
    /(^|&)challenge=/i.test(page.autosave.address.link) ? "linked" : null,
  );
  useEffect(() => {
    const was = before.current;
    if (stage || was !== "linked") before.current = stage;
    if (stage !== "over" || !was || was === "over") return;
    const open = () => page.state.panel ?? page.set({ panel: "challenge" });
    const timer = setTimeout(open, was === "linked" ? 0 : COMPARISON_DELAY_MS);
    return () => {
      clearTimeout(timer);
      // Another pupil or another tab has replaced the finished game.
      if (page.state.panel === "challenge") page.set({ panel: null });
    };
  }, [page, stage]);
}

/** Makes a challenge link from one person's finished game, under the name that they type. */
export function SendChallenge({ page, session }: Pick<CoverProps, "page" | "session">) {
  const { t, player } = useWords();
  const { players, _state: state, _labels: labels } = session.traits;
  const people = players.flatMap((_, seat) => (state.bots[seat] ? [] : seat));
  const [seat, setSeat] = useState(people[0] ?? 0);
  const [name, setName] = useState<string | null>(null);
  const [found, setFound] = useState<Sending>();
  const [hadName] = useState(!players.includes(NO_NAME) || people.length > 1);
  // A player with no name has just given one, which this game and the next ones take.
  const sign = (typed: string) => {
    if (hadName || state.seating === "fixed" || !typed.trim()) return;
    void page.seat(session, { ...state.setup, players: players.with(seat, typed) });
  };
  useEffect(() => {
    let isLatest = true;
    void session.ask({ type: "send_challenge", address: pageUrl(), seat, name }).then((reply) => {
      // If Python refuses the name, the link for the previous name must not stay on screen.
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
    <div class="challenge-panel">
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
          onChange={({ currentTarget }) => sign(currentTarget.value)}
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

/** The panel that a friend sees on opening a challenge link. */
export function AcceptChallenge({ page, session, notice }: CoverProps) {
  const { t } = useWords();
  const found = useReply(session, { type: "invitation" })?.invitation;
  const [typed, setName] = useState<string | null>(null);
  const name = typed ?? (found && !found.is_own ? page.offeredName : "");
  const { isEmbedded } = page.autosave.address;
  const accept = async () => {
    const reply = await session.ask({ type: "accept_challenge", name });
    // A friend who borrows the device for this one game doesn't become its player.
    const isFirstName = !found?.is_own && page.remembered?.name === NO_NAME;
    if (reply && !reply.error && isFirstName) page.remember({ game: "classic", players: [name] });
  };
  // Leaves this address, since the next visit would take a game begun here for the challenge.
  const leave = () => location.assign(addressWith());
  const footer = (
    <>
      {notice}
      <Button label={t("Start game")} isPrimary onClick={() => void accept()} />
    </>
  );
  return (
    <Panel
      title={found?.title ?? t("Challenge")}
      footer={footer}
      closing={t("Not now")}
      onClose={leave}
    >
      <div class="challenge-panel">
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
          onEnter={() => void accept()}
        />
        {found?.is_own && <ChallengeLink label={t("Link")} link={location.href} />}
      </div>
    </Panel>
  );
}

/** Compares both games at the end of a challenge, and gives a link to the comparison. */
function SideBySide({ session, notice, onClose }: CoverProps) {
  const { t, plural, decimal, player } = useWords();
  const found = useReply(session, { type: "compare", address: pageUrl() })?.comparison;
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
  const total = (side: Side) => <b>{side.total}</b>;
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
        {found?.outcome ?? (!session.error && t("Looking at both games…"))}
      </p>
      {found && (
        <div class="challenge-panel">
          <table class="compared">
            {head("")}
            <tbody>
              {row(t("Total"), total, "totals")}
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

/** A link to copy, and its QR code for a friend in the same room. */
function ChallengeLink({ label, link }: { label: string; link: string }) {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Shareable label={label} text={link} rows={2} />
      <button class="plain" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t("QR code")}
      </button>
      {isOpen && <QrImage link={link} svgRef={scrollIntoView} />}
    </>
  );
}

const scrollIntoView = (code: Element | null) => code?.scrollIntoView({ block: "nearest" });
