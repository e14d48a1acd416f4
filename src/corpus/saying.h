#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "corpus/corpus.h"

namespace connote {

// Whose words these are: the writer's, those of the person whom they are about, or someone else's.
enum class Voice { writer, self, other };

std::span<const std::string_view> labels(Voice);

// Who says something about a person, to whom, and whether it is said to have happened.
struct Saying {
  Voice voice = Voice::writer;
  std::optional<IdentityId> speaker;
  std::optional<IdentityId> addressee;
  std::optional<QuoteKind> kind;  // Unset for the writer's.
  std::optional<Status> status;   // Only an event has one.
};

// The quotes of one shard. A voice follows from them and from who is who, so a correction applies to it too.
class Voices {
 public:
  Voices(const Corpus& corpus, const Shard& shard);

  // Of the words at an offset, which may be about someone.
  Saying at(DocumentId document, std::uint32_t offset, std::optional<std::uint32_t> local_id) const;

  // A row is in the quote that holds its head word, its verb or its start.
  template <typename Row>
  Saying of(DocumentId document, const Row& row) const {
    if constexpr (std::same_as<Row, EventRow>) {
      Saying saying = at(document, row.verb_start, row.local_id);
      saying.status = row.status;
      return saying;
    } else if constexpr (std::same_as<Row, MentionRow>) {
      return at(document, row.head_start, row.local_id);
    } else if constexpr (requires { row.local_id; }) {
      return at(document, row.start, row.local_id);
    } else {
      return at(document, row.start, std::nullopt);
    }
  }

 private:
  struct Spoken {
    CodePointSpan span;
    Saying saying;
  };

  const Corpus* corpus_;
  std::vector<Spoken> quotes_;  // In order.
  std::size_t first_document_ = 0;
  std::vector<std::size_t> starts_;  // Where the quotes of each document start, and where the last ones end.
};

// "This study is of format 1, which LACKS", and how to get that.
std::string first_format_note(std::string_view lacks);

}  // namespace connote
