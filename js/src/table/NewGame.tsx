/** The new-game panel: the kind of game, the players and the house rules. */

import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Checkbox, FileButton, Select, type ControlProps } from "../components/controls";
import { useWords } from "../components/hooks";
import { localDay } from "../components/localTime";
import { Panel } from "../components/Panel";
import type { GameLabel, Labels, Setup } from "../runtime/generated";
import { ExtrasContext, type PanelProps } from "./context";
import { baseOf, HouseRules, useRulesForm } from "./HouseRules";
import { PlayerFields, seatsIn, setupOf, withSeats } from "./PlayerFields";
import { newGame, sendFile, type Session } from "./session";

export function NewGame({ traits, session, notice, onClose }: PanelProps) {
  const { t } = useWords();
  const { _state: state, _labels: labels } = traits;
  const { keptRules, startGame, lastLevel } = useContext(ExtrasContext);
  const [setup, setSetup] = useState(state.setup);
  const [listed, setListed] = useState(seatsIn(state.setup));
  const [isOpen, setOpen] = useState(false);
  const typedTarget = useRef<number | undefined>(undefined);
  const kind = labels.games.find(({ game }) => game === setup.game) as GameLabel;
  const has = (option: string) => kind.options.includes(option);
  // `listed` keeps players that this game has no seats for, in case another game is chosen.
  const seats = withSeats(listed, kind.fewest).slice(0, kind.most);
  // House rules wait while a game with another sheet is chosen. The table's own game may have any
  // sheet, as a notebook can set up a solo challenge on Yatzy's.
  const sheets = [kind.sheet, kind.game === state.setup.game && baseOf(state.setup.layout)];
  const layout = (sheets.includes(baseOf(setup.layout)) && setup.layout) || kind.sheet;
  const isChanged = has("layout") && (layout !== kind.sheet || (has("joker") && !!setup.joker));
  /** The fields that this game takes. */
  const offered = (more: Partial<Setup>) => {
    const fields = Object.entries<unknown>({ ...setup, layout, ...more });
    const taken = fields.filter(([name, value]) => has(name) && value !== undefined);
    return { ...Object.fromEntries(taken), game: kind.game, players: more.players ?? [] };
  };
  const check = (asked: Setup) => session.ask({ type: "check_rules", setup: asked });
  const checked = useRulesForm((isChanged || (isOpen && has("layout"))) && offered({}), check);
  const form = checked.form?.offer.base === baseOf(layout) ? checked.form : undefined;
  const formInForce = isChanged ? form : undefined;
  const change = (changes: Partial<Setup>) => setSetup({ ...setup, ...changes });
  const chooseGame = (game: string, most: number) => {
    change({ game });
    // A game for one seats a person, even if a bot was listed first.
    const person = listed.find(({ bot }) => !bot) ?? { name: "You", bot: "" };
    if (most === 1) setListed([person, ...listed.filter((seat) => seat !== person)]);
  };
  /** A target that came with other rules wouldn't suit these. */
  const changeRules = (rules: Partial<Setup>) => change({ ...rules, target: typedTarget.current });

  const start = async () => {
    const found = isChanged ? (await check(offered({})))?.rules_form : undefined;
    const wanted = offered({
      ...setupOf(seats),
      date: localDay(),
      joker: found?.joker ?? undefined,
      target: setup.target ?? found?.target ?? undefined,
    });
    // Without Python's answer, the game would start with other rules than those on screen.
    if (isChanged && !found) return;
    if (await (startGame ?? newGame)(session, wanted)) onClose();
  };
  const open = async (file: File) => {
    if (await sendFile(session, "open", file)) onClose();
  };

  // The editor opens below the panel's edge. `scrollIntoView` would scroll the notebook too.
  const disclosure = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (isOpen) disclosure.current?.parentElement?.scrollTo(0, disclosure.current.offsetTop);
  }, [isOpen && !!checked.form]);
  const editor = (
    <>
      <Button
        label={t("Back to the usual rules")}
        aria-disabled={!isChanged}
        onClick={() => changeRules({ layout: undefined, joker: undefined })}
      />
      {has("joker") && form?.has_jokers !== false && (
        <JokerField labels={labels} value={setup.joker} onChange={(joker) => change({ joker })} />
      )}
      {form && (
        <HouseRules form={form} value={layout} onChange={(layout) => changeRules({ layout })} />
      )}
    </>
  );

  // The panel isn't a <form>, since a sandboxed frame without allow-forms would never submit one.
  const footer = (
    <>
      {notice}
      <Button label={t("Start game")} isPrimary onClick={() => void start()} />
      {state.ask && state.can_go_back && (
        <Button label={t("Previous game")} onClick={() => void session.ask({ type: "go_back" })} />
      )}
      <FileButton label={t("Open a saved game")} onPicked={open} />
    </>
  );
  return (
    <Panel title={t("New game")} footer={footer} closing={t("Cancel")} onClose={onClose}>
      <fieldset>
        <legend class="unseen">{t("Game")}</legend>
        <div class="chips">
          {labels.games.map(({ game, label, most }) => (
            <label data-checked={game === setup.game}>
              <input
                type="radio"
                name="game"
                data-main={game === setup.game ? "" : undefined}
                checked={game === setup.game}
                onChange={() => chooseGame(game, most)}
              />
              {label}
            </label>
          ))}
        </div>
        <small>{(checked.isCurrent && formInForce?.about) || kind.about}</small>
      </fieldset>
      <PlayerFields
        {...{ seats, kind, labels }}
        level={lastLevel?.()}
        onChange={(changed) => setListed([...changed, ...listed.slice(kind.most)])}
        onEnter={() => void start()}
      />
      {has("target") && (
        <label class="field">
          {t("Target to beat")}
          <input
            type="number"
            min={0}
            defaultValue={setup.target ?? formInForce?.target ?? labels.target}
            onInput={({ currentTarget: { value } }) =>
              change({ target: (typedTarget.current = value ? +value : undefined) })
            }
          />
        </label>
      )}
      <GameOptions {...{ setup, kind, labels, session }} onChange={change} />
      {has("layout") && (
        <details
          ref={disclosure}
          class="folded"
          onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
        >
          <summary>
            {t("House rules")}
            {isChanged && <small>{form?.summary ?? "…"}</small>}
          </summary>
          <div class="options">
            {keptRules?.(editor, checked.isCurrent ? form : undefined, kind, changeRules) ?? editor}
          </div>
        </details>
      )}
    </Panel>
  );
}

function JokerField({
  labels,
  value,
  onChange,
}: ControlProps<string | undefined> & { labels: Labels }) {
  const { t } = useWords();
  const [usual] = labels.jokers;
  const chosen = labels.jokers.find(({ joker }) => joker === value) ?? usual;
  return (
    <>
      <Select
        label={t("Extra Yahtzee")}
        value={chosen?.joker ?? ""}
        options={labels.jokers.map(({ joker, label }) => ({ name: joker, label }))}
        onChange={(joker) => onChange(joker === usual?.joker ? undefined : joker)}
      />
      <small>{chosen?.rule}</small>
    </>
  );
}

interface GameOptionsProps {
  setup: Setup;
  kind: GameLabel;
  labels: Labels;
  session: Session;
  onChange: (change: Partial<Setup>) => void;
}

/** The options that the chosen game offers. */
function GameOptions({ setup, kind, labels, session, onChange }: GameOptionsProps) {
  const { t, plural, list } = useWords();
  const has = (option: string) => kind.options.includes(option);
  const isMultiplied = setup.multipliers?.some((times) => times > 1) ?? false;
  const multipliers = (isMultiplied && setup.multipliers) || labels.multipliers;
  const factors = list(multipliers.map((times) => `×${times}`));
  const checkbox = (label: string, checked: boolean, change: Partial<Setup>) => (
    <Checkbox label={label} value={checked} onChange={() => onChange(change)} />
  );
  const readDeck = async (file: File) => {
    const reply = await sendFile(session, "read_deck", file);
    if (reply) onChange({ deck: reply.deck });
  };
  const cards = setup.deck?.reduce((sum, { copies }) => sum + copies, 0);
  return (
    <div class="options">
      {has("together") &&
        checkbox(t("Fill one sheet at a time"), setup.together === false, {
          together: setup.together === false,
        })}
      {has("multipliers") &&
        checkbox(t("Sheets count {multipliers}", { multipliers: factors }), isMultiplied, {
          multipliers: isMultiplied ? undefined : multipliers,
        })}
      {has("real_dice") &&
        checkbox(t("Real dice: we throw our own"), !!setup.real_dice, {
          real_dice: !setup.real_dice,
        })}
      {has("deck") && (
        <div class="field">
          {cards
            ? plural("Your deck, of {count} cards", "Your deck, of {count} cards", cards)
            : t("Our deck")}
          <FileButton label={t("Open a deck")} onPicked={readDeck} />
          {cards && (
            <button class="plain" onClick={() => onChange({ deck: undefined })}>
              {t("Use ours")}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
