#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "text/person_name.h"

namespace connote {

// The order in which to enter names, so that each meets the fuller ones that it may stand for.
bool is_more_specific(const PersonName& one, const PersonName& other);

// People, numbered from 0, and the names that they go by.
class NameIndex {
 public:
  std::size_t add_person(const PersonName& name);
  void add_name(std::size_t person, const PersonName& name);

  // Those whom a name may stand for. Initials, nicknames and missing middle names fit, though only where no
  // one has the name itself. Different first names, middle initials, suffixes or courtesy titles never do.
  std::vector<std::size_t> candidates(const PersonName& name) const;

  const PersonName& first_entered(std::size_t person) const { return people_[person].front(); }
  bool has_title(std::size_t person, std::string_view title) const;

 private:
  std::vector<std::vector<PersonName>> people_;
  std::unordered_map<std::string, std::vector<std::size_t>> bearers_;  // By any word of a name.
  // By the surname and the start of another word of the first name entered, so that namesakes are seldom
  // compared.
  std::unordered_map<std::string, std::vector<std::size_t>> by_full_name_;
};

}  // namespace connote
