#include "text/gender_cues.h"

#include <charconv>
#include <unordered_map>

#include "text/word_set.h"

namespace connote {

Cue noun_cue(std::string_view word) {
  static const WordSet female(
      "mrs ms miss madam madame mme mlle mademoiselle ma'am dame lady queen princess duchess countess "
      "baroness empress "
      "marchioness señora senora signora frau woman girl gal lass female mother mom mum mommy mummy mama "
      "mamma "
      "daughter sister wife aunt auntie niece grandmother grandma granny granddaughter stepmother "
      "stepdaughter "
      "stepsister godmother girlfriend bride fiancée widow ex-wife ex-girlfriend actress waitress hostess "
      "stewardess heiress heroine mistress governess landlady headmistress maid maiden housemaid barmaid "
      "housewife nun goddess matron spinster seamstress ballerina matriarch schoolgirl cowgirl");
  static const WordSet male(
      "mr mister sir lord king prince duke earl baron emperor marquis monsieur señor senor signor herr pope "
      "sheikh sultan man boy guy lad male gentleman dude chap bloke father dad daddy papa son brother "
      "husband "
      "uncle nephew grandfather grandpa grandson stepfather stepson stepbrother godfather boyfriend "
      "bridegroom "
      "fiancé widower ex-husband ex-boyfriend monk friar patriarch schoolboy cowboy busboy bellboy butler "
      "spokesman businessman congressman policeman salesman clergyman councilman assemblyman doorman footman "
      "gunman nobleman englishman frenchman irishman patrolman anchorman");
  if (female.contains(word) || word.ends_with("woman")) return Cue::female;
  return male.contains(word) ? Cue::male : Cue::none;
}

std::optional<float> share_of_girls(std::string_view first_name) {
  static const auto percentages = [] {
    std::string_view rest =
#include "text/first_names.inc"
        ;
    std::unordered_map<std::string_view, int> table;
    while (!rest.empty()) {
      const std::size_t space = rest.find(' ');
      const char* end = std::from_chars(&rest[space + 1], rest.end(), table[rest.substr(0, space)]).ptr;
      rest = {end + 1, rest.end()};
    }
    return table;
  }();
  const auto found = percentages.find(first_name);
  return found == percentages.end() ? std::nullopt : std::optional(static_cast<float>(found->second) / 100);
}

Cue first_name_cue(std::string_view first_name) {
  const float share = share_of_girls(first_name).value_or(0.5F);
  if (share >= 0.9F) return Cue::female;
  return share <= 0.1F ? Cue::male : Cue::none;
}

}  // namespace connote
