#include "lib/tracing/FencedConstants.h"

#include "lib/tracing/OpModel.h"

#include "mlir/IR/OpDefinition.h"
#include "llvm/Support/Process.h"

#include <sys/mman.h>

namespace foldfuzz {

namespace {

struct ConstantKind {
  StringLiteral attribute, op;
  Overread overread;
};

} // namespace

constexpr ConstantKind constantKinds[] = {
    {"ub.poison", "ub.poison", Overread::Poison},
    {"llvm.undef", "llvm.mlir.undef", Overread::OfLLVM},
    {"llvm.poison", "llvm.mlir.poison", Overread::OfLLVM},
    {"llvm.zero", "llvm.mlir.zero", Overread::OfLLVM}};

/// Null if it is not loaded, or has gained parameters, which a copy would lack.
static Attribute singletonOf(StringRef name, MLIRContext &context) {
  auto kind = AbstractAttribute::lookup(name, &context);
  StorageUniquer &uniquer = context.getAttributeUniquer();
  if (!kind || !uniquer.isSingletonStorageInitialized(kind->get().getTypeID()))
    return {};
  return uniquer.get<AttributeStorage>(kind->get().getTypeID());
}

/// Each kind has a page for its copy, and then one that cannot be read.
static char *fenceOf(size_t kind, const llvm::sys::OwningMemoryBlock &pages) {
  return static_cast<char *>(pages.base()) +
         (2 * kind + 1) * llvm::sys::Process::getPageSizeEstimate();
}

FencedConstants::FencedConstants(MLIRContext &context)
    : context(context), all(std::size(constantKinds)) {
  size_t page = llvm::sys::Process::getPageSizeEstimate();
  // LLVM's own function cannot map what is not to be read.
  size_t size = 2 * page * all.size();
  void *start =
      mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  pages = llvm::sys::OwningMemoryBlock({start, size});
  for (size_t kind = 0; kind < all.size(); ++kind)
    if (start == MAP_FAILED ||
        mprotect(fenceOf(kind, pages) - page, page, PROT_READ | PROT_WRITE))
      llvm::report_bad_alloc_error("cannot map a few pages");
}

Attribute FencedConstants::fence(Attribute constant) const {
  for (auto [real, copy] : all)
    if (constant == real)
      return copy;
  return constant;
}

Attribute FencedConstants::unfence(Attribute constant) const {
  for (auto [real, copy] : all)
    if (constant == copy)
      return real;
  return constant;
}

Overread FencedConstants::overreadAt(const void *address) const {
  for (auto [index, kind] : llvm::enumerate(constantKinds))
    if (reinterpret_cast<uintptr_t>(address) -
            reinterpret_cast<uintptr_t>(fenceOf(index, pages)) <
        llvm::sys::Process::getPageSizeEstimate())
      return kind.overread;
  return Overread::None;
}

static const FencedConstants &ownerOf(const ModelTable &table) {
  return *static_cast<const FencedConstants *>(table.owner());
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

FencedConstants::Scope::Scope(FencedConstants &constants) {
  for (auto [index, kind, fenced] :
       llvm::enumerate(constantKinds, constants.all)) {
    if (!fenced.real) {
      fenced.real = singletonOf(kind.attribute, constants.context);
      if (!fenced.real)
        continue;
      fenced.copy =
          new (fenceOf(index, constants.pages) - sizeof(AttributeStorage))
              AttributeStorage(*fenced.real.getImpl());
    }
    ModelTable &table = *tables.emplace_back(std::make_unique<ModelTable>(
        OperationName(kind.op, &constants.context), &constants));
    table.replace(&OpModel::foldHook, foldToCopy);
    // The ops of llvm hold no attribute.
    if (kind.overread == Overread::Poison)
      table.replace(&OpModel::initProperties, holdReal);
  }
}

FencedConstants::Scope::~Scope() {
  for (const std::unique_ptr<ModelTable> &table : tables)
    table->restore();
}

} // namespace foldfuzz
