#pragma once

#include <numeric>

#include "actions/counts.h"
#include "stats/draws.h"

namespace connote {

// Films of 4 to 15 characters, a third of them in group 0, whose parts and verbs both follow Zipf's law.
// Each film and each character has a habit for each verb: a log-normal factor on its rate.
struct FilmSimulation {
  std::uint32_t works = 30;
  std::uint32_t verbs = 300;
  double events_per_work = 800;
  double film_habit = 0.7;
  double character_habit = 0.7;
  // Group 0's true rate ratio for every twentieth verb, from the twentieth.
  double planted_ratio = 1;

  static bool planted(std::uint32_t verb) { return verb % 20 == 19; }

  // The verb's share of a group's events.
  std::vector<double> rates(std::uint32_t group) const {
    std::vector<double> rates(verbs);
    for (std::uint32_t verb = 0; verb < verbs; ++verb) {
      rates[verb] = std::pow(verb + 5, -1.2) * (group == 0 && planted(verb) ? planted_ratio : 1);
    }
    const double total = std::accumulate(rates.begin(), rates.end(), 0.0);
    for (double& rate : rates) rate /= total;
    return rates;
  }

  ActionCounts draw(Random& random) const {
    const auto factor = [&](double deviation) {
      return std::exp(deviation * draw_normal(random) - deviation * deviation / 2);
    };
    const std::vector<std::vector<double>> of_group = {rates(0), rates(1)};
    std::vector<ActionCell> cells;
    std::vector<double> film(verbs);
    for (std::uint32_t work = 0; work < works; ++work) {
      for (double& habit : film) habit = factor(film_habit);
      const double lead_events = events_per_work * factor(0.5) / 2.8;
      for (std::uint64_t rank = 4 + random.below(12); rank > 0; --rank) {
        const std::uint32_t group = random.below(3) == 0 ? 0 : 1;
        for (std::uint32_t verb = 0; verb < verbs; ++verb) {
          const double mean =
              lead_events / rank * of_group[group][verb] * film[verb] * factor(character_habit);
          const auto count = static_cast<std::uint32_t>(draw_poisson(random, mean));
          if (count > 0) cells.push_back({verb, work, group, count});
        }
      }
    }
    return {verbs, works, {"female", "male"}, cells};
  }
};

}  // namespace connote
