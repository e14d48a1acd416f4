#include "actions/groups.h"

#include <fmt/format.h>

#include <map>

#include "connote/error.h"
#include "stats/random.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

constexpr std::size_t kMaxGroups = 20;

std::uint32_t place_of(std::vector<std::string>& names, std::string_view name) {
  const auto place = static_cast<std::uint32_t>(std::ranges::find(names, name) - names.begin());
  if (place == names.size()) names.emplace_back(name);
  return place;
}

std::vector<std::string> chosen_groups(const StudyColumn& column, const std::vector<std::string>& values,
                                       const std::vector<std::string>& wanted) {
  std::vector<std::string> names;
  for (const std::string& name : wanted) {
    const std::optional<Gender> gender = column.name == "gender" ? parse_gender(name) : std::nullopt;
    const auto found = std::ranges::find(values, fold(gender ? kGenderNames[index_of(*gender)] : name), fold);
    if (found == values.end()) {
      throw InputError(fmt::format("Nobody's {} is \"{}\". Give ⟨group⟩ once for each of: {}.", column.name,
                                   name, listed(values, kMaxGroups)));
    }
    place_of(names, *found);
  }
  return names;
}

}  // namespace

ActionGroups group_people(const Corpus& corpus, const StudyColumn& column, const std::vector<bool>& people,
                          const ActionsOptions& options) {
  const bool by_gender = column.name == "gender";
  // The paper's neutral gender is "they", whether one person or several.
  const bool paper_genders = by_gender && options.method == Method::paper;
  std::map<std::string_view, std::vector<std::size_t>> members;
  for (std::size_t person = 0; person < people.size(); ++person) {
    const std::string_view value = column.values[person];
    const bool human = corpus.identities()[person].type == EntityType::person;
    if (!people[person] || (!human && (by_gender || value.empty()))) continue;
    members[paper_genders && value == "group" ? "neutral" : value].push_back(person);
  }
  std::vector<std::string> values;
  for (const auto& [value, of_value] : members) {
    if (!value.empty()) values.emplace_back(value);
  }

  ActionGroups groups{.attribute = column.name, .names = chosen_groups(column, values, options.groups)};
  if (groups.names.empty()) groups.names = by_gender ? std::vector<std::string>{"female", "male"} : values;
  if (groups.names.size() < 2 || groups.names.size() > kMaxGroups) {
    throw InputError(
        fmt::format("There must be 2 to {} groups to compare, but {} has {}. Name them with ⟨group⟩.",
                    kMaxGroups, column.name, groups.names.empty() ? "none" : listed(groups.names)));
  }
  groups.paired = groups.names.size();
  if (paper_genders && options.groups.empty()) groups.names.emplace_back("neutral");
  groups.compared = groups.names.size();

  groups.of_person.assign(people.size(), ActionGroups::kLeftOut);
  for (const auto& [value, of_value] : members) {
    const bool own_row = by_gender || std::ranges::find(groups.names, value) != groups.names.end();
    const std::uint32_t group = place_of(groups.names, own_row         ? value
                                                       : value.empty() ? "(none)"
                                                                       : "(other)");
    for (const std::size_t person : of_value) groups.of_person[person] = group;
  }
  return groups;
}

void shuffle_groups(ActionGroups& groups, const Corpus& corpus, const std::vector<bool>& people,
                    std::uint64_t seed) {
  std::map<std::string_view, std::vector<std::size_t>> casts;
  for (std::size_t person = 0; person < people.size(); ++person) {
    if (people[person] && groups.of_person[person] < groups.compared) {
      casts[corpus.identities()[person].work].push_back(person);
    }
  }
  Random random(seed);
  for (const auto& [work, cast] : casts) {
    std::vector<std::uint32_t> dealt(cast.size());
    std::ranges::transform(cast, dealt.begin(), [&](std::size_t person) { return groups.of_person[person]; });
    random.shuffle(dealt);
    for (std::size_t at = 0; at < cast.size(); ++at) groups.of_person[cast[at]] = dealt[at];
  }
}

}  // namespace connote
