#!/usr/bin/env bash
# Prints each word of the starter banks that hunspell does not know, and fails if there is one.
# On Debian it needs: hunspell hunspell-de-de hunspell-es hunspell-fr-classical hunspell-ru hunspell-sv
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C.UTF-8

status=0
for bank in banks/*.txt; do
  dictionary=$(case $(basename "$bank" .txt) in sv) echo sv_SE ;; *) basename "$bank" .txt | sed 's/.*/&_\U&/' ;; esac)
  unknown=$(grep -v '^#' "$bank" | hunspell -i utf-8 -l -d "$dictionary")
  echo "$bank: ${unknown:-every word is known}"
  [ -z "$unknown" ] || status=1
done
exit $status
