import type { PrintedDocument } from '@shared/host'

// On a screen, a handout's pages are columns that run off to the right. That is how we learn where they break.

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

async function numberContents(paper: Document) {
  // Fonts begin to load only once something has been laid out.
  void paper.body.offsetHeight
  await paper.fonts.ready
  const numbers = pageNumbersIn(paper)
  for (const entry of paper.querySelectorAll<HTMLElement>('[data-page-of]'))
    entry.textContent = String(numbers.get(entry.dataset.pageOf!) ?? '…')
}

/** Turns a loaded handout into pages, one under another. Each shows one column of its own copy. */
export async function showAsPages(paper: Document, most: number): Promise<{ isCut: boolean }> {
  await numberContents(paper)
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

/** The document with its contents numbered. Browsers cannot do that as they print, so it is first laid out unseen. */
export async function withPageNumbers(printed: PrintedDocument): Promise<PrintedDocument> {
  if (!printed.html.includes('data-page-of="')) return printed
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: printed.html, ariaHidden: 'true' })
  frame.sandbox.add('allow-same-origin')
  frame.style.cssText = 'position: fixed; visibility: hidden; width: 320mm'
  try {
    await new Promise((resolve) => {
      frame.addEventListener('load', resolve)
      document.body.append(frame)
    })
    const paper = frame.contentDocument!
    await numberContents(paper)
    return { ...printed, html: `<!doctype html>${paper.documentElement.outerHTML}` }
  } finally {
    frame.remove()
  }
}
