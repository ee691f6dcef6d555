// Takes the README's screenshots from the sample campaign, in real Electron.
import { launchApp } from './harness/app'
import prepare from './harness/prepare'
import { goTo } from './support/gm'

const ORDERS = ['work for two weeks', 'scroll of fireball', '3 healing potions, then carouse', 'learn smith’s tools']

prepare()
const app = await launchApp({ edition: 'desktop', realElectron: true, viewport: { width: 1366, height: 850 } })
try {
  const { page } = app
  const take = (name: string) => page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' })
  await page.getByRole('button', { name: '5e open table' }).click()
  await page.getByText('Likely to end').first().waitFor()
  await page.waitForTimeout(8000)
  await take('guild-hall')

  await goTo(page, 'Order sheet')
  await page.locator('[data-order]').first().click()
  await page.keyboard.type(ORDERS.join('\n'))
  await page.waitForTimeout(5000)
  await take('order-sheet')

  await goTo(page, 'Handouts')
  await page.getByRole('link', { name: 'Downtime report' }).click()
  await page.locator('[aria-busy=false] iframe').waitFor()
  await page.waitForTimeout(1000)
  await take('handout')
} finally {
  await app.close()
}
