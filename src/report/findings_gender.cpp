#include <fmt/ranges.h>

#include "report/finding.h"

namespace connote {
namespace {

constexpr std::size_t kMostVerbs = 5;

std::string share_text(const Answer& presence, const Json& row, std::string_view column = "share") {
  std::string share = fmt::format("{:.0f}%", 100 * presence.number(row, column));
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

void add_conduct(const Answer& table, std::vector<Finding>& findings) {
  const auto row_of = [&](std::string_view gender) {
    return std::ranges::find_if(table.rows, [&](const Json& row) {
      return table.text(row, "gender") == gender && table.number(row, "total") > 0;
    });
  };
  const auto women = row_of("female");
  const auto men = row_of("male");
  if (women == table.rows.end() || men == table.rows.end()) return;
  Finding found = {
      "Conduct",
      "No clear gap in how often women and men are the ones who act",
      fmt::format("In their own events, women are the one who acts in {} and men in {}. In the "
                  "rest they are acted on.",
                  share_text(table, *women, "agent_share"), share_text(table, *men, "agent_share")),
      table.number(*men, "p") < kClearBelow,
      "gender",
      {{"Women acting", "female|events|agent|"}, {"Men acting", "male|events|agent|"}}};
  if (found.is_difference) {
    found.headline = table.number(*men, "difference") > 0
                         ? "Men act, and are not acted on, more often than women"
                         : "Women act, and are not acted on, more often than men";
  } else if (table.at(*men, "p").is_null()) {
    found.headline = "How often women and men are the ones who act";
    found.detail += " There are too few works or people to test the gap.";
  }
  findings.push_back(std::move(found));
}

// Empty if no verb in that role goes clearly with that gender.
std::string clear_verbs(const Answer& table, std::string_view role, bool women) {
  std::vector<std::string> verbs;
  for (const Json& row : table.rows) {
    if (table.text(row, "role") == role && table.number(row, "q") < kClearBelow &&
        (table.number(row, "rate_ratio") > 1) == women)
      verbs.push_back(fmt::format("“{}”", table.text(row, "verb")));
  }
  if (verbs.empty()) return "";
  return fmt::format("{} are more often {} {}{}.\n", women ? "Women" : "Men",
                     role == "agent" ? "the subject of" : "on the receiving end of",
                     fmt::join(std::span(verbs).first(std::min(verbs.size(), kMostVerbs)), ", "),
                     verbs.size() > kMostVerbs ? " and others" : "");
}

void add_verbs(const Answer& table, std::vector<Finding>& findings) {
  if (table.rows.empty()) return;
  std::string detail;
  for (const std::string_view role : {"agent", "patient"})
    detail += clear_verbs(table, role, true) + clear_verbs(table, role, false);
  const auto is_tested = [&](const Json& row) { return !table.at(row, "q").is_null(); };
  if (!detail.empty()) {
    findings.push_back({"Verbs", "The text uses some verbs more of one gender",
                        detail + "This allows for how much each appears.", true, "gender"});
  } else if (std::ranges::any_of(table.rows, is_tested)) {
    findings.push_back({"Verbs", "No verb goes clearly with women or with men",
                        "Given how much each appears, no verb differs by more than chance could give. A rare "
                        "verb needs much text to show a gap.",
                        false, "gender"});
  } else {
    findings.push_back({"Verbs", "There is too little text to compare the verbs of women and men",
                        "The chart gives their counts, which follow how much each appears.", false,
                        "gender"});
  }
}

}  // namespace

std::vector<Finding> find_about_genders(const ReportAnswers& answers) {
  std::vector<Finding> findings;
  add_scores(answers["genders"], findings);
  return findings;
}

std::vector<Finding> find_about_actions(const ReportAnswers& answers) {
  std::vector<Finding> findings;
  add_presence(answers["presence"], findings);
  add_conduct(answers["conduct"], findings);
  add_verbs(answers["verbs"], findings);
  return findings;
}

}  // namespace connote
