// The `--feedback` flag of the subcommands that run a fuzz loop.
#pragma once

#include "fuzzers/commands/Command.h"
#include "lib/feedback/Features.h"

namespace foldfuzz {

struct FeedbackFlag {
  cl::opt<Feedback> value{
      "feedback", cl::init(Feedback::Edges),
      cl::desc("What makes a program worth keeping"),
      cl::values(clEnumValN(Feedback::None, "none", "Nothing"),
                 clEnumValN(Feedback::Rules, "rules", "The rules that fire"),
                 clEnumValN(Feedback::Edges, "edges",
                            "Those, and the edges of a build or a plugin that "
                            "counts them (default)"))};
};

} // namespace foldfuzz
