import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './harness'
import { addCharacter, button, dialog, goTo, newCampaign, startProject } from './support/gm'

const guide = (page) => page.getByRole('dialog', { name: 'Guide' })
const heading = (page, name) => guide(page).getByRole('heading', { name, exact: true })

async function close(page) {
  await page.keyboard.press('Escape')
  await expect(guide(page)).toHaveCount(0)
}

test('every route names its page of the guide', async ({ app: { page } }) => {
  await expect(button(page, 'Read the guide')).toBeVisible()
  const routes = await page.evaluate(() =>
    document
      .querySelector('#app')
      .__vue_app__.config.globalProperties.$router.getRoutes()
      .filter(({ redirect }) => !redirect)
      .map(({ path, meta }) => ({ path, guide: meta.guide })),
  )
  expect(routes.length).toBeGreaterThan(20)
  expect(routes.filter(({ guide }) => !guide)).toEqual([])
})

test('Help, F1 and search open the guide for what is in view, and its links work @long', async ({ app: { page } }) => {
  await newCampaign(page)
  await goTo(page, 'Ledger')
  await button(page, 'Help').click()
  await expect(heading(page, 'Ask why')).toBeInViewport()
  await guide(page).getByRole('link', { name: 'next such date' }).click()
  await expect(heading(page, 'Type a date')).toBeInViewport()
  // In its usual mode axe opens a second page, which Electron does not allow.
  const axe = new AxeBuilder({ page }).setLegacyMode().include('[role=dialog]')
  expect((await axe.analyze()).violations).toEqual([])
  await button(guide(page), 'Back').click()
  await expect(heading(page, 'Ask why')).toBeInViewport()
  await button(guide(page), 'Contents').click()
  await guide(page).getByRole('link', { name: 'Secrets', exact: true }).click()
  await expect(heading(page, 'Secrets')).toBeInViewport()
  await guide(page).getByLabel('Search the guide').fill('forgive a loan')
  await page.keyboard.press('Enter')
  await expect(heading(page, 'Lend, repay and forgive')).toBeInViewport()
  await close(page)
  await expect(page).toHaveURL(/#\/ledger$/)

  await goTo(page, 'Settings')
  await page.getByRole('link', { name: 'Coins' }).click()
  await expect(button(page, 'Save coins')).toBeVisible()
  await page.keyboard.press('F1')
  await expect(heading(page, 'Use your own coins')).toBeInViewport()
  await close(page)

  await page.keyboard.press('ControlOrMeta+K')
  await dialog(page).getByRole('combobox').fill('stations and helpers')
  await page.getByRole('option', { name: 'Stations and helpers' }).click()
  await expect(heading(page, 'Stations and helpers')).toBeInViewport()
  await close(page)

  await addCharacter(page, { Name: 'Bram' })
  await startProject(page, { Item: 'Longsword' })
  await page.keyboard.press('F1')
  await expect(heading(page, 'Read a quote')).toBeInViewport()
  await close(page)
  await expect(dialog(page).getByLabel('Item', { exact: true })).toHaveValue('Longsword')
})
