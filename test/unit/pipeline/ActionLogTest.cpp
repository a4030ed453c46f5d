#include "lib/pipeline/ActionLog.h"

#include "gmock/gmock.h"

using namespace foldfuzz;

static std::string begins(const std::string &action) {
  return "[thread opt] begins (no breakpoint) Action " + action + "`\r\n";
}
static std::string tries(const std::string &pattern, const std::string &op) {
  return begins("`apply-pattern pattern: " + pattern + " (" + op + ")");
}
static std::string starts() {
  return begins("`pass-execution` running `Canonicalizer`");
}
constexpr const char *ends = "[thread opt] completed `apply-pattern`\r\n";

TEST(ActionLog, NamesEachAttempt) {
  ActionLog log =
      ActionLog::parse(
          starts() + tries("(anonymous namespace)::Foo<void (int)>", "a") +
          ends + tries("", "a") + ends + tries("", "a") + ends +
          tries("", "b") + ends + "[thread opt] completed `pass-execution`\r\n")
          .value_or(ActionLog());
  EXPECT_EQ(log.patterns, (std::vector<std::string>{"Foo", "pattern#0",
                                                    "pattern#1", "pattern#0"}));
  EXPECT_FALSE(log.unfinished);
  EXPECT_TRUE(log.isComplete);
}

TEST(ActionLog, KnowsTheAttemptThatDidNotEnd) {
  ActionLog log = ActionLog::parse(starts() + tries("A", "a") + ends +
                                   tries("Outer", "a") + tries("B", "b") + ends)
                      .value_or(ActionLog());
  EXPECT_EQ(log.unfinished, 1U);
  EXPECT_FALSE(log.isComplete);
}

TEST(ActionLog, NeedsAPass) { EXPECT_FALSE(ActionLog::parse("module {}")); }
