import { sendFile } from "../../files";
import type { Session } from "../../session";
import type { GameLegend, Legend, Setup } from "../../state";
import { FileButton } from "../FileButton";

interface Props {
  setup: Setup;
  kind: GameLegend;
  legend: Legend;
  session: Session;
  onChange: (change: Partial<Setup>) => void;
}

/** The house rules that the chosen game offers. */
export function GameOptions({ setup, kind, legend, session, onChange }: Props) {
  const has = (option: string) => kind.options.includes(option);
  const joker = legend.jokers.find((choice) => choice.joker === setup.joker) ?? legend.jokers[0];
  const isMultiplied = setup.multipliers?.some((times) => times > 1) ?? false;
  const multipliers = (isMultiplied && setup.multipliers) || legend.multipliers;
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
          Target to beat
          <input
            type="number"
            min={0}
            defaultValue={setup.target ?? legend.target}
            onInput={({ currentTarget: { value } }) =>
              onChange({ target: value ? +value : undefined })
            }
          />
        </label>
      )}
      {has("together") &&
        tick("Fill one sheet at a time", setup.together === false, {
          together: setup.together === false,
        })}
      {has("multipliers") &&
        tick(`Sheets count ×${multipliers.join(", ×")}`, isMultiplied, {
          multipliers: isMultiplied ? undefined : multipliers,
        })}
      {has("real_dice") &&
        tick("Real dice: we throw our own", !!setup.real_dice, { real_dice: !setup.real_dice })}
      {has("joker") && (
        <>
          <label class="field">
            Extra Yahtzee
            <select
              value={joker?.joker}
              onChange={({ currentTarget }) => onChange({ joker: currentTarget.value })}
            >
              {legend.jokers.map((choice) => (
                <option value={choice.joker}>{choice.label}</option>
              ))}
            </select>
          </label>
          <small>{joker?.rule}</small>
        </>
      )}
      {has("deck") && (
        <div class="field">
          {cards ? `Your deck, of ${cards} cards` : "Our deck"}
          <FileButton label="Open a deck" onPicked={readDeck} />
          {cards && (
            <button class="plain" onClick={() => onChange({ deck: undefined })}>
              Use ours
            </button>
          )}
        </div>
      )}
    </div>
  );
}
