#include <fmt/format.h>

#include "connote/error.h"
#include "lexicon/catalogue.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

fs::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

fs::path lexicon_folder() {
  if (fs::path chosen = from_environment("CONNOTE_LEXICONS"); !chosen.empty()) return chosen;
  const fs::path data = from_environment("XDG_DATA_HOME");
  return (data.empty() ? from_environment("HOME") / ".local/share" : data) / "connote/lexicons";
}

}  // namespace

void refuse_unfetchable(const PublishedLexicon& lexicon) {
  throw InputError(fmt::format(
      "{} cannot be fetched. Ask for it at {}, and name its file with ⟨lexicon⟩.\nTerms: {}.\nCite: {}",
      lexicon.name, lexicon.source, lexicon.terms, lexicon.citation));
}

fs::path kept_file(const PublishedLexicon& lexicon) {
  return lexicon_folder() / lexicon.name /
         fs::path(lexicon.part.empty() ? lexicon.path : lexicon.part).filename();
}

fs::path fetched_file(const PublishedLexicon& lexicon) {
  if (lexicon.path.empty()) refuse_unfetchable(lexicon);
  if (exists(kept_file(lexicon))) return kept_file(lexicon);
  throw InputError(fmt::format("{0} is not fetched yet. Run `connote lexicon get {0}`.", lexicon.name));
}

}  // namespace connote
