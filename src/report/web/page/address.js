// The address's fragment holds the view and all its settings, as in #person/12?work=up&where=voice%3Dwriter.

/** They go along from view to view. */
const FILTERS = ["work", "where", "mentioning"];

export function address() {
  const [path, ...query] = location.hash.slice(1).split("?");
  const [view, id] = path.split("/");
  return { path, view, id, settings: new URLSearchParams(query.join("?")) };
}

export const setting = (name) => address().settings.get(name) ?? "";

export function filters() {
  const { settings } = address();
  return {
    work: settings.get("work") ?? "",
    where: settings.getAll("where"),
    mentioning: settings.getAll("mentioning"),
  };
}

function written(path, settings, changes) {
  for (const [name, value] of Object.entries(changes)) {
    settings.delete(name);
    for (const each of [value].flat()) if (each != null && each !== "") settings.append(name, each);
  }
  return `#${path}${String(settings) && `?${settings}`}`;
}

/** Another view, under the same filters unless `changes` says otherwise. The path may have settings of its own. */
export function link(path, changes = {}) {
  const [view, own = ""] = path.split("?");
  const kept = [...address().settings].filter(([name]) => FILTERS.includes(name));
  return written(view, new URLSearchParams([...kept, ...new URLSearchParams(own)]), changes);
}

export const personLink = (id, changes) => link(`person/${id}`, changes);

/** This view, with other settings. */
export const changed = (changes) => written(address().path, address().settings, changes);

export const go = (hash) => (location.hash = hash);

/** Records settings that the view already shows. */
export const note = (changes) => history.replaceState(history.state, "", changed(changes));
