#include "report/sightings.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "analysis/clusters.h"
#include "analysis/wording.h"

namespace connote {
namespace {

// Up to this many words every sentence may fit in the report. Above it no number gets near kMostSightings.
constexpr std::size_t kMostWordsWhole = 1'000'000;
constexpr std::size_t kMostSightings = 200;
constexpr std::size_t kVerbsPerRole = 10;

Facet facet_of(Role role) { return role == Role::agent ? Facet::agent : Facet::patient; }
bool is_role(Facet facet) { return facet == Facet::agent || facet == Facet::patient; }

std::string standing_of(const Corpus& corpus, const Saying& saying) {
  std::vector<std::string> parts;
  if (saying.status && saying.status != Status::happened) parts.emplace_back(label(*saying.status));
  if (saying.voice == Voice::self) parts.emplace_back("in their own words");
  if (saying.voice == Voice::other)
    parts.push_back(saying.speaker ? "in the words of " + corpus.identity(*saying.speaker).name
                                   : "in someone's words");
  return listed(parts);
}

Sighting sighting_of(const Corpus& corpus, const Observation& found, Label dimension,
                     SentenceSample& sample) {
  Sighting sighting = {.document = found.document,
                       .person = found.person,
                       .dimension = dimension,
                       .score = static_cast<float>(found.value),
                       .standing = sample.label(standing_of(corpus, found.saying)),
                       .reported = found.saying.voice != Voice::writer};
  (found.event || found.descriptor ? sighting.word : sighting.mention) = *found.span;
  if (found.event) sighting.mention = {found.event->start, found.event->end};
  if (found.event || found.descriptor)
    sighting.lemma = sample.label(found.event ? found.event->lemma : found.text);
  return sighting;
}

// One pass for the people of the report, and for the genders of all who are named.
class PeopleSampler {
 public:
  PeopleSampler(const ReportScope& scope, const ReportAnswers& answers, SentenceSample& sample)
      : scope_(scope),
        corpus_(scope.corpus),
        sample_(sample),
        who_(corpus_.identities().size()),
        in_network_(who_.size()),
        by_selection_(scope.by ? select(corpus_, scope.options.filters, {&*scope.by, 1}) : scope.selection) {
    for (const Json& row : answers.people.rows)
      who_[answers.people.at(row, "entity_id")] = sample.label(answers.people.text(row, "entity_id"));
    for (const Json& row : answers.power_nodes.rows)
      in_network_[answers.power_nodes.at(row, "entity_id")] = true;
    for (const Json& row : answers.levels.rows)
      levels_.insert(sample.label(answers.levels.text(row, level_column(answers.levels))));
  }

  void run() {
    Scorer scorer = scope_.scorer;
    for (const char* count : {"events", "descriptors"}) scorer.require(count);
    if (scope_.has_sections) scorer.require("mentions");
    // A split by outlet keeps a copy of a text for each outlet that prints it.
    Selection either = scope_.selection;
    for (std::size_t at = 0; at < either.documents.size(); ++at)
      either.documents[at] = either.documents[at] || by_selection_.documents[at];
    const std::vector<Label> labels =
        column_of(scorer.dimensions(), [&](const Dimension& one) { return sample_.label(one.name); });
    const Inquiry inquiry = {corpus_, either, Roster(corpus_, either, {}), scorer};
    inquiry.observe(Detail::text, [&](const Observation& found) {
      const Dimension& dimension = scorer.dimensions()[found.dimension];
      if (dimension.is_total && who_[index_of(found.person)] == Label{}) return;
      const Sighting sighting = sighting_of(corpus_, found, labels[found.dimension], sample_);
      dimension.is_total ? add_count(found, sighting) : add_score(found, sighting);
    });
    add_shared_power();
  }

 private:
  void add(Label who, Facet facet, Label value, const Sighting& sighting) {
    sample_.add({who, sighting.dimension, facet, value}, sighting);
  }

  Label value_in(const StudyColumn& column, const Observation& found) {
    if (column.scope == ColumnScope::document) return sample_.label(column.values[index_of(found.document)]);
    return sample_.label(
        std::to_string(column.place_at(corpus_.document(found.document), found.span->begin)));
  }

  void add_score(const Observation& found, const Sighting& sighting) {
    const Label who = who_[index_of(found.person)];
    if (who != Label{} && scope_.by && by_selection_.has(found.document)) {
      if (const Label level = value_in(*scope_.by, found); levels_.contains(level))
        add(who, Facet::level, level, sighting);
    }
    if (!scope_.selection.has(found.document)) return;
    const Gender gender = corpus_.identity(found.person).gender;
    if (gender == Gender::female || gender == Gender::male)
      add(gender == Gender::female ? female_ : male_, Facet::all, {}, sighting);
    if (who == Label{}) return;
    add(who, Facet::all, {}, sighting);
    if (const Label period = scope_.period ? value_in(*scope_.period, found) : Label{}; period != Label{})
      add(who, Facet::period, period, sighting);
    if (sighting.dimension == power_ && in_network_[index_of(found.person)])
      network_power_.emplace_back(cluster_of(corpus_, found), sighting);
  }

  void add_count(const Observation& found, const Sighting& sighting) {
    if (!scope_.selection.has(found.document)) return;
    const Label who = who_[index_of(found.person)];
    if (found.descriptor) {
      const std::string use = fmt::format("{} {}", label(found.descriptor->relation), found.text);
      add(who, Facet::descriptor, sample_.label(use), sighting);
    } else if (found.event) {
      add(who, facet_of(found.event->role), sighting.lemma, sighting);
      if (in_network_[index_of(found.person)]) add_deeds(found, sighting);
    } else {
      const SectionRow* section = corpus_.document(found.document).section_at(found.span->begin);
      add(who, Facet::section, sample_.label(std::to_string(section ? section->section : 0)), sighting);
    }
  }

  void add_deeds(const Observation& found, const Sighting& sighting) {
    std::set<IdentityId> patients;
    for (const EventRow& other : found.verb) {
      if (acts_on(*found.event, other, scope_.scorer.method()))
        patients.insert(corpus_.identity_of(found.document, other.local_id));
    }
    for (const IdentityId patient : patients) {
      if (in_network_[index_of(patient)])
        add(who_[index_of(found.person)], Facet::toward, who_[index_of(patient)], sighting);
    }
  }

  // An edge of the power graph rests on each one's events in the documents or passages that score the other.
  void add_shared_power() {
    Totals all;
    for (const auto& [cluster, sighting] : network_power_) all.add(cluster, sighting.person, 0, 1);
    const Grain grain = all.grain(corpus_);
    std::map<std::uint64_t, std::set<IdentityId>> present;
    for (const auto& [cluster, sighting] : network_power_)
      present[coarsened(corpus_, cluster, grain)].insert(sighting.person);
    for (const auto& [cluster, sighting] : network_power_) {
      for (const IdentityId other : present[coarsened(corpus_, cluster, grain)]) {
        if (other != sighting.person)
          add(who_[index_of(sighting.person)], Facet::beside, who_[index_of(other)], sighting);
      }
    }
  }

  const ReportScope& scope_;
  const Corpus& corpus_;
  SentenceSample& sample_;
  std::vector<Label> who_;  // By identity. The empty label for someone who is not in the report.
  std::vector<bool> in_network_;
  Selection by_selection_;
  std::set<Label> levels_;
  Label female_ = sample_.label("female");
  Label male_ = sample_.label("male");
  Label power_ = sample_.label("power");
  std::vector<std::pair<std::uint64_t, Sighting>> network_power_;
};

// Drops the descriptors that the table lacks, and all but each person's commonest verbs.
void keep_shown_words(const Answer& descriptors, SentenceSample& sample) {
  std::set<std::pair<Label, Label>> shown;
  for (const Json& row : descriptors.rows) {
    shown.emplace(sample.label(descriptors.text(row, "entity_id")),
                  sample.label(descriptors.text(row, "relation") + ' ' + descriptors.text(row, "word")));
  }
  SentenceSample::Numbers& numbers = sample.numbers();
  std::erase_if(numbers, [&](const auto& number) {
    return number.first.facet == Facet::descriptor && !shown.contains({number.first.who, number.first.value});
  });
  std::map<std::pair<Label, Facet>, std::vector<NumberKey>> verbs;
  for (const auto& [key, drawn] : numbers) {
    if (is_role(key.facet)) verbs[{key.who, key.facet}].push_back(key);
  }
  for (auto& [whose, keys] : verbs) {
    std::ranges::sort(keys, {}, [&](const NumberKey& key) {
      return std::pair<long long, std::string_view>(-static_cast<long long>(numbers[key].total),
                                                    sample.text(key.value));
    });
    for (std::size_t at = kVerbsPerRole; at < keys.size(); ++at) numbers.erase(keys[at]);
  }
}

// `actions` counts the unnamed too, and only what happened, whatever the study's method.
void sample_actions(const ReportScope& scope, const Answer& verbs, SentenceSample& sample) {
  std::set<std::pair<Facet, Label>> shown;
  for (const Json& row : verbs.rows) {
    shown.emplace(verbs.text(row, "role") == "agent" ? Facet::agent : Facet::patient,
                  sample.label(verbs.text(row, "verb")));
  }
  const Scorer scorer(scope.corpus, {.dimensions = {"events"}, .method = Method::standard}, nullptr);
  const Subjects genders = {.group = "gender", .type = TypeChoice::person, .unnamed = true};
  const Inquiry inquiry = {scope.corpus, scope.selection, Roster(scope.corpus, scope.selection, genders),
                           scorer};
  const Label events = sample.label("events");
  inquiry.observe(Detail::text, [&](const Observation& found) {
    const Sighting sighting = sighting_of(scope.corpus, found, events, sample);
    const Label who = sample.label(inquiry.roster[found.subject].name);
    const Facet role = facet_of(found.event->role);
    sample.add({who, events, role}, sighting);
    if (shown.contains({role, sighting.lemma})) sample.add({who, events, role, sighting.lemma}, sighting);
  });
}

}  // namespace

SentenceSample sample_sightings(const ReportScope& scope, const ReportAnswers& answers) {
  SentenceSample sample(scope.words <= kMostWordsWhole ? SIZE_MAX : kMostSightings);
  PeopleSampler(scope, answers, sample).run();
  keep_shown_words(answers.descriptors, sample);
  sample_actions(scope, answers.verbs, sample);
  sample.finish();
  return sample;
}

Answer commonest_verbs(const SentenceSample& sample) {
  Answer verbs = {.columns = {"entity_id", "role", "word", "count", "reported"}};
  for (const auto& [key, drawn] : sample.numbers()) {
    const std::string& who = sample.text(key.who);
    if (!is_role(key.facet) || std::ranges::count(kGenderNames, who) > 0) continue;
    verbs.rows.push_back(Json::array({std::stoul(who), kFacetNames[index_of(key.facet)],
                                      sample.text(key.value), drawn.total, drawn.reported}));
  }
  std::ranges::sort(verbs.rows, [](const Json& a, const Json& b) {
    return std::tie(a[0], a[1], b[3], a[2]) < std::tie(b[0], b[1], a[3], b[2]);
  });
  return verbs;
}

}  // namespace connote
