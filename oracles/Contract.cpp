// What a rule promises the driver. Release builds of MLIR do not check it.
#include "oracles/Oracle.h"

#include "lib/support/IR.h"

namespace foldfuzz {

namespace {

class ContractOracle : public Oracle {
public:
  Answer ask(const Inquiry &inquiry) override {
    const Step &step = inquiry.step;
    if (std::optional<std::string> error = foldError(step))
      return {Alarm{Kind::Invalid, *error, "fold type"}};
    if (!step.declined)
      return {};
    // MLIR's own expensive checks hold patterns to this, but not folds.
    bool isFold = step.rule.sort == Rule::Sort::Fold;
    return {
        Alarm{.kind = Kind::Invalid,
              .message = "the rule reported failure, but changed the IR",
              .cause = changedAndDeclined,
              .certainty = isFold ? Certainty::Disputed : Certainty::Definite,
              .leavesValidIR = true}};
  }

private:
  static std::optional<std::string> foldError(const Step &step) {
    if (step.foldedTypes.empty() || !step.root)
      return std::nullopt;
    if (step.foldedTypes.size() != step.root->getNumResults())
      return "the fold gave " + textOf(step.foldedTypes.size()) +
             " values for " + textOf(step.root->getNumResults()) + " results";
    for (auto [given, wanted] :
         llvm::zip(step.foldedTypes, step.root->getResultTypes())) {
      if (!given)
        return "the fold succeeded with a null result";
      if (given != wanted)
        return "the fold gave a value of type " + textOf(given) +
               " for a result of type " + textOf(wanted);
    }
    return std::nullopt;
  }
};

} // namespace

std::unique_ptr<Oracle> makeContractOracle() {
  return std::make_unique<ContractOracle>();
}

} // namespace foldfuzz
