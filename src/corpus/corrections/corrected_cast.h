#pragma once

#include <map>
#include <string>
#include <vector>

#include "corpus/corrections/amendment.h"

namespace connote {

class Corpus;

// What the user's tables change in the cast that the text gives.
struct CastChanges {
  std::vector<Amendment> amendments;          // In the documents' order.
  std::map<IdentityId, Identity> identities;  // Those who change, and after them those who are new.
  std::vector<std::string> notes;             // About rows that match nothing.
};

// Applies the aliases, the roster and corrections.csv to a corpus that has had no changes.
CastChanges moved_mentions(const Corpus& corpus);

// Applies the genders and types of people.csv to one that has had those.
CastChanges stated_people(const Corpus& corpus);

}  // namespace connote
