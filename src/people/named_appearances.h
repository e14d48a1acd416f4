#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "people/grouping.h"
#include "people/name_resolver.h"

namespace connote {

// The named appearances of one work, or of the corpus. Nothing that it decides depends on their order.
class NamedAppearances {
 public:
  // `positions` are theirs among `all`.
  NamedAppearances(std::span<const Appearance> all, std::span<const std::uint32_t> positions);

  std::vector<Group> group(std::vector<Doubt>& doubts, const NameObserver& observer) const;

 private:
  struct Member {
    std::uint32_t position = 0;
    std::uint32_t name = 0;
    std::uint32_t place = 0;
    bool is_person = false;
    std::optional<std::uint32_t> taken_for;  // Among the members.
    bool follows = false;                    // It goes wherever that one goes.
  };

  const Appearance& of(const Member& member) const { return all_[member.position]; }
  void order_by_document();
  void settle_types();
  void find_leaders();
  NameUses uses_of(std::span<const std::uint32_t> persons) const;
  std::vector<Group> group_persons(std::vector<Doubt>& doubts, const NameObserver& observer) const;
  std::vector<Group> group_others() const;

  std::span<const Appearance> all_;
  std::vector<std::string_view> names_;
  std::vector<Member> members_;
};

}  // namespace connote
