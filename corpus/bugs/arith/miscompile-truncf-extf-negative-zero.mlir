// kind: miscompile
// rule: arith.truncf::fold
// signature: arith.truncf-fold-de55
// fault: A round trip through a wider format is removed, although that format has no negative zero.
// cause: TruncFOp::fold (isRepresentableBy)
// releases: 16? 19? 21 22
// confirmed: documentation (BuiltinTypes.td): f8E4M3FNUZ has no negative zero, so x = -0.0 gives 0.0 before and -0.0 after
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: f4E2M1FN) -> f4E2M1FN {
  %wide = arith.extf %x : f4E2M1FN to f8E4M3FNUZ
  %r = arith.truncf %wide : f8E4M3FNUZ to f4E2M1FN
  return %r : f4E2M1FN
}
