import fs from 'fs-extra';

/** Windows has no process groups. */
export const HAS_GROUPS = process.platform !== 'win32';

/** Ends a machine's process, and those that the machine started. */
export function killGroup(pid: number): void {
  try {
    process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

export function removeScratch(folder: string): void {
  try {
    // The machine may still be writing there.
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A folder that the machine has locked is no reason to lose the verdicts.
  }
}
