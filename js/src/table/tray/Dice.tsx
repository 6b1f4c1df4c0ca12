import type { GameTraits } from "../../runtime/generated";
import { useSource } from "../../components/hooks";
import { Die } from "../../components/Die";
import { factsOf } from "../boards";
import { preferences } from "../preferences";
import type { Session } from "../session";

export function Dice({ traits, session }: { traits: GameTraits; session: Session }) {
  const { can_hold, lying, thrown, move_count, five_alike, hint, mode, board } = traits._state;
  const showsHolds = traits.rolls_left > 0 && mode !== "real_dice";
  const order = traits.held.map((_, position) => position);
  if (useSource(preferences).sorted) order.sort((a, b) => (lying[a] ?? 0) - (lying[b] ?? 0));
  return (
    <div
      class="dice"
      data-seat={factsOf(board).diceSeat ?? undefined}
      data-rolling={session.rolling}
      data-five-alike={five_alike}
    >
      {order.map((position, place) => (
        <Die
          position={place}
          face={lying[position] ?? 0}
          held={!!traits.held[position] && showsHolds}
          canPress={can_hold}
          hinted={hint?.keep?.includes(position)}
          tumble={session.advanced && thrown.includes(position) ? move_count : 0}
          onPress={() => session.toggleHold(position)}
        />
      ))}
    </div>
  );
}
