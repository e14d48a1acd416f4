// Where the views get what connote computed: the report's own file, or the explorer's server. They only show it.
//
// A source has these functions, which give promises and follow the filters in the address:
//   about()                        what the head and the methods say
//   table(name, { person, top })   an answer, by the names in report/answers.cpp
//   findings()                     a list of promises, each of some findings
//   sentences(number, order, from) { total, held, highlights }: the next of those behind a number
//   find(text)                     { people, total }
// It also says at once whether it `has(...names)` any rows, and lists its `works()` as { work, title }.
// The explorer's is `live`, and adds `readLink(doc, at)`, `personTools(id)` and `filterControls()`.

export let source;
export let about;

export const connect = (given) => (source = given);
export const describe = (given) => (about = given);

export const DIMENSIONS = ["sentiment", "power", "agency"];

/** The filters in words. */
export const filterNames = () => [...about.where, ...about.mentioning.map((name) => `mentioning ${name}`)];
