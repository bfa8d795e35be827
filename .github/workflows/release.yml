# For a tag such as v0.2.0: runs the checks, and attaches the built site and the npm package to the
# tag's release. Neither needs Rust to be used.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # The same container, for the same reasons, as in pages.yml.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=2g
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          package-manager-cache: false
      - name: Check the tag
        run: |
          version="v$(node --print 'require("./package.json").version')"
          if [ "$GITHUB_REF_NAME" != "$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
      - name: Build, test and lint
        run: |
          export HOME=/root
          git config --global --add safe.directory '*'
          .ci/run
      - name: Pack
        run: |
          mkdir -p build/release
          cp -r dist/site build/gridplay-site
          python3 -m zipfile --create build/release/gridplay-site.zip build/gridplay-site
          # The package is built, and npm would warn its users of a `prepare` script that needs Rust.
          npm pkg delete scripts
          npm pack --pack-destination build/release
      - name: Install the package without Rust
        run: |
          tarball=$(realpath build/release/gridplay-*.tgz)
          cd "$(mktemp -d)"
          mkdir bin
          for name in node npm sh; do ln -s "$(command -v $name)" bin/; done
          PATH="$PWD/bin"
          echo '{ "private": true }' >package.json
          npm install --no-audit --no-fund "$tarball"
          node --input-type=module --eval '
            import init, { solve_statues } from "gridplay";
            await init();
            process.exitCode = solve_statues("..A\nS..\nM..").route.length === 3 ? 0 : 1;'
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: build/release
          if-no-files-found: error

  # Only this job may write to the repository, and it runs none of the project's code.
  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - name: Attach
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber gridplay-*
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes gridplay-*
          fi
