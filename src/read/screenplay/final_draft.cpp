#include <map>

#include "read/lines.h"
#include "read/markup.h"
#include "read/screenplay/elements.h"
#include "read/screenplay/script.h"

namespace connote {
namespace {

LineTag tag_of(std::string_view type, std::string_view text) {
  static const std::map<std::string_view, LineTag> kTypes = {{"Scene Heading", LineTag::scene_heading},
                                                             {"Action", LineTag::action},
                                                             {"Shot", LineTag::action},
                                                             {"Character", LineTag::cue},
                                                             {"Dialogue", LineTag::dialogue},
                                                             {"Lyrics", LineTag::dialogue},
                                                             {"Singing", LineTag::dialogue},
                                                             {"Parenthetical", LineTag::parenthetical},
                                                             {"Transition", LineTag::transition},
                                                             {"General", LineTag::action},
                                                             {"", LineTag::action}};
  const auto found = kTypes.find(type);
  if (found == kTypes.end()) return LineTag::other;
  if (found->second != LineTag::action) return found->second;
  // Converters and hurried writers leave these as action.
  if (is_slugline(text) && is_in_capitals(text)) return LineTag::scene_heading;
  return is_transition(text) ? LineTag::transition : LineTag::action;
}

void add_paragraphs(Node parent, std::string& text, std::vector<LineTag>& tags) {
  for (const Node paragraph : parent.children("Paragraph")) {
    add_paragraphs(paragraph.child("DualDialogue"), text, tags);
    std::string runs;
    for (const Node run : paragraph.children("Text")) runs += run.text();
    const std::string line = squeeze(runs);
    if (line.empty()) continue;
    const LineTag tag = tag_of(paragraph.attribute("Type"), line);
    if (!tags.empty() && tag != LineTag::dialogue && tag != LineTag::parenthetical) {
      text += '\n';
      tags.push_back(LineTag::blank);
    }
    text.append(line).push_back('\n');
    tags.push_back(tag);
  }
}

}  // namespace

ReadDocument read_final_draft(std::string_view xml, const InputFile& file) {
  const Markup markup = Markup::xml(xml, file);
  if (markup.root().name() != "FinalDraft")
    throw UnreadableFile(file, "this XML is not a Final Draft script");
  std::string text;
  std::vector<LineTag> tags;
  add_paragraphs(markup.root().child("Content"), text, tags);
  return screenplay_of(std::move(text), std::move(tags));
}

}  // namespace connote
