# Builds the web site, and publishes it to GitHub Pages. docs/browser.md says what to switch on.
# This file passes actionlint, but has not been run on GitHub.
name: Publish the site

on:
  push:
    branches: ["**"]  # a filter cannot name the default branch, so the first job checks for it
  workflow_dispatch:

permissions: {}

# One run at a time for each branch, so that an older site never lands on top of a newer one.
concurrency: pages-${{ github.ref }}

jobs:
  build:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest  # which comes with npm
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install .
      - run: pico-golf web site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # A job of its own, so that the packages that build the site have no right to publish.
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
