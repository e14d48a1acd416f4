// The page of one chart, as --plot FILE.html writes it.
import { readAnswer } from "./answer.js";
import { h, licences, readJson } from "./page/dom.js";
import { plot } from "./page/plot.js";
import { saveButtons } from "./page/save.js";

const { title, spec, table } = readJson("data");
const holder = h("div.plot");
const buttons = saveButtons(() => ({ title, spec: JSON.parse(spec), table: readAnswer(table) }));
document.body.append(h("main.single", h("figure", holder, buttons), licences()));
plot(holder, JSON.parse(spec));
