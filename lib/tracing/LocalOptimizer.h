// The MLIR of this process.
#pragma once

#include "lib/tracing/GreedyDriver.h"
#include "lib/tracing/PassHooks.h"

#include "mlir/Pass/PassManager.h"

namespace foldfuzz {

/// Makes `passes` those of `pipeline`, which is anchored on the module and
/// names passes that are registered by now.
Error parsePasses(StringRef pipeline, PassManager &passes);
/// As Optimizer::runPasses.
Error runPasses(ModuleOp module, PassManager &passes);

class LocalOptimizer : public Optimizer {
public:
  /// `optionalDialects` is as for GreedyDriver.
  LocalOptimizer(MLIRContext &context, llvm::StringSet<> optionalDialects)
      : driver(context, std::move(optionalDialects)), context(context),
        hooks(context) {}

  std::vector<const Rule *> patterns() override {
    return driver.rules.patternRules();
  }
  Expected<OwningOpRef<ModuleOp>> parse(StringRef text, StringRef name,
                                        unsigned firstLine) override;
  std::optional<std::string> verifierError(Operation *op) override;
  std::optional<std::string> reparseError(ModuleOp module) override;
  std::string print(ModuleOp module) override;
  Expected<bool> canonicalize(ModuleOp module, const DriverOptions &options,
                              DriverListener &listener) override {
    return driver.run(module, options, listener);
  }
  Error runPasses(ModuleOp module, const PassOptions &options) override;
  void tell(PassListener *listener) override { hooks.tell(listener); }
  RuleAddress addressOf(const RuleCode &code) override {
    return foldfuzz::addressOf(code);
  }
  Overread overreadAt(const void *address) const override {
    return driver.constants.overreadAt(address);
  }

  GreedyDriver driver;

private:
  MLIRContext &context;
  PassHooks hooks;
  /// By pipeline.
  llvm::StringMap<std::unique_ptr<PassManager>> loaded;
};

} // namespace foldfuzz
