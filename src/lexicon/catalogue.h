#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace connote {

struct PublishedLexicon {
  std::string_view name;
  std::string_view measures;
  std::string_view terms;
  std::string_view source;  // Where its authors offer it.
  std::string_view citation;
  // Set if they keep it on GitHub: OWNER/REPOSITORY/COMMIT/FILE, and that file's SHA-256.
  std::string_view path;
  std::string_view sha256;
  std::string_view part;  // If that file is a ZIP archive, the lexicon in it.
};

std::span<const PublishedLexicon> published_lexicons();

// By its name in any letter case, or null.
const PublishedLexicon* find_published(std::string_view name);

// Where it is kept once it is fetched: under $CONNOTE_LEXICONS, or else connote/lexicons in the user's folder
// of data.
std::filesystem::path kept_file(const PublishedLexicon& lexicon);

// The same, or an InputError that says how to get it.
std::filesystem::path fetched_file(const PublishedLexicon& lexicon);

// For one that has no `path`: throws an InputError that says where to ask for it.
[[noreturn]] void refuse_unfetchable(const PublishedLexicon& lexicon);

}  // namespace connote
