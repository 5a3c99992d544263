# Publishes the version that `npm run version-packages` prepared, when its tag is pushed.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  pack:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: Name this repository in each package, as provenance requires
        run: |
          for manifest in package.json {packages,apps}/*/package.json; do
            (cd "$(dirname "$manifest")" && npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
          done
      - name: Test, and pack the tarballs, the wheel and the page
        run: |
          bash .ci/run
          awk '/^## /{ section++; next } section == 1' CHANGELOG.md > tarballs/notes.md
      - uses: actions/upload-artifact@v7
        with:
          name: tarballs
          path: tarballs

  # A job of its own, so that no test or build tool can publish.
  publish:
    needs: pack
    runs-on: ubuntu-latest
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: tarballs
      # Its npm can use a trusted publisher. Only a package's first release needs NPM_TOKEN.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Publish to npm what an earlier try did not
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          NPM_CONFIG_PROVENANCE: ${{ !github.event.repository.private }}
        run: |
          registry=$(npm config get registry)
          if [ -n "$NPM_TOKEN" ]; then npm config set "${registry#*:}:_authToken" "$NPM_TOKEN"; fi
          for tarball in ./*.tgz; do
            release=$(tar -xOf "$tarball" package/package.json | jq -r '.name + "@" + .version')
            [ -n "$(npm view "$release" version 2>/dev/null)" ] || npm publish "$tarball" --access public
          done
      - run: mkdir dist && cp ./*.whl dist
      # PyPI must know this workflow as the project's trusted publisher.
      - name: Publish to PyPI what an earlier try did not
        uses: pypa/gh-action-pypi-publish@release/v1
        with:
          skip-existing: true
          attestations: ${{ !github.event.repository.private }}
      - name: Attach the tarballs, the wheel and the page to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" ./*.tgz ./*.whl luckcheck.html --notes-file notes.md
