import type { MachineSource } from '../../page-contents.js';
import { BrowserStore } from '../run/browser-store.js';

/** An edit applies only while the original file is unchanged. */
type Edits = Readonly<Record<string, { readonly original: string; readonly text: string }>>;

/** A machine's files and claims, as the user has edited them. The edits outlast the tab. */
export class Drafts {
  original: MachineSource;
  readonly claimsPath: string;
  readonly #store: BrowserStore<Edits>;
  #edits: Edits;

  constructor(original: MachineSource) {
    this.original = original;
    this.claimsPath = `${original.name}.claims`;
    this.#store = new BrowserStore('localStorage', `${location.pathname} ${original.name}`);
    this.#edits = this.#store.recall() ?? {};
  }

  /** The entry, then the claims, then the imported files. */
  get paths(): string[] {
    return Object.keys(this.original.files).toSpliced(1, 0, this.claimsPath);
  }

  get edited(): MachineSource {
    const files = Object.entries(this.original.files).map(([path, file]) => [
      path,
      { ...file, text: this.textOf(path) },
    ]);
    return { ...this.original, files: Object.fromEntries(files), claims: this.textOf(this.claimsPath) };
  }

  originalOf(path: string): string {
    return this.original.files[path]?.text ?? this.original.claims;
  }

  textOf(path: string): string {
    const [edit, original] = [this.#edits[path], this.originalOf(path)];
    return edit?.original === original ? edit.text : original;
  }

  isEdited(path: string): boolean {
    return this.textOf(path) !== this.originalOf(path);
  }

  write(path: string, text: string): void {
    const edit = { [path]: { original: this.originalOf(path), text } };
    this.#edits = { ...this.#edits, ...edit };
    // Another tab may have edited another file.
    this.#store.keep({ ...this.#edits, ...this.#store.recall(), ...edit }, true);
  }
}
