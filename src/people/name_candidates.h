#pragma once

#include <map>
#include <optional>
#include <vector>

#include "people/name_evidence.h"

namespace connote {

// Finds the few people who are worth weighing for one form of a name.
class Shortlister {
 public:
  Shortlister(const Placement& placed, const NameForm& form);

  // Whom it means beyond doubt, if anyone.
  std::optional<std::uint32_t> certain() const;
  // Whether it may mean one person here and another there, as a shared surname does in the news.
  bool is_shared() const;
  std::vector<Candidate> for_form(const Weigher& weigher) const;
  std::vector<Candidate> for_use(std::uint32_t use);
  // Whom its own document takes a use for.
  std::optional<std::uint32_t> taken_for(std::uint32_t use) const;
  // That of all whose names it is like.
  float fame_of_all() const { return fame_of_all_; }

 private:
  bool may_be(Candidate candidate) const;
  std::map<std::uint32_t, double> neighbours() const;

  const Placement& placed_;
  const NameUses& all_;
  const NameForm& form_;
  std::vector<Candidate> alike_;  // The best known first.
  float fame_of_all_ = 0;
  std::map<std::uint32_t, Likeness> met_;
};

}  // namespace connote
