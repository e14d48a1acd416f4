#include "report/highlights.h"

#include <fmt/format.h>

#include <charconv>
#include <map>
#include <set>

#include "connote/error.h"
#include "scores/clusters.h"

namespace connote {
namespace {

// Up to this many words every sentence may fit in the report. Above it no number gets near kMostHighlights.
constexpr std::size_t kMostWordsWhole = 1'000'000;
constexpr std::size_t kMostHighlights = 200;
constexpr std::size_t kOwnVerbsPerRole = 10;

Facet facet_of(Role role) { return role == Role::agent ? Facet::agent : Facet::patient; }
bool is_role(Facet facet) { return facet == Facet::agent || facet == Facet::patient; }
bool is_gender(std::string_view who) { return std::ranges::count(kGenderNames, who) > 0; }

Highlight highlight_of(const Observation& found, Label dimension, SentenceSample& sample) {
  Highlight highlight = {.document = found.document,
                         .person = found.person,
                         .dimension = dimension,
                         .score = static_cast<float>(found.value),
                         .saying = found.saying};
  (found.event || found.descriptor ? highlight.word : highlight.mention) = *found.span;
  if (found.event) highlight.mention = {found.event->start, found.event->end};
  if (found.event || found.descriptor)
    highlight.lemma = sample.label(found.event ? found.event->lemma : found.text);
  return highlight;
}

// Whose numbers to sample.
struct Wanted {
  std::vector<std::string> dimensions;
  std::vector<IdentityId> people;
  std::vector<IdentityId> network;  // Those of them between whom there are links.
  bool genders = false;             // The scores of all named women and men.
  bool levels = false;
  bool names = false;  // All of someone's mentions, and those in each wording.
};

std::vector<IdentityId> people_in(const Answer& table) {
  return column_of(table.rows,
                   [&](const Json& row) { return static_cast<IdentityId>(table.number(row, "entity_id")); });
}

// One pass for people, and for the genders of all who are named.
class PeopleSampler {
 public:
  PeopleSampler(const ReportScope& scope, const Wanted& wanted, SentenceSample& sample)
      : scope_(scope),
        corpus_(scope.corpus),
        wanted_(wanted),
        sample_(sample),
        who_(corpus_.identities().size()),
        in_network_(who_.size()),
        level_of_(corpus_.documents().size()),
        either_(scope.selection) {
    for (const IdentityId id : wanted.people) who_[index_of(id)] = sample.label(std::to_string(index_of(id)));
    for (const IdentityId id : wanted.network) in_network_[index_of(id)] = true;
    for (std::size_t at = 0; at < who_.size() && !wanted.genders; ++at)
      either_.people[at] = either_.people[at] && who_[at] != Label{};
    if (wanted.levels && scope.by) add_levels();
    if (scope.period && scope.period->scope == ColumnScope::document)
      period_of_ =
          column_of(scope.period->values, [&](const std::string& value) { return sample.label(value); });
  }

  void run() {
    Scorer scorer = scope_.scorer;
    scorer.replace(wanted_.dimensions);
    const std::vector<Label> labels =
        column_of(scorer.dimensions(), [&](const Dimension& one) { return sample_.label(one.name); });
    const Subjects subjects =
        wanted_.genders ? Subjects() : Subjects{.type = TypeChoice::all, .unnamed = true};
    const Inquiry inquiry = {corpus_, either_, Roster(corpus_, either_, subjects), scorer};
    inquiry.observe(Detail::text, [&](const Observation& found) {
      const Dimension& dimension = scorer.dimensions()[found.dimension];
      if (dimension.is_total &&
          (who_[index_of(found.person)] == Label{} || !scope_.selection.has(found.document)))
        return;
      const Highlight highlight = highlight_of(found, labels[found.dimension], sample_);
      dimension.is_total ? add_count(found, highlight) : add_score(found, highlight);
    });
    add_shared_power();
  }

 private:
  // A split by outlet keeps a copy of a text for each outlet that prints it.
  void add_levels() {
    const Selection by_level = select(corpus_, scope_.options.filters, {&*scope_.by, 1});
    for (std::size_t at = 0; at < level_of_.size(); ++at) {
      const std::string& level = scope_.by->values[at];
      if (!by_level.documents[at] || std::ranges::count(scope_.shown_levels(), level) == 0) continue;
      level_of_[at] = sample_.label(level);
      either_.documents[at] = true;
    }
  }

  void add(Label who, Facet facet, Label value, const Highlight& highlight) {
    sample_.add({who, highlight.dimension, facet, value}, highlight);
  }

  Label period_of(const Observation& found) {
    if (!scope_.period) return {};
    if (!period_of_.empty()) return period_of_[index_of(found.document)];
    return sample_.label(
        std::to_string(scope_.period->place_at(corpus_.document(found.document), found.span->begin)));
  }

  void add_score(const Observation& found, const Highlight& highlight) {
    const Label who = who_[index_of(found.person)];
    if (const Label level = level_of_[index_of(found.document)]; who != Label{} && level != Label{})
      add(who, Facet::level, level, highlight);
    if (!scope_.selection.has(found.document)) return;
    const Gender gender = corpus_.identity(found.person).gender;
    if (gender == Gender::female || gender == Gender::male)
      add(gender == Gender::female ? female_ : male_, Facet::all, {}, highlight);
    if (who == Label{}) return;
    add(who, Facet::all, {}, highlight);
    if (const Label period = period_of(found); period != Label{}) add(who, Facet::period, period, highlight);
    if (highlight.dimension == power_ && in_network_[index_of(found.person)])
      network_power_.emplace_back(cluster_of(corpus_, found), highlight);
  }

  void add_count(const Observation& found, const Highlight& highlight) {
    const Label who = who_[index_of(found.person)];
    if (found.descriptor) {
      const std::string use = fmt::format("{} {}", label(found.descriptor->relation), found.text);
      add(who, Facet::descriptor, sample_.label(use), highlight);
    } else if (found.event) {
      add(who, facet_of(found.event->role), highlight.lemma, highlight);
      if (in_network_[index_of(found.person)]) add_deeds(found, highlight);
    } else {
      const SectionRow* section = corpus_.document(found.document).section_at(found.span->begin);
      add(who, Facet::section, sample_.label(std::to_string(section ? section->section : 0)), highlight);
      if (!wanted_.names) return;
      add(who, Facet::all, {}, highlight);
      add(who, Facet::name, sample_.label(found.text), highlight);
    }
  }

  void add_deeds(const Observation& found, Highlight highlight) {
    std::set<IdentityId> reached;
    for (const EventRow& other : found.verb) {
      if (!acts_on(*found.event, other, scope_.scorer.method())) continue;
      const IdentityId patient = corpus_.identity_of(found.document, other.local_id);
      if (!in_network_[index_of(patient)] || !reached.insert(patient).second) continue;
      highlight.other = {other.start, other.end};
      add(who_[index_of(found.person)], Facet::toward, who_[index_of(patient)], highlight);
    }
  }

  // An edge of the power graph rests on each one's events in the documents or passages that score the other.
  void add_shared_power() {
    Totals all;
    for (const auto& [cluster, highlight] : network_power_) all.add(cluster, highlight.person, 0, 1);
    const Grain grain = all.grain(corpus_);
    std::map<std::uint64_t, std::set<IdentityId>> present;
    for (const auto& [cluster, highlight] : network_power_)
      present[coarsened(corpus_, cluster, grain)].insert(highlight.person);
    for (const auto& [cluster, highlight] : network_power_) {
      for (const IdentityId other : present[coarsened(corpus_, cluster, grain)]) {
        if (other != highlight.person)
          add(who_[index_of(highlight.person)], Facet::beside, who_[index_of(other)], highlight);
      }
    }
  }

  const ReportScope& scope_;
  const Corpus& corpus_;
  const Wanted& wanted_;
  SentenceSample& sample_;
  std::vector<Label> who_;  // By identity. The empty label for someone who is not wanted.
  std::vector<bool> in_network_;
  std::vector<Label> level_of_;  // Both by document.
  std::vector<Label> period_of_;
  Selection either_;  // The documents of the whole, and of any level.
  Label female_ = sample_.label("female");
  Label male_ = sample_.label("male");
  Label power_ = sample_.label("power");
  std::vector<std::pair<std::uint64_t, Highlight>> network_power_;
};

void keep_shown_descriptors(const Answer& descriptors, SentenceSample& sample) {
  std::set<std::pair<Label, Label>> shown;
  for (const Json& row : descriptors.rows) {
    shown.emplace(sample.label(descriptors.text(row, "entity_id")),
                  sample.label(descriptors.text(row, "relation") + ' ' + descriptors.text(row, "word")));
  }
  erase_if(sample.numbers(), [&](const auto& number) {
    return number.first.facet == Facet::descriptor && !shown.contains({number.first.who, number.first.value});
  });
}

void keep_commonest_verbs(SentenceSample& sample) {
  SentenceSample::Numbers& numbers = sample.numbers();
  std::map<std::pair<Label, Facet>, std::vector<NumberKey>> verbs;
  for (const auto& [key, drawn] : numbers) {
    if (is_role(key.facet)) verbs[{key.who, key.facet}].push_back(key);
  }
  for (auto& [whose, keys] : verbs) {
    std::ranges::sort(keys, {}, [&](const NumberKey& key) {
      return std::pair<long long, std::string_view>(-static_cast<long long>(numbers[key].total),
                                                    sample.text(key.value));
    });
    for (std::size_t at = kOwnVerbsPerRole; at < keys.size(); ++at) numbers.erase(keys[at]);
  }
}

// `actions` counts the unnamed too, and only what happened, whatever the study's method.
void sample_actions(const ReportScope& scope, const std::set<std::pair<Facet, Label>>& verbs,
                    SentenceSample& sample) {
  const Scorer scorer(scope.corpus, {.dimensions = {"events"}, .method = Method::standard}, nullptr);
  const Subjects genders = {.group = "gender", .type = TypeChoice::person, .unnamed = true};
  const Inquiry inquiry = {scope.corpus, scope.selection, Roster(scope.corpus, scope.selection, genders),
                           scorer};
  const Label events = sample.label("events");
  const std::vector<Label> who =
      column_of(inquiry.roster.subjects(), [&](const Subject& gender) { return sample.label(gender.name); });
  inquiry.observe(Detail::text, [&](const Observation& found) {
    const Highlight highlight = highlight_of(found, events, sample);
    const Facet role = facet_of(found.event->role);
    sample.add({who[index_of(found.subject)], events, role}, highlight);
    if (verbs.contains({role, highlight.lemma}))
      sample.add({who[index_of(found.subject)], events, role, highlight.lemma}, highlight);
  });
}

}  // namespace

SentenceSample sample_highlights(const ReportAnswers& answers) {
  const ReportScope& scope = answers.scope();
  SentenceSample sample(scope.words <= kMostWordsWhole ? SIZE_MAX : kMostHighlights);
  Wanted wanted = {.dimensions = {"sentiment", "power", "agency", "events", "descriptors"},
                   .people = people_in(answers["people"]),
                   .network = people_in(answers["powerNodes"]),
                   .genders = true,
                   .levels = true};
  if (scope.has_sections) wanted.dimensions.insert(wanted.dimensions.end(), {"mentions", "quoted_words"});
  PeopleSampler(scope, wanted, sample).run();
  keep_shown_descriptors(answers["descriptors"], sample);
  keep_commonest_verbs(sample);
  const Answer& table = answers["verbs"];
  std::set<std::pair<Facet, Label>> verbs;
  for (const Json& row : table.rows)
    verbs.emplace(table.text(row, "role") == "agent" ? Facet::agent : Facet::patient,
                  sample.label(table.text(row, "verb")));
  sample_actions(scope, verbs, sample);
  sample.finish();
  return sample;
}

SentenceSample highlights_behind(const ReportAnswers& answers, const NumberName& number) {
  const ReportScope& scope = answers.scope();
  SentenceSample sample(SIZE_MAX);
  const NumberKey key = {sample.label(number.who), sample.label(number.dimension), number.facet,
                         sample.label(number.value)};
  sample.keep_only(key);
  if (is_gender(number.who) && is_role(number.facet)) {
    sample_actions(scope, {{key.facet, key.value}}, sample);
    return sample;
  }
  Wanted wanted = {.dimensions = {number.dimension},
                   .genders = is_gender(number.who),
                   .levels = number.facet == Facet::level,
                   .names = true};
  if (!wanted.genders) wanted.people = {identity_numbered(scope.corpus, number.who)};
  if (number.facet == Facet::toward) wanted.people.push_back(identity_numbered(scope.corpus, number.value));
  // The whole network settles whether its links rest on documents or on passages.
  if (number.facet == Facet::beside) wanted.people = people_in(answers["powerNodes"]);
  if (number.facet == Facet::toward || number.facet == Facet::beside) wanted.network = wanted.people;
  PeopleSampler(scope, wanted, sample).run();
  return sample;
}

Answer commonest_verbs(const ReportScope& scope, const SentenceSample& sample) {
  Answer verbs = {.columns = {"entity_id", "role", "word", "count", "reported"},
                  .command = {"evidence", "--dimension", "events", "--method",
                              std::string(kMethodNames[index_of(scope.scorer.method())])},
                  .subjects = scope.question().subjects.names,
                  .cut = fmt::format("Shows at most the {} commonest of each role.", kOwnVerbsPerRole)};
  for (const auto& [key, drawn] : sample.numbers()) {
    const std::string& who = sample.text(key.who);
    if (!is_role(key.facet) || is_gender(who)) continue;
    verbs.rows.push_back(Json::array({std::stoul(who), kFacetNames[index_of(key.facet)],
                                      sample.text(key.value), drawn.total, drawn.reported}));
  }
  std::ranges::sort(verbs.rows, [](const Json& a, const Json& b) {
    return std::tie(a[0], a[1], b[3], a[2]) < std::tie(b[0], b[1], a[3], b[2]);
  });
  return verbs;
}

Answer commonest_verbs(const ReportScope& scope) {
  if (!scope.person) throw InputError("Say whose verbs you want.");
  SentenceSample sample(1);
  const Wanted wanted = {.dimensions = {"events"}, .people = {*scope.person}};
  PeopleSampler(scope, wanted, sample).run();
  keep_commonest_verbs(sample);
  return commonest_verbs(scope, sample);
}

IdentityId identity_numbered(const Corpus& corpus, std::string_view text) {
  std::uint32_t number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (failure != std::errc() || end != text.data() + text.size() || number >= corpus.identities().size())
    throw InputError(fmt::format("Nobody in the study has the id \"{}\".", text));
  return IdentityId{number};
}

}  // namespace connote
