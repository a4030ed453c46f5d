// The groups of values whose types a reduction changes together.
#pragma once

#include "lib/edit/Dimensions.h"

#include "mlir/IR/BuiltinOps.h"

namespace foldfuzz {

/// What the types of a chain have in common. Zero is for a type of no interest.
using ChainKey = uint64_t;

enum class Scope : uint8_t { WholeChains, AlsoAlone };

/// The chains of values whose types have one key. With `AlsoAlone`, then come
/// their values, each as a chain alone.
std::vector<Chain> chainsOf(ModuleOp module, function_ref<ChainKey(Type)> keyOf,
                            Scope scope = Scope::AlsoAlone);

/// Brings result types and signatures in line with the changed `chain`.
void settleTypes(ModuleOp module, const Chain &chain);

} // namespace foldfuzz
