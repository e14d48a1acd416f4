#include "actions/sample.h"

#include <fmt/ranges.h>

#include <map>
#include <set>

#include "connote/error.h"
#include "corpus/scan.h"
#include "glmm/formula/design.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

constexpr std::size_t kPaperMinCount = 10;
constexpr std::size_t kMaxGroupsForDefaultPairs = 3;

class SampleReader {
 public:
  SampleReader(ActionSample& sample, const Selection& selection)
      : sample_(sample), corpus_(sample.corpus), selection_(selection), work_of_(corpus_.documents().size()) {
    std::unordered_map<DocumentId, std::uint32_t> numbers;
    for (std::size_t at = 0; at < work_of_.size(); ++at) {
      if (!selection.documents[at]) continue;
      work_of_[at] = numbers.try_emplace(corpus_.documents()[at].cluster, numbers.size()).first->second;
      sample.works.resize(numbers.size());
      sample.works[work_of_[at]].push_back(static_cast<DocumentId>(at));
    }
  }

  void read_events(bool any_status) {
    std::size_t unreal = 0;
    std::size_t reported = 0;
    const auto read = [&](DocumentId document, std::span<const EventRow> rows, const Voices& speech) {
      std::vector<const EventRow*> kept;
      for (const EventRow& row : rows) {
        const Saying saying = speech.of(document, row);
        if (!counts(document, row.local_id, row.verb_start, saying)) continue;
        if (any_status || row.happened()) {
          kept.push_back(&row);
          reported += saying.voice != Voice::writer;
        } else {
          ++unreal;
        }
      }
      add_events(document, kept);
    };
    scan_with_speech<EventRow>(corpus_, selection_, {"lemma", "role", "negated"}, read);
    sort_verbs();
    note_events(unreal, reported);
  }

  void read_cast() {
    std::map<std::pair<std::uint32_t, IdentityId>, CastMember> cast;
    const auto member = [&](DocumentId document, std::uint32_t local_id) -> CastMember& {
      const CastMember fresh{work_of_[index_of(document)], corpus_.identity_of(document, local_id)};
      return cast.try_emplace({fresh.work, fresh.person}, fresh).first->second;
    };
    scan_with_speech<MentionRow>(
        corpus_, selection_, {"start"}, [&](DocumentId document, auto rows, const Voices& speech) {
          for (const MentionRow& row : rows) {
            const bool named = corpus_.identity(corpus_.identity_of(document, row.local_id)).named;
            if (named && counts(document, row.local_id, row.start, speech.of(document, row)))
              member(document, row.local_id);
          }
        });
    scan_with_speech<QuoteRow>(corpus_, selection_, {"words", "kind"},
                               [&](DocumentId document, auto rows, const Voices& speech) {
                                 for (const QuoteRow& row : rows) {
                                   if (!row.local_id || row.kind != QuoteKind::direct ||
                                       !counts(document, *row.local_id, row.start, speech.of(document, row)))
                                     continue;
                                   CastMember& speaker = member(document, *row.local_id);
                                   ++speaker.lines;
                                   speaker.words += row.words;
                                 }
                               });
    for (const auto& [key, found] : cast) sample_.cast.push_back(found);
  }

 private:
  bool counts(DocumentId document, std::uint32_t local_id, std::uint32_t offset, const Saying& saying) const {
    return selection_.has(saying) &&
           sample_.group_of(corpus_.identity_of(document, local_id)) != ActionGroups::kLeftOut &&
           selection_.has_place(corpus_.document(document), offset);
  }

  void note_events(std::size_t unreal, std::size_t reported) const {
    std::vector<std::string>& notes = sample_.notes;
    if (corpus_.is_first_format()) {
      if (unreal > 0) notes.push_back(fmt::format("Left out {}.", counted(unreal, "negated event")));
      notes.push_back(first_format_note("cannot tell what happened from what is alleged or possible"));
    } else if (unreal > 0) {
      notes.push_back(fmt::format("Left out {} alleged, possible or negated.",
                                  counted(unreal, "event that is", "events that are")));
    }
    if (reported == 0 || selection_.asks_voice) return;
    notes.push_back(
        fmt::format("{:.0f}% of the events rest on the word of someone who is quoted or reported. "
                    "⟨where voice=writer⟩ leaves those out.",
                    100.0 * reported / sample_.participations.size()));
  }

  void add_events(DocumentId document, std::vector<const EventRow*>& rows) {
    std::ranges::stable_sort(rows, {}, &EventRow::verb_start);
    const EventRow* previous = nullptr;
    for (const EventRow* row : rows) {
      if (!previous || previous->verb_start != row->verb_start) ++occurrences_;
      const std::uint32_t verb = verbs_.try_emplace(std::string(row->lemma), verbs_.size()).first->second;
      sample_.participations.push_back({work_of_[index_of(document)], verb, occurrences_,
                                        corpus_.identity_of(document, row->local_id), row->role});
      previous = row;
    }
  }

  void sort_verbs() {
    std::vector<std::uint32_t> rank(verbs_.size());
    for (const auto& [lemma, verb] : std::map(verbs_.begin(), verbs_.end())) {
      rank[verb] = static_cast<std::uint32_t>(sample_.verbs.size());
      sample_.verbs.push_back(lemma);
    }
    for (Participation& participation : sample_.participations) participation.verb = rank[participation.verb];
  }

  ActionSample& sample_;
  const Corpus& corpus_;
  const Selection& selection_;
  std::vector<std::uint32_t> work_of_;
  std::unordered_map<std::string, std::uint32_t> verbs_;
  std::uint32_t occurrences_ = 0;
};

// Whoever acts on themselves makes no pair.
void add_pairs(const ActionSample& sample, bool same_only, std::vector<ActionCell>& cells) {
  const std::vector<Participation>& all = sample.participations;
  const auto size = static_cast<std::uint32_t>(sample.groups.paired);
  std::vector<std::size_t> events(sample.groups.of_person.size());
  for (const Participation& one : all) ++events[index_of(one.person)];
  for (auto first = all.begin(); first != all.end();) {
    const auto last = std::find_if(
        first, all.end(), [&](const Participation& other) { return other.occurrence != first->occurrence; });
    for (const Participation& agent : std::span(first, last)) {
      const std::uint32_t from = sample.group_of(agent.person);
      if (agent.role != Role::agent || from >= size) continue;
      for (const Participation& patient : std::span(first, last)) {
        const std::uint32_t to = sample.group_of(patient.person);
        if (patient.role != Role::patient || to >= size || patient.person == agent.person) continue;
        if (same_only && from != to) continue;
        const IdentityId leading = std::ranges::max(agent.person, patient.person, {},
                                                    [&](IdentityId id) { return events[index_of(id)]; });
        cells.push_back({agent.verb, agent.work, same_only ? from : from * size + to, 1,
                         static_cast<std::uint32_t>(leading)});
      }
    }
    first = last;
  }
}

std::vector<std::string> role_groups(const ActionGroups& groups, ActionRole role) {
  if (role < ActionRole::pair) return {groups.names.begin(), groups.names.begin() + groups.compared};
  std::vector<std::string> pairs;
  for (std::size_t from = 0; from < groups.paired; ++from) {
    for (std::size_t to = 0; to < groups.paired; ++to) {
      if (role == ActionRole::same && from != to) continue;
      pairs.push_back(fmt::format("{} to {}", groups.names[from], groups.names[to]));
    }
  }
  return pairs;
}

}  // namespace

std::string_view ActionSample::genre_column() const {
  for (const std::string_view name : {"genre", "genres"}) {
    if (corpus.metadata_column(name)) return name;
  }
  return "";
}

std::vector<std::string> ActionSample::work_values(std::string_view name) const {
  const StudyColumn column = find_column(corpus, name, ColumnScope::document);
  std::vector<std::string> values;
  for (const std::vector<DocumentId>& work : works) {
    std::string& value = values.emplace_back();
    for (const DocumentId document : work) {
      if (value.empty()) value = column.values[index_of(document)];
    }
    if (fold(name) != genre_column()) continue;
    std::set<std::string> genres;
    for (const std::string_view genre : split_members(value)) genres.insert(fold(genre));
    value = fmt::to_string(fmt::join(genres, "|"));
  }
  return values;
}

bool ActionSample::people_recur() const {
  return std::ranges::any_of(works, [&](const auto& work) { return !corpus.document(work[0]).own_cast; });
}

std::vector<ActionCell> ActionSample::cells(ActionRole role) const {
  std::vector<ActionCell> cells;
  if (role >= ActionRole::pair) {
    add_pairs(*this, role == ActionRole::same, cells);
  } else {
    for (const Participation& one : participations) {
      if ((one.role == Role::agent) != (role == ActionRole::agent) || group_of(one.person) >= groups.compared)
        continue;
      cells.push_back({one.verb, one.work, group_of(one.person), 1, static_cast<std::uint32_t>(one.person)});
    }
  }
  return cells;
}

ActionCounts ActionSample::counts(ActionRole role, const std::vector<bool>& in_work) const {
  std::vector<ActionCell> kept = cells(role);
  if (!in_work.empty()) std::erase_if(kept, [&](const ActionCell& cell) { return !in_work[cell.work]; });
  return {verbs.size(), works.size(), role_groups(groups, role), kept};
}

ActionSample read_action_sample(const Corpus& corpus, const ActionsOptions& options) {
  const StudyColumn column = find_column(corpus, options.by, ColumnScope::person);
  const Selection selection = select(corpus, options.filters);
  ActionSample sample{.corpus = corpus,
                      .groups = group_people(corpus, column, selection.people, options),
                      .notes = selection.notes,
                      .weight = options.weight.value_or(Weight::people)};
  sample.notes.insert(sample.notes.end(), column.notes.begin(), column.notes.end());
  SampleReader reader(sample, selection);
  reader.read_events(options.method == Method::paper || selection.asks_status);
  if (options.table == ActionsTable::presence) reader.read_cast();
  if (sample.participations.empty() && sample.cast.empty()) {
    throw InputError(
        "No person takes part in any event in these documents, so there are no actions to count.");
  }
  if (options.shuffle) {
    std::vector<bool> present(selection.people.size());
    for (const Participation& one : sample.participations) present[index_of(one.person)] = true;
    shuffle_groups(sample.groups, corpus, present, *options.shuffle);
    sample.notes.push_back(
        fmt::format("The values of {} are shuffled, so any finding is chance.", column.name));
  }
  return sample;
}

std::vector<ActionRole> roles_asked(const ActionSample& sample, const ActionsOptions& options) {
  if (options.role) return {*options.role};
  if (sample.groups.paired > kMaxGroupsForDefaultPairs) return {ActionRole::agent, ActionRole::patient};
  return {ActionRole::agent, ActionRole::patient, ActionRole::pair, ActionRole::same};
}

std::size_t min_count_asked(const ActionsOptions& options) {
  return options.min_count.value_or(options.method == Method::paper ? kPaperMinCount : 1);
}

std::vector<bool> verbs_shown(const ActionSample& sample, const ActionsOptions& options,
                              std::vector<std::string>& notes) {
  std::vector<bool> shown(sample.verbs.size(), options.verbs.empty());
  for (const std::string& verb : options.verbs) {
    const auto found = std::ranges::find(sample.verbs, fold(verb));
    if (found != sample.verbs.end()) {
      shown[found - sample.verbs.begin()] = true;
    } else {
      notes.push_back(fmt::format("No event has the verb \"{}\". Give its base form, as in \"kiss\".", verb));
    }
  }
  return shown;
}

}  // namespace connote
