#include "lib/tracing/FencedPoison.h"

#include "lib/tracing/OpModel.h"

#include "mlir/IR/OpDefinition.h"
#include "llvm/Support/Process.h"

namespace foldfuzz {

using llvm::sys::Memory;

/// Of both the attribute and the op.
constexpr StringLiteral poisonName = "ub.poison";

/// Null if it has gained parameters, which a copy would lack.
static Attribute poisonOf(MLIRContext &context) {
  auto kind = AbstractAttribute::lookup(poisonName, &context);
  StorageUniquer &uniquer = context.getAttributeUniquer();
  if (!kind || !uniquer.isSingletonStorageInitialized(kind->get().getTypeID()))
    return {};
  return uniquer.get<AttributeStorage>(kind->get().getTypeID());
}

FencedPoison::FencedPoison(MLIRContext &context) : real(poisonOf(context)) {
  if (!real)
    return;
  size_t page = llvm::sys::Process::getPageSizeEstimate();
  std::error_code error;
  pages = llvm::sys::OwningMemoryBlock(
      Memory::allocateMappedMemory(2 * page, nullptr, /*Flags=*/0, error));
  if (error || Memory::protectMappedMemory({pages.base(), page},
                                           Memory::MF_READ | Memory::MF_WRITE))
    llvm::report_bad_alloc_error("cannot map two pages");
  char *end = static_cast<char *>(pages.base()) + page;
  copy = new (end - sizeof(AttributeStorage)) AttributeStorage(*real.getImpl());
}

bool FencedPoison::isBehindFence(const void *address) const {
  auto distance = reinterpret_cast<uintptr_t>(address) -
                  reinterpret_cast<uintptr_t>(copy.getImpl()) -
                  sizeof(AttributeStorage);
  return distance < pages.allocatedSize() / 2;
}

static const FencedPoison &ownerOf(const ModelTable &table) {
  return *static_cast<const FencedPoison *>(table.owner());
}

static LogicalResult foldToCopy(OpModel *model, Operation *op,
                                ArrayRef<Attribute> constants,
                                SmallVectorImpl<OpFoldResult> &results) {
  const ModelTable &table = ModelTable::of(model);
  LogicalResult folded =
      table.originalOf(&OpModel::foldHook)(model, op, constants, results);
  for (OpFoldResult &result : results)
    if (auto constant = dyn_cast_if_present<Attribute>(result))
      result = ownerOf(table).fence(constant);
  return folded;
}

/// Two ops would differ if one held the copy. Their properties start with the
/// attribute.
static void holdReal(OpModel *model, OperationName name,
                     OpaqueProperties properties, OpaqueProperties given) {
  const ModelTable &table = ModelTable::of(model);
  table.originalOf (&OpModel::initProperties)(model, name, properties, given);
  Attribute &value = *properties.as<Attribute *>();
  value = ownerOf(table).unfence(value);
}

FencedPoison::Scope::Scope(const FencedPoison *poison) {
  if (!poison || !poison->real)
    return;
  table = std::make_unique<ModelTable>(
      OperationName(poisonName, poison->real.getContext()),
      const_cast<FencedPoison *>(poison));
  table->replace(&OpModel::foldHook, foldToCopy);
  table->replace(&OpModel::initProperties, holdReal);
}

FencedPoison::Scope::~Scope() {
  if (table)
    table->restore();
}

} // namespace foldfuzz
