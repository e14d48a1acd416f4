#pragma once

#include <filesystem>

#include "connote/question.h"
#include "connote/table.h"

namespace connote {

// `power` joins people who share documents, from the one with more power there. `actions` joins agent to
// patient, and `speech` speaker to addressee.
enum class NetworkKind { power, actions, speech };

struct NetworkOptions : Question {
  NetworkKind kind = NetworkKind::power;
  // How many of the most mentioned to take, unless they are named. 0 takes all.
  std::size_t top = 100;
};

// The `source` and `target` of an edge are each the `id` of a node.
struct Network {
  Table nodes;
  Table edges;
};

Network network(const Study& study, const NetworkOptions& options = {});

// For each work, whether two named women talk to each other, and whether they do without mentioning a man.
Table bechdel(const Study& study, const Filters& filters = {});

// Every other column becomes an attribute. An empty path is standard output.
void write_graphml(const Network& network, const std::filesystem::path& path);

}  // namespace connote
