// What the recipes of `tosa` share: its types, constants and operands.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz::tosarecipes {

/// Sets of element types, to be joined with `|`.
enum Elements : uint8_t {
  Bools = 1,
  /// Signless, of more than one bit.
  Ints = 2,
  /// Unsigned or quantized.
  OtherInts = 4,
  Reals = 8,
  Numbers = Ints | OtherInts | Reals,
  AnyElements = Bools | Numbers,
};
constexpr Elements operator|(Elements a, Elements b) {
  return Elements(+a | +b);
}

Type drawElement(BuildContext &ctx, Elements elements);
Type elementOf(Value tensor);
/// An element type, or what stores it if it is quantized.
Type storageOf(Type element);

/// Sizes of at least `minRank`, none of them zero.
Sizes drawFilledSizes(BuildContext &ctx, unsigned minRank = 0);

/// A tensor from the pool or new, whose rank is between the two given.
Value someOperand(BuildContext &ctx, Elements elements, unsigned minRank = 0,
                  unsigned maxRank = 6);
/// The same with this element type and these run-time sizes.
Value operandOf(BuildContext &ctx, Type element, ArrayRef<int64_t> sizes);
/// The same with a static shape, for verifiers that cannot do without.
Value staticOperandOf(BuildContext &ctx, Type element, ArrayRef<int64_t> sizes);

/// An edge value of what stores `element`: often an identity, or an end of the
/// range.
TypedAttr drawNumber(BuildContext &ctx, Type element);
/// `number` as what stores `element`.
TypedAttr numberOf(Type element, int64_t number);
/// A constant of `tosa` or of `arith`, of one number or of one for each place.
Value constantOf(BuildContext &ctx, Type element, ArrayRef<int64_t> sizes,
                 ArrayRef<Attribute> numbers);
/// A tensor of one element, such as a shift: mostly a constant.
Value parameter(BuildContext &ctx, TypedAttr number);
/// A number that may be the zero point of `element`.
TypedAttr drawZeroPoint(BuildContext &ctx, Type element);

Value constantShape(BuildContext &ctx, ArrayRef<int64_t> extents);
/// The same, or at times ops that compute it.
Value shapeOf(BuildContext &ctx, ArrayRef<int64_t> extents);

NamedAttribute drawNanMode(BuildContext &ctx);
NamedAttribute resizeMode(BuildContext &ctx, bool interpolates);
NamedAttribute roundingMode(BuildContext &ctx, bool roundsTwice);

/// Builds the op `name`, whose result has this element type and these run-time
/// sizes. Its type mostly says as much as that of an operand.
Value emit(BuildContext &ctx, StringRef name, ValueRange operands, Type element,
           ArrayRef<int64_t> sizes, ArrayRef<NamedAttribute> attributes = {});

/// `padding` has the numbers before and after each dimension.
Value emitPad(BuildContext &ctx, Value input, ArrayRef<int64_t> padding,
              Value filler);

void addElementwise(RecipeTable &table);
void addLayout(RecipeTable &table);
void addReductions(RecipeTable &table);

} // namespace foldfuzz::tosarecipes
