#include "parallel/in_order.h"

#include <gtest/gtest.h>

#include <chrono>
#include <memory>
#include <stdexcept>
#include <thread>

namespace connote {
namespace {

TEST(InOrder, RunsEachStepOnceInItsTurn) {
  std::size_t next = 0;
  run_in_order(10'000, [&](std::size_t at) { return [&, at] { EXPECT_EQ(at, next++); }; });
  EXPECT_EQ(next, 10'000);
}

TEST(InOrder, FreesTheStepsThatWaitWhenOneFails) {
  const auto held = std::make_shared<int>();
  const auto prepare = [&](std::size_t at) {
    if (at > 0) return [held] {};
    std::this_thread::sleep_for(std::chrono::milliseconds(50));  // Lets the later steps queue up.
    throw std::runtime_error("damaged");
  };
  EXPECT_THROW(run_in_order(20, prepare), std::runtime_error);
  EXPECT_EQ(held.use_count(), 1);
}

}  // namespace
}  // namespace connote
