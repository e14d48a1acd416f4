#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "connote/question.h"
#include "corpus/filters/selection.h"
#include "table/builder.h"

namespace connote {

// A position in Roster::subjects.
enum class SubjectId : std::uint32_t {};

inline constexpr std::string_view kSinglePersonsNote =
    "These are single persons. ⟨type all⟩ adds groups, organisations and places.";

// One person, or several who are pooled.
struct Subject {
  std::string name;
  std::vector<IdentityId> members;
  std::size_t mentions = 0;  // In the selected documents.
  bool is_pool = false;      // It may yet have one member.
};

// The people or groups that a question is about: as they were named, else the most mentioned first.
class Roster {
 public:
  // Takes at most `top` unless that is 0 or they are named. Throws InputError for a name that fits nobody or
  // several, and for a person who is named twice. A speaker in a script may never be mentioned, and is
  // taken only by name or `with_unmentioned`.
  Roster(const Corpus& corpus, const Selection& selection, const Subjects& wanted, std::size_t top = 0,
         bool with_unmentioned = false);

  std::span<const Subject> subjects() const { return subjects_; }
  const Subject& operator[](SubjectId id) const { return subjects_[index_of(id)]; }
  std::optional<SubjectId> subject_of(IdentityId person) const { return subject_of_[index_of(person)]; }
  // Unset for a pool.
  std::optional<IdentityId> identity_of(SubjectId id) const;

  // A selection for `scan` that spares it the rows of other people.
  Selection rows_in(const Selection& selection) const;

  // Whether it is of groups, or any subject is a pool.
  bool has_pools() const { return !group_.empty() || std::ranges::any_of(subjects_, &Subject::is_pool); }

  // Makes one subject of them all.
  void pool(const std::string& name);

  // Adds the columns that say who each of `rows` is: the group's value, or entity_id, entity, type and
  // gender.
  void add_columns(TableBuilder& table, std::span<const SubjectId> rows) const;

  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void leave_out_groups();
  void index_members();

  const Corpus& corpus_;
  std::string group_;
  std::vector<Subject> subjects_;
  std::vector<std::optional<SubjectId>> subject_of_;
  std::vector<std::string> notes_;
};

}  // namespace connote
