import type { ChanceShare } from "../runtime/generated";

/** Each player's chance to win, as a share of one bar. */
export function ChanceBar({ chances }: { chances: ChanceShare[] }) {
  return (
    <ul class="chances">
      {chances.map(({ share, figure, words }, seat) => (
        <li data-seat={seat} title={words} style={{ width: `${100 * share}%` }}>
          <span aria-hidden="true">
            {share > 0.45 || chances.length < 2 ? words : share > 0.1 && figure}
          </span>
          <span class="unseen">{words}</span>
        </li>
      ))}
    </ul>
  );
}
