// The commands that give what a page shows, to copy into a shell.
import { about } from "./data.js";
import { h } from "./dom.js";

const quoted = (word) => (/^[\w./=,:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function written(name, words) {
  const study = about.study.startsWith("-") ? `./${about.study}` : about.study;
  return ["connote", name, study, ...words].map(quoted).join(" ");
}

/** With the page's own filters, less the conditions that `skip` names. */
export function command(name, words = [], skip = () => false) {
  const filters = [
    ...about.where.filter((condition) => !skip(condition)).flatMap((condition) => ["--where", condition]),
    ...about.mentioning.flatMap((person) => ["--mentioning", person]),
  ];
  return written(name, [...words, ...filters]);
}

/** The line below a table or chart. A coder's sheet is of the whole study, so its command takes no filters. */
export function commandElement({ command: [name, ...words] = [], subjects = [], ignored = [] }) {
  if (!name) return null;
  const line =
    name === "validate"
      ? written(name, words)
      : command(name, [...subjects, ...words], (condition) => ignored.includes(condition));
  return h("p.command", h("code", { title: "The command that gives these numbers" }, line));
}

/** The `evidence` command for a number. Those who share documents have none that is exact. */
export function evidenceCommand({ who, dimension, facet, value }) {
  if (facet === "beside" || facet === "name") return undefined;
  const isPerson = /^\d+$/.test(who);
  const column = { level: about.by, period: about.period, section: "section" }[facet];
  const words = [...(isPerson ? [who] : ["--group", "gender", who]), "--dimension", dimension];
  if (column) words.push("--where", `${column}=${value}`);
  if (facet === "toward") words.push("--toward", value);
  if (facet === "descriptor") words.push("--word", value.replace(/^\S+ /, ""));
  const isRole = facet === "agent" || facet === "patient";
  if (isRole) words.push("--role", facet, ...(value ? ["--word", value] : []), ...(isPerson ? [] : ["--unnamed"]));
  const method = isRole && !isPerson ? "default" : about.method;
  if (method !== about.studyMethod) words.push("--method", method);
  // Of several `=` on one column any one may hold, so the report's own would widen this one.
  return command(
    "evidence",
    words,
    (condition) =>
      condition
        .replace(/\s*==?.*/s, "")
        .trim()
        .toLowerCase() === column?.toLowerCase(),
  );
}
