// The texts of the first screen.

import help from "./help.ftl";
import marks from "./marks.ftl";
import menu from "./menu.ftl";

export default [menu, marks, help];
