// Asks the questions that users have added.
#include "oracles/Oracle.h"

#include "lib/extension/Extensions.h"

namespace foldfuzz {

namespace {

class RewriteView final : public RewriteStep {
public:
  explicit RewriteView(const Rewrite &rewrite) : rewrite(rewrite) {
    if (rewrite.step)
      return;
    for (Operation &op : before())
      whole.before.push_back(&op);
    for (Operation &op : after())
      whole.after.push_back(&op);
  }

  StringRef rule() const override { return rewrite.rule.name; }
  Operation *root() const override {
    return rewrite.step ? rewrite.step->root : nullptr;
  }
  ModuleOp before() const override { return rewrite.before; }
  ModuleOp after() const override { return rewrite.after; }
  ArrayRef<Operation *> oldOps() const override { return change.before; }
  ArrayRef<Operation *> newOps() const override { return change.after; }

  Value replacementOf(Value result) const override {
    for (auto [was, now] : change.uses)
      if (was->get() == result)
        return now->get();
    return {};
  }

  void report(const Twine &message) override {
    if (!complaint)
      complaint = message.str();
  }

  std::optional<std::string> complaint;

private:
  const Rewrite &rewrite;
  Change whole;
  const Change &change = rewrite.step ? rewrite.step->change : whole;
};

class UserOracle : public Oracle {
public:
  explicit UserOracle(const Extensions &extensions) : extensions(extensions) {}

  OracleResult ask(const Rewrite &rewrite, RunContext &) override {
    for (const Extensions::NamedOracle &oracle : extensions.oracles) {
      if (!rewrite.step && !(oracle.takesPasses && rewrite.isOfModule()))
        continue;
      RewriteView view(rewrite);
      oracle.ask(view);
      if (!view.complaint)
        continue;
      std::string message = oracle.name + ": " + *view.complaint;
      llvm::replace(message, '\n', ' ');
      return {Candidate(Kind::Property, message, {"oracle " + oracle.name})};
    }
    return {};
  }

private:
  const Extensions &extensions;
};

} // namespace

std::unique_ptr<Oracle> makeUserOracle(MLIRContext &context) {
  return std::make_unique<UserOracle>(extensionsOf(context));
}

} // namespace foldfuzz
