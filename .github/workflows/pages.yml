# Publishes the game, with your main.py, on GitHub Pages. In your fork:
#   1. Settings > Pages > Source: choose GitHub Actions.
#   2. Actions: turn workflows on, choose "Publish the game", and press Run workflow.
# The finished run shows the link. From then on, every change to main is published.
name: Publish the game

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One at a time, so that an older page cannot replace a newer one.
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: pipx install uv
      - name: Try main.py, so that a mistake in it leaves the older page up
        run: uv run main.py arena random random --rounds 1
      - name: Build the page
        run: uv run --group tools python -m scripts.build_web
      - name: Put the file to download beside it
        run: |
          mkdir site
          cp dist/hot-or-cold.html site/index.html
          cp dist/hot-or-cold.html site/hot-or-cold.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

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
