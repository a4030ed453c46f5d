# What the agent is made of. These files, and all that they include, use only
# MLIR's core, and compile against every release that the agent supports.
set(FOLDFUZZ_AGENT_SOURCES
  lib/agent/ForkServer.cpp
  lib/agent/Greeting.cpp
  lib/agent/Interner.cpp
  lib/agent/Mirror.cpp
  lib/agent/MirrorApply.cpp
  lib/agent/Reply.cpp
  lib/agent/Worker.cpp
  lib/isolation/Channel.cpp
  lib/support/IR.cpp
  lib/tracing/FencedPoison.cpp
  lib/tracing/Fold.cpp
  lib/tracing/GreedyDriver.cpp
  lib/tracing/LocalOptimizer.cpp
  lib/tracing/PassHooks.cpp
  lib/tracing/RuleSet.cpp)
