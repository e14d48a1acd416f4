#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "annotate/annotator.h"

namespace connote {

// A text annotated by the shipped model, with its findings as strings that tests can match.
class Annotated {
 public:
  explicit Annotated(std::string text, RoleSource roles = RoleSource::syntax)
      : Annotated(Document{.text = std::move(text)}, roles) {}
  explicit Annotated(Document document, RoleSource roles = RoleSource::syntax)
      : document_(std::move(document)),
        annotation_(Annotator(CONNOTE_SOURCE_DIR "/models", roles).annotate(document_)) {}

  const Annotation& annotation() const { return annotation_; }

  // "fire agent Mary Olsen", then any preposition and flags: "stare patient Lena at negated".
  std::vector<std::string> events() const {
    std::vector<std::string> rows;
    for (const Event& event : annotation_.events) {
      std::string row = event.lemma + (event.role == Role::agent ? " agent " : " patient ") +
                        entity(annotation_.mentions[static_cast<std::size_t>(event.mention)].entity).name;
      if (!event.preposition.empty()) row += " " + event.preposition;
      if (event.passive) row += " passive";
      if (event.negated) row += " negated";
      if (event.modal) row += " modal";
      if (event.in_quote) row += " quoted";
      rows.push_back(row);
    }
    return rows;
  }

  // "?" for a quote that has none.
  std::vector<std::string> speakers() const {
    std::vector<std::string> names;
    names.reserve(annotation_.quotes.size());
    for (const Quote& quote : annotation_.quotes)
      names.push_back(quote.speaker ? entity(*quote.speaker).name : "?");
    return names;
  }

  // Or the one that the document takes it for.
  const LocalEntity& entity(LocalEntityId id) const {
    const LocalEntity& own = annotation_.entities.at(static_cast<std::size_t>(id));
    return own.certainty > 0.5F ? annotation_.entities.at(static_cast<std::size_t>(*own.taken_for)) : own;
  }

  // The first mention that is written so.
  const Mention& mention(std::string_view written) const {
    const auto found = std::ranges::find(annotation_.mentions, written, [&](const Mention& mention) {
      return mention.span.in(document_.text);
    });
    return annotation_.mentions.at(found - annotation_.mentions.begin());
  }
  const LocalEntity& referent(std::string_view written) const { return entity(mention(written).entity); }

 private:
  Document document_;
  Annotation annotation_;
};

}  // namespace connote
