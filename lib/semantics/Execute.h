// Runs a function on given arguments.
#pragma once

#include "lib/semantics/State.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

#include <string>

namespace foldfuzz::semantics {

struct Execution {
  enum class Status : uint8_t {
    Defined,
    /// Undefined, a case that is assumed away, or a run that does not return.
    Undefined,
    /// The run met an op without semantics, or a limit.
    Unknown,
  };
  Status status = Status::Unknown;
  /// Why the status is not Defined.
  std::string reason;
  /// As `attributeOf` gives them: null for one that holds poison.
  SmallVector<Attribute> results;
  /// The results for a person, as `describe` gives them.
  SmallVector<std::string> texts;
  /// The arguments after the run, which differ only for memrefs.
  SmallVector<Attribute> arguments;
  /// A free choice was made, so other results are right too.
  bool chose = false;
  /// A function without a promised accuracy was used.
  bool approximated = false;
};

/// Each argument is a constant as `valueOf` reads it. A memref is given as a
/// tensor of its elements, and its dynamic strides are those of row-major
/// order. Whatever else is free, such as a global, is zero.
Execution execute(FunctionOpInterface function, ArrayRef<Attribute> arguments,
                  const RunOptions &options = {}, unsigned vscale = 1);

} // namespace foldfuzz::semantics
