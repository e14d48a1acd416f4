// Gives the recipe for links each choice that the program makes for a "he", a "she" or a noun.
//
//     connote-links MODEL < texts.jsonl
//
// Reads a line of JSON for each text: the text, and in order the start and end of each part that is asked
// about. The subjects of tags always are. Each line of output has the `names` (where the head starts, chain,
// name), the `sources` (where the head starts, the middle of its quotation) and the `choices`: where the
// mention's head starts, whether it is a noun, and for each link its chain, the head of the mention that
// leads to it and its evidence in hundredths.

#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

#include "annotate/interpretation.h"

namespace connote {
namespace {

using nlohmann::json;

json describe(const Model& model, const Document& document, const std::vector<std::uint32_t>& bounds) {
  const Interpretation found(model, document, segment(document.text));
  const OffsetIndex offsets(document.text);
  const auto head_of = [&](std::uint32_t mention) {
    return offsets.code_points(found.parse[found.mentions[mention].head].span).begin;
  };
  json output = {{"names", json::array()}, {"sources", json::array()}, {"choices", json::array()}};
  std::vector<bool> is_source(found.mentions.size());
  for (const Turn& turn : found.conversation.turns) {
    if (turn.sources.empty()) continue;
    const CodePointSpan quote = offsets.code_points(found.parse.span(turn.quotations[0]->words));
    is_source[turn.sources[0]] = true;
    output["sources"].push_back({head_of(turn.sources[0]), (quote.begin + quote.end) / 2});
  }
  const auto note = [&](std::uint32_t mention, std::span<const Link> links) {
    const std::uint32_t head = head_of(mention);
    if (!is_source[mention] && (std::ranges::upper_bound(bounds, head) - bounds.begin()) % 2 == 0) return;
    json shown = json::array();
    for (const Link& link : links) {
      json hundredths = json::array();
      for (const float value : link.evidence) hundredths.push_back(std::lround(100 * value));
      shown.push_back({link.chain, head_of(link.nearest), hundredths});
    }
    output["choices"].push_back({head, found.mentions[mention].form == MentionForm::noun, shown});
  };
  Chains chains(found.mentions, 0);
  resolve_mentions(found.discourse, found.conversation, chains, note);
  for (std::uint32_t index = 0; index < found.mentions.size(); ++index) {
    if (found.mentions[index].form == MentionForm::name)
      output["names"].push_back({head_of(index), chains.find(index), found.mentions[index].name});
  }
  return output;
}

}  // namespace
}  // namespace connote

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "usage: connote-links MODEL < texts.jsonl\n";
    return 2;
  }
  const connote::Model model(arguments[1]);
  for (std::string line; std::getline(std::cin, line);) {
    const nlohmann::json asked = nlohmann::json::parse(line);
    std::cout << connote::describe(model, {.text = asked[0]}, asked[1]) << '\n';
  }
}
