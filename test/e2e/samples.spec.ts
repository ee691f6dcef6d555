import { expect, test } from './harness'
import { dialog, goTo, advance } from './support/gm'

const SAMPLES = { '5e open table': 'Bram Stoutfoot', 'BECMI guild': 'Oda Flint', 'PF1 party': 'Brannoc Hale' }

for (const [sample, crafter] of Object.entries(SAMPLES))
  test(`the first launch offers the ${sample}, whose pages open and whose work goes on @long`, async ({
    app: { page },
  }) => {
    await page.getByRole('button', { name: sample }).click()
    await expect(page.getByRole('main')).toContainText(crafter)
    const links = page.getByRole('navigation', { name: 'Main' }).getByRole('link').filter({ hasNotText: 'Guildwright' })
    for (const name of (await links.allTextContents()).map((text) => text.trim())) {
      await goTo(page, name)
      await expect(page.getByRole('heading', { level: 1 })).toContainText(name, { ignoreCase: true })
      await expect(page.getByRole('main')).not.toContainText(/undefined|NaN|\[object|could not be shown|\b0 members/)
    }
    await advance(page, 3)
    await expect(dialog(page)).toContainText(crafter)
  })
