#!/usr/bin/env bash
# Run by Trunk after each build. Writes into the page the list of files that the
# service worker keeps, each with its digest, a name for the release, and the module's size.
set -euo pipefail
export LC_ALL=C
cd "$TRUNK_STAGING_DIR"

digest() { openssl dgst -sha256 -binary | openssl base64 -A; }

files=
for name in *; do
  case $name in
    index.html | preview.png | service-worker.js) ;;
    *) files+="${files:+,}\"$name\":\"sha256-$(digest <"$name")\"" ;;
  esac
done
list="{\"release\":\"$(digest <<<"$files")\",\"files\":{$files}}"

page=$(<index.html)
[[ $page == *'"FILES"'* ]] || { echo 'index.html has lost its "FILES"' >&2 && exit 1; }
modules=(*.wasm)
page=${page/MODULE_BYTES/$(($(wc -c <"${modules[0]}")))}
printf '%s\n' "${page/'"FILES"'/$list}" >index.html
