#!/usr/bin/env bash
# Installs the committed package in empty folders, and uses it there as its users would.
# Usage: scripts/check-install.sh [tarball] [tarball-global] [git] [git-global] [npx] [production] [host] [old-host]
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
url="git+file://$checkout#$(git -C "$checkout" rev-parse HEAD)"
export npm_config_audit=false npm_config_fund=false npm_config_loglevel=error
unset HANGMAN_BANK

fail() {
  echo "$way: $1" >&2
  exit 1
}

pack() {
  tarball=$scratch/package.tgz
  [ -f "$tarball" ] && return
  (cd "$checkout" && mv "$scratch/$(npm pack --pack-destination "$scratch" | tail -n 1)" "$tarball")
  bytes=$(wc -c <"$tarball")
  echo "packed: $bytes bytes"
  ((bytes < 5000000)) || fail 'the package is 5 MB or more'
  tar -xOf "$tarball" package/dist/NOTICES.txt | grep '^xstate ' >/dev/null || fail 'the licence notices are missing'
}

check_command() {
  printf 'c\na\nt\nno\n' | "$@" play --word cat --json | grep '"outcome":"won"' >/dev/null || fail 'a game was not won'
  "$@" play --dictionary </dev/null | grep 'Attempts left' >/dev/null || fail 'the dictionary dealt nothing'
  "$@" practice --ui de --builtin de </dev/null | grep 'von 220' >/dev/null || fail 'there is no practice in German'
  "$@" words add zeugma >/dev/null 2>&1
  "$@" words list | grep zeugma >/dev/null || fail 'an added word was not kept'
  "$@" test --examples --min-coverage 100 >/dev/null || fail 'the examples failed'
  "$@" test --machine regions --examples --mutate >/dev/null || fail 'an example machine failed'
  "$@" check regions --examples | grep '^holds' >/dev/null || fail 'no claim was proved'
  "$@" chart -o chart.html 2>/dev/null
  grep -q 'id="root"' chart.html || fail 'the chart page was not written'
  "$@" page -o pupil.html --force --category Animals 2>/dev/null
  grep -q '"packed"' pupil.html || fail "the pupil's page was not written"
  "$@" words check "$checkout/test/io/files/workbooks/class.xlsx" | grep -i 'sheet' >/dev/null || fail 'a workbook was not read'
  cp "$checkout/example-machines/guards/machine.ts" own.ts
  "$@" chart --machine own.ts --format svg | grep 'isPaid' >/dev/null || fail 'a TypeScript machine was not drawn'
}

check_statechart() {
  "$1" check regions --examples | grep '^holds' >/dev/null || fail 'statechart proved no claim'
  "$1" chart --machine guards -o guards.html 2>/dev/null
  grep -q 'id="root"' guards.html || fail 'statechart wrote no page'
}

check_library() {
  cat >bot.mts <<'EOF'
import { createGame, findPath, type GameEvent, type StatePath, type Step, type TraceEntry } from 'hangman-statechart';
const game = await createGame({ start: 'play', word: ['cat'] });
const step: Step = await game.send('a');
// @ts-expect-error: this passes only while the types are real.
const wrong: number = step.mask;
const named: StatePath[] = ['playing', 'wordBank.switching.naming'];
// @ts-expect-error: a state's name is known to the compiler.
const mistyped: StatePath = 'playing.gessing';
const text: string = 'casual';
await createGame({ rules: text });
await findPath(named[0] as string);
export const typed: [GameEvent, TraceEntry[] | undefined, string] = [{ type: 'GUESS', text }, step.trace, mistyped];
console.log(wrong);
EOF
  "$checkout/node_modules/.bin/tsc" --strict --module nodenext --target es2022 bot.mts
  [ "$(node bot.mjs)" = '_ a _' ] || fail 'the library did not play'
}

write_host_machine() {
  cat >host.mjs <<'EOF'
import { checkMachine } from 'hangman-statechart';
import { assign, createMachine } from 'xstate';
const machine = createMachine({
  context: { n: 0 },
  on: { UP: { actions: assign({ n: ({ context }) => (context.n + 1) % 3 }) } },
});
const { findings } = await checkMachine('always context.n < 3\nalways context.n < 2', { machine });
console.log(findings.map(({ verdict }) => verdict).join());
EOF
}

check_host_machine() {
  write_host_machine
  [ "$(node host.mjs)" = holds,fails ] || fail "the host's machine was not checked"
}

# Hangman must work beside a version that the search does not know, and the host's machine must be refused.
check_other_version() {
  cat >game.mjs <<'EOF'
import { createGame, findPath } from 'hangman-statechart';
const game = await createGame({ start: 'play', word: ['cat'] });
console.log((await game.send('a')).mask, (await findPath('playing')).status);
EOF
  [ "$(node game.mjs)" = '_ a _ found' ] || fail 'the library did not play'
  write_host_machine
  [[ $(node host.mjs 2>&1) == *'TypeError: machine was made by another version'* ]] || fail 'the version was not named as the cause'
}

# Installs into a host that has this version of xstate, saved with this prefix.
install_beside() {
  cd "$(mktemp -d "$scratch/$way/XXXXXX")"
  echo '{}' >package.json
  npm install --save-prefix="$2" "xstate@$1" >/dev/null
  npm install "$source" >/dev/null
  version=$(node -p "require('xstate/package.json').version")
  [ "$version" = "$1" ] || fail "the host's xstate $2$1 was moved to $version"
  copies=$(find node_modules -type d -name xstate | wc -l)
  ((copies == 1)) || fail "there are $copies copies of xstate"
}

for way in ${@:-tarball tarball-global git git-global npx production host old-host}; do
  mkdir "$scratch/$way"
  cd "$scratch/$way"
  export XDG_DATA_HOME=$PWD/data
  source=$url
  if [[ $way == tarball* || $way == *host ]]; then pack && source=$tarball; fi
  case $way in
    tarball | git)
      echo '{}' >package.json
      npm install "$source" >/dev/null
      check_command node_modules/.bin/hangman
      check_statechart node_modules/.bin/statechart
      check_library
      check_host_machine
      ;;
    host)
      for prefix in '^' ''; do
        install_beside 5.33.0 "$prefix"
        check_host_machine
      done
      ;;
    old-host)
      for prefix in '^' ''; do
        install_beside 5.20.2 "$prefix"
        check_other_version
      done
      # The remedy that the error gives must work.
      npm install xstate@5.33 >/dev/null
      check_host_machine
      ;;
    tarball-global | git-global)
      npm install -g --prefix "$PWD/prefix" "$source" >/dev/null
      check_command prefix/bin/hangman
      check_statechart prefix/bin/statechart
      ;;
    npx) check_command npx --yes "$source" ;;
    production)
      git clone -q "$checkout" clone
      (cd clone && NODE_ENV=production npm ci >/dev/null)
      [ ! -e clone/node_modules/tsx ] || fail 'the build tools were left behind'
      check_command node clone/dist/cli.cjs
      ;;
    *) fail 'there is no such way to install' ;;
  esac
  echo "$way: ok"
done
