// Where the code of a rule is, in terms that another process can look up.
#pragma once

#include <cstdint>
#include <string>

namespace mlir {
class OperationName;
class Pass;
class Pattern;
} // namespace mlir

namespace foldfuzz {

/// What leads to a rule's code in this process. It is cheap to take, and
/// outlasts the rule. Any part may be null.
struct RuleCode {
  /// The virtual table of a pattern or a pass.
  const void *table = nullptr;
  /// What a pattern without a name calls, if it only wraps a function.
  const void *function = nullptr;
  /// The TypeID of the op that the rule is for, which is a variable named after
  /// the op's class.
  const void *op = nullptr;
};

RuleCode codeOf(const mlir::Pattern &pattern);
RuleCode codeOf(const mlir::Pass &pass);
RuleCode codeOfFolder(mlir::OperationName op);

/// A place in a program or a shared library, as its symbols count.
struct CodeAddress {
  /// The file's path. Empty for no place.
  std::string object;
  uint64_t offset = 0;

  template <typename Fields>
  void mapFields(Fields &fields) {
    fields.unnamed(object, offset);
  }
};

/// A RuleCode that holds in any process.
struct RuleAddress {
  CodeAddress table, function, op;
  /// The mangled name of the table's class, in a build with RTTI. A stripped
  /// file has no other.
  std::string type;

  template <typename Fields>
  void mapFields(Fields &fields) {
    fields.unnamed(table, function, op, type);
  }
};

RuleAddress addressOf(const RuleCode &code);

} // namespace foldfuzz
