#include "report/findings.h"

#include <fmt/ranges.h>

#include <cmath>

#include "analysis/portrayal.h"
#include "analysis/tally.h"
#include "analysis/wording.h"

namespace connote {
namespace {

constexpr double kLevel = 0.05;
constexpr std::size_t kMostCompared = 20;
constexpr std::size_t kMostVerbs = 5;

std::string decimal(double number) {
  return fmt::format("{}{:.2f}", number < 0 ? "−" : "", std::abs(number));
}

std::string gap_text(double gap, double low, double high) {
  const int digits = std::min(std::abs(low), std::abs(high)) < 0.01 ? 3 : 2;
  return fmt::format("a gap of {0:.{3}f} (95% interval {1:.{3}f} to {2:.{3}f})", std::abs(gap),
                     gap < 0 ? -high : low, gap < 0 ? -low : high, digits);
}

// "The text gives A more power than B".
std::string more_than(std::string_view source, std::string_view dimension, std::string_view higher,
                      std::string_view lower) {
  if (dimension == "sentiment")
    return fmt::format("{} speaks more warmly of {} than of {}", source, higher, lower);
  return fmt::format("{} gives {} more {} than {}", source, higher, dimension, lower);
}

std::string or_list(std::span<const std::string> items) {
  if (items.size() == 1) return items[0];
  return fmt::format("{} or {}", fmt::join(items.first(items.size() - 1), ", "), items.back());
}

bool is_clear(const Answer& comparison, const Json& row) {
  return comparison.number(row, "q_value") < kLevel;
}

std::string gap_in(const Answer& comparison, const Json& row) {
  return gap_text(comparison.number(row, "difference"), comparison.number(row, "difference_low"),
                  comparison.number(row, "difference_high"));
}

class Finder {
 public:
  Finder(const ReportScope& scope, const ReportAnswers& answers) : scope_(scope), answers_(answers) {}

  std::vector<Finding> all() {
    if (!answers_.people.rows.empty()) {
      attention();
      extremes();
      levels();
    }
    presence();
    gender_scores();
    verbs();
    return std::move(findings_);
  }

 private:
  std::string name_of(IdentityId id) const {
    const Identity& person = scope_.corpus.identity(id);
    return scope_.works > 1 && !person.work.empty() ? fmt::format("{} ({})", person.name, person.work)
                                                    : person.name;
  }

  IdentityId person_in(const Json& row) const {
    return static_cast<IdentityId>(answers_.people.number(row, "entity_id"));
  }

  void attention() {
    const Answer& people = answers_.people;
    const auto mentions = [&](std::size_t rank) {
      return people.at(people.rows[rank], "mentions").get<std::size_t>();
    };
    const auto name = [&](std::size_t rank) { return name_of(person_in(people.rows[rank])); };
    std::string detail = counted(mentions(0), "mention");
    if (scope_.documents.size() > 1 && !scope_.own_casts)
      detail += " in " + counted(people.at(people.rows[0], "documents"), "document");
    detail += ", pronouns included.";
    if (people.rows.size() > 1)
      detail += fmt::format(" Next is {}, with {}.", name(1), counted(mentions(1), "mention"));
    const bool tied = people.rows.size() > 1 && mentions(0) == mentions(1);
    findings_.push_back(
        {.topic = "Attention",
         .headline = tied ? "Nobody is mentioned more often than " + name(0) : name(0) + " is mentioned most",
         .detail = detail,
         .view = "person/" + people.text(people.rows[0], "entity_id")});
  }

  // The highest and the lowest of many differ by chance alone, so their test is Bonferroni's over all pairs.
  void extremes() {
    const Corpus& corpus = scope_.corpus;
    const Inquiry inquiry = {corpus, scope_.selection,
                             Roster(corpus, scope_.selection, {}, scope_.top(kMostCompared)), scope_.scorer};
    const Tally tally(inquiry, nullptr);
    const std::span<const Dimension> dimensions = scope_.scorer.dimensions();
    std::vector<std::string> unclear;
    for (std::size_t at = 0; at < dimensions.size(); ++at) {
      std::vector<const Tally::Cell*> ranked;
      for (const Tally::Cell& cell : tally.cells()) {
        if (cell.totals[at].mean(corpus).uncertainty) ranked.push_back(&cell);
      }
      if (ranked.size() < 2) continue;
      const auto score = [&](const Tally::Cell* cell) {
        return cell->totals[at].sum() / cell->totals[at].weight();
      };
      const auto [lowest, highest] = std::ranges::minmax(ranked, {}, score);
      const Estimate gap = highest->totals[at].mean_less(corpus, lowest->totals[at]);
      const double tests = dimensions.size() * ranked.size() * (ranked.size() - 1) / 2.0;
      const std::string& dimension = dimensions[at].name;
      if (!gap.uncertainty || !(gap.uncertainty->p_value * tests < kLevel)) {
        unclear.push_back(dimension);
        continue;
      }
      Finding& found = findings_.emplace_back(Finding{
          dimension,
          more_than("The text", dimension, name_of(highest->people[0]), name_of(lowest->people[0])),
          fmt::format(
              "Their scores, {} and {}, are the highest and lowest among {} most mentioned people: {}.",
              decimal(score(highest)), decimal(score(lowest)), ranked.size(),
              gap_text(gap.value, gap.uncertainty->interval.low, gap.uncertainty->interval.high)),
          true, "people"});
      for (const IdentityId person : {highest->people[0], lowest->people[0]})
        found.evidence.emplace_back(name_of(person), fmt::format("{}|{}|all|", index_of(person), dimension));
    }
    if (unclear.empty()) return;
    findings_.push_back(
        {.topic = "People",
         .headline = "No clear gap in " + or_list(unclear) + " between the highest and the lowest",
         .detail =
             "Among the most mentioned, that gap is no more than chance could give with this much text.",
         .view = "people"});
  }

  // How outlets differ on the most mentioned person.
  void levels() {
    const Answer& split = answers_.levels;
    const std::string id = answers_.people.text(answers_.people.rows[0], "entity_id");
    std::vector<std::string> shown;
    for (const Json& row : split.rows) {
      if (split.text(row, "entity_id") == id) shown.push_back(split.text(row, level_column(split)));
    }
    constexpr std::size_t kMostLevels = 500;
    if (shown.size() < 2 || scope_.levels.size() > kMostLevels) return;
    CompareOptions options = {scope_.question(), qualified(*scope_.by)};
    options.subjects.names = {id};
    const Answer table = answer_of(comparison_table(scope_.scorer, options), "compare");
    const auto weight = [&](const Json& row) {
      const bool usable = is_clear(table, row) && std::ranges::count(shown, table.text(row, "first")) > 0;
      // The end of the interval that is nearer to zero.
      return usable ? std::max(table.number(row, "difference_low"), -table.number(row, "difference_high"))
                    : 0;
    };
    const Json& row = *std::ranges::max_element(table.rows, {}, weight);
    if (weight(row) <= 0) return;
    const std::string name = name_of(person_in(answers_.people.rows[0]));
    const std::string first = table.text(row, "first");
    const std::string dimension = table.text(row, "dimension");
    findings_.push_back({scope_.by->name,
                         fmt::format("{} scores {} on {} in {} than in {}", name,
                                     table.number(row, "difference") > 0 ? "higher" : "lower", dimension,
                                     first, table.text(row, "second")),
                         fmt::format("{} against {}: {}. It is the clearest such gap for this person.",
                                     decimal(table.number(row, "first_score")),
                                     decimal(table.number(row, "second_score")), gap_in(table, row)),
                         true,
                         "person/" + id,
                         {{first, fmt::format("{}|{}|level|{}", id, dimension, first)}}});
  }

  void presence() {
    const Answer& table = answers_.presence;
    std::vector<Json> rows;
    std::ranges::copy_if(table.rows, std::back_inserter(rows),
                         [&](const Json& row) { return table.text(row, "measure") == "events"; });
    if (rows.size() < 2 || table.number(rows[0], "count") + table.number(rows[1], "count") == 0) return;
    const auto share = [&](const Json& row) {
      const std::string value = fmt::format("{:.0f}%", 100 * table.number(row, "share"));
      if (table.at(row, "low").is_null()) return value;
      return fmt::format("{} (95% interval {:.0f} to {:.0f})", value, 100 * table.number(row, "low"),
                         100 * table.number(row, "high"));
    };
    const bool clear = table.number(rows[1], "p") < kLevel;
    const bool tested = !table.at(rows[1], "p").is_null();
    std::string headline =
        tested ? "No clear gap in how much women and men appear" : "How much women and men appear";
    if (clear)
      headline = table.number(rows[1], "difference") > 0 ? "Men appear more than women"
                                                         : "Women appear more than men";
    findings_.push_back(
        {"Gender", headline,
         fmt::format("Of the times that a person acts or is acted on, women have {} and men {}.{}",
                     share(rows[0]), share(rows[1]),
                     tested ? "" : " There are too few works to test the gap."),
         clear, "gender"});
  }

  void gender_scores() {
    const Answer& table = answers_.genders;
    std::vector<std::string> unclear;
    for (const Json& row : table.rows) {
      const std::string dimension = table.text(row, "dimension");
      if (!is_clear(table, row)) {
        if (!table.at(row, "q_value").is_null()) unclear.push_back(dimension);
        continue;
      }
      const bool women = table.number(row, "difference") > 0;
      findings_.push_back(
          {"Gender",
           more_than("The text", dimension, women ? "women" : "men", women ? "men" : "women"),
           fmt::format("Named women score {} and men {}: {}. Those who are mentioned most weigh most.",
                       decimal(table.number(row, "first_score")), decimal(table.number(row, "second_score")),
                       gap_in(table, row)),
           true,
           "gender",
           {{"Women", fmt::format("female|{}|all|", dimension)},
            {"Men", fmt::format("male|{}|all|", dimension)}}});
    }
    if (unclear.empty()) return;
    findings_.push_back({.topic = "Gender",
                         .headline = "No clear gap in " + or_list(unclear) + " between women and men",
                         .detail = "That is no proof that they are portrayed alike: a gap may be too small "
                                   "to show in this much text.",
                         .view = "gender"});
  }

  void verbs() {
    const Answer& table = answers_.verbs;
    std::array<std::vector<std::string>, 2> verbs;
    for (const Json& row : table.rows) {
      if (table.text(row, "role") != "agent" || !(table.number(row, "q") < kLevel)) continue;
      std::vector<std::string>& side = verbs[table.number(row, "rate_ratio") > 1 ? 0 : 1];
      if (side.size() < kMostVerbs) side.push_back(fmt::format("“{}”", table.text(row, "verb")));
    }
    std::vector<std::string> sides;
    for (std::size_t side = 0; side < verbs.size(); ++side) {
      if (!verbs[side].empty())
        sides.push_back(
            fmt::format("{} more often: {}.", side == 0 ? "Women" : "Men", fmt::join(verbs[side], ", ")));
    }
    if (sides.empty()) return;
    findings_.push_back(
        {"Actions", "Some verbs go more with one gender than the other",
         fmt::format("{} This allows for how much each appears, and for the number of verbs tested.",
                     fmt::join(sides, " ")),
         true, "gender"});
  }

  const ReportScope& scope_;
  const ReportAnswers& answers_;
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> find_findings(const ReportScope& scope, const ReportAnswers& answers) {
  return Finder(scope, answers).all();
}

void to_json(Json& json, const Finding& finding) {
  json = {{"topic", finding.topic},   {"headline", finding.headline},
          {"detail", finding.detail}, {"isDifference", finding.is_difference},
          {"view", finding.view},     {"evidence", finding.evidence}};
}

}  // namespace connote
