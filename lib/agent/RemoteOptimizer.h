// The MLIR of another program, through its agent.
#pragma once

#include "lib/agent/Connection.h"
#include "lib/tracing/Optimizer.h"

namespace foldfuzz::agent {

/// The program works on its own copy of a module. Its log is then replayed on
/// ours, so that listeners see what they would see of our own MLIR.
class RemoteOptimizer : public Optimizer {
public:
  /// Where the replay comes to the worker's death, the executor that this runs
  /// in dies too, and under its own limits. But given `seconds` for a limit, a
  /// death is only an error.
  RemoteOptimizer(MLIRContext &context, std::shared_ptr<const Agent> agent,
                  std::optional<double> seconds = std::nullopt);

  std::vector<const Rule *> patterns() override;
  /// Those of every dialect that it has.
  ArrayRef<const Rule *> allPatterns() const { return everyPattern; }
  /// Text in our syntax will do too. Then it is not yet admitted.
  Expected<OwningOpRef<ModuleOp>> parse(StringRef text, StringRef name,
                                        unsigned firstLine) override;
  std::optional<std::string> verifierError(Operation *op) override;
  std::optional<std::string> reparseError(ModuleOp module) override;
  /// In our own syntax, if we can read all of it.
  std::string print(ModuleOp module) override;
  Error admit(ModuleOp module) override;
  std::string whyUnreadable(Operation *op) override;
  Expected<bool> canonicalize(ModuleOp module, const DriverOptions &options,
                              DriverListener &listener) override;
  Error runPasses(ModuleOp module, const PassOptions &options) override;
  void tell(PassListener *listener) override { passListener = listener; }
  RuleAddress addressOf(const RuleCode &code) override;
  Overread overreadAt(const void *address) const override {
    return Connection::overreadAt(address);
  }

private:
  class Exchange;
  class DriverReplay;
  class PassReplay;

  const Rule &ruleOf(StringAttr encoded);
  std::optional<std::string> errorIn(Operation *op, bool reparses);

  MLIRContext &context;
  std::shared_ptr<const Agent> agent;
  std::optional<double> seconds;
  std::shared_ptr<Connection> connection;
  DenseMap<StringAttr, std::unique_ptr<Rule>> rules;
  std::vector<const Rule *> everyPattern;
  PassListener *passListener = nullptr;
};

} // namespace foldfuzz::agent
