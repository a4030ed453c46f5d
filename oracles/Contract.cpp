// What a rule promises the driver. Release builds of MLIR do not check it.
#include "oracles/Oracle.h"

#include "lib/support/IR.h"

namespace foldfuzz {

namespace {

class ContractOracle : public Oracle {
public:
  bool needsMeaning() const override { return false; }

  OracleResult ask(const Rewrite &rewrite, RunContext &) override {
    if (!rewrite.step)
      return {};
    if (std::optional<std::string> error = foldError(*rewrite.step))
      return {Candidate(Kind::Invalid, *error, {"fold type"})};
    if (!rewrite.step->declined)
      return {};
    // MLIR's own expensive checks hold patterns to this, but not folds.
    bool isFold = rewrite.rule.sort == Rule::Sort::Fold;
    Candidate changed(
        Kind::Invalid, "the rule reported failure, but changed the IR",
        {cause::declined}, isFold ? Certainty::Disputed : Certainty::Definite);
    changed.leavesValidIR = true;
    return {changed};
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
