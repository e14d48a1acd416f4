#include "explore/reading.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "connote/error.h"
#include "corpus/scan.h"
#include "report/sentences.h"
#include "scores/observe.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr std::size_t kDocumentsInAPage = 50;

Json heading_of(const Corpus& corpus, DocumentId id) {
  return {{"id", corpus.document(id).doc_id},
          {"title", metadata_of(corpus, id, "title")},
          {"outlet", metadata_of(corpus, id, "outlet")},
          {"date", corpus.document(id).date},
          {"link", link_of(corpus, id)},
          {"words", corpus.document(id).words}};
}

// [start, end, person, dimension, score, voice, status]. They are the observations that the commands add up,
// with what people say of themselves.
Json scores_in(const Corpus& corpus, Selection selection) {
  selection.asks_voice = true;
  const Scorer scorer(corpus, {.dimensions = {"sentiment", "power", "agency"}}, nullptr);
  const Inquiry inquiry = {corpus, selection,
                           Roster(corpus, selection, {.type = TypeChoice::all, .unnamed = true}), scorer};
  Json scores = Json::array();
  inquiry.observe(Detail::scores, [&](const Observation& found) {
    scores.push_back(
        Json::array({found.span->begin, found.span->end, index_of(found.person),
                     scorer.dimensions()[found.dimension].name, std::round(found.value * 1000) / 1000,
                     label(found.saying.voice), found.saying.status ? label(*found.saying.status) : ""}));
  });
  return scores;
}

}  // namespace

Json person_json(const Corpus& corpus, IdentityId id) {
  const Identity& person = corpus.identity(id);
  return {{"id", index_of(id)},
          {"name", person.name},
          {"named", person.named},
          {"type", label(person.type)},
          {"gender", kGenderNames[index_of(person.gender)]},
          {"work", person.work}};
}

Json document_json(const Corpus& corpus, std::string_view doc_id) {
  const auto found = std::ranges::find(corpus.documents(), doc_id, &CorpusDocument::doc_id);
  if (found == corpus.documents().end())
    throw InputError(fmt::format("The study has no document \"{}\".", doc_id));
  const auto id = static_cast<DocumentId>(found - corpus.documents().begin());
  Selection selection = {.documents = std::vector(corpus.documents().size(), false),
                         .people = std::vector(corpus.identities().size(), true)};
  selection.documents[index_of(id)] = true;

  Json json = heading_of(corpus, id);
  json["kind"] = label(found->kind);
  json["scores"] = scores_in(corpus, selection);
  json["sections"] =
      column_of(found->sections, [](const SectionRow& row) { return Json::array({row.start, row.title}); });
  json["mentions"] = json["quotes"] = Json::array();
  std::set<IdentityId> people;
  const auto who = [&](std::uint32_t local_id) {
    return index_of(*people.insert(corpus.identity_of(id, local_id)).first);
  };
  scan<DocumentRow>(corpus, selection, {"text"}, [&](DocumentId, auto rows) { json["text"] = rows[0].text; });
  scan<MentionRow>(corpus, selection, {"start", "end", "head_start", "local_id"}, [&](DocumentId, auto rows) {
    for (const MentionRow& row : rows)
      json["mentions"].push_back(Json::array({row.start, row.end, row.head_start, who(row.local_id)}));
  });
  scan<QuoteRow>(corpus, selection, {}, [&](DocumentId, auto rows) {
    for (const QuoteRow& row : rows)
      json["quotes"].push_back(Json::array(
          {row.start, row.end, row.local_id ? Json(who(*row.local_id)) : Json(), label(row.kind)}));
  });
  for (const Json& score : json["scores"]) people.insert(IdentityId{score[2].get<std::uint32_t>()});
  json["people"] = column_of(people, [&](IdentityId person) { return person_json(corpus, person); });
  return json;
}

Json documents_json(const ReportScope& scope, std::string_view query, std::size_t from) {
  const Corpus& corpus = scope.corpus;
  const std::string wanted = fold(query);
  Json page = Json::array();
  std::size_t total = 0;
  for (const DocumentId id : scope.documents) {
    const CorpusDocument& document = corpus.document(id);
    const auto holds = [&](std::string_view text) { return fold(text).find(wanted) != std::string::npos; };
    if (scope.person && std::ranges::count(corpus.identities_in(document), *scope.person) == 0) continue;
    if (!wanted.empty() && !holds(metadata_of(corpus, id, "title")) && !holds(document.doc_id)) continue;
    if (total++ >= from && page.size() < kDocumentsInAPage) page.push_back(heading_of(corpus, id));
  }
  return {{"total", total}, {"documents", page}};
}

}  // namespace connote
