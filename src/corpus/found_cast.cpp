#include "corpus/found_cast.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include <boost/unordered/unordered_flat_map.hpp>

#include "connote/error.h"
#include "corpus/corpus.h"

namespace connote {
namespace {

// Fills in the appearances of one shard. `names` gets their text.
void read_appearances(const Corpus& corpus, std::size_t shard, std::span<Appearance> all,
                      std::string& names) {
  const Rows<AppearanceRow> read = read_rows<AppearanceRow>(
      corpus.shards()[shard],
      {"name", "named", "type", "plural", "mentions", "female_pronouns", "male_pronouns", "neutral_pronouns",
       "female_nouns", "male_nouns", "taken_for", "certainty"});
  for (const AppearanceRow& row : read.rows) names.append(row.name).append(row.taken_for.value_or(""));
  std::string_view rest = names;
  auto row = read.rows.begin();
  for (const CorpusDocument& document : corpus.documents_in(shard)) {
    for (Appearance& appearance : all.subspan(document.first_appearance, document.appearances)) {
      if (row == read.rows.end() || row->doc_id != document.doc_id) {
        throw InputError(fmt::format("{} is damaged: it lacks appearances of \"{}\".",
                                     corpus.folder().string(), document.doc_id));
      }
      appearance = {document.doc_id,
                    document.own_cast ? document.work : "",
                    rest.substr(0, row->name.size()),
                    row->named,
                    row->type,
                    row->plural,
                    row->female_pronouns,
                    row->male_pronouns,
                    row->neutral_pronouns,
                    row->female_nouns,
                    row->male_nouns,
                    row->mentions,
                    row->certainty.value_or(0),
                    rest.substr(row->name.size(), row->taken_for.value_or("").size())};
      rest.remove_prefix(row++->name.size() + appearance.taken_for.size());
    }
  }
}

void keep_presences(std::span<const Appearance> appearances, FoundCast& found) {
  const auto held = [](std::uint32_t count) { return static_cast<std::uint16_t>(std::min(count, 0xFFFFU)); };
  boost::unordered_flat_map<std::string_view, std::uint32_t> positions;
  found.appearances.reserve(appearances.size());
  for (const Appearance& one : appearances) {
    PackedAppearance& presence = found.appearances.emplace_back(PackedAppearance{
        .mentions = one.mentions,
        .gendered = {held(one.female_pronouns), held(one.male_pronouns), held(one.neutral_pronouns),
                     held(one.female_nouns), held(one.male_nouns)},
        .type = one.type,
        .named = one.named});
    if (!one.named) continue;
    const auto [position, is_new] = positions.try_emplace(one.name, found.names.size());
    if (is_new) found.names.emplace_back(one.name);
    presence.name = position->second;
  }
  for (const std::string_view name : found.names) std::ranges::copy(name, std::back_inserter(found.letters));
  for (const char* next = found.letters.data(); std::string_view& name : found.names)
    name = {std::exchange(next, next + name.size()), name.size()};
}

}  // namespace

FoundCast find_cast(const Corpus& corpus) {
  std::size_t count = 0;
  for (const CorpusDocument& document : corpus.documents()) count += document.appearances;
  std::vector<Appearance> appearances(count);
  std::vector<std::string> names(corpus.shards().size());
  tbb::parallel_for(std::size_t{0}, names.size(),
                    [&](std::size_t shard) { read_appearances(corpus, shard, appearances, names[shard]); });
  FoundCast found;
  tbb::parallel_invoke([&] { found.cast = resolve_cast(appearances); },
                       [&] { keep_presences(appearances, found); });
  return found;
}

}  // namespace connote
