#include "people/name_forms.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_sort.h>

#include <boost/unordered/unordered_flat_map.hpp>

#include "people/gender.h"

namespace connote {
namespace {

Cue cue_of(const Appearance& appearance) {
  GenderEvidence evidence;
  evidence.add(appearance);
  return evidence.cue();
}

auto rank_of(const NameForm& form) {
  const PersonName& name = form.name;
  const bool spelled_out = name.is_full() && name.words[0].size() > 1;
  return std::tuple(!name.is_full(), !spelled_out, !name.is_full() || !name.suffix.empty(),
                    name.is_full() || name.courtesy().empty(), -std::ssize(form.members),
                    std::string_view(form.key), std::string_view(name.title), form.cue);
}

std::vector<NameForm> in_order(std::vector<NameForm> forms) {
  std::vector<std::pair<decltype(rank_of(forms[0])), NameForm*>> ranks;
  ranks.reserve(forms.size());
  for (NameForm& form : forms) ranks.emplace_back(rank_of(form), &form);
  tbb::parallel_sort(ranks);
  std::vector<NameForm> ordered;
  ordered.reserve(forms.size());
  for (const auto& [rank, form] : ranks) ordered.push_back(std::move(*form));
  return ordered;
}

}  // namespace

std::vector<NameForm> forms_of(std::span<const Namesakes> names) {
  std::vector<PersonName> parsed(names.size());
  tbb::parallel_for(std::size_t{0}, names.size(),
                    [&](std::size_t at) { parsed[at] = parse_person_name(names[at][0]->name); });
  std::vector<NameForm> forms;
  boost::unordered_flat_map<std::tuple<std::string, std::string_view, Cue>, std::size_t> positions;
  for (std::size_t at = 0; at < names.size(); ++at) {
    const PersonName& name = parsed[at];
    std::array<std::optional<std::size_t>, 3> by_cue;
    for (const Appearance* member : names[at]) {
      const Cue cue = name.is_full() ? Cue::none : cue_of(*member);
      std::optional<std::size_t>& position = by_cue[static_cast<std::size_t>(cue)];
      if (!position)
        position = positions.try_emplace({name.key(), name.title, cue}, forms.size()).first->second;
      if (*position == forms.size()) forms.push_back({name, cue, {}, name.key()});
      forms[*position].members.push_back(member);
    }
  }
  return in_order(std::move(forms));
}

}  // namespace connote
