import fs from 'fs-extra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeEntry } from '../../../src/game/entry.js';
import { editBankFile } from '../../../src/io/files/bank/edit.js';
import { errorText } from '../../../src/view/notices.js';
import { sandbox } from '../../support/command.js';

test('what an editor saves while a change is being written is not replaced', async () => {
  const box = sandbox({ 'bank.txt': 'cat\n' });
  const path = box.path('bank.txt');
  // The draft is flushed just before the rename, and an editor takes no lock.
  const flush = vi.spyOn(fs, 'fsyncSync').mockImplementationOnce(() => fs.writeFileSync(path, 'cat\nowl\n'));
  onTestFinished(() => flush.mockRestore());

  const edit = editBankFile(
    { path, name: path, savePath: path },
    { action: 'add', entries: [makeEntry('yak')] },
  );
  expect(await edit.catch(errorText)).toContain('Something else changed it');
  expect([box.read('bank.txt'), fs.readdirSync(box.cwd)]).toEqual(['cat\nowl\n', ['bank.txt']]);
});
