#!/usr/bin/env bash
# Run by Trunk after each build. Lists the files that the service worker keeps in files.json,
# each with its digest, and writes the release's name and the module's size into the page.
set -euo pipefail
export LC_ALL=C
cd "$TRUNK_STAGING_DIR"

digests=
for name in *; do
  case $name in
    index.html | preview.png | service-worker.js) ;;
    *) digests+="${digests:+,}\"$name\":\"$(openssl dgst -sha256 -binary "$name" | openssl base64 -A)\"" ;;
  esac
done
release=$(openssl dgst -sha256 -r <<<"$digests" | cut -c 1-16)
printf '{"release":"%s","digests":{%s}}\n' "$release" "$digests" >files.json

page=$(<index.html)
[[ $page == *RELEASE*RELEASE* ]] || { echo 'index.html must name its RELEASE twice' >&2 && exit 1; }
modules=(*.wasm)
page=${page/MODULE_BYTES/$(($(wc -c <"${modules[0]}")))}
printf '%s\n' "${page//RELEASE/$release}" >index.html
