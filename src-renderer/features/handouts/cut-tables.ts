/** Left free under a table, since a printer's layout rounds differently from a screen's. */
const SPARE_PX = 6

const heightOf = (element: Element | null) => element?.getBoundingClientRect().height ?? 0

/** Where a table would begin if it fitted. */
function topOf(table: HTMLTableElement) {
  const marker = table.ownerDocument.createElement('div')
  table.before(marker)
  const { top } = marker.getBoundingClientRect()
  marker.remove()
  return top + parseFloat(getComputedStyle(table).marginTop)
}

/** The rows of each page, given the room on the first and on those after it. */
function rowsByPage(table: HTMLTableElement, firstRoom: number, room: number) {
  const head = heightOf(table.tHead)
  const pages: Element[][] = [[]]
  let left = firstRoom - head
  for (const row of table.querySelectorAll(':scope > tbody > tr')) {
    const height = heightOf(row)
    if (height > left) {
      pages.push([])
      left = room - head
    }
    pages.at(-1)!.push(row)
    left -= height
  }
  return pages.filter((rows) => rows.length > 0)
}

/** Cuts each table that runs past a page into one table a page, each with the headings. */
export function cutTables(article: HTMLElement): void {
  const { paddingTop, paddingBottom } = getComputedStyle(article)
  const box = article.getBoundingClientRect()
  const top = box.top + parseFloat(paddingTop)
  const bottom = box.bottom - parseFloat(paddingBottom) - SPARE_PX

  for (const table of article.querySelectorAll('table')) {
    table.style.breakInside = 'avoid'
    const margin = parseFloat(getComputedStyle(table).marginTop)
    const pages = rowsByPage(table, bottom - topOf(table), bottom - top - margin)
    if (pages.length < 2) continue
    // Each part keeps the whole table's columns, so that its rows keep their heights.
    const headings = [...(table.tHead?.querySelectorAll('th') ?? [])]
    const widths = headings.map((heading) => heading.getBoundingClientRect().width)
    headings.forEach((heading, place) => (heading.style.width = `${widths[place]}px`))
    const parts = pages.map((rows) => {
      const part = table.cloneNode() as HTMLTableElement
      for (const shared of table.querySelectorAll(':scope > :is(colgroup, thead)')) part.append(shared.cloneNode(true))
      part.createTBody().append(...rows)
      return part
    })
    table.replaceWith(...parts)
  }
}
