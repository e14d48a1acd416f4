#include "connote/cluster.h"

#include "connote/error.h"
#include "connote/version.h"
#include "pipeline/driver.h"
#include "pipeline/engine.h"
#include "pipeline/tasks.h"

namespace connote {

Analysis analyze_on_cluster(const AnalyzeOptions& options, const Cluster& cluster) {
  return conclude(options.study, run_driver(options, manifest_for(options), cluster));
}

struct TaskRunner::State {
  const Annotate& annotator_for(const ClusterTask& task) {
    if (annotate && difference(settings, task.manifest.settings).empty()) return annotate;
    const AnalyzeOptions options = {.model = task.model, .roles = task.roles};
    if (manifest_for(options).settings.model_hash != task.manifest.settings.model_hash)
      throw InputError("A worker has another model than the driver. Put the same one on every machine.");
    annotate = load_annotator(options);
    settings = task.manifest.settings;
    return annotate;
  }

  StudySettings settings;
  Annotate annotate;
};

TaskRunner::TaskRunner() : state_(std::make_unique<State>()) {}

TaskRunner::~TaskRunner() = default;

std::string TaskRunner::run(std::string_view task, unsigned threads) {
  return run_task(task, version(), threads,
                  [&](const ClusterTask& asked) { return state_->annotator_for(asked); });
}

}  // namespace connote
