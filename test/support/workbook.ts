import { ZipArchive } from '@borgar/zip'

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;')
const relations = (...all) =>
  `<Relationships>${all.map(([type, target], at) => `<Relationship Id="r${at}" Type="${RELATION}/${type}" Target="${target}"/>`).join('')}</Relationships>`

/** The bytes of an .xlsx file, from rows by the sheet's name. A cell is text, a number, or `{ value, format, formula }`. */
export async function workbookOf(sheets) {
  const formats = []
  function cellOf(cell, address) {
    if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`
    const { value = cell, format, formula } = cell
    return `<c r="${address}" s="${format ? formats.push(format) : 0}">${formula ? `<f>${formula}</f>` : ''}<v>${value}</v></c>`
  }
  const rowOf = (cells, at) =>
    `<row r="${at + 1}">${cells.map((cell, place) => (cell === '' ? '' : cellOf(cell, String.fromCharCode(65 + place) + (at + 1)))).join('')}</row>`
  const names = Object.keys(sheets)
  const parts = {
    '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': relations(...names.map((_, at) => ['worksheet', `worksheets/sheet${at}.xml`]), [
      'styles',
      'styles.xml',
    ]),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
  }
  names.forEach((name, at) => {
    parts[`xl/worksheets/sheet${at}.xml`] =
      `<worksheet xmlns="${MAIN}"><sheetData>${sheets[name].map(rowOf).join('')}</sheetData></worksheet>`
  })
  const numberFormats = formats.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${escaped(code)}"/>`)
  const styles = formats.map((_, at) => `<xf numFmtId="${164 + at}" applyNumberFormat="1"/>`)
  parts['xl/styles.xml'] =
    `<styleSheet xmlns="${MAIN}"><numFmts>${numberFormats.join('')}</numFmts><cellXfs><xf numFmtId="0"/>${styles.join('')}</cellXfs></styleSheet>`
  const archive = new ZipArchive()
  for (const [path, text] of Object.entries(parts)) await archive.write(path, text)
  return new Uint8Array(archive.toArrayBuffer())
}
