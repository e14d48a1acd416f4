#include "scores/intake.h"

#include <fmt/format.h>

#include "text/wording.h"

namespace connote {
namespace {

std::string coverage_note(const Intake& intake, std::span<const Dimension> dimensions) {
  std::vector<std::string> shares;
  std::size_t events = 0;
  for (std::size_t at = 0; at < dimensions.size(); ++at) {
    if (!dimensions[at].of_event || dimensions[at].rates_words || intake.taken[at] == 0) continue;
    events = intake.taken[at];
    shares.push_back(fmt::format("{} {:.0f}%", dimensions[at].name, 100.0 * intake.scored[at] / events));
  }
  if (shares.empty()) return "";
  return fmt::format("The lexicon's coverage of these {}: {}.", counted(events, "event"),
                     listed(shares, shares.size()));
}

std::string voices_note(const Intake& intake, bool self_counts) {
  const auto [writer, self, other] = intake.voices;
  if (self + other == 0) return "";
  const double percent = 100.0 / (writer + self + other);
  return fmt::format(
      "Of what is said about them, {:.0f}% is the writer's, {:.0f}% is others' and {:.0f}% their own.{}",
      writer * percent, other * percent, self * percent,
      self_counts || self == 0 ? "" : " Scores leave out their own, unless split by voice.");
}

}  // namespace

std::vector<std::string> Intake::notes(const Inquiry& inquiry) const {
  const Scorer& scorer = inquiry.scorer;
  const bool has_scores = !std::ranges::all_of(scorer.dimensions(), &Dimension::is_total);
  std::vector<std::string> notes;
  if (std::ranges::all_of(scorer.dimensions(), counts_speech)) {
    if (inquiry.corpus.is_first_format()) notes.push_back(first_format_note("knows no indirect speech"));
    return notes;
  }
  if (scorer.uses_lexicon()) notes.push_back(coverage_note(*this, scorer.dimensions()));
  if (scorer.leaves_out_self()) {
    notes.push_back(voices_note(*this, inquiry.selection.asks_voice));
    if (!has_scores && unreal > 0)
      notes.push_back(fmt::format(
          "Not counted: {} alleged, possible or negated. A filter such as status=alleged takes those.",
          counted(unreal, "event that is", "events that are")));
  } else if (scorer.method() != Method::paper) {
    notes.push_back(first_format_note(
        "cannot score power and agency in context, or set apart allegations and people's own words"));
  }
  std::erase(notes, "");
  return notes;
}

}  // namespace connote
