import type { GameLabel, Labels, Setup } from "../../runtime/generated";
import { FileButton } from "../../components/FileButton";
import { useWords } from "../../components/words";
import type { Session } from "../session";
import { sendFile } from "./sendFile";

interface Props {
  setup: Setup;
  kind: GameLabel;
  labels: Labels;
  session: Session;
  onChange: (change: Partial<Setup>) => void;
}

/** The house rules that the chosen game offers. */
export function GameOptions({ setup, kind, labels, session, onChange }: Props) {
  const { t, plural, list } = useWords();
  const has = (option: string) => kind.options.includes(option);
  const joker = labels.jokers.find((choice) => choice.joker === setup.joker) ?? labels.jokers[0];
  const isMultiplied = setup.multipliers?.some((times) => times > 1) ?? false;
  const multipliers = (isMultiplied && setup.multipliers) || labels.multipliers;
  const factors = list(multipliers.map((times) => `×${times}`));
  const tick = (label: string, checked: boolean, change: Partial<Setup>) => (
    <label class="option">
      <input type="checkbox" checked={checked} onChange={() => onChange(change)} />
      {label}
    </label>
  );
  const readDeck = async (file: File) => {
    const reply = await sendFile(session, "read_deck", file);
    if (reply) onChange({ deck: reply.deck });
  };
  const cards = setup.deck?.reduce((sum, { copies }) => sum + copies, 0);
  return (
    <div class="options">
      {has("target") && (
        <label class="field">
          {t("Target to beat")}
          <input
            type="number"
            min={0}
            defaultValue={setup.target ?? labels.target}
            onInput={({ currentTarget: { value } }) =>
              onChange({ target: value ? +value : undefined })
            }
          />
        </label>
      )}
      {has("together") &&
        tick(t("Fill one sheet at a time"), setup.together === false, {
          together: setup.together === false,
        })}
      {has("multipliers") &&
        tick(t("Sheets count {multipliers}", { multipliers: factors }), isMultiplied, {
          multipliers: isMultiplied ? undefined : multipliers,
        })}
      {has("real_dice") &&
        tick(t("Real dice: we throw our own"), !!setup.real_dice, { real_dice: !setup.real_dice })}
      {has("joker") && (
        <>
          <label class="field">
            {t("Extra Yahtzee")}
            <select
              value={joker?.joker}
              onChange={({ currentTarget }) => onChange({ joker: currentTarget.value })}
            >
              {labels.jokers.map((choice) => (
                <option value={choice.joker}>{choice.label}</option>
              ))}
            </select>
          </label>
          <small>{joker?.rule}</small>
        </>
      )}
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
