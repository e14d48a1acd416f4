#include "connote/network.h"

#include "commands.h"
#include "connote/chart.h"
#include "output.h"
#include "question.h"

namespace connote::cli {

void add_network(Command& program) {
  Command command =
      program.subcommand("network", "Build the graph of power differences, or of who does what to whom",
                         {"connote network study --mentioning 'Ann Lee' --nodes",
                          "connote network study --kind actions -o actions.graphml"});
  auto& study = add_study_argument(command);
  auto& options = command.hold<NetworkOptions>();
  add_question(command, options);
  add_top(command, options.top);
  command.choice("--kind", options.kind, {"power", "actions"}, "What an edge stands for");
  auto& nodes = command.hold<bool>();
  command.flag("--nodes", nodes, "Give the table of nodes in place of edges. -o FILE.graphml gives both");
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] {
    const Network graph = network(open_study(study), options);
    if (output.format || output.path.extension() != ".graphml")
      return print(nodes ? graph.nodes : graph.edges, output, plot);
    if (!plot.empty()) chart(nodes ? graph.nodes : graph.edges).save(plot);
    write_graphml(graph, output.path);
    tell(graph.edges.notes);
  });
}

}  // namespace connote::cli
