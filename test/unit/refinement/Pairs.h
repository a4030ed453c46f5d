// Judges two bodies of one function.
#pragma once

#include "lib/support/IR.h"
#include "oracles/refinement/Refinement.h"

#include <gmock/gmock.h>

namespace foldfuzz {

inline void PrintTo(Verdict verdict, std::ostream *os) {
  *os << nameOf(verdict).str();
}

class Pairs : public testing::Test {
protected:
  Pairs() { context->allowUnregisteredDialects(); }

  RefinementResult judge(StringRef signature, StringRef before,
                         StringRef after) {
    auto parse = [&](StringRef body) {
      return parseModule(*context, (prelude + "\nfunc.func @f" + signature +
                                    " {\n" + body + "\n}")
                                       .str());
    };
    auto was = parse(before), is = parse(after);
    if (Error error = joinErrors(was.takeError(), is.takeError())) {
      ADD_FAILURE() << llvm::toString(std::move(error));
      return {Verdict::Failed};
    }
    query.before = cast<FunctionOpInterface>((*was)->getBody()->back());
    query.after = cast<FunctionOpInterface>((*is)->getBody()->back());
    return checker.check(query);
  }

  Verdict verdict(StringRef signature, StringRef before, StringRef after) {
    return judge(signature, before, after).verdict;
  }

  /// The kind of a refutation, which the solver must also find unaided.
  Mismatch refutation(StringRef signature, StringRef before, StringRef after) {
    unsigned inputs = std::exchange(query.concreteInputs, 0);
    EXPECT_EQ(verdict(signature, before, after), Verdict::Refuted);
    query.concreteInputs = inputs;
    return judge(signature, before, after).mismatch;
  }

  std::unique_ptr<MLIRContext> context = makeContext();
  RefinementChecker checker;
  RefinementQuery query;
  /// What comes before the function in both modules.
  std::string prelude;
};

} // namespace foldfuzz
