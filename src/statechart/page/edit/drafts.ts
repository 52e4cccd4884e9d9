import type { MachineSource } from '../../page-contents.js';
import { BrowserStore } from '../run/browser-store.js';

interface Edit {
  /** The text of the file that was edited. The edit applies only while the file still has it. */
  readonly original: string;
  readonly text: string;
  /** The last text with which the machine loaded. */
  readonly loaded?: string;
  /** Edits of earlier versions of the file, which the user may want back. The latest comes last. */
  readonly setAside?: readonly string[];
}

/** A machine's files and claims, as the user has edited them. The edits outlast the tab, and all tabs share them. */
export class Drafts {
  #original: MachineSource;
  readonly #store: BrowserStore<Record<string, Edit>>;
  #edits: Record<string, Edit>;

  constructor(original: MachineSource, onOtherTab: () => void) {
    this.#original = original;
    this.#store = new BrowserStore('localStorage', `${location.pathname} ${original.name}`);
    this.#edits = this.#store.recall() ?? {};
    this.#store.onChange(() => {
      this.#edits = this.#store.recall() ?? this.#edits;
      onOtherTab();
    });
    this.original = original;
  }

  get original(): MachineSource {
    return this.#original;
  }

  /** An edit of a file that has changed is set aside for good, even if the file changes back. */
  set original(original: MachineSource) {
    this.#original = original;
    for (const path of this.paths) {
      const stored = this.#edits[this.#keyOf(path)];
      if (stored && stored.original !== this.originalOf(path)) this.#change(path, {});
    }
  }

  get claimsPath(): string {
    return this.#original.claimsName;
  }

  /** The entry, then the claims, then the imported files. */
  get paths(): string[] {
    return Object.keys(this.#original.files).toSpliced(1, 0, this.claimsPath);
  }

  /** The edits of files that the machine no longer has, by their paths. */
  get orphans(): [path: string, text: string][] {
    const keys = this.paths.map((path) => this.#keyOf(path));
    return Object.entries(this.#edits).flatMap(([path, { original, text, setAside }]) => {
      const latest = text === original ? setAside?.at(-1) : text;
      return latest === undefined || keys.includes(path) ? [] : [[path, latest]];
    });
  }

  get edited(): MachineSource {
    return this.#sourceWith(({ text }) => text);
  }

  get lastLoaded(): MachineSource {
    return this.#sourceWith(({ loaded, original }) => loaded ?? original);
  }

  originalOf(path: string): string {
    return this.#original.files[path]?.text ?? this.#original.claims;
  }

  textOf(path: string): string {
    return this.#editOf(path).text;
  }

  isEdited(path: string): boolean {
    return this.textOf(path) !== this.originalOf(path);
  }

  hasSetAside(path: string): boolean {
    return Boolean(this.#editOf(path).setAside?.length);
  }

  write(path: string, text: string): void {
    this.#change(path, { text });
  }

  noteLoaded({ files }: MachineSource): void {
    for (const [path, { text }] of Object.entries(files)) {
      const { loaded, original } = this.#editOf(path);
      if (text !== (loaded ?? original)) this.#change(path, { loaded: text });
    }
  }

  /** Brings back the latest edit that was set aside. An edit that it replaces is set aside in turn. */
  restore(path: string): void {
    const { text, setAside = [] } = this.#editOf(path);
    const replaced = this.isEdited(path) ? [text] : [];
    this.#change(path, { text: setAside.at(-1) ?? text, setAside: [...replaced, ...setAside.slice(0, -1)] });
  }

  discard(path: string): void {
    this.#change(path, { setAside: this.#editOf(path).setAside?.slice(0, -1) ?? [] });
  }

  discardOrphan(path: string): void {
    this.#edits = Object.fromEntries(Object.entries(this.#edits).filter(([key]) => key !== path));
    this.#store.keep(this.#edits, true);
  }

  /** The claims are kept under the machine's name, whatever their file is called. */
  #keyOf(path: string): string {
    return path === this.claimsPath ? `${this.#original.name}.claims` : path;
  }

  #editOf(path: string): Edit {
    const original = this.originalOf(path);
    const stored = this.#edits[this.#keyOf(path)] ?? { original, text: original };
    if (stored.original === original) return stored;
    const texts = [...(stored.setAside ?? []), ...(stored.text === stored.original ? [] : [stored.text])];
    return { original, text: original, setAside: [...new Set(texts)].filter((text) => text !== original) };
  }

  #change(path: string, changes: Partial<Edit>): void {
    this.#edits = { ...this.#edits, [this.#keyOf(path)]: { ...this.#editOf(path), ...changes } };
    this.#store.keep(this.#edits, true);
  }

  #sourceWith(textOf: (edit: Edit) => string): MachineSource {
    const files = Object.entries(this.#original.files).map(([path, file]) => [
      path,
      { ...file, text: textOf(this.#editOf(path)) },
    ]);
    return { ...this.#original, files: Object.fromEntries(files), claims: this.textOf(this.claimsPath) };
  }
}
