#include "explore/person_search.h"

#include <ranges>

#include "corpus/filters/selection.h"
#include "explore/reading.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr std::size_t kMostFound = 8;

std::string plain(std::string_view text) {
  std::string letters = without_accents(fold(text));
  for (std::size_t at = letters.find("’"); at != std::string::npos; at = letters.find("’"))
    letters.replace(at, 3, "'");
  return letters;
}

}  // namespace

PersonSearch::PersonSearch(const Corpus& corpus) : corpus_(corpus) {
  const std::vector<std::size_t> mentions =
      mention_counts(corpus, {.documents = std::vector(corpus.documents().size(), true)});
  for (std::uint32_t at = 0; at < mentions.size(); ++at) {
    const Identity& person = corpus.identities()[at];
    if (person.named && !person.name.empty())
      entries_.push_back({IdentityId{at}, mentions[at], plain(person.name)});
  }
  std::ranges::stable_sort(entries_, std::greater(), [&](const Entry& entry) {
    return std::pair(corpus.identity(entry.id).type == EntityType::person, entry.mentions);
  });
}

Json PersonSearch::find(const Json& request) const {
  const std::string words = plain(request.value("text", ""));
  const std::optional<std::string> work =
      request.contains("cast") ? std::optional(request.value("cast", "")) : std::nullopt;
  Json found = Json::array();
  std::size_t total = 0;
  for (const Entry& entry : entries_) {
    const auto is_in_name = [&](auto word) {
      return entry.plain_name.find(std::string_view(word.begin(), word.end())) != std::string::npos;
    };
    const std::string_view own_work = corpus_.identity(entry.id).work;
    if (work && !own_work.empty() && own_work != *work) continue;
    if (!std::ranges::all_of(std::views::split(words, ' '), is_in_name) || ++total > kMostFound) continue;
    found.emplace_back(person_json(corpus_, entry.id))["mentions"] = entry.mentions;
  }
  return {{"people", found}, {"total", total}};
}

}  // namespace connote
