name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    # Pinned, because packages change their names: in 26.04, webkit2gtk-driver is webkitgtk-webdriver.
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    env:
      # Pinned, because each new Clippy has new lints, and any one of them would stop a deployment.
      RUSTUP_TOOLCHAIN: 1.95.0
      CARGO_INCREMENTAL: 0
    steps:
      - uses: actions/checkout@v7
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown --no-self-update
      - uses: actions/cache@v6
        with:
          path: ~/.cache/tchoukaillon
          key: tools-ubuntu-24.04-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/lib/*.sh') }}
      - name: Install what needs root
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends webkit2gtk-driver xvfb xauth poppler-utils fonts-noto-cjk
      - run: scripts/test
      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - if: github.event_name != 'pull_request'
        run: scripts/build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
