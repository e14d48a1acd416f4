// Fails if the model gets worse on tests/fixtures/labelled.txt, which is model-labelled and never trained on.
//
// After its sentence and a #, a line has a word of a mention, a verb, its role and its status by initial.
// Then come the signs of power, agency and sentiment, with ? where a reader could take it either way.

#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <sstream>

#include "annotate/annotator.h"

namespace connote {
namespace {

constexpr float kClear = 0.25F;

char sign_of(const std::optional<Polarity>& polarity) {
  const float score = polarity ? polarity->expected() : 0;
  return score > kClear ? '+' : score < -kClear ? '-' : '0';
}

class Marks {
 public:
  void add(const std::string& measure, bool is_right, const std::string& line) {
    ++asked_[measure];
    if (!is_right) missed_[measure].push_back(line);
  }
  void expect(const std::string& measure, double share) {
    const std::vector<std::string>& missed = missed_[measure];
    EXPECT_GE(1 - static_cast<double>(missed.size()) / asked_.at(measure), share)
        << measure << ": " << testing::PrintToString(missed);
  }

 private:
  std::map<std::string, double> asked_;
  std::map<std::string, std::vector<std::string>> missed_;
};

void mark(const Annotator& annotator, const std::string& line, Marks& marks) {
  const std::string text = line.substr(0, line.find(" # "));
  std::istringstream labels(line.substr(text.size() + 3));
  std::string who;
  std::string verb;
  std::string role;
  labels >> who >> verb >> role;
  const Annotation found = annotator.annotate({.text = text});
  const auto mention_of = [&](const Event& event) -> const Mention& {
    return found.mentions[static_cast<std::size_t>(event.mention)];
  };
  const auto event = std::ranges::find_if(found.events, [&](const Event& one) {
    return one.verb.in(text) == verb && (one.role == Role::agent) == (role == "agent") &&
           mention_of(one).span.in(text).find(who) != std::string_view::npos;
  });
  marks.add("roles", event != found.events.end(), line);
  if (event == found.events.end()) return;
  for (const auto& [measure, given] : {std::pair{"status", "hapn"[static_cast<int>(event->status)]},
                                       {"power", sign_of(event->power)},
                                       {"agency", sign_of(event->agency)},
                                       {"sentiment", sign_of(mention_of(*event).sentiment)}}) {
    char label = 0;
    labels >> label;
    if (label != '?') marks.add(measure, given == label, line);
  }
}

TEST(Accuracy, HoldsOnTheLabelledSentences) {
  const Annotator annotator(CONNOTE_SOURCE_DIR "/models");
  std::ifstream lines(CONNOTE_SOURCE_DIR "/tests/fixtures/labelled.txt");
  Marks marks;
  for (std::string line; std::getline(lines, line);) mark(annotator, line, marks);
  // Each leaves room for one or two close calls to tip.
  marks.expect("roles", 0.95);
  marks.expect("status", 0.96);
  marks.expect("power", 0.92);
  marks.expect("agency", 0.82);
  marks.expect("sentiment", 0.9);
}

}  // namespace
}  // namespace connote
