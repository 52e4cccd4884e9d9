/** The dictionary's words, one a line. The build makes the module that `#dictionary` names. */
declare const words: string;
export default words;
