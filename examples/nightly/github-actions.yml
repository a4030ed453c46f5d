# A nightly campaign that carries on from the night before.
# Copy this to .github/workflows/nightly.yml.
name: nightly fuzzing

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

# Two nights at once would each save only their own work.
concurrency:
  group: foldfuzz-nightly
  cancel-in-progress: false

jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: debian:12
    # The most that a hosted runner allows.
    timeout-minutes: 360
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4

      - name: Build
        run: scripts/build

      # A cache cannot be changed, so each night saves a new one, and the next
      # restores the newest.
      - name: Restore the campaign
        uses: actions/cache/restore@v4
        with:
          path: foldfuzz-out
          key: foldfuzz-campaign-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: foldfuzz-campaign-

      - name: Fuzz
        timeout-minutes: 300
        run: |
          options=(--out foldfuzz-out --time 4h --jobs "$(nproc)")
          if [ -e known-issues.txt ]; then options+=(--known known-issues.txt); fi
          scripts/nightly "${options[@]}"

      # A night that fails has found something, so its work is kept too.
      - name: Save the campaign
        if: always() && hashFiles('foldfuzz-out/campaign.json') != ''
        uses: actions/cache/save@v4
        with:
          path: foldfuzz-out
          key: foldfuzz-campaign-${{ github.run_id }}-${{ github.run_attempt }}

      - name: Show the summary
        if: always() && hashFiles('foldfuzz-out/report/summary.md') != ''
        run: cat foldfuzz-out/report/summary.md >>"$GITHUB_STEP_SUMMARY"

      # The whole campaign, so that it can be put back if the cache is evicted.
      - name: Upload the report and the campaign
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: foldfuzz-campaign-${{ github.run_attempt }}
          path: foldfuzz-out
          # A hidden file marks the findings that no night has reported yet.
          include-hidden-files: true
          retention-days: 30
