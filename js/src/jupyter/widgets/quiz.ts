/** The script of `Exercise` and `Quiz`. */

import { QUIZ } from "../../kinds";
import { widgetOf } from "../widget";

export default widgetOf(QUIZ);
