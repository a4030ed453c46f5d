// Names from LLVM and MLIR that the whole project uses unqualified.
#pragma once

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace foldfuzz {

using namespace mlir;
using llvm::Error;
using llvm::Expected;

/// An error that is only its message. The message names the cause.
inline Error makeError(const Twine &message) {
  return llvm::createStringError(message);
}

/// The value of an Expected, or nothing of an Error. If there is an error, the
/// enclosing function returns it.
#define TRY(...)                                                               \
  ({                                                                           \
    auto tried = ::foldfuzz::asExpected(__VA_ARGS__);                          \
    if (!tried)                                                                \
      return tried.takeError();                                                \
    std::move(*tried);                                                         \
  })

template <typename T>
Expected<T> asExpected(Expected<T> result) {
  return result;
}
inline Expected<bool> asExpected(Error error) {
  return error ? Expected<bool>(std::move(error)) : true;
}

/// `result`, with `prefix` before the message of its error.
auto withPrefix(const Twine &prefix, auto result) {
  auto expected = asExpected(std::move(result));
  if (!expected)
    expected = makeError(prefix + llvm::toString(expected.takeError()));
  return expected;
}

} // namespace foldfuzz
