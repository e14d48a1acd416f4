#include "annotate/name_ties.h"

#include <algorithm>
#include <utility>

namespace connote {
namespace {

class TieFinder {
 public:
  TieFinder(const Discourse& discourse, const Conversation& conversation,
            std::span<const std::optional<NameLink>> stands_for)
      : discourse_(discourse), conversation_(conversation), stands_for_(stands_for) {
    const auto link_of = [&](std::uint32_t node) {
      return node < stands_for.size() ? stands_for[node] : std::nullopt;
    };
    for (const Turn& turn : conversation.turns) {
      const bool is_named = turn.called && discourse.mentions[*turn.called].names_person();
      parties_.push_back({turn.sources.empty() ? std::nullopt : link_of(turn.sources[0]),
                          is_named ? link_of(*turn.called) : std::nullopt});
    }
  }

  std::vector<NameTie> run() {
    for (std::size_t at = 0; at < parties_.size(); ++at) {
      tie_parties(at);
      tie_those_spoken_of(at);
    }
    return std::move(ties_);
  }

 private:
  using Link = std::optional<NameLink>;
  struct Parties {
    Link speaker;
    Link called;
  };

  void add(Footing kind, Link one, Link other, float weight = 1) {
    if (one && other && one->use != other->use)
      ties_.push_back({kind, one->use, other->use, weight * one->probability * other->probability});
  }

  // Two people take turns, though less surely the further the talk goes.
  void tie_parties(std::size_t at) {
    constexpr int kTurns = 3;
    const Parties& own = parties_[at];
    add(Footing::faces, own.speaker, own.called);
    for (int step = 1; step <= kTurns && conversation_.neighbour(at, step); ++step) {
      const Parties& later = parties_[at + step];
      const bool is_reply = step % 2 == 1;
      const float weight = 1 / static_cast<float>(step);
      add(is_reply ? Footing::answers : Footing::faces, own.called, later.speaker, weight);
      add(is_reply ? Footing::answers : Footing::faces, own.speaker, later.called, weight);
      add(is_reply ? Footing::faces : Footing::goes_on, own.speaker, later.speaker, weight);
      add(is_reply ? Footing::faces : Footing::goes_on, own.called, later.called, weight);
    }
  }

  void tie_those_spoken_of(std::size_t at) {
    const Turn& turn = conversation_.turns[at];
    const WordRange inside = discourse_.mentions.within(turn.words());
    Link previous;
    for (std::uint32_t index = inside.begin; index < inside.end; ++index) {
      if (!discourse_.mentions[index].names_person() || !discourse_.is_quoted(index) ||
          std::ranges::binary_search(turn.vocatives, index))
        continue;
      const Link name = stands_for_[index];
      add(Footing::in_one_speech, name, std::exchange(previous, name));
      for (const int step : {-1, 0, 1}) {
        const auto other = conversation_.neighbour(at, step);
        if (!other) continue;
        add(Footing::spoken_of, name, parties_[*other].speaker, step == 0 ? 1 : 0.5F);
        add(Footing::spoken_of, name, parties_[*other].called, step == 0 ? 1 : 0.5F);
      }
    }
  }

  const Discourse& discourse_;
  const Conversation& conversation_;
  std::span<const Link> stands_for_;
  std::vector<Parties> parties_;  // For each turn.
  std::vector<NameTie> ties_;
};

}  // namespace

std::vector<NameTie> tie_names(const Discourse& discourse, const Conversation& conversation,
                               std::span<const std::optional<NameLink>> stands_for) {
  return conversation.is_dialogue ? TieFinder(discourse, conversation, stands_for).run()
                                  : std::vector<NameTie>();
}

}  // namespace connote
