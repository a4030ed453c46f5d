// The libFuzzer target for `-canonicalize`.
#include "fuzzers/campaign/Target.h"

int main(int argc, char **argv) {
  return foldfuzz::fuzzTargetMain(argc, argv, foldfuzz::Mode::Canonicalize);
}
