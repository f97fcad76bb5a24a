name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, targets: tar.gz deb AppImage }
          - { runner: windows-2025, targets: nsis portable }
          - { runner: macos-15, targets: dmg }
          - { runner: macos-15-intel, targets: dmg }
    steps:
      - name: Keep line endings as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci --ignore-scripts
      - name: Download the official Electron
        run: node node_modules/electron/install.js
      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes libgtk-3-0t64 libasound2t64 libnss3 libgbm1 xvfb xauth 7zip

      - name: Package, and sign if there are secrets
        env:
          TARGETS: ${{ matrix.targets }}
          WIN_CSC_LINK: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
        run: |
          # A missing secret is an empty string, which electron-builder would take for a path.
          [ -n "$WIN_CSC_LINK" ] || unset WIN_CSC_LINK WIN_CSC_KEY_PASSWORD
          [ -n "$CSC_LINK" ] || unset CSC_LINK CSC_KEY_PASSWORD
          read -ra targets <<< "$TARGETS"
          npm run dist -- "${targets[@]}"

      - name: Install the deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes ./release/*.deb
          echo "QUESTHOLD_APP=/opt/questhold/questhold" >> "$GITHUB_ENV"
      - name: Run the installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = Join-Path $env:RUNNER_TEMP Questhold
          Start-Process (Get-Item release/*-setup.exe).FullName -ArgumentList "/S", "/D=$folder" -Wait
          Add-Content $env:GITHUB_ENV "QUESTHOLD_APP=$folder\Questhold.exe"
      - name: Copy the app from the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Questhold.app" "$RUNNER_TEMP/Questhold.app"
          echo "QUESTHOLD_APP=$RUNNER_TEMP/Questhold.app/Contents/MacOS/Questhold" >> "$GITHUB_ENV"
      - name: Test the installed app
        run: npm run test:e2e

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: traces-${{ matrix.runner }}
          path: test-results
      - uses: actions/upload-artifact@v4
        with:
          name: questhold-${{ matrix.runner }}
          path: release/questhold-*
          if-no-files-found: error

  draft:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: questhold-*
          merge-multiple: true
      - name: Attach the files and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum questhold-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes questhold-* SHA256SUMS
