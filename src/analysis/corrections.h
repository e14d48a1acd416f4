#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "people/cast.h"

namespace connote {

// A row of people.csv.
struct PersonRow {
  std::string label;  // `row 3 "Ann Lee"`, for messages.
  std::string entity;
  std::string scope;
  std::vector<std::string> attributes;
};

// What the user says in a study's aliases.csv and people.csv.
struct UserTables {
  Corrections corrections;
  std::vector<std::string> alias_labels;     // One for each of corrections.aliases.
  std::vector<std::size_t> gender_rows;      // For each of corrections.genders, a position in `people`.
  std::vector<std::string> attribute_names;  // The columns of people.csv other than entity, scope and gender.
  std::vector<PersonRow> people;

  std::vector<std::string> unmatched_notes(const Cast& cast) const;
};

// Either file may be missing. Throws InputError for a row that makes no sense.
UserTables read_user_tables(const std::filesystem::path& study);

// Nothing for a word that names no gender. Takes "F", "woman", "nonbinary" and the like.
std::optional<Gender> parse_gender(std::string_view word);

}  // namespace connote
