import coach from "./coach.ftl";
import help from "./help.ftl";
import keep from "./keep.ftl";
import looks from "./looks.ftl";
import menu from "./menu.ftl";
import table from "./table.ftl";

export default [menu, help, table, coach, looks, keep];
