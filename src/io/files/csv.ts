/** Writes CSV in which a spreadsheet takes no cell for a formula. The caller must put a BOM in front. */
export async function toCsv(rows: readonly (readonly unknown[])[], delimiter = ','): Promise<string> {
  const { default: Papa } = await import('papaparse');
  // LibreOffice splits at both of these by default.
  const quotes = (cell: unknown): boolean => /[,;]/.test(String(cell));
  return `${Papa.unparse([...rows], { delimiter, quotes, escapeFormulae: /^'*[-=+@－＝＋＠]/ })}\r\n`;
}
