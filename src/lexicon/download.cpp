#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/sha.h>

#include <array>
#include <sstream>

#include "connote/error.h"
#include "lexicon/catalogue.h"
#include "read/temporary_file.h"
#include "read/web/http.h"
#include "read/zip.h"
#include "table/whole_file.h"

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

[[noreturn]] void refuse_unfetchable(const PublishedLexicon& lexicon) {
  throw InputError(fmt::format(
      "{} cannot be fetched. Ask for it at {}, and name its file with --lexicon.\nTerms: {}.\nCite: {}",
      lexicon.name, lexicon.source, lexicon.terms, lexicon.citation));
}

std::string sha256_of(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string download(const std::string& url, std::string_view source) {
  const std::optional<Address> address = parse_address(url);
  if (!address) throw InputError("--mirror takes an http or https address.");
  Response response =
      http_get(*address, {.user_agent = "connote", .seconds = 120, .bytes = std::size_t{20} << 20});
  if (response.error.empty() && response.status == 200) return std::move(response.body);
  throw std::runtime_error(fmt::format(
      "Cannot fetch {}: {}. Get it from {} in another way, and name its file with --lexicon.", address->url(),
      response.error.empty() ? fmt::format("the server answers {}", response.status) : response.error,
      source));
}

}  // namespace

fs::path kept_file(const PublishedLexicon& lexicon) {
  return lexicon_folder() / lexicon.name /
         fs::path(lexicon.part.empty() ? lexicon.path : lexicon.part).filename();
}

fs::path fetched_file(const PublishedLexicon& lexicon) {
  if (lexicon.path.empty()) refuse_unfetchable(lexicon);
  if (exists(kept_file(lexicon))) return kept_file(lexicon);
  throw InputError(fmt::format("{0} is not fetched yet. Run `connote lexicon get {0}`.", lexicon.name));
}

void fetch_lexicon(const PublishedLexicon& lexicon, const std::string& host) {
  if (lexicon.path.empty()) refuse_unfetchable(lexicon);
  std::string bytes =
      download(fmt::format("{}{}{}", host, host.ends_with('/') ? "" : "/", lexicon.path), lexicon.source);
  if (const std::string found = sha256_of(bytes); found != lexicon.sha256) {
    throw std::runtime_error(fmt::format(
        "The download of {} is not the published file, and is not kept: its SHA-256 is {} and not {}.",
        lexicon.name, found, lexicon.sha256));
  }
  if (!lexicon.part.empty()) {
    const TemporaryFile archive{std::istringstream(bytes)};
    bytes = Zip({archive.path()}).at(std::string(lexicon.part));
  }
  const fs::path path = kept_file(lexicon);
  std::error_code error;
  create_directories(path.parent_path(), error);
  if (error) {
    throw InputError(fmt::format("Cannot make {}: {}. Name another folder in CONNOTE_LEXICONS.",
                                 path.parent_path().string(), error.message()));
  }
  replace_file(path, bytes);
}

}  // namespace connote
