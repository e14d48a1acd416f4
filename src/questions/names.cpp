#include "questions/names.h"

#include <fmt/format.h>

#include <boost/unordered/unordered_flat_map.hpp>

#include "connote/error.h"
#include "corpus/scan.h"
#include "read/lines.h"
#include "text/institution_name.h"
#include "text/wording.h"

namespace connote {
namespace {

struct Spelling {
  std::size_t use = 0;
  std::size_t mentions = 0;
};

// Counts each subject's names, and the nouns of someone who has no name.
class UseCounter {
 public:
  void add(SubjectId subject, std::string_view words, DocumentId document) {
    const auto [spelling, is_new] = spellings_.try_emplace({subject, std::string(words)});
    if (is_new) {
      spelling->second.use =
          positions_.try_emplace({subject, institution_key(words)}, uses_.size()).first->second;
      if (spelling->second.use == uses_.size()) uses_.push_back({{subject}});
    }
    Counted& use = uses_[spelling->second.use];
    ++use.mentions;
    use.documents += std::exchange(use.latest, document) != document;
    if (++spelling->second.mentions <= use.of_spelling) return;
    use.of_spelling = spelling->second.mentions;
    if (use.name != words) use.name = squeeze(words);
  }

  // A speaker in a script may have no mention, and is listed all the same.
  std::vector<UsedName> finish(const Roster& roster) const {
    std::vector<UsedName> uses(uses_.begin(), uses_.end());
    std::vector<bool> has_use(roster.subjects().size());
    for (const UsedName& use : uses) has_use[index_of(use.subject)] = true;
    for (std::uint32_t at = 0; at < has_use.size(); ++at) {
      if (!has_use[at]) uses.push_back({SubjectId{at}, roster.subjects()[at].name});
    }
    std::ranges::sort(uses, [](const UsedName& a, const UsedName& b) {
      return std::tie(a.subject, b.mentions, a.name) < std::tie(b.subject, a.mentions, b.name);
    });
    return uses;
  }

 private:
  struct Counted : UsedName {
    std::optional<DocumentId> latest;
    std::size_t of_spelling = 0;
  };

  boost::unordered_flat_map<std::pair<SubjectId, std::string>, Spelling> spellings_;
  boost::unordered_flat_map<std::pair<SubjectId, std::string>, std::size_t> positions_;
  std::vector<Counted> uses_;
};

std::vector<UsedName> count_uses(const Corpus& corpus, const Selection& selection, const Roster& roster) {
  UseCounter counter;
  scan<MentionRow>(corpus, roster.rows_in(selection), {"mention", "form", "local_id"},
                   [&](DocumentId document, std::span<const MentionRow> rows) {
                     for (const MentionRow& row : rows) {
                       if (row.form == MentionForm::pronoun) continue;
                       const IdentityId person = corpus.identity_of(document, row.local_id);
                       const std::optional<SubjectId> subject = roster.subject_of(person);
                       if (subject && (row.form == MentionForm::name || !corpus.identity(person).named))
                         counter.add(*subject, row.mention, document);
                     }
                   });
  return counter.finish(roster);
}

Table forms_table(const Roster& roster, std::span<const UsedName> uses, std::span<const NameDoubt> doubts,
                  std::vector<std::string> notes) {
  TableBuilder table;
  roster.add_columns(table, column_of(uses, &UsedName::subject));
  table.add("name", uses, &UsedName::name)
      .add("mentions", uses, &UsedName::mentions)
      .add("documents", uses, &UsedName::documents);
  if (!doubts.empty()) {
    notes.push_back(fmt::format(
        "There {} about them: {}. ⟨table doubts⟩ gives the rows that mend them.",
        doubts.size() == 1 ? "is 1 doubt" : "are " + counted(doubts.size(), "doubt"),
        listed(column_of(doubts, [](const NameDoubt& doubt) { return '"' + doubt.alias + '"'; }), 5)));
  }
  return table.finish(std::move(notes));
}

Table doubts_table(const Corpus& corpus, std::span<const NameDoubt> doubts, std::vector<std::string> notes) {
  if (doubts.empty()) notes.emplace_back("No merge or split is in doubt.");
  return TableBuilder()
      .add("doubt", doubts,
           [](const NameDoubt& one) { return std::string_view(one.other ? "merge" : "split"); })
      .add("mentions", doubts, &NameDoubt::mentions)
      .add("person_id", doubts, [](const NameDoubt& one) { return index_of(one.person); })
      .add("person", doubts, [&](const NameDoubt& one) { return corpus.identity(one.person).name; })
      .add(
          "other_id", doubts,
          [](const NameDoubt& one) { return one.other ? std::optional(index_of(*one.other)) : std::nullopt; })
      .add("other", doubts,
           [&](const NameDoubt& one) {
             return one.other ? unless_empty(corpus.identity(*one.other).name) : std::nullopt;
           })
      .add("reason", doubts, &NameDoubt::reason)
      .add("alias", doubts, &NameDoubt::alias)
      .add("entity", doubts, &NameDoubt::entity)
      .add("scope", doubts, [](const NameDoubt& one) { return unless_empty(one.scope); })
      .finish(std::move(notes));
}

}  // namespace

Table names_table(const Corpus& corpus, const NamesOptions& options) {
  const Selection selection = select(corpus, options.filters);
  if (selection.places || selection.sayings)
    throw InputError("Names are counted in whole documents. Filter by columns of documents or of people.");
  const bool of_doubts = options.table == NamesTable::doubts;
  const Roster roster(corpus, selection, {.names = options.names, .type = options.type},
                      of_doubts ? 0 : options.top, true);
  std::vector<std::string> notes = selection.notes;
  std::ranges::copy(roster.notes(), std::back_inserter(notes));
  const std::vector<UsedName> uses = count_uses(corpus, selection, roster);
  std::vector<NameDoubt> doubts = find_doubts(corpus, selection, roster, uses);
  if (!of_doubts) return forms_table(roster, uses, doubts, std::move(notes));
  if (options.top > 0 && doubts.size() > options.top) {
    notes.push_back(
        fmt::format("These are the weightiest {} of {}. ⟨top 0⟩ takes all.", options.top, doubts.size()));
    doubts.resize(options.top);
  }
  return doubts_table(corpus, doubts, std::move(notes));
}

}  // namespace connote
