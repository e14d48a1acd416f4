#include "text/person_name.h"

#include <algorithm>
#include <map>
#include <span>

#include "text/nicknames.h"
#include "text/unicode.h"
#include "text/word_set.h"
#include "text/words.h"

namespace connote {
namespace {

// As "Vander" and "Dela" are.
bool is_two_particles(const std::string& word) {
  for (std::size_t cut = 2; cut + 2 <= word.size(); ++cut) {
    if (is_particle(word.substr(0, cut)) && is_particle(word.substr(cut))) return true;
  }
  return false;
}

// The parts of a name as written, split at spaces, hyphens, commas, brackets and the full stops of initials.
std::vector<std::string_view> parts_of(std::string_view name) {
  std::vector<std::string_view> parts;
  for (std::size_t begin = 0; begin < name.size();) {
    const std::size_t end = std::min(name.find_first_of(" -,.[])\n\r\t", begin), name.size());
    if (end > begin) parts.push_back(name.substr(begin, end - begin));
    begin = end + 1;
  }
  // Scraped pages run a name into the next words: "Ann LowellCourt upholds ban". "McCain" and "FitzGerald"
  // are whole.
  constexpr std::size_t kLongestPrefix = 4;
  for (std::size_t at = 1; at < parts.size(); ++at) {
    const std::size_t capital = parts[at].find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1);
    if (capital == name.npos || capital <= kLongestPrefix ||
        letter_case(parts[at].substr(0, capital)) != LetterCase::capitalised ||
        parts[at][capital - 1] < 'a' || is_two_particles(fold(parts[at].substr(0, capital)))) {
      continue;
    }
    parts[at] = parts[at].substr(0, capital);
    parts.resize(at + 1);
  }
  return parts;
}

bool is_suffix(std::string_view word) {
  static const WordSet suffixes("jr sr ii iii iv vi vii viii ix xiv xv xvi");
  return suffixes.contains(word) || word.find_first_not_of("#0123456789") == word.npos;
}

// How many of the parts are titles. The last part of a name never is one: "Mr. King".
std::size_t count_titles(std::span<const std::string_view> parts) {
  // With only a surname after them these are first names: Dean Martin, Earl Warren.
  static const WordSet also_first_names("dean earl duke major baron marshal chief");
  while (parts.size() > 1 && is_suffix(fold(parts.back()))) parts = parts.first(parts.size() - 1);
  std::size_t count = 0;
  for (; count + 1 < parts.size(); ++count) {
    const std::string word = fold(parts[count]);
    if (!is_title(word) ||
        (count + 2 == parts.size() && also_first_names.contains(word) && share_of_girls(word)))
      break;
  }
  return count;
}

// A caption or a link may run one name into another: "Lowell Ann Lowell", "Ann Lowell Ann", "Ann Lowell
// Lowell".
void drop_repeats(std::vector<std::string>& words) {
  if (words.size() < 3 || words.back().size() < 2) return;
  const auto others = nicknames_of(words[0]);
  const bool first_name_again =
      (words[2] == words[0] && share_of_girls(words[0]) && !share_of_girls(words[1])) ||
      (std::ranges::count(others, words[2]) > 0 && !share_of_girls(words[1]));
  if (words[1].size() > 2 && (first_name_again || words[2] == words[1])) return words.resize(2);
  const auto repeated = std::ranges::find(words, words.back());
  if (words.end() - repeated > 2) words.erase(words.begin(), repeated + 1);
}

}  // namespace

bool is_title(std::string_view word) {
  static const WordSet titles(
      "mister miss madam madame mademoiselle monsieur señor señora senor senora signor signora herr frau sir "
      "dame lord "
      "lady king queen prince princess duke duchess earl count countess baron baroness emperor empress "
      "sultan "
      "sheikh aunt auntie uncle cousin grandma grandpa granny father mother brother sister doctor professor "
      "dean "
      "nurse coach president vice ex elect senator representative congressman "
      "congresswoman "
      "governor mayor minister premier chancellor secretary speaker chairman chairwoman ambassador "
      "commissioner "
      "director chief judge justice attorney general colonel major captain lieutenant sergeant corporal "
      "private "
      "admiral commander marshal officer detective inspector agent sheriff deputy constable pope cardinal "
      "archbishop bishop reverend pastor rabbi imam ayatollah saint master squire leader counsel prime");
  if (word.ends_with('.')) word.remove_suffix(1);
  return is_short_title(word) || titles.contains(word);
}

bool PersonName::may_be_first_name() const {
  static const WordSet titles(
      "sir dame lord lady miss master aunt auntie uncle cousin grandma grandpa granny king queen prince "
      "princess "
      "pope father mother brother sister saint st");
  return title.empty() || titles.contains(title);
}

Cue PersonName::cue() const {
  return title_cue() != Cue::none || !is_full() ? title_cue() : first_name_cue(words.front());
}

std::string PersonName::key() const {
  std::string joined;
  for (const std::string& word : words) joined += word + ' ';
  return joined + suffix;
}

std::string_view PersonName::courtesy() const {
  if (title == "mister") return "mr";
  if (title == "madame" || title == "mme" || title == "madam") return "mrs";
  if (title == "mademoiselle" || title == "mlle") return "miss";
  return title_cue() == Cue::none ? std::string_view() : title;
}

bool is_particle(std::string_view word) {
  static const WordSet particles("de del della di da du van von der den bin ibn la le");
  return particles.contains(word);
}

bool is_surname_of(std::string_view word, const PersonName& name) {
  return word == name.words.back() || word == without_particle(name.words.back());
}

std::string full_title(std::string title) {
  if (title.ends_with('.')) title.pop_back();
  static const std::map<std::string, std::string> long_forms = {
      {"sen", "senator"},   {"rep", "representative"}, {"gov", "governor"},   {"pres", "president"},
      {"gen", "general"},   {"dr", "doctor"},          {"prof", "professor"}, {"rev", "reverend"},
      {"col", "colonel"},   {"capt", "captain"},       {"lt", "lieutenant"},  {"sgt", "sergeant"},
      {"det", "detective"}, {"adm", "admiral"},        {"maj", "major"},      {"cmdr", "commander"}};
  const auto found = long_forms.find(title);
  return found == long_forms.end() ? title : found->second;
}

PersonName parse_person_name(std::string_view name) {
  const std::vector<std::string_view> parts = parts_of(name);
  const std::size_t titles = count_titles(parts);
  PersonName parsed;
  for (const std::string_view part : std::span(parts).first(titles)) {
    // An attorney general is no general.
    const bool is_civil =
        parsed.title == "attorney" || parsed.title == "secretary" || parsed.title == "inspector";
    if (parsed.title_cue() == Cue::none && fold(part) != "elect" && !(is_civil && fold(part) == "general"))
      parsed.title = full_title(fold(part));
  }
  bool after_particle = false;
  for (const std::string_view part : std::span(parts).subspan(titles)) {
    std::string word = without_accents(fold(part));
    // "Al-Assad" and "Assad" are one name.
    // A lone "s" is a possessive that has lost its apostrophe.
    if (word.empty() || (part == "s" && !parsed.words.empty()) ||
        ((word == "al" || word == "el") && part.end() < name.end() && *part.end() == '-'))
      continue;
    if (!parsed.words.empty() && is_suffix(word)) {
      parsed.suffix = word.substr(word.starts_with('#'));
    } else if (!parsed.words.empty() && (word == "'" || parsed.words.back() == "o'")) {
      parsed.words.back() += word;
    } else if (after_particle ||
               (parsed.words.size() == 1 && is_particle(parsed.words[0]) && is_particle(word))) {
      parsed.words.back() += ' ' + word;
    } else if (part.size() == 2 && letter_case(part) == LetterCase::upper && part.end() < name.end() &&
               letter_case(parts.back()) == LetterCase::capitalised) {
      // Initials without their full stops.
      parsed.words.insert(parsed.words.end(), {word.substr(0, 1), word.substr(1)});
    } else if (!part.starts_with('"') && !part.starts_with("“") && !part.starts_with('(')) {
      parsed.words.push_back(word);
    }
    // As a first word, "Van" and "Del" are first names.
    after_particle =
        is_particle(word) && !parsed.words.empty() &&
        (parsed.words.size() > 1 || after_particle || (word != "van" && word != "del") || part[0] == word[0]);
  }
  if (parsed.words.empty()) parsed.words.push_back(fold(name));
  drop_repeats(parsed.words);
  return parsed;
}

std::string display_name(std::string_view name) {
  const std::vector<std::string_view> parts = parts_of(name);
  std::size_t first = count_titles(parts);
  if (first == 0) return std::string(name);
  const PersonName parsed = parse_person_name(name);
  // "Mrs. John Lowell" is not John Lowell.
  const bool needs_title = !parsed.is_full() || conflict(parsed.title_cue(), first_name_cue(parsed.words[0]));
  if (needs_title) first = parsed.is_full() ? first - 1 : 0;
  return {parts[first].begin(), name.end()};
}

}  // namespace connote
