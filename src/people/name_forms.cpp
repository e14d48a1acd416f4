#include "people/name_forms.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

namespace connote {
namespace {

std::vector<NameForm> in_order(std::vector<NameForm> forms, std::span<const std::string> keys) {
  boost::unordered_flat_map<std::string_view, float> uses_of_key;  // With its commonest title.
  for (std::size_t at = 0; at < forms.size(); ++at)
    uses_of_key[keys[at]] = std::max(uses_of_key[keys[at]], forms[at].usage.uses);
  // Offices go first, so that two namesakes are both known before the name comes without one.
  const auto rank_of = [&](std::size_t at) {
    const PersonName& name = forms[at].name;
    const float uses = forms[at].usage.uses;
    return std::tuple(!name.is_full(), name.words[0].size() == 1 || name.words.back().size() == 1,
                      name.is_full() ? -uses_of_key[keys[at]] : -uses, name.words.size(),
                      std::string_view(keys[at]), calling_of(name.title) == Calling::none, -uses,
                      std::string_view(name.title), at);
  };
  std::vector<decltype(rank_of(0))> ranks;
  ranks.reserve(forms.size());
  for (std::size_t at = 0; at < forms.size(); ++at) ranks.push_back(rank_of(at));
  std::ranges::sort(ranks);
  std::vector<NameForm> ordered;
  ordered.reserve(forms.size());
  for (const auto& rank : ranks) ordered.push_back(std::move(forms[std::get<8>(rank)]));
  return ordered;
}

}  // namespace

void Usage::add(const NameUse& use) {
  uses += 1;
  mentions += static_cast<float>(use.mentions);
  female += static_cast<float>(use.female);
  male += static_cast<float>(use.male);
  quoted += use.quoted;
  called += use.called;
  attributive += use.attributive;
  with_article += use.with_article;
  as_relative += use.as_relative;
  as_parent += use.as_parent;
  cue |= use.cue;
  role |= use.role;
}

std::vector<NameForm> forms_of(const NameUses& all) {
  constexpr std::size_t kNamesAtOnce = 4096;
  std::vector<PersonName> parsed(all.names.size());
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, parsed.size(), kNamesAtOnce), [&](const auto& range) {
    for (std::size_t at = range.begin(); at < range.end(); ++at)
      parsed[at] = parse_person_name(all.names[at]);
  });
  std::vector<NameForm> forms;
  std::vector<std::string> keys;
  std::vector<std::size_t> form_of_name;
  form_of_name.reserve(parsed.size());
  boost::unordered_flat_map<std::string, std::size_t> positions;
  for (PersonName& name : parsed) {
    std::string key = name.key();
    form_of_name.push_back(positions.try_emplace(name.title + '|' + key, forms.size()).first->second);
    if (form_of_name.back() < forms.size()) continue;
    forms.push_back({std::move(name)});
    keys.push_back(std::move(key));
  }
  const auto form_of = [&](std::uint32_t use) -> NameForm& {
    return forms[form_of_name[all.uses[use].name]];
  };
  for (std::uint32_t at = 0; at < all.uses.size(); ++at) {
    form_of(at).uses.push_back(at);
    form_of(at).usage.add(all.uses[at]);
    if (const auto link = all.uses[at].link) {
      form_of(at).links.push_back(*link);
      if (!all.spans_documents()) form_of(link->use).links.push_back({at, link->probability});
    }
  }
  for (const auto& [pairs, list] : {std::pair(&all.same, &NameForm::same), {&all.apart, &NameForm::apart}}) {
    for (const auto& [one, other] : *pairs) {
      (form_of(one).*list).push_back(other);
      (form_of(other).*list).push_back(one);
    }
  }
  for (const NameTie& tie : all.ties) {
    form_of(tie.one).ties.push_back(tie);
    form_of(tie.other).ties.push_back({tie.kind, tie.other, tie.one, tie.weight});
  }
  std::vector<NameForm> ordered = in_order(std::move(forms), keys);
  std::erase_if(ordered, [](const NameForm& form) { return form.uses.empty(); });
  return ordered;
}

void Bearer::add(const NameForm& form, std::span<const std::uint32_t> some, const NameUses& all) {
  if (usual == nullptr) std::tie(usual, usual_use) = std::pair(&form, some[0]);
  std::ranges::inplace_merge(uses, uses.insert(uses.end(), some.begin(), some.end()));
  for (const std::uint32_t use : some) usage.add(all.uses[use]);
  const PersonName& name = form.name;
  const auto count = static_cast<float>(some.size());
  if (!all.spans_documents()) forms.emplace_back(&form, count);
  in_full += name.is_full() ? count : 0;
  bare += !name.is_full() && name.title.empty() ? count : 0;
  ranked += has_rank(name) ? count : 0;
  callings[static_cast<std::size_t>(calling_of(name.title))] += count;
  if (title_cue == Cue::none) title_cue = name.title_cue();
  for (const std::string* title : {&name.title, &name.suffix}) {
    if (!title->empty()) titles[*title] += count;
  }
}

float Bearer::times_titled(std::string_view title) const {
  const auto found = titles.find(title);
  return found == titles.end() ? 0 : found->second;
}

}  // namespace connote
