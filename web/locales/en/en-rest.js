// The texts of all that lies past the menu and the help.

import coach from "./coach.ftl";
import keep from "./keep.ftl";
import looks from "./looks.ftl";
import settings from "./settings.ftl";
import table from "./table.ftl";

export default [table, coach, looks, keep, settings];
