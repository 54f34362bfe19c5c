# Checks a pull request's content and shows the reviewer what it changes. The engine's docs/checking.md describes it.
# In a site of its own, `labsite init --upgrade` replaces this file.
name: Content

on: pull_request

# It needs no secret and writes nothing, so it also runs for a fork.
permissions:
  contents: read

concurrency:
  group: content-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          # This is the pull request merged into its target, so the first parent is the site without it.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
          cache-dependency-path: package*.json
      # This follows the lock file if there is one, and changes no file of the repository.
      - run: npm install --no-save --no-audit --no-fund

      # GitHub draws annotations on the pull request's own files, whose lines the merge may have moved.
      - name: Mark the faulty lines
        run: |
          git restore --source HEAD^2 -- content
          npm run --silent check -- --format github || true
          git clean --quiet --force -d -- content
          git restore -- content

      - name: Check the content as it would be once merged
        run: |
          npm run --silent check && exit
          echo "If no line is marked, the mistake comes from combining this change with a newer one. The log names it." >> "$GITHUB_STEP_SUMMARY"
          exit 1

      - name: Say what changes
        run: |
          npm run --silent changes -- --base HEAD^ >> "$GITHUB_STEP_SUMMARY"
          npm run --silent changes -- --base HEAD^ --format json > "$RUNNER_TEMP/changes.json"

      - name: Build the site
        run: npm run --silent build
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist
          retention-days: 14

      # Only a checkout of the engine has this script, and the browser driver that it needs.
      - name: Photograph the affected pages
        if: hashFiles('scripts/screenshots.ts') != ''
        run: npx tsx scripts/screenshots.ts "$RUNNER_TEMP/changes.json" dist "$RUNNER_TEMP/screenshots"
      - uses: actions/upload-artifact@v7
        with:
          name: screenshots
          path: ${{ runner.temp }}/screenshots
          if-no-files-found: ignore
          retention-days: 14
