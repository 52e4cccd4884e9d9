/** The frozen list of `daily.txt`. The build makes the module that `#daily` names. */
declare const entries: readonly { word: string; clue: string | null; category: string | null }[];
export default entries;
