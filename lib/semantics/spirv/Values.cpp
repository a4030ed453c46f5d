// A vector is an array, and every other composite is a tuple.
#include "lib/semantics/spirv/Values.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVTypes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace foldfuzz::semantics {
namespace spv {

static bool isTuple(Type type) {
  return isa<spirv::ArrayType, spirv::MatrixType, spirv::StructType>(type);
}

unsigned numMembers(Type type) {
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.getNumElements();
  return isTuple(type) ? cast<spirv::CompositeType>(type).getNumElements() : 0;
}

Type memberType(Type composite, unsigned position) {
  if (auto vector = dyn_cast<VectorType>(composite))
    return vector.getElementType();
  return cast<spirv::CompositeType>(composite).getElementType(position);
}

uint64_t numScalars(Type type) {
  if (auto record = dyn_cast<spirv::StructType>(type)) {
    uint64_t count = 0;
    for (Type member : record.getElementTypes())
      count = llvm::SaturatingAdd(count, numScalars(member));
    // An empty struct takes room too, so that a count bounds the work.
    return std::max<uint64_t>(count, 1);
  }
  uint64_t count = numMembers(type);
  return count
             ? llvm::SaturatingMultiply(count, numScalars(memberType(type, 0)))
             : 1;
}

bool isModelled(Type type) {
  constexpr uint64_t maxScalars = 1024;
  if (type.isIntOrFloat() || isa<spirv::PointerType>(type))
    return true;
  auto vector = dyn_cast<VectorType>(type);
  if (vector ? vector.getRank() != 1 || vector.isScalable() : !isTuple(type))
    return false;
  if (numScalars(type) > maxScalars)
    return false;
  auto record = dyn_cast<spirv::StructType>(type);
  return record ? llvm::all_of(record.getElementTypes(), isModelled)
                : isModelled(memberType(type, 0));
}

bool isDecorated(Operation *op) {
  static const llvm::StringSet<> names = [] {
    llvm::StringSet<> all;
    for (uint32_t i = 0; i <= spirv::getMaxEnumValForDecoration(); ++i)
      if (auto decoration = spirv::symbolizeDecoration(i))
        all.insert(llvm::convertToSnakeFromCamelCase(
            spirv::stringifyDecoration(*decoration)));
    return all;
  }();
  return llvm::any_of(op->getDiscardableAttrs(), [](NamedAttribute attribute) {
    return names.contains(attribute.getName());
  });
}

Vals membersOf(State &state, const Val &value) {
  if (!value.isArray())
    return value.isTuple() ? Vals(value.parts()) : Vals{value};
  Vals lanes;
  for (int64_t i = 0; i < *value.array().size(0).asInt(); ++i)
    lanes.push_back(value.array().at(state.index(i)));
  return lanes;
}

Val compose(State &state, Type composite, ArrayRef<Val> members) {
  if (isTuple(composite))
    return Val::tuple(members);
  return Array::fromElements(state, memberType(composite, 0),
                             state.index(std::ssize(members)), members.vec());
}

void forEachScalar(State &state, const Val &value, Type type,
                   function_ref<void(const Scalar &, Type)> visit) {
  if (value.isScalar())
    return visit(value.scalar(), type);
  for (auto [i, member] : llvm::enumerate(membersOf(state, value)))
    forEachScalar(state, member, memberType(type, i), visit);
}

Val assemble(State &state, Type type, function_ref<Val(Type)> next) {
  if (!isTuple(type) && !isa<VectorType>(type))
    return next(type);
  Vals members;
  for (unsigned i = 0; i < numMembers(type); ++i)
    members.push_back(assemble(state, memberType(type, i), next));
  return compose(state, type, members);
}

static SmallVector<Type> partsOf(Type type) {
  if (!isModelled(type))
    return {IntegerType::get(type.getContext(), 64)};
  return llvm::map_to_vector(llvm::seq(numMembers(type)),
                             [&](unsigned i) { return memberType(type, i); });
}

} // namespace spv

void addSPIRVTypes(Registry &r) {
  r.addType<spirv::ArrayType>(spv::partsOf);
  r.addType<spirv::MatrixType>(spv::partsOf);
  r.addType<spirv::StructType>(spv::partsOf);
}

} // namespace foldfuzz::semantics
