#include "oracles/refinement/ShapeHash.h"

#include "lib/edit/Symbols.h"
#include "lib/support/IR.h"
#include "lib/support/Random.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz {

Attribute layoutAround(Operation *op) {
  while (auto module = op->getParentOfType<ModuleOp>()) {
    if (Attribute layout = module.getDataLayoutSpec())
      return layout;
    op = module;
  }
  return {};
}

template <typename T>
static uint64_t hashBytes(ArrayRef<T> data) {
  return llvm::xxh3_64bits(StringRef(
      reinterpret_cast<const char *>(data.data()), data.size() * sizeof(T)));
}

uint64_t StableHashes::of(Type type) {
  auto [entry, isNew] = known.try_emplace(type.getAsOpaquePointer());
  if (isNew)
    entry->second = llvm::xxh3_64bits(textOf(type));
  return entry->second;
}

uint64_t StableHashes::of(Attribute attribute) {
  if (!attribute)
    return 0;
  if (auto entry = known.find(attribute.getAsOpaquePointer());
      entry != known.end())
    return entry->second;

  // The common kinds are spared the printer.
  uint64_t hash = llvm::xxh3_64bits(attribute.getAbstractAttribute().getName());
  if (auto dictionary = dyn_cast<DictionaryAttr>(attribute)) {
    for (NamedAttribute field : dictionary)
      hash = mix(mix(hash, of(field.getName())), of(field.getValue()));
  } else if (auto integer = dyn_cast<IntegerAttr>(attribute)) {
    APInt value = integer.getValue();
    hash = mix(mix(hash, of(integer.getType())),
               hashBytes(ArrayRef(value.getRawData(), value.getNumWords())));
  } else if (auto array = dyn_cast<DenseArrayAttr>(attribute)) {
    hash = mix(mix(hash, of(array.getElementType())),
               hashBytes(array.getRawData()));
  } else if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(attribute)) {
    hash = mix(mix(hash + dense.isSplat(), of(dense.getType())),
               hashBytes(dense.getRawData()));
  } else if (auto resource = dyn_cast<DenseResourceElementsAttr>(attribute)) {
    hash = mix(llvm::xxh3_64bits(textOf(attribute)),
               hashBytes(resource.getData()));
  } else {
    hash = llvm::xxh3_64bits(textOf(attribute));
  }
  return known[attribute.getAsOpaquePointer()] = hash;
}

uint64_t StableHashes::of(Operation *op) {
  uint64_t hash =
      mix(of(op->getName().getIdentifier()), of(op->getRawDictionaryAttrs()));
  if (op->getPropertiesStorage())
    hash = mix(hash, of(op->getPropertiesAsAttribute()));
  return mix(mix(hash, op->getNumOperands()), op->getNumResults());
}

unsigned ShapeHasher::numberOf(const void *entity) {
  return numbers.try_emplace(entity, numbers.size()).first->second;
}

void ShapeHasher::add(uint64_t word) { hash = mix(hash, word); }

void ShapeHasher::add(Value value) {
  add(numberOf(value.getAsOpaquePointer()) + hashes.of(value.getType()));
}

void ShapeHasher::alias(Value value, Value same) {
  unsigned number = numberOf(same.getAsOpaquePointer());
  numbers[value.getAsOpaquePointer()] = number;
}

void ShapeHasher::add(Operation *op) {
  add(hashes.of(op));
  for (Value operand : op->getOperands())
    add(operand);
  for (Value result : op->getResults())
    add(result);
  for (Block *successor : op->getSuccessors())
    add(numberOf(successor));
  for (Region &region : op->getRegions()) {
    for (Block &block : region) {
      add(numberOf(&block));
      for (Value argument : block.getArguments())
        add(argument);
      for (Operation &nested : block)
        add(&nested);
    }
    add(~uint64_t(0));
  }
  if (!isa<SymbolUserOpInterface>(op))
    return;
  forEachSymbolOf(op, [&](Operation *symbol) {
    bool isNew = !numbers.contains(symbol);
    add(numberOf(symbol));
    if (isNew)
      add(symbol);
  });
}

} // namespace foldfuzz
