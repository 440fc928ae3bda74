# Publishes the pocket edition on GitHub Pages. docs/pocket.md says how to switch it on.
name: Pocket edition

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python3 run.py pocket "$RUNNER_TEMP/pocket"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/pocket

  publish:
    needs: pack
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
