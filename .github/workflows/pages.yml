# Publishes the site on GitHub Pages. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/biglab
            ~/.cargo/registry
            target
          key: pages-${{ hashFiles('Cargo.lock', 'dev') }}
          restore-keys: pages-
      - name: Build the site and the biglab command
        run: |
          rustup update stable
          ./dev package
      - name: Add the packs in published/, if there are any
        run: |
          shopt -s nullglob
          target/package/biglab pack site published/*/ published/*.zip -o _site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: _site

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
        uses: actions/deploy-pages@v4
