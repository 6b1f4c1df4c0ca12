/** The script of `Yahtzee`. */

import { GAME } from "../../kinds";
import { widgetOf } from "../widget";

export default widgetOf(GAME);
