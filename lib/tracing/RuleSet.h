// The folds and canonicalization patterns that a context has, by name.
#pragma once

#include "lib/source/RuleAddress.h"
#include "lib/support/LLVM.h"

#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/ADT/StringSet.h"

#include <deque>

namespace foldfuzz {

/// Something that can be blamed for a rewrite.
struct Rule {
  enum class Sort : uint8_t { Pattern, Fold, Driver, Pass, Claim, Unknown };
  Sort sort = Sort::Driver;
  /// As a finding gives it: "DimOfCastOp", "pattern#2", "tensor.dim::fold".
  std::string name;
  /// The op that the rule is rooted at. Empty if it takes many.
  std::string op;
  /// Unique among rules: "tensor.dim/DimOfCastOp", "tensor.dim/fold". A pattern
  /// that takes many ops goes under the dialect that added it: "tensor.*/Name".
  std::string key;
  /// MLIR's own name for a pattern, if it has one.
  std::string debugName;
  /// A hash of the key.
  uint64_t id = 0;
  /// One piece of code serves several ops of a dialect, through a template or
  /// an interface.
  bool servesSeveralOps = false;
  /// For a folder: an op that it absorbs through one helper, which the other
  /// folders of its dialect call too.
  StringRef absorbedByHelper;
  /// The dialect that registers a folder or pattern. It need not be the op's.
  StringRef dialect;
  RuleCode code;
};

Rule makeRule(Rule::Sort sort, std::string name, StringRef op, std::string key);
Rule foldRuleOf(OperationName name);
/// Dead-code removal and region simplification.
const Rule &driverRule();

/// "Foo" for "(anonymous namespace)::Foo<mlir::tensor::DimOp>".
std::string shortPatternName(StringRef debugName);

/// The patterns of `-canonicalize`, for the dialects that are loaded.
class RuleSet {
public:
  explicit RuleSet(MLIRContext &context);
  RuleSet(const RuleSet &) = delete;
  RuleSet &operator=(const RuleSet &) = delete;

  /// Tries the patterns on an op in the order of the greedy driver, which would
  /// work that order out anew for every program.
  PatternApplicator &applicator();

  const Rule &ruleOf(const Pattern &pattern) const {
    return *byPattern.lookup(&pattern);
  }
  const Rule &foldOf(OperationName name);
  /// Every pattern of the loaded dialects.
  std::vector<const Rule *> patternRules();

private:
  void collect();
  void namePatterns(RewritePatternSet &set, size_t first, StringRef dialect);

  MLIRContext &context;
  size_t numOpsCollected = 0;
  FrozenRewritePatternSet frozen;
  std::optional<PatternApplicator> sorted;
  std::deque<Rule> patternStorage;
  std::deque<Rule> foldStorage;
  DenseMap<const Pattern *, const Rule *> byPattern;
  DenseMap<OperationName, const Rule *> byFoldedOp;
  llvm::StringSet<> keys;
};

} // namespace foldfuzz
