#include "text/pronouns.h"

#include <algorithm>
#include <array>

#include "text/word_set.h"

namespace connote {

Pronoun pronoun_of(std::string_view folded) {
  static const std::array forms = {
      WordSet("i me my mine myself"),
      WordSet("we us our ours ourselves"),
      WordSet("you your yours yourself yourselves thou thee thy thine thyself ye"),
      WordSet("he him his himself"),
      WordSet("she her hers herself"),
      WordSet("it its itself"),
      WordSet("they them their theirs themselves themself")};
  const auto found = std::ranges::find_if(forms, [&](const WordSet& set) { return set.contains(folded); });
  return found == forms.end() ? Pronoun::none : static_cast<Pronoun>(1 + (found - forms.begin()));
}

}  // namespace connote
