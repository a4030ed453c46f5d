// The text of a program that calls a function and prints what it gives.
#pragma once

#include "test/unit/jit/Cases.h"

#include <string>

namespace foldfuzz::jit {

/// Writes `@entry`. Each call prints one integer a line, and then a comma.
class Harness {
public:
  /// Calls `@f`, and prints the bits of its results and then of its memref
  /// arguments. `results` and `after` hold what those should be. Returns the
  /// scalars that should be printed. With both empty, only `@f` prints.
  SmallVector<TypedAttr> call(FunctionType type, ArrayRef<Attribute> arguments,
                              ArrayRef<Attribute> results,
                              ArrayRef<Attribute> after);

  std::string programFor(const Case &subject) const;

private:
  std::string define(const Twine &op);
  std::string index(int64_t value);
  std::string subscript(ArrayRef<int64_t> shape, int64_t position,
                        bool isStatic);
  std::string make(Type type, Attribute value);
  std::string makeMemRef(BaseMemRefType type, DenseElementsAttr contents);
  void print(std::string name, Type type, Attribute value);
  void printShaped(std::string name, ShapedType type, DenseElementsAttr value);

  std::string body;
  unsigned names = 0;
  SmallVector<TypedAttr> printed;
};

} // namespace foldfuzz::jit
