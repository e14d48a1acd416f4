#include "corpus/filters/columns.h"

#include <fmt/format.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <chrono>
#include <set>

#include "connote/error.h"
#include "corpus/entity_search.h"
#include "corpus/filters/kinds.h"
#include "corpus/filters/saying_columns.h"
#include "read/lines.h"
#include "study/study_writer.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

constexpr std::uint64_t kParts = 10;

std::string date_prefix(std::string_view date, std::size_t length) {
  return std::string(date.size() >= length ? date.substr(0, length) : "");
}

// The Monday on which the date's week starts.
std::string week_of(std::string_view date) {
  using namespace std::chrono;
  if (date.size() < 10) return "";
  const auto number = [&](std::size_t at, std::size_t size) {
    return std::stoi(std::string(date.substr(at, size)));
  };
  const sys_days today = year(number(0, 4)) / number(5, 2) / number(8, 2);
  const year_month_day monday = today - (weekday(today) - Monday);
  return fmt::format("{:04}-{:02}-{:02}", int(monday.year()), unsigned(monday.month()),
                     unsigned(monday.day()));
}

template <typename Item>
struct BuiltIn {
  std::string_view name;
  std::string (*value)(const Item&);
  bool follows_date = false;
};

constexpr std::array<BuiltIn<CorpusDocument>, 8> kOfDocuments = {{
    {"doc_id", [](const CorpusDocument& d) { return std::string(d.doc_id); }},
    {"work", [](const CorpusDocument& d) { return std::string(d.work); }},
    {"kind", [](const CorpusDocument& d) { return std::string(label(d.kind)); }},
    {"words", [](const CorpusDocument& d) { return std::to_string(d.words); }},
    {"date", [](const CorpusDocument& d) { return std::string(d.date); }, true},
    {"year", [](const CorpusDocument& d) { return date_prefix(d.date, 4); }, true},
    {"month", [](const CorpusDocument& d) { return date_prefix(d.date, 7); }, true},
    {"week", [](const CorpusDocument& d) { return week_of(d.date); }, true},
}};

constexpr std::array<BuiltIn<Identity>, 4> kOfPeople = {{
    {"gender", [](const Identity& i) { return std::string(kGenderNames[index_of(i.gender)]); }},
    {"gender_source",
     [](const Identity& i) { return std::string(kGenderSourceNames[index_of(i.gender_source)]); }},
    {"type", [](const Identity& i) { return std::string(label(i.type)); }},
    {"naming", [](const Identity& i) { return std::string(i.named ? "named" : "anonymous"); }},
}};

template <typename Item, std::size_t size>
std::optional<StudyColumn> built_in(const std::array<BuiltIn<Item>, size>& known, const std::string& name,
                                    ColumnScope scope, std::span<const Item> items) {
  const auto found = std::ranges::find(known, name, &BuiltIn<Item>::name);
  if (found == known.end()) return std::nullopt;
  StudyColumn column = {.name = name, .scope = scope, .follows_date = found->follows_date};
  column.values.reserve(items.size());
  std::ranges::transform(items, std::back_inserter(column.values), found->value);
  return column;
}

std::optional<StudyColumn> document_column(const Corpus& corpus, std::string_view name) {
  const std::string folded = fold(name);
  const MetadataColumn* metadata = corpus.metadata_column(name);
  if (metadata && folded != "date" && folded != "work") {
    return StudyColumn{.name = std::string(metadata->name),
                       .values = {metadata->values.begin(), metadata->values.end()}};
  }
  return built_in(kOfDocuments, folded, ColumnScope::document, corpus.documents());
}

StudyColumn attribute_column(const Corpus& corpus, std::size_t attribute) {
  StudyColumn column = {.name = corpus.user_tables().attribute_names[attribute],
                        .scope = ColumnScope::person};
  column.values.resize(corpus.identities().size());
  std::vector<const PersonRow*> set_by(column.values.size());
  const std::vector<std::vector<IdentityId>> matches_of = EntitySearch(corpus).of_people_rows();
  std::vector<std::string> unused;
  for (std::size_t at = 0; at < matches_of.size(); ++at) {
    const PersonRow& row = corpus.user_tables().people[at];
    const std::vector<IdentityId>& matches = matches_of[at];
    const std::string& value = row.attributes[attribute];
    if (value.empty()) continue;
    if (matches.empty()) unused.push_back(row.label);
    for (const IdentityId id : matches) {
      const PersonRow*& earlier = set_by[index_of(id)];
      // A row with a scope is the exception to one without.
      if (earlier && !earlier->scope.empty() && row.scope.empty()) continue;
      if (earlier && earlier->scope == row.scope && fold(earlier->attributes[attribute]) != fold(value)) {
        throw InputError(fmt::format("In {}, {} and {} give {} two values of {}. Keep one.", kPeopleFile,
                                     earlier->label, row.label, corpus.identity(id).name, column.name));
      }
      earlier = &row;
      column.values[index_of(id)] = value;
    }
  }
  if (!unused.empty()) {
    column.notes.push_back(fmt::format("In {}, no one person matches {}, so their {} is not used.",
                                       kPeopleFile, listed(unused), column.name));
  }
  return column;
}

std::optional<StudyColumn> person_column(const Corpus& corpus, std::string_view name) {
  const std::string folded = fold(name);
  const std::vector<std::string>& attributes = corpus.user_tables().attribute_names;
  const auto attribute = std::ranges::find(attributes, folded, fold);
  if (attribute != attributes.end()) return attribute_column(corpus, attribute - attributes.begin());
  if (is_table_of_groups(name)) return groups_column(corpus, name);
  std::optional<StudyColumn> column = built_in(kOfPeople, folded, ColumnScope::person, corpus.identities());
  if (column) column->takes_unnamed = folded == "naming";
  return column;
}

// "Left", "left" and "LEFT" are one value, spelled as it first was.
StudyColumn with_one_spelling(StudyColumn column) {
  if (column.name == "doc_id" || column.name == "work") return column;
  std::unordered_map<std::string, std::string> spellings;
  boost::unordered_flat_map<std::string, const std::string*> known;
  for (std::string& value : column.values) {
    const auto [spelled, is_new] = known.try_emplace(value);
    if (is_new) spelled->second = &spellings.try_emplace(fold(value), value).first->second;
    if (value != *spelled->second) value = *spelled->second;
  }
  return column;
}

// The names in a list, or just the one if it is a column's own.
std::vector<std::string_view> names_in(const Corpus& corpus, std::string_view list,
                                       std::string_view separators) {
  if (corpus.metadata_column(list) ||
      std::ranges::count(corpus.user_tables().attribute_names, fold(list), fold) > 0 ||
      is_table_of_groups(list))
    return {list};
  std::vector<std::string_view> names;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find_first_of(separators, start), list.size());
    names.push_back(trim(list.substr(start, end - start)));
    start = end + 1;
  }
  return names;
}

// Its values are as "Vox, 2018", and missing where any is.
StudyColumn joined(const std::vector<StudyColumn>& columns) {
  StudyColumn all = columns[0];
  for (const StudyColumn& next : std::span(columns).subspan(1)) {
    if (next.scope != all.scope || (all.scope != ColumnScope::document && all.scope != ColumnScope::person))
      throw InputError(
          fmt::format("{} and {} cannot be taken together here. Several columns must all be of documents, or "
                      "all of people.",
                      all.name, next.name));
    all.name += '+' + next.name;
    all.takes_unnamed |= next.takes_unnamed;
    std::ranges::copy(next.notes, std::back_inserter(all.notes));
    for (std::size_t at = 0; at < all.values.size(); ++at)
      all.values[at] =
          all.values[at].empty() || next.values[at].empty() ? "" : all.values[at] + ", " + next.values[at];
  }
  all.follows_date = false;
  return all;
}

[[noreturn]] void refuse_unknown(const Corpus& corpus, std::string_view name, std::string_view of_what) {
  std::set<std::string> of_documents;
  for (const MetadataColumn& column : corpus.metadata()) of_documents.emplace(column.name);
  for (const auto& column : kOfDocuments) of_documents.emplace(column.name);
  std::vector<std::string> of_people = corpus.user_tables().attribute_names;
  for (const auto& column : kOfPeople) of_people.emplace_back(column.name);
  throw InputError(
      fmt::format("The study has no column \"{}\"{}. Documents have {}; their parts have section and part; "
                  "what is said has voice, speaker, addressee, quote.kind and status; people have {}. Add "
                  "columns for people in {}.",
                  name, of_what, listed(std::vector(of_documents.begin(), of_documents.end()), 40),
                  listed(of_people, 40), (corpus.folder() / kPeopleFile).string()));
}

}  // namespace

std::optional<DocumentColumn> built_in_column(std::string_view folded_name) {
  const auto found = std::ranges::find(kOfDocuments, folded_name, &BuiltIn<CorpusDocument>::name);
  if (found == kOfDocuments.end()) return std::nullopt;
  return DocumentColumn{found->value, found->follows_date};
}

std::uint32_t StudyColumn::place_at(const CorpusDocument& document, std::uint32_t offset) const {
  if (name == "part") return offset * kParts / std::max(document.length, 1U) + 1;
  const SectionRow* section = document.section_at(offset);
  return section ? section->section : 0;
}

StudyColumn find_column(const Corpus& corpus, std::string_view name, ColumnScope scope) {
  if (const auto names = names_in(corpus, name, ",+"); names.size() > 1)
    return joined(column_of(names, [&](std::string_view one) { return find_column(corpus, one, scope); }));
  const bool of_people = scope == ColumnScope::person;
  std::optional<StudyColumn> column = of_people ? person_column(corpus, name) : document_column(corpus, name);
  if (!column) refuse_unknown(corpus, name, of_people ? " of people" : " of documents");
  return with_one_spelling(std::move(*column));
}

StudyColumn find_column(const Corpus& corpus, std::string_view name) {
  const std::string_view after_dot = name.substr(name.find('.') + 1);
  if (name.starts_with("person.")) return find_column(corpus, after_dot, ColumnScope::person);
  if (name.starts_with("document.")) return find_column(corpus, after_dot, ColumnScope::document);
  if (name == "place.section" || name == "place.part")
    return {.name = std::string(after_dot), .scope = ColumnScope::place};
  if (const auto names = names_in(corpus, name, ",+"); names.size() > 1)
    return joined(column_of(names, [&](std::string_view one) { return find_column(corpus, one); }));
  std::optional<StudyColumn> of_documents = document_column(corpus, name);
  std::optional<StudyColumn> of_people = person_column(corpus, name);
  if (of_documents && of_people) {
    throw InputError(fmt::format(
        "Both documents and people have a column \"{0}\". Write document.{0} or person.{0}.", name));
  }
  if (of_documents || of_people)
    return with_one_spelling(std::move(of_documents ? *of_documents : *of_people));
  if (const std::string folded = fold(name); folded == "section" || folded == "part") {
    return {.name = folded, .scope = ColumnScope::place};
  }
  if (std::optional<StudyColumn> of_sayings = saying_column(corpus, name)) return std::move(*of_sayings);
  refuse_unknown(corpus, name, "");
}

std::vector<StudyColumn> find_columns(const Corpus& corpus, std::string_view names) {
  if (names.empty()) return {};
  return column_of(names_in(corpus, names, ","),
                   [&](std::string_view name) { return find_column(corpus, name); });
}

}  // namespace connote
