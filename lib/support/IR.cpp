#include "lib/support/IR.h"

#include "lib/support/Erase.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

namespace foldfuzz {

void ParseError::log(raw_ostream &os) const {
  os << name;
  if (line)
    os << ':' << line << ':' << column;
  os << ": error: " << (diagnostic.empty() ? "not MLIR" : diagnostic);
}

std::optional<ParseError> asParseError(Error error) {
  std::optional<ParseError> found;
  llvm::handleAllErrors(std::move(error),
                        [&](const ParseError &each) { found = each; });
  return found;
}

Expected<OwningOpRef<ModuleOp>> parseModule(MLIRContext &context,
                                            StringRef text, StringRef name,
                                            unsigned firstLine) {
  ParseError error;
  error.name = name;
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &said) {
    if (!error.diagnostic.empty() ||
        said.getSeverity() != DiagnosticSeverity::Error)
      return;
    error.diagnostic = said.str();
    auto at = said.getLocation()->findInstanceOf<FileLineColLoc>();
    if (at && at.getFilename() == name) {
      error.line = at.getLine() + firstLine - 1;
      error.column = at.getColumn();
    }
  });
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(text, name),
                             SMLoc());
  if (auto module = parseSourceFile<ModuleOp>(sources, ParserConfig(&context)))
    return module;
  return llvm::make_error<ParseError>(error);
}

OwningOpRef<ModuleOp> tryParse(MLIRContext &context, StringRef text) {
  return llvm::expectedToOptional(parseModule(context, text)).value_or(nullptr);
}

/// Takes the lines of an attribute-free module out of its braces.
static std::string unwrapModule(std::string text) {
  constexpr StringLiteral opening = "module {\n", closing = "\n}\n";
  size_t open = StringRef(text).starts_with(opening)
                    ? 0
                    : text.find(("\n" + opening).str());
  if (open == std::string::npos)
    return text;
  open += text[open] == '\n';
  size_t close = text.find(closing, open);
  if (close == std::string::npos || close < open + opening.size())
    return text;
  std::string result = text.substr(0, open);
  StringRef body = StringRef(text).slice(open + opening.size(), close + 1);
  while (!body.empty()) {
    auto [line, rest] = body.split('\n');
    line.consume_front("  ");
    result.append(line.begin(), line.end()).push_back('\n');
    body = rest;
  }
  return result + text.substr(close + closing.size());
}

static std::string print(Operation *op, const OpPrintingFlags &flags) {
  std::string text;
  llvm::raw_string_ostream os(text);
  op->print(os, flags);
  if (!StringRef(text).ends_with("\n"))
    text += '\n';
  auto module = dyn_cast<ModuleOp>(op);
  // A lone nested module would become the top one when it is parsed again.
  if (!module || !module.getOps<ModuleOp>().empty())
    return text;
  return unwrapModule(std::move(text));
}

std::string printIR(Operation *op) {
  return print(op, OpPrintingFlags().assumeVerified());
}

std::string printAnyIR(Operation *op) {
  // The printer would crash too, but only after reading all the memory there
  // is.
  op->walk([](Operation *inner) {
    for (NamedAttribute named : inner->getAttrDictionary())
      if (auto list = dyn_cast<DenseIntOrFPElementsAttr>(named.getValue());
          list && !list.isSplat() && list.getNumElements() < 0)
        llvm::report_fatal_error("a constant has a negative size");
  });
  return print(op, OpPrintingFlags());
}

std::string printGenericIR(Operation *op) {
  return print(op, OpPrintingFlags().printGenericOpForm());
}

FirstError::FirstError(MLIRContext *context)
    : handler(context, [this](Diagnostic &said) {
        if (first.empty() && said.getSeverity() == DiagnosticSeverity::Error)
          first = said.str();
      }) {}

std::optional<std::string> verifierError(Operation *op) {
  FirstError error(op->getContext());
  if (succeeded(verify(op)))
    return std::nullopt;
  return error.text();
}

std::optional<ParseError> reparseError(Operation *op) {
  auto parsed = parseModule(*op->getContext(), printIR(op));
  if (parsed)
    eraseNested(**parsed);
  return asParseError(parsed.takeError());
}

unsigned countOps(Operation *root) {
  unsigned count = 0;
  root->walk([&](Operation *) { ++count; });
  return count - 1;
}

} // namespace foldfuzz
