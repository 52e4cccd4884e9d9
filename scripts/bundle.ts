import { type BuildOptions, build } from 'rolldown';

/** Gives the files that went into it. */
export async function bundle(options: BuildOptions): Promise<string[]> {
  const { output } = await build({ logLevel: 'warn', ...options });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}
