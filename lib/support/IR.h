// Making contexts, and moving between IR and its text.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/OwningOpRef.h"

#include <memory>
#include <string>

namespace foldfuzz {

/// Every upstream dialect, with its extensions and external models.
void registerUpstreamDialects(DialectRegistry &registry);

/// A context without threads, so that it survives `fork`. The dialects that
/// the generators use are loaded, and diagnostics that nobody asks for are
/// dropped.
std::unique_ptr<MLIRContext> makeContext(const DialectRegistry &registry);
/// The same, over the upstream dialects.
std::unique_ptr<MLIRContext> makeContext();
/// A context that knows only functions and what makes constants, and so reads
/// the generic form of nearly any MLIR: other ops, types and attributes are
/// opaque.
std::unique_ptr<MLIRContext> makeOpaqueContext();

/// The first error of the parser or the verifier. It reads
/// "name:line:column: error: diagnostic".
struct ParseError : llvm::ErrorInfo<ParseError> {
  static inline char ID; // NOLINT(readability-identifier-naming)
  std::string name;
  /// 0 if the error has no place in the text.
  unsigned line = 0, column = 0;
  std::string diagnostic;

  void log(raw_ostream &os) const override;
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }
};
/// What an error of parseModule holds. Nothing for success.
std::optional<ParseError> asParseError(Error error);

/// Parses and verifies text or bytecode. `firstLine` is the line of the file
/// that `text` starts on.
Expected<OwningOpRef<ModuleOp>> parseModule(MLIRContext &context,
                                            StringRef text,
                                            StringRef name = "input",
                                            unsigned firstLine = 1);

/// The same, but null in place of an error.
OwningOpRef<ModuleOp> tryParse(MLIRContext &context, StringRef text);

/// The custom form of valid IR. A plain module is printed as its contents.
std::string printIR(Operation *op);
/// The same for IR that may be invalid, which gets the generic form.
std::string printAnyIR(Operation *op);
/// The generic form, which other releases of MLIR are likelier to read.
std::string printGenericIR(Operation *op);

/// Keeps the first error that a context reports while this lives, and drops all
/// other diagnostics.
class FirstError {
public:
  explicit FirstError(MLIRContext *context);
  /// Empty if there was none.
  const std::string &text() const { return first; }

private:
  std::string first;
  ScopedDiagnosticHandler handler;
};

/// The first error of the verifier, or nothing for valid IR.
std::optional<std::string> verifierError(Operation *op);

/// Why the printed form of `op`, a module, does not parse, if it does not.
std::optional<ParseError> reparseError(Operation *op);

/// The text of a type, an attribute or anything else that streams.
template <typename T>
std::string textOf(const T &value) {
  std::string text;
  llvm::raw_string_ostream(text) << value;
  return text;
}

/// The ops under `root`, at any depth, without `root` itself.
unsigned countOps(Operation *root);

} // namespace foldfuzz
