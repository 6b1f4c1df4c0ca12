/** The script of `Dice`. */

import { DICE } from "../../kinds";
import { widgetOf } from "../widget";

export default widgetOf(DICE);
