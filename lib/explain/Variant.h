// Programs that differ from a case in one way, and what a rule makes of them.
#pragma once

#include "lib/findings/Verdict.h"

#include <vector>

namespace mlir {
class MLIRContext;
} // namespace mlir

namespace foldfuzz {

/// One thing about a program that can be varied.
struct Aspect {
  /// Such as "predicate" or "size 0 of %v".
  std::string subject;
  /// Its value in the case. May be empty.
  std::string was;
  /// The change takes the case apart, so it is no news if the rule then does
  /// not fire.
  bool isDrastic = false;
};

struct Variant : Aspect {
  std::string value;
  std::string program;

  /// Of the rule's own steps: `Unchanged` if it does not fire.
  Verdict verdict = Verdict::Unsupported;
  /// The fault, the bound of a proof, or why there is none.
  std::string note;
  /// If it is wrong: how that differs from the case, such as "crash".
  std::string remark;
  /// If it fails for the cause that the case does.
  bool isSameFault = false;
  /// For such a variant: the module on each side of the guilty step.
  std::string before, after;

  std::string change() const { return subject + " = " + value; }
  bool isWrong() const { return verdict >= Verdict::Refuted; }

  void mapFields(auto &fields) {
    fields.derived("change", change());
    fields.required("verdict", verdict);
    fields.optional("note", note, !note.empty());
    fields.required("program", program);
  }
};

/// The valid programs that differ from `text` in one aspect, not yet judged.
/// Those of one aspect are adjacent, and within each kind of aspect the ops
/// named `rootOp` come first. Values are called as `text` calls them.
std::vector<Variant> variantsOf(MLIRContext &context, StringRef text,
                                StringRef rootOp);

/// Sentences on where the judged `variants` go wrong and where they do not, the
/// most telling first. `actor` is what rewrites them, such as "the rule".
std::vector<std::string> boundaryOf(ArrayRef<Variant> variants,
                                    StringRef actor);

} // namespace foldfuzz
