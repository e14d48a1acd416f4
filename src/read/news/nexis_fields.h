#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "read/news/articles.h"

// What the exports of Nexis Uni and of the older LexisNexis share.
namespace connote {

// "Byline: Ann Lee"
struct NexisField {
  enum class Place { unknown, head, foot, either };

  std::string key;  // As column_key gives it.
  std::string_view value;
  Place place = Place::unknown;  // Whether it stands above or below the article's text.
  bool in_capitals = false;
};

std::optional<NexisField> nexis_field(std::string_view line);
// Keeps those that say something of the article, and not the database's index terms and codes.
void keep_field(const NexisField& field, Article& article);

bool is_copyright(std::string_view line);

// Takes the lines as the article's text, without a summary that is marked as one.
void set_body(Lines lines, Article& article);

}  // namespace connote
