# Publishes the site on GitHub Pages. The engine's docs/deploying.md says how to turn it on.
# In a site of its own, `labsite init --upgrade` replaces this file.
name: Pages

# No schedule belongs here. GitHub turns off the whole of a workflow that has one after 60 quiet days.
on:
  push:
    branches: [main]
  workflow_call:
    secrets:
      EDITOR_DEPLOY_KEY:
        required: false
  workflow_dispatch:

permissions: {}

# A deployment under way is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # A site that is hosted elsewhere, and a fork, would otherwise fail on every push.
    if: vars.PUBLISH_TO_PAGES == 'true'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
          cache-dependency-path: package*.json
      - uses: actions/cache@v5
        with:
          path: .labsite-cache
          key: pictures-${{ hashFiles('content/media/**', 'package*.json') }}
          restore-keys: pictures-
      # A build over the last one keeps the scripts and pictures that open pages still ask for.
      - uses: actions/cache@v5
        with:
          path: dist
          key: site-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: site-
      - id: pages
        uses: actions/configure-pages@v6
      # This follows the lock file if there is one, and changes no file of the repository.
      - run: npm install --no-save --no-audit --no-fund
      # The check puts its warnings on the run's page, such as that staff cannot sign in at this address.
      - name: Build
        run: |
          npm run --silent check -- --format github
          npm run --silent build -- ${EDITOR_REPOSITORY:+--editor-out "$RUNNER_TEMP/editor"}
        env:
          EDITOR_REPOSITORY: ${{ vars.EDITOR_REPOSITORY }}
          BUILD_COMMIT: ${{ github.sha }}
          # Pages names an http:// origin until HTTPS is enforced. A site built for that would later redirect in a circle.
          SITE_URL: https://${{ steps.pages.outputs.host }}
          # An empty setting would leave a base path in site.json in force.
          BASE_PATH: ${{ steps.pages.outputs.base_path || '/' }}
          API_BASE: ${{ vars.API_BASE || 'none' }}
          API_NEWS_PATH: ${{ vars.API_NEWS_PATH }}
          API_NEWS_IMAGE_PATH: ${{ vars.API_NEWS_IMAGE_PATH }}
          API_INQUIRY_PATH: ${{ vars.API_INQUIRY_PATH }}
          VIDEO_URL: ${{ vars.VIDEO_URL }}
          VIDEO_URL_KIT: ${{ vars.VIDEO_URL_KIT }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          # Or .well-known would be left out.
          include-hidden-files: true

      # A repository has one address on Pages, so the editor's own address needs a second one.
      - if: vars.EDITOR_REPOSITORY
        uses: actions/checkout@v6
        with:
          repository: ${{ vars.EDITOR_REPOSITORY }}
          ssh-key: ${{ secrets.EDITOR_DEPLOY_KEY }}
          path: editor-repository
      - name: Publish the editor at its own address
        if: vars.EDITOR_REPOSITORY
        working-directory: editor-repository
        # Any other page there could read the tokens, so only the file that names the custom domain stays.
        run: |
          git rm -r --quiet --ignore-unmatch -- . ':!CNAME'
          cp -R "$RUNNER_TEMP/editor/." .
          touch .nojekyll
          git add --all
          git diff --cached --quiet && exit
          git -c user.name=labsite -c user.email=labsite@users.noreply.github.com commit --quiet -m "Publish the editor"
          git push

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  # A merge ends the quiet days, but GitHub does not turn the daily build on again by itself.
  resume-daily-build:
    if: vars.PUBLISH_TO_PAGES == 'true' && github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - name: Turn the daily build on again
        continue-on-error: true
        run: |
          workflow="repos/$GITHUB_REPOSITORY/actions/workflows/pages-daily.yml"
          if [ "$(gh api "$workflow" --jq .state)" = disabled_inactivity ]; then
            gh api --method PUT "$workflow/enable"
          fi
        env:
          GH_TOKEN: ${{ github.token }}
