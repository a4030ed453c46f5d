#include "lib/support/Duration.h"

#include <gmock/gmock.h>

namespace foldfuzz {
namespace {

using namespace std::chrono_literals;

TEST(Duration, ReadsEachUnit) {
  EXPECT_EQ(llvm::cantFail(parseDuration("90")), 90s);
  EXPECT_EQ(llvm::cantFail(parseDuration("0.25s")), 250ms);
  EXPECT_EQ(llvm::cantFail(parseDuration("10m")), 10min);
  EXPECT_EQ(llvm::cantFail(parseDuration("1.5h")), 90min);
}

TEST(Duration, NamesWhatItCannotRead) {
  for (std::string text : {"", "s", "0", "-1s", "5ms", "1d", "nan", "1e30h"}) {
    auto length = parseDuration(text);
    ASSERT_FALSE(length) << text;
    EXPECT_THAT(llvm::toString(length.takeError()),
                testing::StartsWith("'" + text + "' is not"));
  }
}

} // namespace
} // namespace foldfuzz
