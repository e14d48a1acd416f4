#include "corpus/filters/selection.h"

#include <fmt/format.h>

#include <map>

#include "connote/error.h"
#include "corpus/entity_search.h"
#include "corpus/filters/column_filter.h"
#include "corpus/filters/saying_columns.h"
#include "corpus/named_people.h"
#include "read/duplicates.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

struct Filter : ColumnFilter {
  StudyColumn column;
};

// Documents have a `kind` too, but with other values.
std::string column_meant(const Corpus& corpus, const Condition& condition) {
  const bool of_quotes = fold(condition.column()) == "kind" && !corpus.metadata_column("kind") &&
                         std::ranges::count(labels(QuoteKind{}), condition.value()) > 0;
  return of_quotes ? "quote.kind" : condition.column();
}

std::vector<Filter> parse_filters(const Corpus& corpus, std::span<const std::string> where) {
  std::map<std::string, Filter> by_column;
  for (const std::string& text : where) {
    Condition condition(text);
    const std::string name = column_meant(corpus, condition);
    const auto [entry, added] = by_column.try_emplace(fold(name));
    Filter& filter = entry->second;
    if (added) filter.column = find_column(corpus, name);
    filter.add(std::move(condition), filter.column.follows_date);
  }
  std::vector<Filter> filters;
  filters.reserve(by_column.size());
  for (auto& [name, filter] : by_column) {
    if (filter.column.scope != ColumnScope::place && !holds_names(filter.column)) {
      for (const std::string& value : filter.column.values) filter.see(value);
      filter.check();
    }
    filters.push_back(std::move(filter));
  }
  return filters;
}

// In a column of names, = and != take any words of a name.
std::vector<bool> passing_names(const Corpus& corpus, const Filter& filter) {
  const std::vector<std::string>& names = filter.column.values;
  const EntitySearch search(corpus);
  std::vector<std::vector<IdentityId>> meant;
  for (const Condition& condition : filter.conditions()) {
    const bool names_someone =
        condition.test() == Condition::Test::equal || condition.test() == Condition::Test::unequal;
    meant.push_back(names_someone ? search.matching(condition.value()) : std::vector<IdentityId>());
    if (names_someone && !condition.value().empty() && meant.back().empty() &&
        std::ranges::count(names, condition.value(), fold) == 0)
      throw InputError(
          fmt::format("Nothing matches ⟨where {}⟩: nobody in the study is called that.", condition.text()));
  }
  std::vector<bool> passes = column_of(names, [&](const std::string& name) { return filter.passes(name); });
  for (std::size_t at = 0; at < meant.size(); ++at) {
    for (const IdentityId id : meant[at])
      passes[index_of(id)] = filter.passes(filter.conditions()[at].value());
  }
  return passes;
}

void note_asked(const StudyColumn& column, Selection& selection) {
  selection.asks_voice |= tells_voice(column);
  selection.asks_status |= tells_status(column);
}

void apply_to_sayings(const Corpus& corpus, const Filter& filter, Selection& selection) {
  const StudyColumn& column = filter.column;
  std::vector<bool> passes =
      holds_names(column)
          ? passing_names(corpus, filter)
          : column_of(column.values, [&](const std::string& value) { return filter.passes(value); });
  selection.sayings = [position_in = column.position_in, passes = std::move(passes),
                       none_passes = filter.passes(""), others = selection.sayings](const Saying& saying) {
    const std::optional<std::size_t> at = position_in(saying);
    return (at ? passes[*at] : none_passes) && (!others || others(saying));
  };
  note_asked(column, selection);
  std::ranges::copy(column.notes, std::back_inserter(selection.notes));
}

void apply(const Corpus& corpus, Filter& filter, Selection& selection) {
  if (filter.column.scope == ColumnScope::saying) return apply_to_sayings(corpus, filter, selection);
  if (filter.column.scope == ColumnScope::place) {
    selection.places = [filter, others = selection.places](const CorpusDocument& document,
                                                           std::uint32_t offset) {
      return filter.passes(std::to_string(filter.column.place_at(document, offset))) &&
             (!others || others(document, offset));
    };
    return;
  }
  const bool of_people = filter.column.scope == ColumnScope::person;
  selection.tests_people |= of_people;
  selection.tests_type |= of_people && filter.column.name == "type";
  std::vector<bool>& kept = of_people ? selection.people : selection.documents;
  for (std::size_t at = 0; at < kept.size(); ++at)
    kept[at] = kept[at] && filter.admit(filter.column.values[at]);
  std::ranges::copy(filter.column.notes, std::back_inserter(selection.notes));
  std::ranges::move(filter.notes(filter.column.name, !of_people), std::back_inserter(selection.notes));
}

void keep_mentioning(const Corpus& corpus, const EntitySearch& names, const std::string& name,
                     Selection& selection) {
  const std::vector<IdentityId> matches = names.matching(name);
  if (matches.empty()) {
    throw InputError(
        fmt::format("Nobody in the study is called \"{}\". `connote people --top 0` lists everyone.", name));
  }
  for (std::size_t at = 0; at < selection.documents.size(); ++at) {
    const auto is_match = [&](IdentityId id) { return std::ranges::binary_search(matches, id); };
    if (std::ranges::none_of(corpus.identities_in(corpus.documents()[at]), is_match))
      selection.documents[at] = false;
  }
  if (matches.size() == 1) return;
  std::vector<std::string> found;
  std::ranges::transform(matches, std::back_inserter(found),
                         [&](IdentityId id) { return corpus.identity(id).name; });
  selection.notes.push_back(fmt::format("⟨mentioning {}⟩ matches {}.", name, listed(found, 6)));
}

void drop_copies(const Corpus& corpus, std::span<const StudyColumn> by, Selection& selection) {
  std::vector<std::string> groups(selection.documents.size());
  for (const StudyColumn& column : by) {
    if (column.scope != ColumnScope::document || column.follows_date) continue;
    for (std::size_t at = 0; at < groups.size(); ++at) groups[at].append(column.values[at]).append("\t");
  }
  std::vector<DocumentId> ids;
  std::vector<SignedDocument> candidates;
  for (std::size_t at = 0; at < selection.documents.size(); ++at) {
    const CorpusDocument& document = corpus.documents()[at];
    if (!selection.documents[at] || document.signature.data.empty()) continue;
    ids.push_back(static_cast<DocumentId>(at));
    candidates.push_back({document.doc_id, document.date, document.signature.data, groups[at]});
  }
  const std::vector<std::optional<std::size_t>> copies =
      find_copies(candidates, [&](std::size_t one, std::size_t other) {
        return corpus.settings().method == Method::paper ||
               name_the_same_people(corpus, ids[one], ids[other]);
      });
  for (std::size_t at = 0; at < copies.size(); ++at) {
    if (!copies[at]) continue;
    selection.documents[index_of(ids[at])] = false;
    selection.copy_of[index_of(ids[at])] = ids[*copies[at]];
  }
}

}  // namespace

Selection select(const Corpus& corpus, const Filters& filters, std::span<const StudyColumn> by) {
  const std::size_t documents = corpus.documents().size();
  Selection selection = {.documents = std::vector(documents, true),
                         .people = std::vector(corpus.identities().size(), true),
                         .copy_of = std::vector<std::optional<DocumentId>>(documents),
                         .notes = corpus.notes()};
  std::vector<Filter> parsed = parse_filters(corpus, filters.where);
  for (Filter& filter : parsed) {
    if (!filter.column.follows_date) apply(corpus, filter, selection);
  }
  for (const StudyColumn& column : by) note_asked(column, selection);
  if (!corpus.settings().keep_duplicates) drop_copies(corpus, by, selection);
  if (!filters.mentioning.empty()) {
    const EntitySearch names(corpus);
    for (const std::string& name : filters.mentioning) keep_mentioning(corpus, names, name, selection);
  }
  for (Filter& filter : parsed) {
    if (filter.column.follows_date) apply(corpus, filter, selection);
  }
  if (documents > 0 && std::ranges::count(selection.documents, true) == 0) {
    std::string message = "No document passes all the filters.";
    for (const std::string& note : selection.notes) message += ' ' + note;
    throw InputError(message);
  }
  return selection;
}

std::vector<std::size_t> mention_counts(const Corpus& corpus, const Selection& selection) {
  std::vector<std::size_t> counts(corpus.identities().size());
  for (std::size_t at = 0; at < selection.documents.size(); ++at) {
    if (!selection.documents[at]) continue;
    const CorpusDocument& document = corpus.documents()[at];
    for (std::size_t local = 0; local < corpus.identities_in(document).size(); ++local) {
      counts[index_of(corpus.identities_in(document)[local])] +=
          corpus.appearances_in(document)[local].mentions;
    }
  }
  return counts;
}

}  // namespace connote
