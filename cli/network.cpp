#include "connote/network.h"

#include "commands.h"
#include "connote/chart.h"
#include "output.h"
#include "question.h"

namespace connote::cli {

void add_network(Command& program) {
  Command command = program.subcommand(
      "network", "Build the graph of power differences, who does what to whom, or who speaks to whom",
      {"connote network study --mentioning 'Ann Lee' --nodes",
       "connote network study --kind actions -o actions.graphml"});
  auto& study = add_study_argument(command);
  auto& options = command.hold<NetworkOptions>();
  add_question(command, options);
  add_top(command, options.top);
  command.choice("--kind", options.kind, {"power", "actions", "speech"}, "What an edge stands for");
  auto& nodes = command.hold<bool>();
  command.flag("--nodes", nodes,
               "Give the table of nodes in place of edges. ⟨output FILE.graphml⟩ gives both");
  auto& by_work = command.hold<bool>();
  command.flag("--bechdel", by_work,
               "In place of a graph, say for each work whether two named women talk, and not of a man");
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] {
    if (by_work) return print(bechdel(open_study(study), options.filters), output, plot);
    const Network graph = network(open_study(study), options);
    if (output.format || output.path.extension() != ".graphml")
      return print(nodes ? graph.nodes : graph.edges, output, plot);
    if (!plot.empty()) chart(nodes ? graph.nodes : graph.edges).save(plot);
    write_graphml(graph, output.path);
    tell(graph.edges.notes);
  });
}

}  // namespace connote::cli
