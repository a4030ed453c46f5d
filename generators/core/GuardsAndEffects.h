// What a rule must not move an op across: a condition, or a write to memory.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz {

/// Puts what `build` makes where only a condition reaches it, and offers its
/// `resultsToKeep` outside.
void buildGuarded(BuildContext &ctx, function_ref<void()> build);

/// Offers a value of `type` that is read from memory, if memory can hold one.
void offerLoad(BuildContext &ctx, Type type);

/// Stores to a memref that the program has, if it has one.
void overwrite(BuildContext &ctx);

} // namespace foldfuzz
