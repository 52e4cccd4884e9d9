import fs from 'fs-extra';
import * as xstate from 'xstate';
import { XSTATE_VERSION } from '../src/app/library/xstate-version.js';
import { bundle } from './bundle.js';

/**
 * Writes the module through which the library imports xstate. The package accepts any XState 5, since npm
 * would move a host's copy to meet a narrower range. So it carries a spare for when that copy does not fit.
 */
export async function buildXState(): Promise<void> {
  const { version } = await fs.readJson('node_modules/xstate/package.json');
  const prefix = `${XSTATE_VERSION}.`;
  if (!version.startsWith(prefix))
    throw new Error(`It needs xstate ${XSTATE_VERSION}, and found ${version}.`);
  await bundle({
    input: 'xstate',
    platform: 'neutral',
    output: { file: 'dist/vendor-xstate.js', codeSplitting: false, comments: false },
  });
  const names = Object.keys(xstate).filter((name) => name !== 'default');
  await fs.writeFile(
    'dist/xstate.js',
    `import * as installed from 'xstate';
import manifest from 'xstate/package.json' with { type: 'json' };
import * as spare from './vendor-xstate.js';

export const { ${names.join(', ')} } = manifest.version.startsWith('${prefix}') ? installed : spare;
`,
  );
}
