#include <algorithm>
#include <map>
#include <unordered_map>

#include "people/grouping.h"
#include "text/institution_name.h"

namespace connote {

std::vector<Group> group_institutions(std::span<const Namesakes> names) {
  std::map<std::string, Group> by_key;
  for (const Namesakes& namesakes : names) {
    std::vector<const Appearance*>& members = by_key[institution_key(namesakes[0]->name)].members;
    members.insert(members.end(), namesakes.begin(), namesakes.end());
  }

  struct Expansions {
    Group* commonest = nullptr;
    std::size_t documents = 0;
  };
  std::unordered_map<std::string, Expansions> by_initials;
  for (auto& [key, group] : by_key) {
    Expansions& expansions = by_initials[initials_of(key)];
    expansions.documents += group.members.size();
    if (!expansions.commonest || group.members.size() > expansions.commonest->members.size())
      expansions.commonest = &group;
  }
  // Initials fit many names by chance, so they join only one that is common and has no rival.
  for (auto& [key, group] : by_key) {
    const auto found = by_initials.find(key);
    if (key.empty() || found == by_initials.end()) continue;
    const auto written_so = std::ranges::count_if(group.members, is_acronym, &Appearance::name);
    if (2 * written_so <= std::ssize(group.members)) continue;
    std::vector<const Appearance*>& full = found->second.commonest->members;
    const bool common = full.size() >= 3 && full.size() * (key.size() > 2 ? 30 : 3) >= group.members.size();
    if (!common || 10 * full.size() < 7 * found->second.documents) continue;
    full.insert(full.end(), group.members.begin(), group.members.end());
    group.members.clear();
  }
  std::vector<Group> groups;
  for (auto& [key, group] : by_key) {
    if (!group.members.empty()) groups.push_back(std::move(group));
  }
  return groups;
}

}  // namespace connote
