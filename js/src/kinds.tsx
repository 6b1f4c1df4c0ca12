/** Maps each kind of controller to its channel and screen, so that no host checks the kind. */

import type { ComponentChild } from "preact";
import { Lab, openLab } from "./dice_lab/Lab";
import { openQuiz } from "./quiz/channel";
import { Quiz } from "./quiz/Quiz";
import { readState, type AnyChannel, type Model, type State } from "./runtime/channel";
import type { Showing } from "./table/context";
import { Session } from "./table/session";
import { Table } from "./table/Table";

/** What the page around a controller may add to its screen. */
interface DrawOptions {
  /** Shown in place of the controller's own notice. */
  banner?: ComponentChild;
  /** A panel to lay over a game. */
  cover?: (session: Session) => ComponentChild;
  /** The page hands in the work of all its steps at once, so a quiz offers no hand-in. */
  isPart?: boolean;
  /** Which part of a game to draw, in place of what its controller says. */
  showing?: Showing;
}

/** A controller's channel, and a function that draws each view of it. */
export interface Connection {
  channel: AnyChannel;
  draw: (options?: DrawOptions) => ComponentChild;
}

export interface Kind {
  connect(model: Model): Connection;
}

export const GAME: Kind = {
  connect(model) {
    const session = new Session(model);
    return {
      channel: session,
      draw: ({ banner, cover, showing } = {}) => (
        <Table {...{ session, banner, showing }} cover={cover?.(session)} />
      ),
    };
  },
};

export const QUIZ: Kind = {
  connect(model) {
    const channel = openQuiz(model);
    return {
      channel,
      draw: ({ banner, isPart } = {}) => <Quiz {...{ channel, banner, isPart }} />,
    };
  },
};

export const DICE: Kind = {
  connect(model) {
    const channel = openLab(model);
    return { channel, draw: ({ banner } = {}) => <Lab channel={channel} banner={banner} /> };
  },
};

/** The analysis board has no entry, since only the play page shows it. */
type KindName = Exclude<State["kind"], "analysis">;

const KINDS: Record<KindName, Kind> = { game: GAME, quiz: QUIZ, dice: DICE };

export const kindOf = (model: Model): Kind => KINDS[readState(model).kind as KindName];
