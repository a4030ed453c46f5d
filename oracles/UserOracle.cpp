// Asks the questions that users have added.
#include "oracles/Oracle.h"

#include "lib/extension/Extensions.h"

namespace foldfuzz {

namespace {

class StepView final : public RewriteStep {
public:
  explicit StepView(const Step &step) : step(step) {}

  StringRef rule() const override { return step.rule.name; }
  Operation *root() const override { return step.root; }
  ModuleOp before() const override { return step.before; }
  ModuleOp after() const override { return step.after; }
  ArrayRef<Operation *> oldOps() const override { return step.change.before; }
  ArrayRef<Operation *> newOps() const override { return step.change.after; }

  Value replacementOf(Value result) const override {
    for (auto [was, now] : step.change.uses)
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
  const Step &step;
};

class UserOracle : public Oracle {
public:
  explicit UserOracle(const Extensions &extensions) : extensions(extensions) {}

  Answer ask(const Inquiry &inquiry) override {
    StepView view(inquiry.step);
    for (const Extensions::NamedOracle &oracle : extensions.oracles) {
      oracle.ask(view);
      if (!view.complaint)
        continue;
      std::string message = oracle.name + ": " + *view.complaint;
      llvm::replace(message, '\n', ' ');
      return {Alarm{Kind::Property, message, "oracle " + oracle.name}};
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
