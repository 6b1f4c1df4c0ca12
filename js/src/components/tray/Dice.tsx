import type { Session } from "../../session";
import type { State } from "../../state";
import { Die } from "../Die";

export function Dice({ state, session }: { state: State; session: Session }) {
  const { can_hold, lying, thrown, move_count, five_alike, hint, mode, mat, seat } = state._scene;
  const showsHolds = state.rolls_left > 0 && mode !== "real_dice";
  return (
    <div
      class="dice"
      data-seat={mat && (seat ?? undefined)}
      data-rolling={session.rolling}
      data-five-alike={five_alike}
    >
      {state.held.map((held, position) => (
        <Die
          position={position}
          face={lying[position] ?? 0}
          held={held && showsHolds}
          canPress={can_hold}
          hinted={hint?.keep?.includes(position)}
          tumble={session.advanced && thrown.includes(position) ? move_count : 0}
          onPress={() => session.toggleHold(position)}
        />
      ))}
    </div>
  );
}
