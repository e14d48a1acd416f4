#include "text/inflection.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "text/word_set.h"

namespace connote {
namespace {

// Each is a lemma, its past tense and any other past forms.
constexpr std::string_view kIrregular =
    "arise arose arisen,awake awoke awoken,be was were been,bear bore borne,beat beat beaten,become became,"
    "begin began begun,bend bent,bet bet,bid bid,bind bound,bite bit bitten,bleed bled,blow blew blown,"
    "break broke broken,breed bred,bring brought,build built,burn burned burnt,burst burst,buy bought,cast "
    "cast,"
    "catch caught,choose chose chosen,cling clung,come came,cost cost,creep crept,cut cut,deal dealt,dig dug,"
    "do did done,draw drew drawn,dream dreamed dreamt,drink drank drunk,drive drove driven,eat ate eaten,"
    "fall fell fallen,feed fed,feel felt,fight fought,find found,flee fled,fling flung,fly flew flown,"
    "forbid forbade forbidden,forsake forsook forsaken,freeze froze frozen,get got gotten,give gave given,"
    "go went gone,grind ground,grow grew grown,hang hung hanged,have had,hear heard,hide hid hidden,hit hit,"
    "hold held,hurt hurt,keep kept,kneel knelt,know knew known,lay laid,lead led,leap leaped leapt,"
    "learn learned learnt,leave left,lend lent,let let,light lit lighted,lose lost,make made,mean meant,"
    "meet met,pay paid,prove proved proven,put put,quit quit,read read,rid rid,ride rode ridden,ring rang "
    "rung,"
    "rise rose risen,run ran,say said,see saw seen,seek sought,sell sold,send sent,set set,shake shook "
    "shaken,"
    "shed shed,shine shone,shoot shot,show showed shown,shrink shrank shrunk,shut shut,sing sang sung,"
    "sink sank sunk,sit sat,slay slew slain,sleep slept,slide slid,sling slung,speak spoke spoken,speed sped,"
    "spend spent,spin spun,spit spat,split split,spread spread,spring sprang sprung,stand stood,"
    "steal stole stolen,stick stuck,sting stung,stride strode,strike struck,strive strove,swear swore sworn,"
    "sweep swept,swim swam swum,swing swung,take took taken,teach taught,tear tore torn,tell told,"
    "think thought,throw threw thrown,thrust thrust,tread trod,wake woke woken,wear wore worn,weave wove "
    "woven,"
    "weep wept,win won,wind wound,wring wrung,write wrote written";

// These keep a verb's irregular forms: "overcame", "misled".
constexpr std::array<std::string_view, 11> kPrefixes = {"",     "be", "for", "fore",  "mis", "out",
                                                        "over", "re", "un",  "under", "with"};

constexpr std::array<std::string_view, 9> kVerbsOfTheirOwn = {"bore",   "bound", "feed", "fell", "found",
                                                              "ground", "saw",   "weed", "wound"};

bool is_vowel(char letter) { return std::string_view("aeiou").find(letter) != std::string_view::npos; }

bool ends_in_consonant_and(std::string_view word, char last) {
  return word.size() > 1 && word.back() == last && !is_vowel(word[word.size() - 2]);
}

std::vector<std::string> irregular_pasts(std::string_view verb) {
  if (verb == "behave" || verb == "relay") return {};
  for (const std::string_view prefix : kPrefixes) {
    if (!verb.starts_with(prefix)) continue;
    const std::string start = std::string(verb.substr(prefix.size())) + ' ';
    for (const auto entry : std::views::split(kIrregular, ',')) {
      const std::string_view forms(entry.begin(), entry.end());
      if (!forms.starts_with(start)) continue;
      std::vector<std::string> pasts;
      for (const auto form : std::views::split(forms.substr(start.size()), ' ')) {
        pasts.emplace_back(prefix).append(form.begin(), form.end());
      }
      return pasts;
    }
  }
  return {};
}

// The spellings before -ed and -ing. Stress decides whether a longer verb doubles its last letter, so it has
// two.
std::vector<std::string> stems(std::string_view verb) {
  const std::string plain(verb);
  const std::size_t size = verb.size();
  if (verb.ends_with('e')) return {plain.substr(0, size - 1)};
  if (verb.ends_with("ic")) return {plain + 'k'};
  const bool short_vowel = size >= 3 && is_vowel(verb[size - 2]) &&
                           (!is_vowel(verb[size - 3]) || verb.substr(0, size - 2).ends_with("qu"));
  if (!short_vowel || is_vowel(verb.back()) ||
      verb.find_first_of("wxy", size - 1) != std::string_view::npos) {
    return {plain};
  }
  if (std::ranges::count_if(verb, is_vowel) == 1) return {plain + verb.back()};
  return {plain, plain + verb.back()};
}

std::vector<std::string> regular_pasts(std::string_view verb) {
  if (ends_in_consonant_and(verb, 'y')) return {std::string(verb.substr(0, verb.size() - 1)) + "ied"};
  std::vector<std::string> forms = stems(verb);
  for (std::string& form : forms) form += "ed";
  return forms;
}

std::vector<std::string> pasts(std::string_view verb) {
  std::vector<std::string> forms = irregular_pasts(verb);
  return forms.empty() ? regular_pasts(verb) : forms;
}

std::vector<std::string> gerunds(std::string_view verb) {
  if (verb.ends_with("ie")) return {std::string(verb.substr(0, verb.size() - 2)) + "ying"};
  if (verb == "be" || verb.ends_with("ee") || verb.ends_with("ye") || verb.ends_with("oe")) {
    return {std::string(verb) + "ing"};
  }
  std::vector<std::string> forms = stems(verb);
  for (std::string& form : forms) form += "ing";
  return forms;
}

std::string present(std::string_view verb) {
  const std::string plain(verb);
  if (verb == "be") return "is";
  if (verb == "have") return "has";
  if (verb == "quiz") return "quizzes";
  if (ends_in_consonant_and(verb, 'y')) return plain.substr(0, verb.size() - 1) + "ies";
  const bool hisses = std::ranges::any_of(std::array{"s", "x", "z", "ch", "sh"},
                                          [&](auto end) { return verb.ends_with(end); });
  return plain + (hisses || ends_in_consonant_and(verb, 'o') ? "es" : "s");
}

// The verb of a phrase, and what follows it.
std::pair<std::string_view, std::string> split_phrase(std::string_view lemma) {
  const std::size_t end = std::min(lemma.find(' '), lemma.size());
  return {lemma.substr(0, end), std::string(lemma.substr(end))};
}

}  // namespace

std::string third_person(std::string_view lemma) {
  const auto [verb, rest] = split_phrase(lemma);
  return present(verb) + rest;
}

std::optional<std::string> lemma_of_third_person(std::string_view form) {
  static const WordSet kEndInS("bias bus canvas chorus focus gas nonplus refocus");
  static const WordSet kEndInE(
      "ache axe belie cache canoe die hoe lie shoe tie tiptoe toe underlie untie vie");
  const auto [verb, rest] = split_phrase(form);
  if (verb.size() < 2 || !verb.ends_with('s') || verb.ends_with("ss") || kEndInS.contains(verb))
    return std::nullopt;
  const std::string less_s(verb.substr(0, verb.size() - 1));
  const std::string less_es(verb.substr(0, verb.size() - 2));
  if (kEndInE.contains(less_s)) return less_s + rest;
  if (verb.ends_with("ies")) return std::string(verb.substr(0, verb.size() - 3)) + 'y' + rest;
  for (const std::string_view lemma : {"be", "have", "quiz"}) {
    if (verb == present(lemma)) return std::string(lemma) + rest;
  }
  // After a single s or z, the e is the verb's own: "abuses", "seizes".
  const bool silent_e = (less_es.ends_with('s') && !less_es.ends_with("ss") && !kEndInS.contains(less_es)) ||
                        (less_es.ends_with('z') && !less_es.ends_with("zz") && !less_es.ends_with("tz"));
  return (present(less_es) == verb && !silent_e ? less_es : less_s) + rest;
}

std::vector<std::string> regular_lemmas(std::string_view form) {
  constexpr std::size_t kLongestEnding = 4;  // As in "running".
  std::vector<std::string> verbs;
  for (std::size_t cut = 1; cut <= kLongestEnding && cut < form.size(); ++cut) {
    for (const char* end : {"", "e", "y", "ie"}) {
      std::string verb = std::string(form.substr(0, form.size() - cut)) + end;
      if (present(verb) == form || std::ranges::count(regular_pasts(verb), form) > 0 ||
          std::ranges::count(gerunds(verb), form) > 0)
        verbs.push_back(std::move(verb));
    }
  }
  return verbs;
}

std::string past_tense(std::string_view lemma) {
  const auto [verb, rest] = split_phrase(lemma);
  return pasts(verb).front() + rest;
}

std::vector<std::string> inflections(std::string_view lemma) {
  const auto [verb, rest] = split_phrase(lemma);
  std::vector<std::string> forms = {present(verb) + rest};
  for (const auto& kind : {pasts(verb), gerunds(verb)}) {
    for (const std::string& form : kind) {
      if (form != verb && std::ranges::count(kVerbsOfTheirOwn, form) == 0) forms.push_back(form + rest);
    }
  }
  return forms;
}

}  // namespace connote
