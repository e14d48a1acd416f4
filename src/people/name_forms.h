#pragma once

#include <array>
#include <boost/container/flat_map.hpp>
#include <cstdint>
#include <span>
#include <vector>

#include "people/name_likeness.h"
#include "people/name_uses.h"

namespace connote {

// Sums over some uses of names.
struct Usage {
  float uses = 0;
  float mentions = 0;
  float female = 0;
  float male = 0;
  float quoted = 0;
  float called = 0;
  float attributive = 0;
  float with_article = 0;
  float as_relative = 0;
  float as_parent = 0;
  bool cue = false;
  bool role = false;

  void add(const NameUse& use);
};

// The uses of the names that have the same parts.
struct NameForm {
  PersonName name;
  std::vector<std::uint32_t> uses;  // In order.
  Usage usage;
  // The uses of other names that are linked to it, said to be the same person, and known to be another.
  std::vector<NameLink> links;
  std::vector<std::uint32_t> same;
  std::vector<std::uint32_t> apart;
  std::vector<NameTie> ties;  // In each, `one` is its own.
};

// Full names come before short ones, and the commonest first, so that a rare or mistaken one never leads.
std::vector<NameForm> forms_of(const NameUses& all);

// What is remembered of someone from all of their names so far.
struct Bearer {
  const NameForm* usual = nullptr;
  std::uint32_t usual_use = 0;
  std::vector<std::uint32_t> uses;  // In order.
  Usage usage;
  float in_full = 0;  // Uses of a full name.
  float bare = 0;     // Uses of one word without a title.
  float ranked = 0;   // Uses with a title that goes with a first name, as "Sir" does.
  Cue title_cue = Cue::none;
  boost::container::flat_map<std::string_view, float> titles;  // And suffixes.
  std::array<float, kCallings> callings{};
  std::vector<std::pair<const NameForm*, float>> forms;  // With their uses, in one document.

  void add(const NameForm& form, std::span<const std::uint32_t> some, const NameUses& all);
  float times_titled(std::string_view title) const;
  // Among many documents only full names count, as who has the short ones is what is being decided.
  float fame(const NameUses& all) const {
    return all.spans_documents() && in_full > 0 ? in_full : usage.uses;
  }
};

inline bool has_rank(const PersonName& name) {
  return !name.title.empty() && name.may_be_first_name() && name.title != "miss";
}

}  // namespace connote
