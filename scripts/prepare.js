// npm runs this after installing, before packing, and in its clone of a git URL.
// It is plain JavaScript with no imports from node_modules, which may not be there yet.
import { spawnSync } from 'node:child_process';
// biome-ignore lint/style/noRestrictedImports: see above
import { existsSync, lstatSync, mkdirSync, readFileSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { _PACOTE_NO_PREPARE_: isGitClone, npm_config_global, npm_config_global_prefix } = process.env;
const HERE = '--global=false --prefix . --ignore-scripts';

/** What fails has said why. */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/** For `npm install -g GIT_URL`, npm links the package's place to its clone, which it is about to delete. */
function unlinkClone() {
  const { name } = JSON.parse(readFileSync('package.json', 'utf8'));
  const place = join(
    npm_config_global_prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
    name,
  );
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(place);
    mkdirSync(place);
  }
}

if (isGitClone && npm_config_global === 'true') unlinkClone();

// A global install and a production one leave out the build tools, so they are borrowed.
const lacksTools = !existsSync('node_modules/tsx');
if (lacksTools) run(`npm ci --include=dev ${HERE}`);
run('npm run -s build');
if (lacksTools) run(`npm prune --omit=dev ${HERE}`);
