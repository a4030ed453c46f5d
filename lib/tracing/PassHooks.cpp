#include "lib/tracing/PassHooks.h"

#include "mlir/IR/Action.h"

namespace foldfuzz {

PassHooks::~PassHooks() {
  for (auto &[model, table] : tables)
    table.restore();
}

void PassHooks::tell(PassListener *next) {
  listener = next;
  visited = nullptr;
  if (!listener)
    return context.registerActionHandler(nullptr);
  context.registerActionHandler(std::bind_front(&PassHooks::handle, this));
}

/// A constant is left alone, since its folder is how matchers read its value.
void PassHooks::hookNewOps() {
  ArrayRef<RegisteredOperationName> names = context.getRegisteredOperations();
  if (std::exchange(numHooked, names.size()) == names.size())
    return;
  for (OperationName name : names)
    if (!name.hasTrait<OpTrait::ConstantLike>())
      tables.try_emplace(name.getAsOpaquePointer(), name, this)
          .first->second.replace(&OpModel::foldHook, fold);
}

LogicalResult PassHooks::fold(OpModel *model, Operation *op,
                              ArrayRef<Attribute> constants,
                              SmallVectorImpl<OpFoldResult> &results) {
  const ModelTable &table = ModelTable::of(model);
  auto perform = [&] {
    return table.originalOf(&OpModel::foldHook)(model, op, constants, results);
  };
  PassHooks &hooks = *static_cast<PassHooks *>(table.owner());
  if (!hooks.listener)
    return perform();
  auto [entry, isNew] = hooks.folds.try_emplace(model);
  if (isNew)
    entry->second = foldRuleOf(op->getName());
  hooks.visited = nullptr;
  if (hooks.isSkipped(entry->second))
    return failure();
  return hooks.listener->onFold(entry->second, op, results, perform);
}

const Rule &PassHooks::patternOf(const tracing::Action &action, Operation *op) {
  SmallString<200> text;
  llvm::raw_svector_ostream os(text);
  action.print(os);
  size_t start = text.find("pattern: ") + strlen("pattern: "),
         end = text.size();
  if (std::exchange(visited, op) != op)
    numUnnamed = 0;
  if (start == end)
    os << "pattern#" << numUnnamed++;
  StringRef opName = op->getName().getStringRef();
  size_t length = text.size() - start;
  os << opName;

  auto [entry, isNew] = patterns.try_emplace(text.substr(start));
  if (isNew) {
    std::string name = shortPatternName(text.substr(start, length));
    entry->second =
        makeRule(Rule::Sort::Pattern, name, opName, opName.str() + '/' + name);
    entry->second.debugName = text.slice(start, end);
  }
  // The action's only member is its pattern. Names and numbers recur in passes.
  static_assert(sizeof(ApplyPatternAction) ==
                sizeof(tracing::Action) + sizeof(const Pattern *));
  const char *member = reinterpret_cast<const char *>(&action) + sizeof(action);
  entry->second.code =
      codeOf(**reinterpret_cast<const Pattern *const *>(member));
  return entry->second;
}

void PassHooks::handle(function_ref<void()> perform,
                       const tracing::Action &action) {
  using Stretch = PassListener::Stretch;
  if (action.getActionID() == TypeID::get<ApplyPatternAction>()) {
    auto *op = cast<Operation *>(action.getContextIRUnits().front());
    if (const Rule &rule = patternOf(action, op); !isSkipped(rule))
      listener->onPattern(rule, op, perform);
    return;
  }
  // A pass is announced after its dialects have been loaded.
  hookNewOps();
  // No header declares the types of these actions.
  StringRef tag = action.getTag();
  listener->onStretch(tag == "GreedyPatternRewriteIteration"
                          ? Stretch::GreedyScan
                      : tag == "apply-conversion" ? Stretch::Conversion
                                                  : Stretch::Other,
                      perform);
}

} // namespace foldfuzz
