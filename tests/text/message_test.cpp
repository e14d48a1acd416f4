#include "connote/message.h"

#include <gtest/gtest.h>

namespace connote {
namespace {

TEST(Message, TheCommandLineSpellsOptionsAsFlags) {
  EXPECT_EQ(with_flags("Lower ⟨top⟩, add ⟨method paper⟩ or name ⟨output FILE.csv⟩."),
            "Lower --top, add --method paper or name -o FILE.csv.");
}

TEST(Message, AnInterfaceGetsEachOptionsNameAndValue) {
  const auto spell = [](NamedOption option) {
    return std::string(option.value) + '@' + std::string(option.name);
  };
  EXPECT_EQ(spelled("No ⟨where a = b⟩, ⟨min-count⟩.", spell), "No a = b@where, @min-count.");
}

TEST(Message, OtherTextStaysAsItIs) {
  for (const char* text : {"", "\"--top\" is no name", "⟨Ann⟩ ⟩ ⟨⟩ ⟨ x⟩ ⟨"})
    EXPECT_EQ(with_flags(text), text);
}

}  // namespace
}  // namespace connote
