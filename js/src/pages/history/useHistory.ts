import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../table/session";
import type { GameSummary } from "../../runtime/generated";
import { isBegunGame, type Head } from "../../storage/entry";
import { describe, type Unreadable } from "../../storage/unreadable";
import type { PlayPage } from "../play/playPage";

export type Game = Head<GameSummary>;

export interface UnreadableRecord extends Unreadable {
  id: string;
  /** It is in the journal, and the database has a sound entry with the same id. */
  hasSoundCopy: boolean;
}

export interface History {
  /** Newest first. */
  games: Game[];
  unreadable: UnreadableRecord[];
  /** False if the database couldn't be reached, so that `games` has only some. */
  isComplete: boolean;
}

/** The stored games, at first as they were last judged, and then as Python judges them now. */
export function useHistory(page: PlayPage, session: Session): [History | null, () => void] {
  const [history, setHistory] = useState<History | null>(null);
  const [edition, setEdition] = useState(0);
  const reread = () => setEdition((last) => last + 1);
  const { storage } = page.autosave;
  useEffect(() => storage.subscribe(() => storage.isUnreachable || reread()), [storage]);
  useEffect(() => {
    let isWanted = true;
    void storage.list().then(async ({ heads, unreadable: texts, isComplete }) => {
      const unreadable = [...texts].map(([id, text]) => ({
        ...describe(text),
        id,
        hasSoundCopy: heads.some((head) => head.id === id),
      }));
      const show = (games: Game[]) => isWanted && setHistory({ games, unreadable, isComplete });
      const games = heads.filter(isBegunGame);
      show(games);
      const reply = await session.ask({ type: "recount", games: games.map((g) => g.summary) });
      const judged = games.map((game, place) => ({
        ...game,
        summary: { ...game.summary, counting: reply?.counting?.[place] ?? game.summary.counting },
      }));
      show(judged);
    });
    return () => void (isWanted = false);
  }, [storage, session, edition]);
  return [history, reread];
}
