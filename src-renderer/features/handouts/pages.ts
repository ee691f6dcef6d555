import { sumBy } from 'es-toolkit'
import { OWN_FOOTERS } from '@shared/handouts/render/page'
import type { PrintedDocument } from '@shared/host'
import { cutTables } from './cut-tables'

// On a screen, a handout's pages are columns that run off to the right. That is how we learn where they break.

/** It prints nothing that a style sheet puts in a page's margins, and does not break a table between columns. */
const isFirefox = () => navigator.userAgent.includes('Firefox/')

const pageWithin = (article: Element, left: number) => {
  const { x, width } = article.getBoundingClientRect()
  return Math.floor((left - x) / width)
}

const pagesOf = (article: HTMLElement) => Math.ceil(article.scrollWidth / article.offsetWidth - 0.01)

/** The number of the page that each entry of the contents points to, by its id. */
function pageNumbersIn(paper: Document): Map<string, number> {
  const firstPages = new Map<Element, number>()
  let next = 1
  for (const article of paper.querySelectorAll('article')) {
    firstPages.set(article, next)
    next += pagesOf(article)
  }
  const numbers = new Map<string, number>()
  for (const { dataset } of paper.querySelectorAll<HTMLElement>('[data-page-of]')) {
    // A preview that stops early lacks the later ones.
    const target = paper.getElementById(dataset.pageOf!)
    const article = target?.closest('article')
    if (article) numbers.set(target!.id, firstPages.get(article)! + pageWithin(article, target!.getClientRects()[0]!.x))
  }
  return numbers
}

/** Settles where the pages break, and numbers the contents. */
async function layOut(paper: Document) {
  // Fonts begin to load only once something has been laid out.
  void paper.body.offsetHeight
  await paper.fonts.ready
  if (isFirefox()) paper.querySelectorAll('article').forEach(cutTables)
  const numbers = pageNumbersIn(paper)
  for (const entry of paper.querySelectorAll<HTMLElement>('[data-page-of]'))
    entry.textContent = String(numbers.get(entry.dataset.pageOf!) ?? '…')
}

/** Turns a loaded handout into pages, one under another. Each shows one column of its own copy. */
export async function showAsPages(paper: Document, most: number): Promise<{ isCut: boolean }> {
  await layOut(paper)
  const articles = [...paper.querySelectorAll('article')].map((article) => ({ article, count: pagesOf(article) }))
  let number = 0
  for (const { article, count } of articles) {
    for (let index = 0; index < count && number < most; index++) {
      const page = Object.assign(paper.createElement('div'), { className: 'page' })
      const copy = article.cloneNode(true) as HTMLElement
      copy.style.translate = `${-100 * index}%`
      if (index > 0) copy.ariaHidden = 'true'
      page.dataset.label = `Page ${++number}`
      page.append(copy)
      article.before(page)
    }
    article.remove()
  }
  return { isCut: articles.reduce((pages, { count }) => pages + count, 0) > most }
}

function addFooters(paper: Document) {
  const articles = [...paper.querySelectorAll('article')].map((article) => ({ article, count: pagesOf(article) }))
  const total = sumBy(articles, ({ count }) => count)
  let number = 0
  for (const { article, count } of articles) {
    for (let index = 0; index < count; index++) {
      const footer = Object.assign(paper.createElement('div'), { className: 'page-footer' })
      footer.style.setProperty('--page', String(index))
      footer.textContent = `Page ${++number} of ${total}`
      article.append(footer)
    }
  }
  paper.head.append(Object.assign(paper.createElement('style'), { textContent: OWN_FOOTERS }))
}

/** The document with its contents numbered. Browsers cannot do that as they print, so it is first laid out unseen. */
export async function withPageNumbers(printed: PrintedDocument): Promise<PrintedDocument> {
  if (!printed.html.includes('data-page-of="') && !isFirefox()) return printed
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: printed.html, ariaHidden: 'true' })
  frame.sandbox.add('allow-same-origin')
  frame.style.cssText = 'position: fixed; visibility: hidden; width: 320mm'
  try {
    await new Promise((resolve) => {
      frame.addEventListener('load', resolve)
      document.body.append(frame)
    })
    const paper = frame.contentDocument!
    await layOut(paper)
    if (isFirefox()) addFooters(paper)
    return { ...printed, html: `<!doctype html>${paper.documentElement.outerHTML}` }
  } finally {
    frame.remove()
  }
}
