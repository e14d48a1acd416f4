#include <fmt/ranges.h>

#include "report/finding.h"

namespace connote {
namespace {

constexpr std::size_t kMostVerbs = 5;

std::string share_text(const Answer& presence, const Json& row) {
  std::string share = fmt::format("{:.0f}%", 100 * presence.number(row, "share"));
  if (presence.at(row, "low").is_null()) return share;
  const double low = 100 * presence.number(row, "low");
  const double high = 100 * presence.number(row, "high");
  return fmt::format("{0} (95% interval {1:.{3}f} to {2:.{3}f})", share, low, high, high - low < 3 ? 1 : 0);
}

void add_presence(const Answer& table, std::vector<Finding>& findings) {
  const auto row_of = [&](std::string_view gender) {
    return std::ranges::find_if(table.rows, [&](const Json& row) {
      return table.text(row, "measure") == "events" && table.text(row, "gender") == gender;
    });
  };
  if (table.rows.empty()) return;
  const Json& women = *row_of("female");
  const Json& men = *row_of("male");
  if (table.number(women, "count") + table.number(men, "count") == 0) return;
  Finding found = {"Gender", "No clear gap in how much women and men appear",
                   fmt::format("Of the times that anyone acts or is acted on, women have {} and men {}.",
                               share_text(table, women), share_text(table, men)),
                   table.number(men, "p") < kClearBelow, "gender"};
  if (table.number(women, "share") + table.number(men, "share") < 0.99)
    found.detail += " The rest are groups, or of another or unknown gender.";
  if (found.is_difference) {
    found.headline =
        table.number(men, "difference") > 0 ? "Men appear more than women" : "Women appear more than men";
  } else if (table.at(men, "p").is_null()) {
    found.headline = "How much women and men appear";
    found.detail += " There are too few works or people to test the gap.";
  }
  findings.push_back(std::move(found));
}

void add_scores(const Answer& table, std::vector<Finding>& findings) {
  std::vector<std::string> unclear;
  for (const Json& row : table.rows) {
    const std::string dimension = table.text(row, "dimension");
    if (table.at(row, "q_value").is_null()) continue;
    if (table.number(row, "q_value") >= kClearBelow) {
      unclear.push_back(dimension);
      continue;
    }
    const Gap gap = gap_in(table, row);
    findings.push_back({"Gender",
                        gap_headline(dimension, gap, "women", "men"),
                        fmt::format("Named women score {} and men {}: {}. It rests on {} women and {} men.",
                                    score_text(table.number(row, "first_score")),
                                    score_text(table.number(row, "second_score")), gap.text(),
                                    table.text(row, "first_people"), table.text(row, "second_people")),
                        true,
                        "gender",
                        {{"Women", fmt::format("female|{}|all|", dimension)},
                         {"Men", fmt::format("male|{}|all|", dimension)}}});
  }
  if (unclear.empty()) return;
  findings.push_back(
      {"Gender", no_gap_headline(unclear, "women and men"),
       "That is no proof that they are portrayed alike: a gap may be too small to show in this much text.",
       false, "gender"});
}

void add_verbs(const Answer& table, std::vector<Finding>& findings) {
  std::string detail;
  for (const bool women : {true, false}) {
    std::vector<std::string> verbs;
    for (const Json& row : table.rows) {
      if (table.text(row, "role") == "agent" && table.number(row, "q") < kClearBelow &&
          (table.number(row, "rate_ratio") > 1) == women && verbs.size() < kMostVerbs)
        verbs.push_back(fmt::format("“{}”", table.text(row, "verb")));
    }
    if (!verbs.empty())
      detail += fmt::format("It makes {} the subject more often of {}. ", women ? "women" : "men",
                            fmt::join(verbs, ", "));
  }
  if (detail.empty()) return;
  findings.push_back({"Actions", "The text uses some verbs more of one gender",
                      detail + "This allows for how much each appears.", true, "gender"});
}

}  // namespace

void find_about_gender(const ReportAnswers& answers, std::vector<Finding>& findings) {
  add_presence(answers.presence, findings);
  add_scores(answers.genders, findings);
  add_verbs(answers.verbs, findings);
}

}  // namespace connote
