// Reads what report/sentences.cpp packs: the observations behind each number, with their sentences.

/** A number, as the sample knows it: report/sample.h lists the facets. */
export const numberOf = (who, dimension, facet = "all", value = "") => ({
  who: String(who),
  dimension,
  facet,
  value: String(value),
});

export function numberNamed(key) {
  const [who, dimension, facet, ...value] = key.split("|");
  return numberOf(who, dimension, facet, value.join("|"));
}

function highlightAt(store, position) {
  const [sentence, person, lemma, score, standing, ...places] = store.highlights[position];
  const [source, start, text, section] = store.sentences[sentence];
  const [id, title, outlet, date, url] = store.documents[source];
  const [before, after] = places.slice(6).map((beside) => store.sentences[beside]?.[2]);
  const [mention, word, other] = [0, 2, 4].map((at) => places.slice(at, at + 2));
  const { labels } = store;
  return {
    ...{ id, title, date, url, start, text, before, after, score, mention, word, other },
    outlet: labels[outlet],
    section: labels[section],
    person: labels[person],
    lemma: labels[lemma],
    standing: labels[standing],
  };
}

/** Those that the store holds, and how many there are in all. `part` is 0, or that of one of a report's works. */
export function highlightsOf(store, { who, dimension, facet, value }, part = 0) {
  const [total = 0, ...positions] = store.numbers[part][[who, dimension, facet, value].join("|")] ?? [];
  return { total, highlights: positions.map((position) => highlightAt(store, position)) };
}
