#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "text/person_name.h"

namespace connote {

// Finds the people whose name is one letter away from another, as "Hilary" is from "Hillary".
class Misspellings {
 public:
  void add(const PersonName& full_name, std::size_t person);

  // Those who differ in the first name, and if that is rare, those who differ in the surname. Common first
  // names are left out of that, as David Miller is not David Milner.
  std::vector<std::size_t> near(const PersonName& full_name) const;

 private:
  using Index = std::unordered_map<std::string, std::vector<std::pair<std::string, std::size_t>>>;

  Index first_names_;  // By surname and first letter.
  Index surnames_;     // By rare first name and first letter.
};

}  // namespace connote
