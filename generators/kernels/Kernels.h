// Recipes for what loop and memory passes feed on: statements that read and
// write a few buffers, and so depend on each other.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz {

/// Nests of `affine.for`, of `scf.for`, or of `scf.parallel`, with loads,
/// stores, copies and calls in and between them.
void buildAffineKernel(BuildContext &ctx);
void buildScfKernel(BuildContext &ctx);
void buildParallelKernel(BuildContext &ctx);
/// Mostly just one nest.
void buildAffineNest(BuildContext &ctx);
/// The same statements, with hardly any loop.
void buildStraightKernel(BuildContext &ctx);

} // namespace foldfuzz
