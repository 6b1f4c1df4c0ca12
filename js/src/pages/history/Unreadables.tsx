import type { ComponentChild } from "preact";
import { useWords } from "../../components/words";
import type { Unreadable } from "../../storage/unreadable";
import { More, useMost } from "./More";

interface Props<One> {
  all: One[];
  /** A button for its row. */
  action?: (one: One) => ComponentChild;
}

/** Names each entry that can't be used, and says why. */
export function Unreadables<One extends Unreadable>({ all, action }: Props<One>) {
  const { t, list, dateTime } = useWords();
  const [most, showMore] = useMost();
  return (
    <>
      <ul class="rows">
        {all.slice(0, most).map((one) => {
          const { names, updated, isNewer, problem } = one;
          const why = isNewer ? t("It is from a newer version.") : t("It is damaged.");
          return (
            <li>
              <div>
                <bdi>{list(names) || t("An entry with no name")}</bdi>
                {updated !== null && ` · ${dateTime(new Date(updated))}`}{" "}
                <small>{problem || why}</small>
              </div>
              {action?.(one)}
            </li>
          );
        })}
      </ul>
      <More left={all.length - most} onClick={showMore} />
    </>
  );
}
