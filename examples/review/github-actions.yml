# Reviews a pull request to llvm-project that changes MLIR's tests.
# Copy this to .github/workflows/foldfuzz-review.yml, and set the repository
# variable FOLDFUZZ_REPOSITORY to the owner/name of your copy of foldfuzz.
#
# The comment goes to the job's summary and to an artifact. Nothing is posted, so
# the job needs no token that can write, although it runs the pull request's code.
name: foldfuzz review

on:
  pull_request:
    paths: ["mlir/**"]

permissions:
  contents: read

concurrency:
  group: foldfuzz-review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 360
    defaults:
      run:
        shell: bash
    env:
      CCACHE_DIR: ${{ github.workspace }}/ccache
    steps:
      # Without git, a checkout has no history.
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates

      # This is the pull request merged into its base, which is the first parent.
      - uses: actions/checkout@v4
        with:
          path: llvm-project
          fetch-depth: 2
          persist-credentials: false

      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.FOLDFUZZ_REPOSITORY }}
          path: foldfuzz
          persist-credentials: false

      - name: List the tests that changed
        id: tests
        run: |
          git -C llvm-project diff -z --name-only --diff-filter=d HEAD^ HEAD \
            -- 'mlir/test/*.mlir' >tests
          if [ -s tests ]; then echo any=true >>"$GITHUB_OUTPUT"; fi

      - uses: actions/cache@v4
        if: steps.tests.outputs.any
        with:
          path: ccache
          key: foldfuzz-review-${{ github.sha }}
          restore-keys: foldfuzz-review-

      - name: Build the base, the patch, its agent, and foldfuzz
        if: steps.tests.outputs.any
        run: |
          foldfuzz/scripts/install-packages build
          git -C llvm-project checkout -q HEAD^
          cmake -S llvm-project/llvm -B mlir -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DLLVM_ENABLE_PROJECTS=mlir -DLLVM_TARGETS_TO_BUILD=host \
            -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22 \
            -DLLVM_CCACHE_BUILD=ON -DLLVM_USE_LINKER=lld-22
          ninja -C mlir mlir-opt
          cp mlir/bin/mlir-opt base-opt
          git -C llvm-project checkout -q -
          ninja -C mlir mlir-opt
          CXX=clang++-22 foldfuzz/scripts/build-agent mlir agent.so
          FOLDFUZZ_CMAKE_FLAGS="-DFOLDFUZZ_TESTS=OFF" \
            foldfuzz/scripts/build foldfuzz

      - name: Review
        if: steps.tests.outputs.any
        working-directory: llvm-project
        run: |
          mapfile -d '' tests <../tests
          ../foldfuzz/build/bin/foldfuzz review --baseline ../base-opt --time 5m \
            --opt ../mlir/bin/mlir-opt --agent=../agent.so \
            --out ../foldfuzz-review "${tests[@]}" >>"$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v4
        if: always() && steps.tests.outputs.any
        with:
          name: foldfuzz-review
          path: |
            foldfuzz-review/report
            foldfuzz-review/findings
