/** CSV that a spreadsheet opens rightly, in any alphabet, with no cell taken for a formula. It needs a BOM in front. */
export async function toCsv(rows: readonly (readonly unknown[])[], delimiter = ','): Promise<string> {
  const { default: Papa } = await import('papaparse');
  return `${Papa.unparse([...rows], { delimiter, escapeFormulae: /^'*[-=+@－＝＋＠]/ })}\r\n`;
}
