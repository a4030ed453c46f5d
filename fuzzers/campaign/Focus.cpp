#include "fuzzers/campaign/Focus.h"

#include "lib/agent/RemoteOptimizer.h"

namespace foldfuzz {

bool Focus::covers(const Finding &finding) const {
  return covers(finding.rule, finding.op) ||
         (!finding.pattern.empty() && covers(finding.pattern, finding.op)) ||
         llvm::is_contained(finding.cycle, rule);
}

bool isInFocus(ArrayRef<Focus> focuses, const Finding &finding) {
  return llvm::any_of(
      focuses, [&](const Focus &focus) { return focus.covers(finding); });
}

static auto isOpOf(MLIRContext &context) {
  return [&](StringRef op) {
    return RegisteredOperationName::lookup(op, &context).has_value();
  };
}

static std::optional<Focus> findFocus(function_ref<bool(StringRef)> isOp,
                                      ArrayRef<const Rule *> patterns,
                                      StringRef name, bool takesForeignOps) {
  StringRef op = name;
  bool isFold = op.consume_back("::fold") || op.consume_back("/fold");
  if (isFold)
    op = op.split('/').first;
  if (isOp(op) || (takesForeignOps && op.contains('.') && !op.contains('/')))
    return Focus{name.str(),
                 op.str(),
                 isFold ? op.str() + "::fold" : "",
                 {op.str()},
                 {op.split('.').first.str()}};
  if (name == "driver")
    return Focus{name.str(), "", name.str()};

  auto [prefix, rule] =
      name.contains('/') ? name.split('/') : std::pair(StringRef(), name);
  Focus focus{name.str(), isOp(prefix) ? prefix.str() : ""};
  for (const Rule *pattern : patterns) {
    bool fitsOp = prefix.empty() || pattern->op == prefix ||
                  (pattern->op.empty() && isOp(prefix));
    if (pattern->key != name && !(fitsOp && pattern->name == rule))
      continue;
    focus.rule = pattern->name;
    focus.dialects.push_back(pattern->dialect.str());
    const std::string &root = pattern->op.empty() ? focus.op : pattern->op;
    if (!root.empty() && !llvm::is_contained(focus.roots, root))
      focus.roots.push_back(root);
  }
  return focus.rule.empty() ? std::nullopt : std::optional(focus);
}

static std::string nearestName(MLIRContext &context,
                               ArrayRef<const Rule *> patterns,
                               StringRef name) {
  std::vector<StringRef> known;
  for (const Rule *pattern : patterns)
    llvm::append_values(known, pattern->name, pattern->key);
  for (RegisteredOperationName op : context.getRegisteredOperations())
    known.push_back(op.getStringRef());
  auto distance = [&](StringRef other) {
    return name.edit_distance_insensitive(other, true, 4);
  };
  StringRef nearest = std::ranges::min(known, {}, distance);
  return distance(nearest) <= 3 ? nearest.str() : "";
}

static Error unknownName(MLIRContext &context, ArrayRef<const Rule *> patterns,
                         StringRef name) {
  std::string nearest = nearestName(context, patterns, name);
  return makeError("there is no op or rule '" + name + "'; " +
                   (nearest.empty() ? "'foldfuzz coverage' lists the rules"
                                    : "did you mean '" + nearest + "'?"));
}

/// Loads the dialects that have a rule of this name, which no loaded one has.
/// Loading all would add their patterns to the campaign.
static Error loadDialectsOf(MLIRContext &context, StringRef name) {
  MLIRContext everything(context.getDialectRegistry(),
                         MLIRContext::Threading::DISABLED);
  everything.loadAllAvailableDialects();
  RuleSet rules(everything);
  std::vector<const Rule *> patterns = rules.patternRules();
  if (auto focus = findFocus(isOpOf(everything), patterns, name,
                             /*takesForeignOps=*/false)) {
    for (StringRef dialect : focus->dialects)
      context.getOrLoadDialect(dialect);
    return Error::success();
  }
  return unknownName(everything, patterns, name);
}

static Expected<Focus> findInAgent(MLIRContext &context, StringRef name,
                                   const OptProgram &program) {
  agent::RemoteOptimizer remote(context, program.agent);
  // The dialects that are not loaded may have a pattern of the same name.
  std::optional<Focus> focus;
  auto isOp = [&](StringRef op) {
    return program.agent->greeting.ops.contains(op);
  };
  for (const auto &patterns : {remote.patterns(), remote.allPatterns().vec()})
    if (!focus)
      focus = findFocus(isOp, patterns, name, /*takesForeignOps=*/false);
  if (!focus)
    return unknownName(context, remote.allPatterns(), name);
  for (StringRef dialect : focus->dialects)
    context.getOrLoadDialect(dialect);
  return *focus;
}

Expected<std::vector<Focus>>
findFocuses(MLIRContext &context, ArrayRef<std::string> names,
            const std::optional<OptProgram> &program, bool takesForeignOps) {
  if (names.size() > mostFocuses)
    return makeError("at most " + Twine(mostFocuses) + " names may be given");
  for (StringRef name : names)
    context.getOrLoadDialect(name.split('.').first);
  RuleSet rules(context);
  std::vector<Focus> focuses;
  for (StringRef name : SetVector<StringRef>(names.begin(), names.end())) {
    if (program && program->agent) {
      focuses.push_back(TRY(findInAgent(context, name, *program)));
      continue;
    }
    auto find = [&] {
      return findFocus(isOpOf(context), rules.patternRules(), name,
                       takesForeignOps);
    };
    if (!find())
      TRY(loadDialectsOf(context, name));
    std::optional<Focus> focus = find();
    if (!focus)
      return makeError("no loaded dialect has the rule '" + name + "'");
    focuses.push_back(*focus);
  }
  return focuses;
}

} // namespace foldfuzz
