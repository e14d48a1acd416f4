#include "scores/roster.h"

#include <fmt/format.h>

#include <charconv>
#include <map>

#include "connote/error.h"
#include "corpus/entity_search.h"
#include "corpus/filters/kinds.h"
#include "people/placeholder.h"
#include "read/lines.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

// Those who pass the filters and are mentioned in the selected documents.
class Candidates {
 public:
  Candidates(const Corpus& corpus, const Selection& selection, TypeChoice type, bool with_unmentioned)
      : corpus_(corpus),
        selection_(selection),
        type_(type),
        mentions_(mention_counts(corpus, selection)),
        appears_(mentions_.size()) {
    for (std::size_t at = 0; with_unmentioned && at < selection.documents.size(); ++at) {
      if (!selection.documents[at]) continue;
      for (const IdentityId id : corpus.identities_in(corpus.documents()[at])) appears_[index_of(id)] = true;
    }
  }

  // A subject for each named entity, and if asked for one for each noun that introduces someone unnamed.
  std::vector<Subject> each(bool unnamed) const {
    std::vector<Subject> subjects;
    if (unnamed) subjects = pooled_by(true, [&](IdentityId id) { return phrase_of(id).singular(); });
    for (Subject& kind : subjects) kind.name = commonest_noun(kind);
    for (const IdentityId id : all(false)) subjects.push_back(single(id));
    return subjects;
  }

  // A subject for each value of `key` but the empty one.
  std::vector<Subject> pooled_by(bool unnamed, const std::function<std::string(IdentityId)>& key) const {
    std::map<std::string, Subject> pools;
    for (const IdentityId id : all(unnamed)) {
      const std::string name = key(id);
      if (name.empty()) continue;
      Subject& pool = pools[name];
      pool.members.push_back(id);
      pool.mentions += mentions_[index_of(id)];
    }
    std::vector<Subject> subjects;
    subjects.reserve(pools.size());
    for (auto& [name, pool] : pools) subjects.push_back({name, std::move(pool.members), pool.mentions, true});
    return subjects;
  }

  // Adds a note on whom it chose, unless that is their very name.
  Subject called(const std::string& name, const EntitySearch& index, std::vector<std::string>& notes) const {
    if (const std::optional<IdentityId> id = numbered(name); id && has(*id)) return single(*id);
    std::vector<IdentityId> matches = index.matching(name);
    const bool filtered_out = std::erase_if(matches, [&](IdentityId id) { return !has(id); }) > 0;
    const std::optional<IdentityId> one = index.meant(name, matches, mentions_);
    const Phrase wanted(printable(name));
    const std::vector<Subject> kind = pooled_by(true, [&](IdentityId id) {
      const bool fits = wanted.may_end(corpus_.identity(id).name) && phrase_of(id).ends_in(wanted);
      return fits ? fold(printable(name)) : "";
    });
    if (!kind.empty() && (matches.empty() || kind[0].mentions > mentions_[index_of(matches[0])])) {
      notes.push_back(
          fmt::format("\"{}\" pools those without a name whom the text calls that: {}.{}", name,
                      counted(kind[0].mentions, "mention"),
                      matches.empty() ? "" : fmt::format(" For {}, give the id.", choice(matches[0]))));
      return kind[0];
    }
    if (one && !index.is_name_of(name, *one))
      notes.push_back(fmt::format("\"{}\" is taken to be {}.", name, choice(*one)));
    if (one) return single(*one);
    if (!matches.empty()) refuse_several(name, matches);
    throw InputError(fmt::format("Nobody {} is called \"{}\". `connote people --top 0` lists everyone.",
                                 filtered_out ? "who passes the filters" : "in the study", name));
  }

  std::vector<IdentityId> all(bool unnamed) const {
    std::vector<IdentityId> ids;
    for (std::size_t at = 0; at < mentions_.size(); ++at) {
      const auto id = static_cast<IdentityId>(at);
      if (has(id) && (unnamed || corpus_.identity(id).named)) ids.push_back(id);
    }
    return ids;
  }

 private:
  bool has(IdentityId id) const {
    return (mentions_[index_of(id)] > 0 || appears_[index_of(id)]) && selection_.has(id) &&
           (type_ == TypeChoice::all || index_of(type_) == index_of(corpus_.identity(id).type));
  }

  Subject single(IdentityId id) const { return {corpus_.identity(id).name, {id}, mentions_[index_of(id)]}; }

  // Empty for someone named.
  Phrase phrase_of(IdentityId id) const {
    return Phrase(corpus_.identity(id).named ? "" : corpus_.identity(id).name);
  }

  std::string commonest_noun(const Subject& kind) const {
    std::map<std::string, std::size_t> uses;
    for (const IdentityId id : kind.members) uses[phrase_of(id).noun()] += mentions_[index_of(id)];
    return std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
  }

  std::optional<IdentityId> numbered(const std::string& name) const {
    std::size_t number = 0;
    const auto [end, failure] = std::from_chars(name.data(), name.data() + name.size(), number);
    if (failure != std::errc() || end != name.data() + name.size() || number >= mentions_.size())
      return std::nullopt;
    return static_cast<IdentityId>(number);
  }

  std::string choice(IdentityId id) const {
    const Identity& identity = corpus_.identity(id);
    return fmt::format("{}{}{} (id {}, {})", identity.name, identity.work.empty() ? "" : " in ",
                       identity.work, index_of(id), counted(mentions_[index_of(id)], "mention"));
  }

  [[noreturn]] void refuse_several(const std::string& name, std::span<const IdentityId> matches) const {
    throw InputError(fmt::format("\"{}\" could be {}. Give the full name or the id.", name,
                                 listed(column_of(matches, [&](IdentityId id) { return choice(id); }), 6)));
  }

  const Corpus& corpus_;
  const Selection& selection_;
  TypeChoice type_;
  std::vector<std::size_t> mentions_;
  std::vector<bool> appears_;  // Set only if the unmentioned are taken.
};

TypeChoice chosen_type(const Subjects& wanted, const Selection& selection) {
  const bool pools_persons =
      fold(wanted.group).find("gender") != std::string::npos || fold(wanted.group) == "naming";
  const bool says_who = !wanted.names.empty() || !wanted.group.empty();
  return wanted.type.value_or(selection.tests_type || (says_who && !pools_persons) ? TypeChoice::all
                                                                                   : TypeChoice::person);
}

std::vector<Subject> named_groups(const std::vector<Subject>& groups, const Subjects& wanted) {
  std::vector<Subject> chosen;
  for (const std::string& name : wanted.names) {
    const auto found =
        std::ranges::find(groups, fold(name), [](const Subject& group) { return fold(group.name); });
    if (found == groups.end()) {
      std::vector<std::string> names;
      std::ranges::transform(groups, std::back_inserter(names), &Subject::name);
      throw InputError(
          fmt::format("Nobody's {} is \"{}\". The groups are: {}.", wanted.group, name, listed(names)));
    }
    chosen.push_back(*found);
  }
  return chosen;
}

}  // namespace

Roster::Roster(const Corpus& corpus, const Selection& selection, const Subjects& wanted, std::size_t top,
               bool with_unmentioned)
    : corpus_(corpus) {
  const TypeChoice type = chosen_type(wanted, selection);
  const bool by_name = !wanted.names.empty() && wanted.group.empty();
  const Candidates candidates(corpus, selection, type, with_unmentioned || by_name);
  if (!wanted.group.empty()) {
    const StudyColumn column = find_column(corpus, wanted.group, ColumnScope::person);
    const auto value_of = [&](IdentityId id) { return column.values[index_of(id)]; };
    group_ = column.name;
    notes_ = column.notes;
    const bool unnamed = wanted.unnamed || column.takes_unnamed;
    subjects_ = candidates.pooled_by(unnamed, value_of);
    if (!wanted.names.empty()) subjects_ = named_groups(subjects_, wanted);
    if (const std::size_t without = std::ranges::count(candidates.all(unnamed), "", value_of);
        without > 0 && !column.takes_unnamed) {
      notes_.push_back(
          fmt::format("Left out for having no {}: {}.", group_, counted(without, "entity", "entities")));
    }
  } else if (wanted.names.empty()) {
    subjects_ = candidates.each(wanted.unnamed);
    if (!wanted.type && !wanted.unnamed && !selection.tests_people) leave_out_groups();
  } else {
    const EntitySearch index(corpus);
    index.prepare(wanted.names);
    for (const std::string& name : wanted.names) subjects_.push_back(candidates.called(name, index, notes_));
  }
  if (wanted.names.empty()) {
    std::ranges::stable_sort(subjects_, [](const Subject& a, const Subject& b) {
      return std::tie(b.mentions, a.name) < std::tie(a.mentions, b.name);
    });
    if (top > 0 && subjects_.size() > top) {
      notes_.push_back(fmt::format("Only the most mentioned are taken: {} of {}. ⟨top 0⟩ takes all.", top,
                                   subjects_.size()));
      subjects_.resize(top);
    }
  }
  if (subjects_.empty()) notes_.emplace_back("Nobody of that kind is mentioned in these documents.");
  index_members();
}

// "Democrats" are people, but not what a list of people is read for.
void Roster::leave_out_groups() {
  const auto is_group = [&](const Subject& one) {
    return corpus_.identity(one.members[0]).gender == Gender::group;
  };
  if (std::erase_if(subjects_, is_group) > 0) notes_.emplace_back(kSinglePersonsNote);
}

void Roster::index_members() {
  subject_of_.assign(corpus_.identities().size(), std::nullopt);
  for (std::size_t at = 0; at < subjects_.size(); ++at) {
    for (const IdentityId member : subjects_[at].members) {
      if (subject_of_[index_of(member)]) {
        throw InputError(fmt::format("Two of the names stand for {}. Give it once.", subjects_[at].name));
      }
      subject_of_[index_of(member)] = static_cast<SubjectId>(at);
    }
  }
}

std::optional<IdentityId> Roster::identity_of(SubjectId id) const {
  const std::vector<IdentityId>& members = (*this)[id].members;
  if (!group_.empty() || members.size() != 1) return std::nullopt;
  return members[0];
}

Selection Roster::rows_in(const Selection& selection) const {
  Selection own = {.documents = selection.documents, .rows_of = std::vector<bool>(subject_of_.size())};
  for (const Subject& subject : subjects_) {
    for (const IdentityId member : subject.members) own.rows_of[index_of(member)] = true;
  }
  return own;
}

void Roster::pool(const std::string& name) {
  Subject all = {.name = name, .is_pool = true};
  for (const Subject& subject : subjects_) {
    std::ranges::copy(subject.members, std::back_inserter(all.members));
    all.mentions += subject.mentions;
  }
  subjects_ = {std::move(all)};
  index_members();
}

void Roster::add_columns(TableBuilder& table, std::span<const SubjectId> rows) const {
  const auto name = [&](SubjectId id) { return (*this)[id].name; };
  if (!group_.empty()) {
    table.add(group_, rows, name);
    return;
  }
  // A pool has a value only if all its members share it.
  const auto shared = [&](auto value) {
    return [&, value](SubjectId id) {
      const auto of = [&](IdentityId member) -> std::string_view { return value(corpus_.identity(member)); };
      const std::vector<IdentityId>& members = (*this)[id].members;
      const bool same = std::ranges::count(members, of(members[0]), of) == std::ssize(members);
      return same ? unless_empty(of(members[0])) : std::nullopt;
    };
  };
  table
      .add("entity_id", rows,
           [&](SubjectId id) {
             return identity_of(id) ? std::optional(index_of(*identity_of(id))) : std::nullopt;
           })
      .add("entity", rows, name)
      .add("type", rows, shared([](const Identity& one) { return label(one.type); }))
      .add("gender", rows, shared([](const Identity& one) { return kGenderNames[index_of(one.gender)]; }));
  const auto needs_its_document = [&](SubjectId id) {
    const std::optional<IdentityId> one = identity_of(id);
    return one && corpus_.identity(*one).named && is_placeholder(name(id));
  };
  if (std::ranges::any_of(corpus_.documents(), &CorpusDocument::own_cast) ||
      std::ranges::any_of(rows, needs_its_document)) {
    table.add("work", rows, shared([](const Identity& one) { return std::string_view(one.work); }));
  }
}

}  // namespace connote
