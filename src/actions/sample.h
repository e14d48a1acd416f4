#pragma once

#include "actions/counts.h"
#include "actions/groups.h"

namespace connote {

struct Participation {
  std::uint32_t work = 0;
  std::uint32_t verb = 0;
  std::uint32_t occurrence = 0;  // Shared by the participants of one verb in one place, who are adjacent.
  IdentityId person{};
  Role role = Role::agent;
};

// Someone who is named in a work or speaks in it.
struct CastMember {
  std::uint32_t work = 0;
  IdentityId person{};
  std::uint32_t lines = 0;
  std::uint32_t words = 0;
};

// What the selected part of a study says about who does what.
struct ActionSample {
  const Corpus& corpus;
  ActionGroups groups;
  std::vector<std::vector<DocumentId>> works;
  std::vector<std::string> verbs;  // In alphabetical order.
  std::vector<Participation> participations;
  std::vector<CastMember> cast;  // Read only for the table of presence.
  std::vector<std::string> notes;
  Weight weight = Weight::people;

  // Whether names join across some of the works, as in news.
  bool people_recur() const;
  // One for each event of the compared groups in a role.
  std::vector<ActionCell> cells(ActionRole role) const;

  std::uint32_t group_of(IdentityId person) const { return groups.of_person[index_of(person)]; }

  // Each work's value in a column of documents, which is its first document's that has one. A list of genres
  // is given in one order and spelling, as "action|drama". Throws InputError if there is no such column.
  std::vector<std::string> work_values(std::string_view column) const;
  // The column that holds genres, or empty.
  std::string_view genre_column() const;

  // Of the compared groups, in the works for which `in_work` is true. Empty means all works.
  ActionCounts counts(ActionRole role, const std::vector<bool>& in_work = {}) const;
};

// Throws InputError for wrong options, and if no person takes part in any event.
ActionSample read_action_sample(const Corpus& corpus, const ActionsOptions& options);

// The roles and the fewest events of a verb that the options ask for or imply.
std::vector<ActionRole> roles_asked(const ActionSample& sample, const ActionsOptions& options);
std::size_t min_count_asked(const ActionsOptions& options);

// For each verb, whether --verb lets it be shown. Adds a note on those that the sample lacks.
std::vector<bool> verbs_shown(const ActionSample& sample, const ActionsOptions& options,
                              std::vector<std::string>& notes);

// Applies --verb and --top to rows that have a `verb`.
template <typename Row>
void keep_shown(std::vector<Row>& rows, const ActionSample& sample, const ActionsOptions& options,
                std::vector<std::string>& notes) {
  const std::vector<bool> shown = verbs_shown(sample, options, notes);
  std::erase_if(rows, [&](const Row& row) { return !shown[row.verb]; });
  if (!options.top || rows.size() <= *options.top) return;
  notes.push_back("These are the first " + std::to_string(*options.top) + " of " +
                  std::to_string(rows.size()) + " rows. ⟨top 0⟩ shows all.");
  rows.resize(*options.top);
}

}  // namespace connote
