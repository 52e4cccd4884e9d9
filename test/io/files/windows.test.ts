import fs from 'fs-extra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fileNameOf } from '../../../src/io/files/record/location.js';
import { renameOver } from '../../../src/statechart/node/files/rename.js';

function refusing(platform, ...codes) {
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  const renameSync = vi.spyOn(fs, 'renameSync').mockReset().mockReturnValue();
  for (const code of codes)
    renameSync.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  return () => renameOver('draft', 'bank');
}

test('on Windows, a rename that a scanner refuses is tried again, and no other is', () => {
  refusing('win32', 'EPERM', 'EBUSY', 'EACCES')();
  expect(fs.renameSync).toHaveBeenCalledTimes(4);
  expect(refusing('win32', 'ENOSPC')).toThrow('ENOSPC');
  expect(refusing('linux', 'EPERM')).toThrow('EPERM');
});

test.each(['CON', 'a:b', 'Ann.', '<>"/\\|?*', '😀'.repeat(30), '𠀀'.repeat(30)])(
  '%s makes a name that Windows and macOS take',
  (player) => {
    const name = `${fileNameOf(player)}.record.d`;
    expect(name).toMatch(/^player-[^<>:"/\\|?*. ]+\.record\.d$/);
    expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
  },
);
