#include "lib/input/Hints.h"

#include "lib/input/Scan.h"

#include "mlir/AsmParser/AsmParser.h"
#include "llvm/Support/Regex.h"

namespace foldfuzz {

namespace {
struct Change {
  /// Matches the old syntax, on the line that the parser refused.
  StringLiteral pattern;
  StringLiteral advice;
  /// Matches a line that has the new syntax, and so some other mistake.
  StringLiteral unless = "";
};
} // namespace

constexpr Change changes[] = {
    {R"(^ *(builtin\.)?func +(private +)?@)", "`func` is now `func.func`"},
    {R"((^|[ "])std\.[a-z]|= (constant|(add|sub|mul|cmp)[if]|divf|select|)"
     R"(index_cast|alloc|load|dim)[ (]|^ *(br|cond_br|store|dealloc) )",
     "the ops of the standard dialect are now in arith, cf, func and memref"},
    {R"(tensor\.(un)?pack)",
     "`tensor.pack` and `tensor.unpack` are now in the linalg dialect"},
    {R"(linalg\.init_tensor)", "`linalg.init_tensor` is now `tensor.empty`"},
    {R"(linalg\.elemwise_)",
     "`linalg.elemwise_unary` and `_binary` are now `linalg.elementwise`"},
    {R"(bufferization\.to_memref)",
     "`bufferization.to_memref` is now `bufferization.to_buffer`"},
    {R"(bufferization\.to_tensor)",
     "`bufferization.to_tensor` now ends in `: memref<...> to tensor<...>`",
     " to tensor"},
    {R"(scf\.foreach_thread)", "`scf.foreach_thread` is now `scf.forall`"},
    {R"(arith\.(max|min)f[ "])",
     "`arith.maxf` and `minf` are now `arith.maximumf` and `minimumf`"},
    {R"(math\.abs[ "])", "`math.abs` is now `math.absf`"},
    {R"(vector\.splat)", "`vector.splat` is now `vector.broadcast`"},
    {R"(vector\.(extract|insert)element)",
     "`vector.extractelement` and `insertelement` are now `vector.extract` "
     "and `vector.insert`"},
    {R"(vector\.extract )",
     "`vector.extract` now ends in `: RESULT from vector<...>`", " from "},
    {R"((tensor|memref)\.expand_shape)",
     "`expand_shape` now needs `output_shape [...]`", "output_shape"},
    {R"(operand_segment_sizes)",
     "`operand_segment_sizes` is now `operandSegmentSizes`"},
    {R"(memref<[^>]*offset *:[^>]*strides *:)",
     "a strided layout is now `strided<[...], offset: N>`"},
    {R"(!llvm\.ptr<[a-z!])", "`!llvm.ptr` no longer has an element type"},
};

static StringRef lineAt(StringRef text, unsigned index) {
  for (; index > 0 && !text.empty(); --index)
    text = text.split('\n').second;
  return text.split('\n').first;
}

std::optional<std::string> olderSyntaxHint(const ParseError &error,
                                           StringRef text, unsigned firstLine) {
  if (error.line < firstLine)
    return std::nullopt;
  StringRef message = error.diagnostic;
  unsigned index = error.line - firstLine;
  SmallVector<StringRef, 2> suspects{lineAt(text, index)};
  // The parser misses the end of an op only when it sees the next one.
  if (index > 0 && message.contains("expected"))
    suspects.push_back(lineAt(text, index - 1));
  for (StringRef suspect : suspects) {
    // Old syntax shows early in a line, and a constant may fill megabytes.
    StringRef line = suspect.take_front(1000).split("//").first;
    for (const Change &change : changes)
      if (llvm::Regex(change.pattern).match(line) &&
          (change.unless.empty() || !line.contains(change.unless)))
        return "this looks like the syntax of an older MLIR: " +
               change.advice.str();
  }
  if (message.contains("custom op '") && message.contains("' is unknown"))
    return "if this file is from an older MLIR, the op may have been renamed "
           "or removed since";
  return std::nullopt;
}

static bool hasComment(StringRef text, function_ref<bool(StringRef)> matches) {
  bool found = false;
  scan(text, [&](Piece piece, StringRef part) {
    found = found || (piece == Piece::Comment && matches(part));
  });
  return found;
}

std::optional<std::string> splitHint(StringRef text) {
  if (!hasComment(text, isSplitMarker))
    return std::nullopt;
  return "the file has parts between '// -----'; pass --split-input-file to "
         "'check' or 'triage', or give one part alone";
}

std::optional<std::string> expectedError(StringRef text, StringRef error) {
  StringRef diagnostic = error.split(": error: ").second.split('\n').first;
  // A parser that dies is never what a test expects.
  if (diagnostic.empty() || diagnostic.starts_with("MLIR cannot read") ||
      splitHint(text) || !hasComment(text, [](StringRef comment) {
        return comment.contains("expected-error");
      }))
    return std::nullopt;
  return ("it has an expected-error, and is invalid: " + diagnostic).str();
}

std::optional<std::string> reproducerPipeline(StringRef text) {
  bool inMetadata = false, inReproducer = false, atPipeline = false;
  StringRef quoted;
  scan(text, [&](Piece piece, StringRef part) {
    if (piece == Piece::String && atPipeline && quoted.empty())
      quoted = part;
    if (piece != Piece::Code)
      return;
    inMetadata |= part.contains("{-#");
    inReproducer |= inMetadata && part.contains("mlir_reproducer");
    atPipeline = inReproducer && part.rtrim(" \t\n:").ends_with("pipeline");
  });
  if (quoted.empty())
    return std::nullopt;
  // The parser gets one string, on which it cannot recurse or crash.
  std::unique_ptr<MLIRContext> context = makeOpaqueContext();
  auto pipeline =
      cast_if_present<StringAttr>(parseAttribute(quoted, context.get()));
  return pipeline ? std::optional(pipeline.str()) : std::nullopt;
}

} // namespace foldfuzz
