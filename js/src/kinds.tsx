/** The kinds of controller that a page can show. A host asks this, and never which one it has. */

import type { ComponentChild } from "preact";
import { Lab, openLab } from "./dice_lab/Lab";
import { Session } from "./table/session";
import { Table } from "./table/Table";
import { readState, type Model, type State } from "./runtime/model";
import { openQuiz } from "./quiz/channel";
import { BlankQuiz, Quiz } from "./quiz/Quiz";
import type { AnyChannel } from "./runtime/channel";

/** What a page may add to the drawing. */
interface Surroundings {
  /** Words in place of the notice. */
  banner?: ComponentChild;
  /** A panel to lay over a game. */
  cover?: (session: Session) => ComponentChild;
  /** The page hands in all of its work at once, so a quiz doesn't offer to. */
  isPart?: boolean;
}

/** One channel, and a drawing of it for each view. */
export interface Connection {
  channel: AnyChannel;
  draw: (surroundings?: Surroundings) => ComponentChild;
}

interface Kind {
  connect(model: Model): Connection;
  /** For the body of a page that shows nothing else. */
  pageClass?: string;
  /** What stands in for it until Python has opened a link that matches. */
  blank?: { link: RegExp; draw(banner: ComponentChild): ComponentChild };
}

/** The analysis board is the play page's own, and is kept out of the widget's script. */
type Drawn = Exclude<State["kind"], "analysis">;

export const KINDS: Record<Drawn, Kind> = {
  game: {
    connect(model) {
      const session = new Session(model);
      return {
        channel: session,
        draw: ({ banner, cover } = {}) => (
          <Table session={session} banner={banner} cover={cover?.(session)} />
        ),
      };
    },
  },
  quiz: {
    connect(model) {
      const channel = openQuiz(model);
      return {
        channel,
        draw: ({ banner, isPart } = {}) => <Quiz {...{ channel, banner, isPart }} />,
      };
    },
    pageClass: "quiz",
    blank: { link: /(^|&)quiz=/, draw: (banner) => <BlankQuiz banner={banner} /> },
  },
  dice: {
    connect(model) {
      const channel = openLab(model);
      return { channel, draw: ({ banner } = {}) => <Lab channel={channel} banner={banner} /> };
    },
    pageClass: "dice",
    blank: { link: /(^|&)dice=/, draw: (banner) => <BlankQuiz banner={banner} /> },
  },
};

export const kindOf = (model: Model): Kind => KINDS[readState(model).kind as Drawn];
