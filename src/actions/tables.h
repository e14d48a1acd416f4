#pragma once

#include "actions/sample.h"

namespace connote {

// One function for each table of `connote actions`.
Table presence_table(const ActionSample& sample, Method method);
Table conduct_table(const ActionSample& sample, Method method);
Table rates_table(const ActionSample& sample, const ActionsOptions& options);
Table counts_table(const ActionSample& sample, const ActionsOptions& options);
Table interactions_table(const ActionSample& sample, const ActionsOptions& options);
Table models_table(const ActionSample& sample, const ActionsOptions& options);

// The compared groups' shares of events, and of their own events as agent, in a sentence each.
std::vector<std::string> share_summary(const ActionSample& sample);

}  // namespace connote
