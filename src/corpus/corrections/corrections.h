#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "people/cast.h"

namespace connote {

// A row of aliases.csv, or a name in the roster: the mentions with the words `alias` are of `entity`.
struct AliasRow {
  std::string_view file;
  std::string label;  // `row 3 "Ann Lee"`, for messages.
  std::string alias;
  std::string entity;               // Empty for nobody.
  std::vector<std::string> scopes;  // Each a doc_id or a work. An empty one is everywhere.
};

// A row of people.csv.
struct PersonRow {
  std::string label;
  std::string entity;
  std::string scope;
  std::optional<Gender> gender;
  std::optional<EntityType> type;
  std::vector<std::string> attributes;
};

enum class Change { mention, speaker, addressee, drop_mention, drop_quote };

// A row of corrections.csv, which is about one mention or one quote.
struct SpotRow {
  std::string label;
  std::string doc_id;
  std::uint32_t start = 0;
  std::optional<std::uint32_t> end;
  Change change = Change::mention;
  std::string entity;                      // Empty for nobody.
  std::optional<std::uint32_t> entity_at;  // In place of a name: the offset of another mention of them.
};

// What the user says in a study's aliases.csv, people.csv and corrections.csv.
struct UserTables {
  std::vector<AliasRow> aliases;             // The roster's come first, as the last row counts.
  std::vector<std::string> attribute_names;  // The columns of people.csv that are the user's own.
  std::vector<PersonRow> people;
  std::vector<SpotRow> spots;
  std::vector<std::string> notes;
};

// Any file may be missing. Throws InputError for a row that makes no sense.
UserTables read_user_tables(const std::filesystem::path& study);

// It changes with the content of those tables.
std::uint64_t user_tables_digest(const std::filesystem::path& study);

// Nothing for a word that names no gender. Takes "F", "woman", "nonbinary" and the like.
std::optional<Gender> parse_gender(std::string_view word);

}  // namespace connote
