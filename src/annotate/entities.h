#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "annotate/chains.h"
#include "annotate/discourse.h"
#include "annotate/speakers.h"
#include "text/annotation.h"

namespace connote {

// The entities and mentions that a document's chains come to.
struct Entities {
  std::vector<LocalEntity> entities;
  std::vector<Mention> mentions;
  // Unset for what is left out: unnamed places, coordinations as wholes, and the camera's "we".
  std::vector<std::optional<LocalEntityId>> entity_of_node;
  // A title has the mention of its name.
  std::vector<std::optional<MentionId>> mention_of_found;
  std::vector<std::uint32_t> found;  // Of each mention.

  // For each entity whose open names are entities of their own, the words and the entities of all its names.
  std::map<LocalEntityId, std::vector<std::pair<std::uint32_t, LocalEntityId>>> names_of_whole;

  // That of a node, or of its parts the one that was last named by the end of a word's sentence.
  std::optional<LocalEntityId> entity_near(std::uint32_t node, const Parse& parse, std::uint32_t word) const;
  std::uint32_t found_of(MentionId mention) const { return found[static_cast<std::size_t>(mention)]; }
};

Entities gather_entities(const Discourse& discourse, const Chains& chains, std::span<const Speech> speeches);

}  // namespace connote
