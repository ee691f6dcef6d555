// Finds every screen and action of an open campaign from the app's own links and buttons, so that none is left out.
import { uniqBy } from 'es-toolkit'

const RECORD_ID = /\/[a-z]+\d+(?=\?|$)/
const shapeOf = (route) => route.replace(RECORD_ID, '/…').replace(/\?.*/, '')

/** Resolves once the page has not changed for a moment, or after a while if it keeps changing. */
export const settled = (page, quietMs = 150) =>
  page.evaluate(`new Promise((resolve) => {
    let timer = setTimeout(done, ${quietMs})
    const observer = new MutationObserver(() => { clearTimeout(timer); timer = setTimeout(done, ${quietMs}) })
    observer.observe(document.body, { subtree: true, childList: true })
    setTimeout(done, 2000)
    function done() { observer.disconnect(); resolve() }
  })`)

async function visit(page, route) {
  await page.evaluate(`location.hash = ${JSON.stringify(route)}`)
  await page.locator('main h1').first().waitFor()
  await settled(page)
}

/** One route for each kind of page that links lead to. `arrive` must take the page there. */
export async function* everyPage(page, arrive = (route) => visit(page, route)) {
  const waiting = ['/hall', '/compare', '/about']
  const seen = new Set([...waiting, '/campaigns'])
  for (let route; (route = waiting.shift());) {
    await arrive(route)
    const links = await page.evaluate(`[...document.querySelectorAll('a[href^="#/"]')].map((a) => a.hash.slice(1))`)
    for (const link of links) if (!seen.has(shapeOf(link)) && seen.add(shapeOf(link))) waiting.push(link)
    yield { route, name: shapeOf(route) }
  }
}

/** These leave the app for a dialog of the system's. */
const NATIVE =
  /^(Show .*folder|Export|Save (one )?PDF|Save a PDF|Import from a file|Ledger|Items|Catalog|My house rules)/

/** One button of each sort on the page. Buttons at the same place in the rows of one list are of one sort. */
const BUTTONS = `[...document.querySelectorAll('main button:enabled:not([role], [aria-haspopup=listbox])')]
  .filter((button) => button.checkVisibility())
  .map((button, at) => {
    button.dataset.tour = at
    const name = (button.ariaLabel ?? button.textContent).trim()
    const row = button.closest('tr, li')
    const place = row && [row.className, [...row.querySelectorAll('button')].indexOf(button), button.className, button.querySelector('svg')?.innerHTML]
    const isWorded = !button.ariaLabel && button.dataset.slot && !/\\d/.test(name)
    return { at, name, isMenu: button.ariaHasPopup === 'menu', sort: place && !isWorded ? place.join() : name.split(' ').slice(0, 3).join(' ') }
  })`

const overlays = (page) => page.locator('[role=dialog], [role=menu]')
const lastAction = (page) => page.getByRole('banner').getByRole('button', { name: 'Undo' }).getAttribute('title')

/** Closes whatever an action opened, and takes back whatever it did. */
async function putBack(page, route, before) {
  while (await overlays(page).count()) {
    await page.keyboard.press('Escape')
    await settled(page, 30)
  }
  if ((await lastAction(page)) !== before) {
    await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click()
    await settled(page)
  }
  if (!page.url().endsWith(route)) await visit(page, route)
}

/**
 * Each action of a page, menu entries too, as the element to click. What it does is undone before the next.
 * `done` holds the sorts that earlier pages have had.
 */
export async function* everyAction(page, route, done = new Set()) {
  const before = await lastAction(page)
  for (const { name, sort, isMenu } of uniqBy(await page.evaluate(BUTTONS), (each) => each.sort)) {
    const key = name === 'Edit' ? `${sort} ${shapeOf(route)}` : sort
    if (NATIVE.test(name) || done.has(key)) continue
    done.add(key)
    const find = async () => {
      const found = (await page.evaluate(BUTTONS)).find((each) => each.sort === sort)
      return found && page.locator(`[data-tour="${found.at}"]`).first()
    }
    const button = await find()
    if (!button) continue
    yield { name, element: button }
    const entries = isMenu ? await page.locator('[role=menuitem]:not([data-disabled])').allTextContents() : []
    await putBack(page, route, before)
    for (const entry of entries.filter((each) => !NATIVE.test(each))) {
      await (await find()).click()
      yield { name: entry, element: page.getByRole('menuitem', { name: entry, exact: true }) }
      await putBack(page, route, before)
    }
  }
}
