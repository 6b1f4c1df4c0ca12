import { useWords } from "../../components/words";

/** Who has no mark for one piece of work. */
export function Missing({ names }: { names: string[] }) {
  const { t, list } = useWords();
  return names.length ? <p>{t("Missing: {names}.", { names: list(names) })}</p> : null;
}
