#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <map>

#include "people/gender.h"
#include "people/misspellings.h"
#include "people/name_forms.h"
#include "text/name_index.h"

namespace connote {
namespace {

// How much likelier a short name is to mean someone whom its document names in full.
constexpr double kSameDocument = 30;
// Someone never seen with an office counts as having it in this share of their documents, and this many more.
constexpr double kUnseenOfficeShare = 0.001;
constexpr double kUnseenOfficeDocuments = 0.1;
// The odds that a pronoun was linked to the wrong person.
constexpr double kWrongPronoun = 0.02;
// The share of the weight that the likeliest person needs. A first name alone needs fame as well.
constexpr double kSurnameShare = 0.7;
constexpr double kFirstNameShare = 0.9;
constexpr std::size_t kFamousDocuments = 10;
// For each document that has the full name.
constexpr std::size_t kMostShortUses = 10;
// A form that is this many times rarer than a person's name is a slip, and says nothing of them.
constexpr std::size_t kSlip = 50;
constexpr std::size_t kMisspelling = 10;
// Two forms are one name unless more than one in this many documents keep them apart.
constexpr std::size_t kToldApart = 5;

struct Person {
  Group group;
  boost::unordered_flat_set<std::string_view> documents;  // That name it in full, or at all if none does.
  std::map<std::string_view, std::size_t> titles;         // How many of those give each, or a suffix.
  GenderEvidence evidence;
};

class PersonGrouper {
 public:
  explicit PersonGrouper(bool in_work) : in_work_(in_work) {}

  std::vector<Group> run(std::span<const NameForm> forms) {
    const auto first_short = std::ranges::partition_point(forms, &PersonName::is_full, &NameForm::name);
    for (const NameForm& form : std::span(forms.begin(), first_short)) place_full(form);
    for (std::size_t at = 0; at < people_.size(); ++at) allow_courtesy_title(at);
    for (const NameForm& form : std::span(first_short, forms.end())) place_short(form);
    for (Person& person : people_) unsettled_.push_back(std::move(person.group));
    return std::move(unsettled_);
  }

 private:
  std::size_t fame(std::size_t at) const { return people_[at].documents.size(); }

  std::size_t add_person(const PersonName& name) {
    if (name.is_full()) misspellings_.add(name, people_.size());
    people_.emplace_back();
    return index_.add_person(name);
  }

  void add(const PersonName& name, std::span<const Appearance* const> members, std::size_t at) {
    Person& person = people_[at];
    person.group.members.insert(person.group.members.end(), members.begin(), members.end());
    // Short names must not sway each other, or the result would depend on their order.
    if (!name.is_full() && index_.first_entered(at).is_full()) return;
    if (kSlip * members.size() >= fame(at)) index_.add_name(at, name);
    for (const std::string* title : {&name.title, &name.suffix}) {
      if (!title->empty()) person.titles[*title] += members.size();
    }
    for (const Appearance* member : members) {
      person.documents.insert(member->doc_id);
      person.evidence.add(*member);
    }
    if (name.is_full() && !in_work_) {
      std::size_t& leader = best_known_.try_emplace(name.words.back(), at).first->second;
      if (fame(at) > fame(leader)) leader = at;
    }
  }

  std::size_t times_titled(std::size_t at, std::string_view title) const {
    const auto found = people_[at].titles.find(title);
    return found == people_[at].titles.end() ? 0 : found->second;
  }

  // Whether documents have both and keep them apart. In a work, one is enough.
  bool is_told_apart(const NameForm& form, std::size_t at) const {
    const std::size_t both = std::ranges::count_if(form.members, [&](const Appearance* member) {
      return people_[at].documents.contains(member->doc_id);
    });
    return in_work_ ? both > 0 : kToldApart * both > form.members.size();
  }

  // "Joseph R. Biden Jr." is a formal style of "Joe Biden", unless a father of that name is in the news too.
  // With no middle name it takes their usual office to show that, as the Reverend is not the Representative.
  std::vector<std::size_t> without_suffix(const NameForm& form) const {
    std::vector<std::size_t> candidates = index_.candidates({form.name.title, form.name.words});
    std::erase_if(candidates, [&](std::size_t at) {
      const bool same_office = form.has_office() && fame(at) >= kFamousDocuments &&
                               kToldApart * times_titled(at, form.name.title) >= fame(at);
      const bool may_be_style =
          form.name.words.size() > 2 || same_office || times_titled(at, form.name.suffix) > 0;
      return !may_be_style || is_told_apart(form, at);
    });
    return candidates;
  }

  // A rare first name has many spellings in Latin letters, and any other has its slips.
  std::vector<std::size_t> misspelled(const NameForm& form) const {
    std::vector<std::size_t> candidates = misspellings_.near(form.name);
    std::erase_if(candidates, [&](std::size_t at) {
      const PersonName& usual = index_.first_entered(at);
      const bool rare = !share_of_girls(usual.words[0]) && !share_of_girls(form.name.words[0]);
      return fame(at) < (rare ? kFamousDocuments : kMisspelling * form.members.size()) ||
             conflict(usual.cue(), form.name.cue()) ||
             (fame(at) < kSlip * form.members.size() && is_told_apart(form, at));
    });
    return candidates;
  }

  // A famous surname that ran on into the next words, as headlines in a row do: "Lowell Court".
  std::optional<std::size_t> ran_on(const NameForm& form) const {
    const std::string& first = form.name.words[0];
    const auto leader = best_known_.find(first);
    if (leader == best_known_.end() || first.size() < 4 || share_of_girls(first)) return std::nullopt;
    const bool famous = fame(leader->second) >= kSlip * std::max(form.members.size(), kFamousDocuments);
    // One that took in none of its document's other mentions may be "the Lowell School".
    const bool recurs =
        std::ranges::any_of(form.members, [](const Appearance* member) { return member->mentions > 2; });
    return famous && recurs ? std::optional(leader->second) : std::nullopt;
  }

  void place_full(const NameForm& form) {
    const PersonName& name = form.name;
    std::vector<std::size_t> candidates = index_.candidates(name);
    if (candidates.empty() && !name.suffix.empty()) candidates = without_suffix(form);
    if (candidates.empty() && !in_work_) candidates = misspelled(form);
    if (const auto famous = candidates.empty() ? ran_on(form) : std::nullopt)
      return add({.words = {name.words[0]}}, form.members, *famous);
    if (in_work_) std::erase_if(candidates, [&](std::size_t at) { return is_told_apart(form, at); });
    std::ranges::stable_sort(candidates, std::greater(), [&](std::size_t at) { return fame(at); });
    const auto own = std::ranges::find_if(
        candidates, [&](std::size_t at) { return index_.first_entered(at).words == name.words; });
    const bool settled =
        candidates.size() == 1 || (candidates.size() > 1 && fame(candidates[0]) >= 2 * fame(candidates[1]));
    add(name, form.members, own != candidates.end() ? *own : settled ? candidates[0] : add_person(name));
  }

  // A Lindsey whom the text calls "he" may be "Mr.".
  void allow_courtesy_title(std::size_t at) {
    const Cue shown = people_[at].evidence.cue();
    const PersonName& name = index_.first_entered(at);
    if (name.title_cue() == Cue::none && conflict(shown, name.cue()))
      index_.add_name(at, {shown == Cue::male ? "mr" : "ms", name.words, name.suffix});
  }

  bool is_other_gender(const NameForm& form, std::size_t at) const {
    const Cue known = people_[at].evidence.cue();
    return conflict(form.cue, known == Cue::none ? index_.first_entered(at).cue() : known);
  }

  // "Pope Francis" is a whole name.
  static bool has_rank(const PersonName& name) {
    return !name.title.empty() && name.may_be_first_name() && name.title != "miss";
  }

  bool may_go_by(const NameForm& form, std::size_t at) const {
    const std::size_t titled = times_titled(at, form.name.title);
    if (is_other_gender(form, at) && !(form.has_office() && titled >= kFamousDocuments)) return false;
    if (in_work_) return !is_told_apart(form, at);
    if (!index_.first_entered(at).is_full()) return true;
    // "God" is a whole name if it is far commoner than any name that ends in it.
    return has_rank(form.name) ? titled > 0 : form.members.size() <= kMostShortUses * fame(at);
  }

  void place_short(const NameForm& form) {
    std::vector<std::size_t> candidates = index_.candidates(form.name);
    std::erase_if(candidates, [&](std::size_t at) { return !may_go_by(form, at); });
    std::vector<double> weights;
    weights.reserve(candidates.size());
    for (const std::size_t at : candidates) weights.push_back(weight_of(form, at));
    std::vector<const Appearance*> left;
    std::map<std::size_t, std::vector<const Appearance*>> settled;
    for (const Appearance* member : form.members) {
      const std::optional<std::size_t> person = settle(form, member->doc_id, candidates, weights);
      (person ? settled[*person] : left).push_back(member);
    }
    for (const auto& [person, members] : settled) add(form.name, members, person);
    if (candidates.size() > 1 && !in_work_ && !has_rank(form.name)) {
      for (const Appearance* member : left) unsettled_.push_back({{member}, true});
    } else if (!left.empty()) {
      add(form.name, left, add_person(form.name));
    }
  }

  // The documents that name someone, or that give them the short name's office.
  double weight_of(const NameForm& form, std::size_t at) const {
    const auto documents = static_cast<double>(fame(at));
    if (!form.has_office()) return documents;
    const double in_office = static_cast<double>(times_titled(at, form.name.title)) +
                             kUnseenOfficeShare * documents + kUnseenOfficeDocuments;
    return is_other_gender(form, at) ? kWrongPronoun * in_office : in_office;
  }

  std::optional<std::size_t> settle(const NameForm& form, std::string_view doc_id,
                                    std::span<const std::size_t> candidates,
                                    std::span<const double> weights) const {
    double total = 0;
    std::pair<double, std::size_t> best;
    for (std::size_t at = 0; at < candidates.size(); ++at) {
      const double weight =
          weights[at] * (people_[candidates[at]].documents.contains(doc_id) ? kSameDocument : 1);
      total += weight;
      best = std::max(best, {weight, candidates[at]});
    }
    if (candidates.empty() || best.first < kSurnameShare * total) return std::nullopt;
    if (in_work_ || people_[best.second].documents.contains(doc_id) ||
        is_surname_of(form.name.words[0], index_.first_entered(best.second)))
      return best.second;
    const bool famous = fame(best.second) >= kFamousDocuments && best.first >= kFirstNameShare * total;
    return famous ? std::optional(best.second) : std::nullopt;
  }

  bool in_work_;
  NameIndex index_;
  Misspellings misspellings_;
  boost::unordered_flat_map<std::string_view, std::size_t> best_known_;  // By surname.
  std::vector<Person> people_;
  std::vector<Group> unsettled_;
};

}  // namespace

std::vector<Group> group_persons(std::span<const Namesakes> names) {
  return PersonGrouper(!names.empty() && !names[0][0]->work.empty()).run(forms_of(names));
}

}  // namespace connote
