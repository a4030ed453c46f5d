// What a rule promises the driver and the printer. Release builds of MLIR do
// not check it.
#include "oracles/Oracle.h"

#include "lib/semantics/Float.h"
#include "lib/support/IR.h"

#include "mlir/IR/Matchers.h"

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
      return {constantError(*rewrite.step)};
    // MLIR's own expensive checks hold patterns to this, but not folds.
    bool isFold = rewrite.rule.sort == Rule::Sort::Fold;
    Candidate changed(
        Kind::Invalid, "the rule reported failure, but changed the IR",
        {cause::declined}, isFold ? Certainty::Disputed : Certainty::Definite);
    changed.leavesValidIR = true;
    return {changed};
  }

private:
  /// The type of `op`, if it is a constant that its format cannot hold.
  static Type unrepresentableType(Operation *op) {
    FloatAttr real;
    if (!op || !matchPattern(op, m_Constant(&real)))
      return {};
    APFloat value = real.getValue();
    return semantics::isRepresentable(value, value.getSemantics())
               ? Type()
               : real.getType();
  }

  static std::optional<Candidate> constantError(const Step &step) {
    // A folder that was given such a constant is not to blame for the next.
    if (!step.root || step.rule.sort != Rule::Sort::Fold ||
        llvm::any_of(step.root->getOperands(), [](Value operand) {
          return unrepresentableType(operand.getDefiningOp());
        }))
      return std::nullopt;
    for (Operation *op : step.change.after) {
      Type type = step.shadow.twin(op) ? Type() : unrepresentableType(op);
      if (!type)
        continue;
      // Nothing specifies the result, although printing this one asserts.
      Candidate found(Kind::Invalid,
                      "the fold gave a constant that " + textOf(type) +
                          " cannot hold",
                      {"unrepresentable"}, Certainty::Disputed);
      found.leavesValidIR = true;
      return found;
    }
    return std::nullopt;
  }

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
