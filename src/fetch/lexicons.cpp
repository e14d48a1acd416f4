#include "fetch/lexicons.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/sha.h>

#include <array>
#include <sstream>

#include "connote/error.h"
#include "connote/lexicon.h"
#include "fetch/http.h"
#include "read/temporary_file.h"
#include "read/zip.h"
#include "table/builder.h"
#include "table/whole_file.h"
#include "text/wording.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

constexpr const char* kGitHubFiles = "https://raw.githubusercontent.com";

std::string_view status_of(const PublishedLexicon& lexicon) {
  if (lexicon.path.empty()) return "ask";
  std::error_code unknown;
  return exists(kept_file(lexicon), unknown) ? "fetched" : "available";
}

std::string sha256_of(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string download(const std::string& url, std::string_view source) {
  const std::optional<Address> address = parse_address(url);
  if (!address) throw InputError("⟨mirror⟩ takes an http or https address.");
  Response response =
      http_get(*address, {.user_agent = "connote", .seconds = 120, .bytes = std::size_t{20} << 20});
  if (response.error.empty() && response.status == 200) return std::move(response.body);
  throw std::runtime_error(fmt::format(
      "Cannot fetch {}: {}. Get it from {} in another way, and name its file with ⟨lexicon⟩.", address->url(),
      response.error.empty() ? fmt::format("the server answers {}", response.status) : response.error,
      source));
}

}  // namespace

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

Table list_lexicons() {
  const std::span<const PublishedLexicon> all = published_lexicons();
  return TableBuilder()
      .add("name", all, &PublishedLexicon::name)
      .add("status", all, status_of)
      .add("measures", all, &PublishedLexicon::measures)
      .add("terms", all, &PublishedLexicon::terms)
      .add("source", all, &PublishedLexicon::source)
      .add("citation", all, &PublishedLexicon::citation)
      .finish(
          {"`connote lexicon get NAME` fetches one that is available. Ask for the others at their source."});
}

Table get_lexicon(const GetLexiconOptions& options) {
  const PublishedLexicon* lexicon = find_published(options.name);
  if (lexicon == nullptr) {
    const auto names = column_of(published_lexicons(), [](const auto& one) { return std::string(one.name); });
    throw InputError(fmt::format("There is no lexicon \"{}\". Choose from {}.", options.name,
                                 listed(names, names.size())));
  }
  fetch_lexicon(*lexicon, options.mirror.empty() ? kGitHubFiles : options.mirror);
  const std::span row(lexicon, 1);
  return TableBuilder()
      .add("name", row, &PublishedLexicon::name)
      .add("file", row, [](const PublishedLexicon& one) { return kept_file(one).string(); })
      .add("sha256", row, &PublishedLexicon::sha256)
      .finish({fmt::format("Terms: {}.", lexicon->terms), fmt::format("Cite: {}", lexicon->citation),
               fmt::format("Use it with ⟨lexicon {}⟩.", lexicon->name)});
}

}  // namespace connote
