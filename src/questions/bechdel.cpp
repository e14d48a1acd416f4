#include <fmt/format.h>

#include <map>
#include <set>

#include "connote/error.h"
#include "corpus/excerpts.h"
#include "corpus/scan.h"
#include "questions/portrayal.h"
#include "text/wording.h"

namespace connote {
namespace {

// Quotes in a row, in one scene, with one speaker and one addressee.
struct Turn {
  std::optional<IdentityId> speaker;
  std::optional<IdentityId> addressee;
  const SectionRow* section = nullptr;
  CodePointSpan span;
  bool mentions_man = false;
};

using Scene = std::pair<DocumentId, std::uint32_t>;

struct Work {
  std::set<IdentityId> women;
  std::size_t documents = 0;
  std::set<Scene> talking;
  std::set<Scene> passing;
  TextPlace example;
};

class Conversations {
 public:
  Conversations(const Corpus& corpus, const Selection& selection) : corpus_(corpus) {
    for (std::size_t at = 0; at < selection.documents.size(); ++at) {
      if (selection.documents[at]) ++works[corpus.documents()[at].cluster].documents;
    }
    scan<MentionRow>(corpus, selection, {"head_start", "local_id"}, [&](DocumentId document, auto rows) {
      for (const MentionRow& row : rows) {
        if (corpus.identity(corpus.identity_of(document, row.local_id)).gender == Gender::male)
          men_[document].insert(row.head_start);
      }
    });
    scan_with_speech<QuoteRow>(
        corpus, selection, {"end", "kind"}, [&](DocumentId document, auto rows, const Voices& speech) {
          std::vector<Turn> turns;
          for (const QuoteRow& row : rows) {
            if (row.kind == QuoteKind::direct && selection.has_place(corpus.document(document), row.start))
              add_quote(document, row, speech.of(document, row), turns);
          }
          add_exchanges(document, turns);
        });
  }

  std::map<DocumentId, Work> works;  // By the first document.

 private:
  bool is_named_woman(std::optional<IdentityId> person) const {
    return person && corpus_.identity(*person).named && corpus_.identity(*person).gender == Gender::female;
  }

  void add_quote(DocumentId document, const QuoteRow& row, const Saying& saying, std::vector<Turn>& turns) {
    const SectionRow* section = corpus_.document(document).section_at(row.start);
    if (turns.empty() || std::tie(turns.back().speaker, turns.back().addressee, turns.back().section) !=
                             std::tie(saying.speaker, saying.addressee, section))
      turns.push_back({saying.speaker, saying.addressee, section, {row.start, row.end}});
    const std::set<std::uint32_t>& men = men_[document];
    turns.back().span.end = row.end;
    turns.back().mentions_man |= men.lower_bound(row.start) != men.lower_bound(row.end);
  }

  void add_exchanges(DocumentId document, std::span<const Turn> turns) {
    Work& work = works[corpus_.document(document).cluster];
    for (std::size_t at = 0; at < turns.size(); ++at) {
      const Turn& reply = turns[at];
      if (!is_named_woman(reply.speaker)) continue;
      work.women.insert(*reply.speaker);
      if (at == 0) continue;
      const Turn& first = turns[at - 1];
      if (!is_named_woman(first.speaker) || first.speaker == reply.speaker ||
          first.section != reply.section || first.addressee != reply.speaker ||
          reply.addressee != first.speaker)
        continue;
      const bool passes = !first.mentions_man && !reply.mentions_man;
      if (work.talking.empty() || (passes && work.passing.empty()))
        work.example = {document, {first.span.begin, reply.span.end}};
      const Scene scene = {document, reply.section ? reply.section->section : 0};
      work.talking.insert(scene);
      if (passes) work.passing.insert(scene);
    }
  }

  const Corpus& corpus_;
  std::map<DocumentId, std::set<std::uint32_t>> men_;  // Where men are mentioned.
};

// "3, 7", with the documents' ids if the work has several.
std::optional<std::string> scene_list(const Corpus& corpus, const Work& work, const std::set<Scene>& scenes) {
  if (scenes.empty()) return std::nullopt;
  return listed(column_of(scenes,
                          [&](const Scene& scene) {
                            return work.documents > 1
                                       ? fmt::format("{}:{}", corpus.document(scene.first).doc_id,
                                                     scene.second)
                                       : std::to_string(scene.second);
                          }),
                scenes.size());
}

}  // namespace

Table bechdel_table(const Corpus& corpus, const Filters& filters) {
  if (corpus.is_first_format()) throw InputError(first_format_note("has no addressee"));
  const Selection selection = select(corpus, filters);
  if (selection.tests_people || selection.sayings)
    throw InputError("This test takes everyone's speech. Filter it only by columns of documents or places.");
  const Conversations found(corpus, selection);
  const std::vector<Work> works = column_of(found.works, [](const auto& entry) { return entry.second; });
  std::vector<std::string> notes = selection.notes;
  notes.emplace_back(
      "Two women talk if each speaks to the other in turn. It rests on the speakers, addressees and genders "
      "that connote finds, so read the scenes.");
  return TableBuilder()
      .add("work", found.works, [&](const auto& entry) { return corpus.document(entry.first).work; })
      .add("women", works, [](const Work& work) { return work.women.size(); })
      .add("talk", works, [](const Work& work) { return !work.talking.empty(); })
      .add("passes", works, [](const Work& work) { return !work.passing.empty(); })
      .add("talk_sections", works, [&](const Work& work) { return scene_list(corpus, work, work.talking); })
      .add("passing_sections", works,
           [&](const Work& work) { return scene_list(corpus, work, work.passing); })
      .add("sentence", read_excerpts(corpus, column_of(works, &Work::example)),
           [](const Excerpt& one) { return unless_empty(one.text); })
      .finish(std::move(notes));
}

}  // namespace connote
