#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connote {

// "pushes" for "push". Only the first word of a phrase changes.
std::string third_person(std::string_view lemma);

// The reverse, or nothing for a form that is no third person, such as "focus".
std::optional<std::string> lemma_of_third_person(std::string_view form);

// The verbs, real or not, that a form could be from by regular spelling: "stare" for "stared", and not
// "star".
std::vector<std::string> regular_lemmas(std::string_view form);

// "pushed" for "push" and "gave" for "give".
std::string past_tense(std::string_view lemma);

// The forms other than itself that stand for a verb in a lexicon, the third person first. A form that is a
// verb of its own, as "found" and "lay" are, is left out.
std::vector<std::string> inflections(std::string_view lemma);

}  // namespace connote
