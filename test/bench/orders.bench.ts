import { median } from 'es-toolkit'
import prepare from '../e2e/harness/prepare'
import { goTo } from '../e2e/support/gm'
import { partyOf } from '../orders/table'
import { inApp } from './in-app'
import { timed } from './stopwatch'
import { under, type Suite } from './suite'

const FRAME_MS = 17
const ORDERS = [
  '10 healing potions',
  'scroll of fireball',
  '+1 longsword with Bram',
  'masterwork longbow for Wren, then work',
]

const measure = (name: string, smoke: boolean) =>
  inApp(partyOf(name).game, async ({ page }) => {
    await goTo(page, 'Order sheet')
    const times: number[] = []
    for (const order of smoke ? ['net'] : ORDERS) {
      await page.getByLabel('Order for Ada Quill').fill('')
      // A row is drawn again before the frame of its keystroke is painted.
      for (const letter of order) {
        const script = `stopwatch(() => document.execCommand('insertText', false, ${JSON.stringify(letter)}), () => true)`
        times.push((await timed(page, script)).times[0])
      }
    }
    const late = times.toSorted((a, b) => a - b)[Math.floor(0.9 * times.length)]
    return [
      {
        work: `${name}: a keystroke updates its row, with the full catalogs loaded`,
        ours: median(times),
        target: under(FRAME_MS, median(times)),
      },
      { work: `${name}: nine in ten of those keystrokes`, ours: late, target: under(FRAME_MS, late) },
    ]
  })

const suite: Suite = async ({ smoke }) => {
  prepare()
  return [...(await measure('5e', smoke)), ...(smoke ? [] : await measure('PF1', smoke))]
}
export default suite
