#include "explore/site.h"

#include <fmt/format.h>

#include "connote/error.h"
#include "explore/changes.h"
#include "explore/coding.h"
#include "explore/evidence.h"
#include "explore/reading.h"
#include "explore/user_table.h"
#include "read/lines.h"
#include "report/about.h"
#include "report/assets.h"
#include "report/finding.h"
#include "report/highlights.h"
#include "report/page.h"

namespace connote {
namespace {

constexpr std::size_t kMostChoices = 500;

// What the filters can be set to, whichever are on.
Json choices_json(const Snapshot& snapshot) {
  const auto answers = snapshot.answers(Json::object());
  const ReportScope& whole = answers->scope();
  std::vector<std::string> outlets = whole.by ? whole.levels : std::vector<std::string>();
  outlets.resize(std::min(outlets.size(), kMostChoices));
  return {{"title", title_of(whole)},
          {"works", whole.works > 1 ? works_of(whole) : Json::array()},
          {"outlets", outlets},
          {"hasVoices", !whole.corpus.is_first_format()},
          {"writable", is_writable(whole.corpus.folder())},
          {"notes", whole.corpus.notes()}};
}

Json person_facts(const Corpus& corpus, IdentityId id) {
  Json json = person_json(corpus, id);
  json["genderSource"] = kGenderSourceNames[index_of(corpus.identity(id).gender_source)];
  json["attributes"] = column_of(corpus.user_tables().attribute_names, [&](const std::string& name) {
    return Json::array({name, find_column(corpus, name, ColumnScope::person).values[index_of(id)]});
  });
  return json;
}

class Session {
 public:
  explicit Session(const std::filesystem::path& folder) : typed_(folder), study_(folder), changes_(study_) {}

  std::string answer(std::string_view name, const Json& request) {
    if (is_one_of(name, {"change", "changes", "undo", "coders", "sheet", "code", "agreement"})) {
      const std::scoped_lock lock(writing_);
      return embeddable(keep(name, request));
    }
    const std::shared_ptr<const Snapshot> snapshot = study_.now();
    const auto make = [&] {
      return name == "sentences" ? evidence_json(*snapshot->answers(request), request)
                                 : embeddable(show(*snapshot, name, request));
    };
    // The others are quick, or read files that a snapshot does not follow.
    const bool keeps = is_one_of(name, {"about", "table", "findings", "sentences"});
    return keeps ? snapshot->kept(std::string(name) + request.dump(), make) : make();
  }

 private:
  Json show(const Snapshot& snapshot, std::string_view name, const Json& request) const {
    const Corpus& corpus = snapshot.corpus();
    if (name == "choices") return choices_json(snapshot);
    if (name == "document") return document_json(corpus, request.at("id").get<std::string>());
    if (name == "person") return person_facts(corpus, identity_numbered(corpus, request.at("person").dump()));
    if (name == "find") return snapshot.search().find(request);
    const auto answers = snapshot.answers(request);
    const ReportScope& scope = answers->scope();
    if (name == "about") {
      Json json = about(scope);
      json["study"] = typed_.string();
      return json;
    }
    if (name == "table") {
      const std::string table = request.at("name");
      return table == "ownVerbs" ? Json(commonest_verbs(scope)) : Json((*answers)[table]);
    }
    if (name == "findings") return kFinders.at(request.at("part"))(*answers);
    if (name == "documents")
      return documents_json(scope, request.value("query", ""), request.value("from", 0U));
    throw InputError(fmt::format("The explorer has no \"{}\".", name));
  }

  // What the user has corrected and coded.
  Json keep(std::string_view name, const Json& request) {
    if (name == "change") return changes_.make(request);
    if (name == "changes") return changes_.json();
    if (name == "undo") {
      changes_.undo(request.at("id"));
      return Json::object();
    }
    const std::shared_ptr<const Snapshot> snapshot = study_.now();
    const Corpus& corpus = snapshot->corpus();
    if (name == "coders") return coders_json(corpus);
    if (name == "sheet") return sheet_json(corpus, request.at("coder"), request.value("size", 200U));
    if (name == "agreement") return agreement(corpus);
    record_code(corpus, request.at("coder"), request.at("item"), request.at("question"), request.at("code"));
    return Json::object();
  }

  std::filesystem::path typed_;  // As the user named it, for the commands that the page shows.
  LiveStudy study_;
  std::mutex writing_;  // For changes_, and for the files that it and coding write.
  Changes changes_;
};

}  // namespace

Site site_of(const std::filesystem::path& study) {
  const auto session = std::make_shared<Session>(study);
  return {html_of({.title = "connote", .script = kExploreScript, .is_served = true}),
          [session](std::string_view name, const std::string& body) {
            try {
              return session->answer(name, Json::parse(body));
            } catch (const Json::exception& mistake) {
              throw InputError(fmt::format("The request makes no sense: {}", mistake.what()));
            }
          }};
}

}  // namespace connote
