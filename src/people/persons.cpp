#include <algorithm>
#include <map>
#include <set>

#include "people/gender.h"
#include "people/grouping.h"
#include "text/name_index.h"

namespace connote {
namespace {

// How much likelier a short name is to mean someone whom its document names in full, or who has its title.
constexpr double kSameDocument = 30;
constexpr double kSameTitle = 10;
// The share of the weight that the likeliest person needs. A first name alone needs fame as well.
constexpr double kSurnameShare = 0.7;
constexpr double kFirstNameShare = 0.9;
constexpr std::size_t kFamousDocuments = 10;
// For each document that has the full name.
constexpr std::size_t kMostShortUses = 10;

struct Spelling {
  PersonName name;
  Cue cue = Cue::none;  // Of a short name, which is settled apart for women and men.
  std::vector<const Appearance*> members;
};

struct Person {
  Group group;
  std::set<std::string_view> documents;  // That name it in full, or at all if none does.
  GenderEvidence evidence;
};

class PersonGrouper {
 public:
  explicit PersonGrouper(bool in_work) : in_work_(in_work) {}

  std::vector<Group> run(Appearances appearances) {
    std::map<std::tuple<std::string, std::string, Cue>, Spelling> spellings;
    for (const Appearance* appearance : appearances) {
      PersonName name = parse_person_name(appearance->name);
      GenderEvidence evidence;
      evidence.add(*appearance);
      const Cue cue = name.is_full() ? Cue::none : evidence.cue();
      Spelling& spelling = spellings[{name.key(), name.title, cue}];
      if (spelling.members.empty()) spelling = {std::move(name), cue};
      spelling.members.push_back(appearance);
    }
    std::vector<const Spelling*> order;
    order.reserve(spellings.size());
    for (const auto& [key, spelling] : spellings) order.push_back(&spelling);
    // The commonest form of a full name comes first, so that a rare or mistaken one never leads.
    std::ranges::stable_sort(order, std::greater(), [](const Spelling* spelling) {
      const PersonName& name = spelling->name;
      const bool spelled_out = name.is_full() && name.words[0].size() > 1;
      return std::tuple(name.is_full(), spelled_out, name.is_full() && name.suffix.empty(),
                        !name.is_full() && !name.courtesy().empty(), spelling->members.size());
    });
    for (const Spelling* spelling : order)
      spelling->name.is_full() ? place_full(*spelling) : place_short(*spelling);
    for (Person& person : people_) unsettled_.push_back(std::move(person.group));
    return std::move(unsettled_);
  }

 private:
  std::size_t add_person(const PersonName& name) {
    people_.emplace_back();
    return index_.add_person(name);
  }

  void add(const Appearance& appearance, const PersonName& name, std::size_t at) {
    Person& person = people_[at];
    person.group.members.push_back(&appearance);
    // Short names must not sway each other, or the result would depend on their order.
    if (!name.is_full() && index_.first_entered(at).is_full()) return;
    index_.add_name(at, name);
    person.documents.insert(appearance.doc_id);
    person.evidence.add(appearance);
  }

  // Whether a document has both and keeps them apart.
  bool is_told_apart(const Spelling& spelling, std::size_t at) const {
    return std::ranges::any_of(spelling.members, [&](const Appearance* member) {
      return people_[at].documents.contains(member->doc_id);
    });
  }

  void place_full(const Spelling& spelling) {
    const PersonName& name = spelling.name;
    std::vector<std::size_t> candidates = index_.candidates(name);
    if (candidates.empty() && !name.suffix.empty() && name.words.size() > 2) {
      // "Joseph R. Biden Jr." is a formal style of "Joe Biden", unless a father of that name is in the news
      // too.
      candidates = index_.candidates({name.title, name.words});
      std::erase_if(candidates, [&](std::size_t at) { return is_told_apart(spelling, at); });
    }
    if (in_work_) std::erase_if(candidates, [&](std::size_t at) { return is_told_apart(spelling, at); });
    const auto fame = [&](std::size_t at) { return people_[at].documents.size(); };
    std::ranges::stable_sort(candidates, std::greater(), fame);
    const auto own = std::ranges::find_if(
        candidates, [&](std::size_t at) { return index_.first_entered(at).words == name.words; });
    const bool settled =
        candidates.size() == 1 || (candidates.size() > 1 && fame(candidates[0]) >= 2 * fame(candidates[1]));
    const std::size_t person = own != candidates.end() ? *own : settled ? candidates[0] : add_person(name);
    for (const Appearance* member : spelling.members) add(*member, name, person);
  }

  void place_short(const Spelling& spelling) {
    std::vector<std::size_t> candidates = index_.candidates(spelling.name);
    std::erase_if(candidates, [&](std::size_t at) {
      const Cue cue = people_[at].evidence.cue() == Cue::none ? index_.first_entered(at).cue()
                                                              : people_[at].evidence.cue();
      return conflict(spelling.cue, cue) || (in_work_ && is_told_apart(spelling, at));
    });
    // "Pope Francis" is a whole name, and so is "God" if it is far commoner than any name that ends in it.
    const bool has_rank =
        !spelling.name.title.empty() && spelling.name.may_be_first_name() && spelling.name.title != "miss";
    std::erase_if(candidates, [&](std::size_t at) {
      if (in_work_ || !index_.first_entered(at).is_full()) return false;
      return has_rank ? !index_.has_title(at, spelling.name.title)
                      : spelling.members.size() > kMostShortUses * people_[at].documents.size();
    });
    std::vector<const Appearance*> left;
    std::vector<std::pair<const Appearance*, std::size_t>> settled;
    for (const Appearance* member : spelling.members) {
      if (const auto person = settle(spelling.name, member->doc_id, candidates)) {
        settled.emplace_back(member, *person);
      } else {
        left.push_back(member);
      }
    }
    for (const auto& [member, person] : settled) add(*member, spelling.name, person);
    if (left.empty()) return;
    if (candidates.size() > 1 && !in_work_ && !has_rank) {
      for (const Appearance* member : left) unsettled_.push_back({{member}, true});
      return;
    }
    const std::size_t person = add_person(spelling.name);
    for (const Appearance* member : left) add(*member, spelling.name, person);
  }

  std::optional<std::size_t> settle(const PersonName& name, std::string_view doc_id,
                                    std::span<const std::size_t> candidates) const {
    double total = 0;
    std::pair<double, std::size_t> best;
    for (const std::size_t at : candidates) {
      auto weight = static_cast<double>(people_[at].documents.size());
      if (people_[at].documents.contains(doc_id)) weight *= kSameDocument;
      if (!name.title.empty() && name.courtesy().empty() && index_.has_title(at, name.title))
        weight *= kSameTitle;
      total += weight;
      best = std::max(best, {weight, at});
    }
    if (candidates.empty() || best.first < kSurnameShare * total) return std::nullopt;
    const Person& person = people_[best.second];
    if (in_work_ || person.documents.contains(doc_id) ||
        name.words[0] == index_.first_entered(best.second).words.back())
      return best.second;
    const bool famous = person.documents.size() >= kFamousDocuments && best.first >= kFirstNameShare * total;
    return famous ? std::optional(best.second) : std::nullopt;
  }

  bool in_work_;
  NameIndex index_;
  std::vector<Person> people_;
  std::vector<Group> unsettled_;
};

}  // namespace

std::vector<Group> group_persons(Appearances appearances) {
  return PersonGrouper(!appearances.empty() && !appearances[0]->work.empty()).run(appearances);
}

}  // namespace connote
