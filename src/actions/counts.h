#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace connote {

struct ActionCell {
  std::uint32_t verb = 0;
  std::uint32_t work = 0;
  std::uint32_t group = 0;
  std::uint32_t count = 1;
  std::uint32_t person = 0;  // Of a pair, the one with more events. ActionCounts does not keep it.
};

// How often each group takes one role in each verb in each work. Verbs, works and groups are numbered from
// zero.
class ActionCounts {
 public:
  // The cells may come in any order, and those that coincide add up.
  ActionCounts(std::size_t verbs, std::size_t works, std::vector<std::string> groups,
               std::span<const ActionCell> cells);

  std::size_t verbs() const { return by_verb_.size(); }
  std::size_t works() const { return works_; }
  const std::vector<std::string>& groups() const { return groups_; }

  // Without zeros, in the order of the works.
  std::span<const ActionCell> of_verb(std::size_t verb) const { return by_verb_[verb]; }
  // The verbs with at least so many events, and at least one.
  std::vector<std::uint32_t> verbs_with(std::size_t events) const;
  // The group's events of every verb in that work.
  std::uint32_t exposure(std::size_t work, std::size_t group) const {
    return exposures_[work * groups_.size() + group];
  }

 private:
  std::size_t works_;
  std::vector<std::string> groups_;
  std::vector<std::vector<ActionCell>> by_verb_;
  std::vector<std::uint32_t> exposures_;
};

}  // namespace connote
