# Publishes the site on GitHub Pages after each midnight, for what has dates.
# It stands apart from pages.yml, so that merges still publish when GitHub turns the schedule off.
# In a site of its own, `labsite init --upgrade` replaces this file.
name: Pages, daily

on:
  # In UTC: just after midnight by the "timeZone" of content/site.json.
  schedule:
    - cron: "10 20 * * *"

permissions: {}

jobs:
  publish:
    if: vars.PUBLISH_TO_PAGES == 'true'
    uses: ./.github/workflows/pages.yml
    secrets:
      EDITOR_DEPLOY_KEY: ${{ secrets.EDITOR_DEPLOY_KEY }}
    # All that the jobs of pages.yml ask for.
    permissions:
      actions: write
      contents: read
      id-token: write
      pages: write
