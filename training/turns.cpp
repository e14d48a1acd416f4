// Gives the recipe for speakers what the program knows of each turn of speech before it decides who speaks.
//
//     connote-turns MODEL < texts.jsonl
//
// Reads one JSON string a line. Each line of output has the `mentions` (where the head starts, chain, name)
// and the `turns`, each with its `quotes` as [start, end] code points, its tag's `source`, the evidence that
// is `shared` by its candidates, and their `chains` and own `evidence`.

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
  Chains chains(found.mentions, 0);
  const Guesses guesses = resolve_mentions(found.discourse, found.conversation, chains);
  const CandidateFinder finder(found.discourse, found.conversation, guesses, chains);
  const OffsetIndex offsets(document.text);
  json output = {{"mentions", json::array()}, {"turns", json::array()}};
  for (std::uint32_t index = 0; index < found.mentions.size(); ++index) {
    const FoundMention& mention = found.mentions[index];
    output["mentions"].push_back(
        {offsets.code_points(found.parse[mention.head].span).begin, chains.find(index), mention.name});
  }
  for (std::size_t at = 0; const Turn& turn : found.conversation.turns) {
    json& own = output["turns"].emplace_back(json{{"chains", json::array()}, {"evidence", json::array()}});
    own["source"] = turn.sources.empty() ? json() : json(chains.find(turn.sources[0]));
    for (const Quotation* quotation : turn.quotations) {
      const CodePointSpan span = offsets.code_points(found.parse.span(quotation->words));
      own["quotes"].push_back({span.begin, span.end});
    }
    const TurnEvidence evidence = finder.of_turn(at++);
    own["shared"] = in_hex(evidence.evidence);
    for (const Contender& candidate : evidence.candidates) {
      own["chains"].push_back(candidate.chain);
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
