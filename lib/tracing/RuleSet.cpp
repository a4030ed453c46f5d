#include "lib/tracing/RuleSet.h"

#include "mlir/IR/PatternMatch.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz {

std::string shortPatternName(StringRef debugName) {
  std::string name;
  int depth = 0;
  for (char c : debugName) {
    if (c == '<' || c == '(')
      ++depth;
    else if (c == '>' || c == ')')
      --depth;
    else if (depth == 0 && c == ':')
      name.clear();
    else if (depth == 0)
      name += c;
  }
  return name;
}

Rule makeRule(Rule::Sort sort, std::string name, StringRef op,
              std::string key) {
  uint64_t id = llvm::xxh3_64bits(key);
  return {sort, std::move(name), op.str(), std::move(key), "", id};
}

Rule foldRuleOf(OperationName name) {
  StringRef op = name.getStringRef();
  Rule fold = makeRule(Rule::Sort::Fold, (op + "::fold").str(), op,
                       (op + "/fold").str());
  fold.dialect = name.getDialectNamespace();
  fold.code = codeOfFolder(name);
  // The folders of its many structured ops are generated.
  if (name.getDialectNamespace() == "linalg")
    fold.absorbedByHelper = "memref.cast";
  return fold;
}

const Rule &driverRule() {
  static const Rule rule = makeRule(Rule::Sort::Driver, "driver", "", "driver");
  return rule;
}

RuleSet::RuleSet(MLIRContext &context) : context(context) { collect(); }

void RuleSet::namePatterns(RewritePatternSet &set, size_t first,
                           StringRef dialect) {
  auto added = llvm::drop_begin(set.getNativePatterns(), first);
  for (auto [index, pattern] : llvm::enumerate(added)) {
    std::string name = shortPatternName(pattern->getDebugName());
    bool named = !name.empty();
    if (!named)
      name = "pattern#" + std::to_string(index);
    auto root = pattern->getRootKind();
    StringRef op = root ? root->getStringRef() : "";
    std::string stem = (root ? op.str() : dialect.str() + ".*") + '/' + name;
    std::string key = stem;
    for (unsigned n = 2; !keys.insert(key).second; ++n)
      key = stem + '#' + std::to_string(n);
    Rule &rule = patternStorage.emplace_back(
        makeRule(Rule::Sort::Pattern, name, op, key));
    rule.dialect = dialect;
    rule.code = codeOf(*pattern);
    if (named)
      rule.debugName = pattern->getDebugName();
    rule.servesSeveralOps =
        pattern->getRootInterfaceID() || pattern->getRootTraitID();
    byPattern[pattern.get()] = &rule;
  }
}

/// Marks the patterns whose name stands on several ops of one dialect.
static void markTemplates(std::deque<Rule> &rules) {
  llvm::StringMap<Rule *> firstWithName;
  for (Rule &rule : rules) {
    if (rule.debugName.empty())
      continue;
    StringRef dialect = StringRef(rule.key).split('.').first;
    Rule *first =
        firstWithName.try_emplace(dialect.str() + '/' + rule.name, &rule)
            .first->second;
    if (first->op != rule.op)
      first->servesSeveralOps = rule.servesSeveralOps = true;
  }
}

void RuleSet::collect() {
  if (numOpsCollected == context.getRegisteredOperations().size())
    return;
  patternStorage.clear();
  byPattern.clear();
  keys.clear();

  RewritePatternSet set(&context);
  for (Dialect *dialect : context.getLoadedDialects()) {
    size_t first = set.getNativePatterns().size();
    dialect->getCanonicalizationPatterns(set);
    namePatterns(set, first, dialect->getNamespace());
  }
  for (RegisteredOperationName op :
       llvm::to_vector(context.getRegisteredOperations())) {
    size_t first = set.getNativePatterns().size();
    op.getCanonicalizationPatterns(set, &context);
    namePatterns(set, first, op.getDialectNamespace());
  }
  markTemplates(patternStorage);
  frozen = FrozenRewritePatternSet(std::move(set));
  sorted.emplace(frozen).applyDefaultCostModel();
  numOpsCollected = context.getRegisteredOperations().size();
}

PatternApplicator &RuleSet::applicator() {
  collect();
  return *sorted;
}

const Rule &RuleSet::foldOf(OperationName name) {
  const Rule *&rule = byFoldedOp[name];
  if (!rule)
    rule = &foldStorage.emplace_back(foldRuleOf(name));
  return *rule;
}

std::vector<const Rule *> RuleSet::patternRules() {
  collect();
  auto rules = llvm::make_pointer_range(patternStorage);
  return {rules.begin(), rules.end()};
}

} // namespace foldfuzz
