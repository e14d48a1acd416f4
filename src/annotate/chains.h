#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "annotate/found_mentions.h"

namespace connote {

// The mentions of each entity. The nodes are the mentions, then the narrator, then a screenplay's
// cast.
class Chains {
 public:
  struct Facts {
    EntityType type = EntityType::person;
    bool named = false;
    bool plural = false;
    // Evidence of gender: pronouns, and with more weight titles, nouns and first names.
    std::uint32_t female = 0;
    std::uint32_t male = 0;

    bool is_one_person() const { return type == EntityType::person && !plural; }
    Cue cue() const { return prevailing(female, male); }
  };

  // A name whose person the corpus or the user may decide otherwise. As in LocalEntity.
  struct OpenName {
    std::uint32_t taken_for = 0;
    float certainty = 0;
  };

  Chains(const FoundMentions& mentions, std::size_t cast_size);

  std::uint32_t size() const { return static_cast<std::uint32_t>(parents_.size()); }
  std::uint32_t narrator() const { return narrator_; }
  std::uint32_t cast_member(std::size_t index) const {
    return narrator_ + 1 + static_cast<std::uint32_t>(index);
  }

  // The node that stands for a node's chain.
  std::uint32_t find(std::uint32_t node) const;
  const Facts& facts(std::uint32_t node) const { return facts_[find(node)]; }

  // The type and number are those of `into`, unless only `node` is named.
  void join(std::uint32_t node, std::uint32_t into);
  // Takes each node alone out of its chain and into another's. One that stands for its chain brings the
  // rest along, unless they have a name.
  void move(std::span<const std::pair<std::uint32_t, std::uint32_t>> nodes_and_targets);
  void add_cue(std::uint32_t node, Cue cue, std::uint32_t weight);

  void leave_open(std::uint32_t node, OpenName name) { open_names_[node] = name; }
  const std::map<std::uint32_t, OpenName>& open_names() const { return open_names_; }

 private:
  std::map<std::uint32_t, OpenName> open_names_;
  std::uint32_t narrator_;
  mutable std::vector<std::uint32_t> parents_;
  std::vector<Facts> facts_;
};

}  // namespace connote
