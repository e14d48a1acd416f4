// Gives the recipe for speakers what the program knows of each turn of speech before it decides who speaks.
//
//     connote-turns MODEL < texts.jsonl
//
// Reads one JSON string a line. Each line of output has the `mentions` (where the head starts, cluster, name)
// and the `turns`, each with its `quotes` as [start, end] code points, its tag's `source`, the evidence that
// is `shared` by its candidates, and their `clusters` and own `evidence`.

#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

#include "annotate/interpretation.h"
#include "annotate/speaker_candidates.h"

namespace connote {
namespace {

using nlohmann::json;

// A byte of hundredths for each, as JSON's numbers would take most of the time.
std::string in_hex(std::span<const float> evidence) {
  std::string digits;
  for (const float value : evidence) {
    const auto hundredths = static_cast<std::size_t>(std::lround(100 * std::min(value, 2.55F)));
    digits += {"0123456789abcdef"[hundredths / 16], "0123456789abcdef"[hundredths % 16]};
  }
  return digits;
}

json describe(const Model& model, const Document& document) {
  const Interpretation found(model, document, segment(document.text));
  Clusters clusters(found.references, 0);
  const Guesses guesses = resolve_references(found.discourse, found.conversation, clusters);
  const CandidateFinder finder(found.discourse, found.conversation, guesses, clusters);
  const OffsetIndex offsets(document.text);
  json output = {{"mentions", json::array()}, {"turns", json::array()}};
  for (std::uint32_t index = 0; index < found.references.size(); ++index) {
    const Reference& reference = found.references[index];
    output["mentions"].push_back(
        {offsets.code_points(found.parse[reference.head].span).begin, clusters.find(index), reference.name});
  }
  for (std::size_t at = 0; const Turn& turn : found.conversation.turns) {
    json& own = output["turns"].emplace_back(json{{"clusters", json::array()}, {"evidence", json::array()}});
    own["source"] = turn.sources.empty() ? json() : json(clusters.find(turn.sources[0]));
    for (const Quotation* quotation : turn.quotations) {
      const CodePointSpan span = offsets.code_points(found.parse.span(quotation->words));
      own["quotes"].push_back({span.begin, span.end});
    }
    const TurnEvidence evidence = finder.of_turn(at++);
    own["shared"] = in_hex(evidence.evidence);
    for (const Contender& candidate : evidence.candidates) {
      own["clusters"].push_back(candidate.cluster);
      own["evidence"].push_back(in_hex(candidate.evidence));
    }
  }
  return output;
}

}  // namespace
}  // namespace connote

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "usage: connote-turns MODEL < texts.jsonl\n";
    return 2;
  }
  const connote::Model model(arguments[1]);
  for (std::string line; std::getline(std::cin, line);)
    std::cout << connote::describe(model, {.text = nlohmann::json::parse(line)}) << '\n';
}
