/**
 * From Node 25, `localStorage` exists, and warns when Babel looks at it. Without the two storages, a machine
 * that reads one is told that it is missing, on every version alike.
 */
export function removeWebStorage(): void {
  for (const name of ['localStorage', 'sessionStorage']) Reflect.deleteProperty(globalThis, name);
}
