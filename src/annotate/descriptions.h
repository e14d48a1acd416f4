#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "annotate/clusters.h"
#include "annotate/turns.h"

namespace connote {

// The words of a reference such as "the old doctor", folded. Empty unless it is to one person, with "the".
std::string description_of(const Discourse& discourse, std::uint32_t reference);

// Remembers whom each description has meant, further back than the model sees. Names must be joined already.
class Descriptions {
 public:
  Descriptions(const Discourse& discourse, const Conversation& conversation, const Clusters& clusters);

  // The last reference in the same words, and how much that speaks for its person.
  struct Memory {
    std::uint32_t reference = 0;
    float weight = 0;
  };
  std::optional<Memory> recall(std::uint32_t reference) const;

  // Whether a description cannot be of a named cluster.
  bool rules_out(std::uint32_t reference, std::uint32_t cluster) const;

 private:
  struct Wording {
    std::vector<std::uint32_t> references;
    std::vector<std::uint32_t>
        others;            // Names that share a verb with it somewhere, and so are someone else's.
    std::size_t tags = 0;  // Of speech, which have it for their source.
  };

  const Discourse& discourse_;
  const Clusters& clusters_;
  bool is_story_;
  std::vector<Wording> wordings_;
  std::vector<std::optional<std::uint32_t>> wording_of_;
};

}  // namespace connote
