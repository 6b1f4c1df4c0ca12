# Attaches the built site to a tag's release, and creates the release if there is none.
name: Release

on:
  push:
    tags: ["**"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install ".[site]"
      - run: yahtzee-widget build-site yahtzee-site
      - run: zip --quiet --recurse-paths yahtzee-site.zip yahtzee-site
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: yahtzee-site.zip
          if-no-files-found: error

  # A job of its own, so that the build's dependencies never run with the right to write.
  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site
      - run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release upload "$GITHUB_REF_NAME" yahtzee-site.zip --clobber
          else
            gh release create "$GITHUB_REF_NAME" yahtzee-site.zip --verify-tag --generate-notes
          fi
