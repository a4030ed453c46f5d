// tosa: resizing an image.
#include "lib/compat/Attributes.h"
#include "lib/semantics/Choices.h"
#include "lib/semantics/tosa/Tensors.h"

namespace foldfuzz::semantics {
namespace {

using namespace tosaspec;

/// A place between two pixels: `part` of `whole` of the way from one to the
/// next.
struct Between {
  Term pixels[2], part, whole;

  Term nearest() const {
    return ite(sge(part * 2, whole), pixels[1], pixels[0]);
  }
  Number weight(State &state, bool ofSecond, Type type) const {
    Type index = IntegerType::get(type.getContext(), part.width());
    Number share =
        castTo(state, {ofSecond ? part : whole - part, Term(), index}, type);
    if (!share.isFloat())
      return share;
    return share.with(
        (share.real() / castTo(state, {whole, Term(), index}, type).real())
            .bits);
  }
};

Number interpolate(State &state, const Tensor &input, Indices at,
                   const Between &y, const Between &x, Type type) {
  auto pixel = [&](bool row, bool column) {
    return castTo(state, input[{at[0], y.pixels[row], x.pixels[column], at[3]}],
                  type);
  };
  Number sum = Number::of(0, type);
  Term isOnPixel = (y.part == 0) & (x.part == 0), isFree = !isOnPixel;
  for (bool row : {false, true})
    for (bool column : {false, true}) {
      Number corner = pixel(row, column);
      if (corner.isFloat())
        isFree |=
            corner.poison | isNaN(corner.real()) | isInfinite(corner.real());
      Number term = times(state, corner, y.weight(state, row, type));
      sum = plus(state, sum, times(state, term, x.weight(state, column, type)));
    }
  if (!sum.isFloat())
    return sum;
  Val usual = merge(state, isOnPixel, pixel(false, false).val(), sum.val());
  return withEitherZero(state,
                        Number::of(freeIf(state, isFree, usual.scalar(),
                                          "the accuracy of an interpolation"),
                                   type));
}

std::optional<Val> resizeImage(State &state, tosa::ResizeOp op) {
  Tensor input(state, op.getInput());
  Terms scales = extents(state, op.getScale(), 4);
  Terms offsets = extents(state, op.getOffset(), 2);
  Terms borders = extents(state, op.getBorder(), 2), sizes(input.sizes());
  for (size_t i : {0, 1}) {
    const Term &up = scales[2 * i], &down = scales[2 * i + 1];
    Term &size = sizes[i + 1];
    Term travel = (size - 1) * up - offsets[i] + borders[i];
    state.undefinedIf(slt(up, 1) | sgt(up, 2048) | slt(down, 1) |
                          sge(down, up * 16) | slt(offsets[i], -up) |
                          sge(offsets[i], up * 16) | slt(borders[i], up * -16) |
                          sge(borders[i], up),
                      "a scale, offset or border is out of range");
    state.undefinedIf(sge(size, 16384) | slt(travel, 0) |
                          sge(travel, down * 16383) | (urem(travel, down) != 0),
                      "the scale does not fit the image");
    size = udiv(travel, down) + 1;
  }
  Type type = storageOf(op.getType());
  bool isNearest = compat::nameOfCase(op.getMode()) == "NEAREST_NEIGHBOR";
  // Interpolated integers are multiples of the scale, and need a wider type.
  state.undefinedIf(Term::boolean(isNearest || isa<FloatType>(type)
                                      ? type != input.type
                                      : type.getIntOrFloatBitWidth() <=
                                            input.type.getIntOrFloatBitWidth()),
                    "the specification has no such resizing");
  return tabulate(state, sizes, [=, &state](Indices at) {
    auto locate = [&](size_t i) {
      const Term &up = scales[2 * i], &down = scales[2 * i + 1];
      Term place = at[i + 1] * down + offsets[i];
      bool isUnit = identical(up, down) && offsets[i].isFalse();
      Term pixel = isUnit ? at[i + 1] : floorDiv(place, up);
      Term last = input.size(i + 1) - 1;
      return Between{{smin(smax(pixel, 0), last), smin(pixel + 1, last)},
                     isUnit ? up.like(0) : floorMod(place, up),
                     up};
    };
    Between y = locate(0), x = locate(1);
    return isNearest ? input[{at[0], y.nearest(), x.nearest(), at[3]}]
                     : interpolate(state, input, at, y, x, type);
  });
}

} // namespace

void addTosaResize(Registry &r) {
  add<tosa::ResizeOp>(r, {Numbers, {4}}, resizeImage);
}

} // namespace foldfuzz::semantics
