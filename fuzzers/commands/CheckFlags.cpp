#include "fuzzers/commands/CheckFlags.h"

#include "lib/lowering/Lowering.h"
#include "lib/store/Files.h"

#include "llvm/Support/FileSystem.h"

#include <cmath>

namespace foldfuzz {

CheckFlags::CheckFlags()
    : allowUnregistered("allow-unregistered-dialect",
                        cl::desc("Accept ops of unknown dialects, as opaque")),
      strictEncodings("strict-encodings",
                      cl::desc("Count every change of encoding as definite")),
      ruleSeconds("rule-seconds", cl::value_desc("seconds"),
                  cl::init(TargetOptions().ruleSeconds),
                  cl::desc("Processor time for one rule before a hang is "
                           "suspected (default 2)")),
      solverSeconds(
          "solver-seconds", cl::value_desc("seconds"),
          cl::init(CheckOptions().solverSeconds),
          cl::desc("Processor time for the meaning of one step, should "
                   "--solver-steps not end it (default 20)")),
      memoryMegabytes("memory-limit", cl::value_desc("MB"),
                      cl::init(TargetOptions().memoryMegabytes),
                      cl::desc("Memory for one program (default 1024)")),
      solverSteps(
          "solver-steps", cl::value_desc("N"),
          cl::init(RefinementLimits().solverSteps),
          cl::desc("Z3's resource limit for one query (default 500000)")),
      unroll("unroll", cl::value_desc("N"), cl::init(RefinementLimits().unroll),
             cl::desc("Trips that a loop of unknown length is checked for "
                      "(default 4)")),
      index32("index32",
              cl::desc("Check every dialect at a 32-bit index as well")),
      dumpSmt("dump-smt", cl::value_desc("DIR"),
              cl::desc("Write each solver query to DIR as SMT-LIB")),
      lowerWith("lower-with", cl::value_desc("PIPELINE"),
                cl::desc("Give your ops their meaning by these passes, which "
                         "lower them to upstream's dialects")) {}

CheckOptions CheckFlags::options() const {
  return {.target = {.spec = {.allowUnregistered = allowUnregistered},
                     .ruleSeconds = ruleSeconds,
                     .memoryMegabytes = memoryMegabytes},
          .strictEncodings = strictEncodings,
          .solverSeconds = solverSeconds,
          .refinement = {.solverSteps = solverSteps,
                         .unroll = unroll,
                         .index32 = index32,
                         .dumpSmt = dumpSmt,
                         .lowerWith = lowerWith},
          .plugins = pluginFlags.plugins()};
}

Expected<std::unique_ptr<MLIRContext>>
CheckFlags::makeContext(const DialectRegistry &registry) const {
  if (std::isnan(ruleSeconds) || ruleSeconds <= 0)
    return makeError("--rule-seconds must be more than 0");
  if (std::isnan(solverSeconds) || solverSeconds < 0)
    return makeError("--solver-seconds must be 0 or more");
  if (memoryMegabytes == 0)
    return makeError("--memory-limit must be more than 0");
  // Queries are written by executors, whose warnings nobody sees.
  if (!dumpSmt.empty())
    if (std::error_code error = llvm::sys::fs::create_directories(dumpSmt))
      printWarning("cannot write a query to " + dumpSmt + ": " +
                   error.message());

  std::unique_ptr<MLIRContext> context;
  if (Error error = pluginFlags.makeContext(registry).moveInto(context))
    return error;
  context->allowUnregisteredDialects(allowUnregistered);
  if (lowerWith.getNumOccurrences())
    if (Error error = prepareLowering(*context, lowerWith))
      return makeError("--lower-with: " + llvm::toString(std::move(error)));
  return context;
}

} // namespace foldfuzz
