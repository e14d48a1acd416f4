#include "corpus/filters/saying_columns.h"

#include "connote/error.h"
#include "text/unicode.h"

namespace connote {
namespace {

template <auto member>
std::optional<std::size_t> position(const Saying& saying) {
  const auto value = std::optional(saying.*member);
  return value ? std::optional(index_of(*value)) : std::nullopt;
}

template <typename Enum>
std::vector<std::string> all_labels(const Corpus&) {
  return {labels(Enum{}).begin(), labels(Enum{}).end()};
}

std::vector<std::string> all_names(const Corpus& corpus) {
  return column_of(corpus.identities(), &Identity::name);
}

std::vector<std::string> all_ids(const Corpus& corpus) {
  return column_of(std::views::iota(std::size_t{0}, corpus.identities().size()),
                   [](std::size_t id) { return std::to_string(id); });
}

struct Known {
  std::string_view prefix;
  std::string_view name;
  std::vector<std::string> (*values)(const Corpus&);
  std::optional<std::size_t> (*position_in)(const Saying&);
  bool in_first_format = false;
};

constexpr std::array<Known, 7> kKnown = {{
    {"quote.", "voice", all_labels<Voice>, position<&Saying::voice>, true},
    {"quote.", "speaker", all_names, position<&Saying::speaker>, true},
    {"quote.", "speaker_id", all_ids, position<&Saying::speaker>, true},
    {"quote.", "kind", all_labels<QuoteKind>, position<&Saying::kind>, true},
    {"quote.", "addressee", all_names, position<&Saying::addressee>},
    {"quote.", "addressee_id", all_ids, position<&Saying::addressee>},
    {"event.", "status", all_labels<Status>, position<&Saying::status>},
}};

bool is_among(const StudyColumn& column, std::initializer_list<std::string_view> names) {
  return column.scope == ColumnScope::saying && std::ranges::count(names, column.name) > 0;
}

}  // namespace

std::optional<StudyColumn> saying_column(const Corpus& corpus, std::string_view name) {
  const std::string folded = fold(name);
  const auto known = std::ranges::find_if(kKnown, [&](const Known& one) {
    return folded == one.name || folded == std::string(one.prefix).append(one.name);
  });
  if (known == kKnown.end()) return std::nullopt;
  if (corpus.is_first_format() && !known->in_first_format)
    throw InputError(first_format_note("has no " + std::string(known->name)));
  StudyColumn column = {.name = std::string(known->name),
                        .scope = ColumnScope::saying,
                        .values = known->values(corpus),
                        .position_in = known->position_in};
  if (corpus.is_first_format()) column.notes = {first_format_note("knows no indirect speech")};
  if (tells_status(column))
    column.notes = {"Only events have a status: mentions, quotes and descriptors have none."};
  return column;
}

bool holds_names(const StudyColumn& column) { return is_among(column, {"speaker", "addressee"}); }
bool tells_voice(const StudyColumn& column) { return is_among(column, {"voice", "speaker", "speaker_id"}); }
bool tells_status(const StudyColumn& column) { return is_among(column, {"status"}); }

}  // namespace connote
