// Picks the ops of a program that can be built again somewhere else.
#include "generators/examples/Examples.h"

#include "generators/core/Dialects.h"
#include "generators/core/Recipe.h"
#include "lib/edit/Ops.h"
#include "lib/edit/Properties.h"
#include "lib/pipeline/ForeignDialects.h"

#include "mlir/IR/SymbolTable.h"

namespace foldfuzz {

constexpr size_t mostExamplesOfAnOp = 32;
constexpr size_t mostValuesOfAnAttribute = 32;
constexpr size_t mostTypes = 256;

static bool lacksRecipes(StringRef dialect) {
  return dialect != "builtin" && dialect != "ub" &&
         llvm::none_of(allRecipes(), [&](const DialectRecipes &known) {
           return !known.isOptIn && known.name == dialect;
         });
}

/// Constants are built for their users, and terminators with their regions.
static bool standsAlone(OperationName name) {
  return !name.hasTrait<OpTrait::ConstantLike>() &&
         !name.hasTrait<OpTrait::IsTerminator>() &&
         !name.hasInterface<SymbolOpInterface>();
}

/// Whether each symbol that `root` names is a mere declaration, such as a grid
/// of devices, which can be copied along with it.
static bool namesOnlyDeclarations(Operation *root) {
  return allOps(root, [](Operation *op) {
    auto check = [&](SymbolRefAttr name) {
      Operation *symbol = SymbolTable::lookupNearestSymbolFrom(op, name);
      return symbol && isa<FlatSymbolRefAttr>(name) &&
                     symbol->getNumRegions() == 0
                 ? WalkResult::advance()
                 : WalkResult::interrupt();
    };
    return !allAttributesOf(op).walk(check).wasInterrupted();
  });
}

static bool isExample(Operation *op) {
  // It has no traits to ask, but a terminator comes last, and a symbol is
  // named.
  if (isForeign(op))
    return op->getNextNode() &&
           !op->hasAttr(SymbolTable::getSymbolAttrName()) &&
           namesOnlyDeclarations(op);
  return op->isRegistered() &&
         lacksRecipes(op->getName().getDialectNamespace()) &&
         standsAlone(op->getName()) && namesOnlyDeclarations(op);
}

bool Examples::hasExample(ModuleOp module) {
  return llvm::any_of(opsUnder(module), isExample);
}

/// Whether the two would serve as the same example.
static bool areAlike(Operation *a, Operation *b) {
  auto constantOf = [](Value value) -> Attribute {
    Operation *op = value.getDefiningOp();
    return op && op->hasTrait<OpTrait::ConstantLike>() ? op->getAttrDictionary()
                                                       : nullptr;
  };
  return a->getNumRegions() == 0 &&
         a->getOperandTypes() == b->getOperandTypes() &&
         a->getResultTypes() == b->getResultTypes() &&
         allAttributesOf(a) == allAttributesOf(b) &&
         llvm::equal(llvm::map_range(a->getOperands(), constantOf),
                     llvm::map_range(b->getOperands(), constantOf));
}

bool Examples::addExample(Operation *op) {
  StringRef name = op->getName().getDialectNamespace();
  auto [entry, isNew] = byDialect.try_emplace(name);
  DialectExamples &dialect = entry->second;
  if (isNew)
    for (OperationName other : opsOfDialect(*op->getContext(), name))
      if (standsAlone(other) && other.hasTrait<OpTrait::ZeroRegions>() &&
          other.hasTrait<OpTrait::ZeroSuccessors>() &&
          !other.hasInterface<SymbolUserOpInterface>())
        dialect.unseen.push_back(other);
  llvm::erase(dialect.unseen, op->getName());

  for (NamedAttribute attribute : attributesOf(op))
    if (SetVector<Attribute> &values = dialect.attributes[attribute.getName()];
        values.size() < mostValuesOfAnAttribute)
      values.insert(attribute.getValue());
  SmallVector<Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  for (Type type : types) {
    if (dialect.types.size() < mostTypes)
      dialect.types.insert(type);
    if (auto tensor = dyn_cast<RankedTensorType>(type);
        tensor && tensor.getEncoding())
      seenEncodings.insert(tensor.getEncoding());
  }

  SmallVector<Operation *> &examples = dialect.byOp[op->getName()];
  if (examples.size() == mostExamplesOfAnOp ||
      llvm::any_of(examples,
                   [&](Operation *other) { return areAlike(op, other); }))
    return false;
  examples.push_back(op);
  return true;
}

void Examples::add(OwningOpRef<ModuleOp> module) {
  ++numWithExamples;
  addShipped(std::move(module));
}

void Examples::addShipped(OwningOpRef<ModuleOp> module) {
  bool isNeeded = false;
  for (Operation *op : opsUnder(*module))
    if (isExample(op))
      isNeeded |= addExample(op);
  if (isNeeded)
    modules.push_back(std::move(module));
}

} // namespace foldfuzz
