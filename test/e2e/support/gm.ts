import { writeFileSync } from 'node:fs'
import { fileTextOf } from '@shared/exchange/campaign-file'
import { expect, test } from '../harness'

export const dialog = (page) => page.getByRole('dialog').last()
export const button = (scope, name) => scope.getByRole('button', { name, exact: true })
export const section = (page, name) => page.getByRole('region', { name, exact: true })
export const row = (scope, text) => scope.getByRole('row').filter({ hasText: text })
export const figure = (scope, label) => scope.locator(`[data-figure="${label}"] [data-value]`)

export const rail = (page) => page.getByRole('navigation', { name: 'Main' })

export async function goTo(page, name) {
  const link = rail(page).getByRole('link', { name, exact: true, includeHidden: true })
  // Visible or not, it is in the rail once the campaign is open.
  await link.waitFor({ state: 'attached' })
  if (await link.isHidden()) await button(rail(page), 'More').click()
  await link.click()
  await expect(link).toHaveAttribute('aria-current', 'page')
}

/** The control with that label. New project keeps some folded, so its folds are opened until it shows. */
export async function field(scope, label) {
  const control = scope.getByLabel(label, { exact: true }).last()
  const fold = scope.getByRole('button', { name: /^(Who, where and when|From the catalog)$/, expanded: false })
  await control.or(fold).filter({ visible: true }).first().waitFor()
  while (!(await control.isVisible()) && (await fold.count()) > 0) await fold.last().click()
  return control
}

/** Fills fields by their labels: text for an input, a boolean for a checkbox, and one or more option names for a list. */
export async function fill(page, values, scope = dialog(page)) {
  for (const [label, value] of Object.entries(values)) {
    const control = await field(scope, label)
    if (typeof value === 'boolean') await control.setChecked(value)
    else if (await control.evaluate((element) => element.tagName === 'BUTTON')) {
      await control.click()
      for (const name of [value].flat()) await page.getByRole('option', { name }).first().click()
      if (Array.isArray(value)) await page.keyboard.press('Escape')
      await expect(page.getByRole('listbox')).toHaveCount(0)
    } else {
      await control.fill(String(value))
      // Leaves the field, which closes any list of suggestions.
      await control.press('Tab')
    }
  }
}

/** Presses a dialog's button, and waits for that dialog to close. */
export async function send(page, action) {
  const open = await dialog(page).elementHandle()
  await button(dialog(page), action).click()
  await open.waitForElementState('hidden')
}

/** Pastes into whatever has the focus. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text)
  await page.keyboard.press('ControlOrMeta+V')
}

export async function newCampaign(page, name = 'Test campaign', systems = ['Making Craft Work']) {
  await page.getByRole('button', { name: 'New campaign' }).click()
  await dialog(page).getByText('Another game').click()
  await fill(page, { Name: name })
  await dialog(page).getByRole('checkbox', { name: 'Your own activities' }).uncheck()
  for (const system of systems) await dialog(page).getByRole('checkbox', { name: system }).check()
  await send(page, 'Begin')
  await expect(page.getByRole('heading', { name: 'Guild hall' })).toBeVisible()
}

/** Opens a campaign that was set up in memory (a `Game`), by importing its file. */
export async function openGame(app, game) {
  const path = test.info().outputPath('set-up.guildwright')
  writeFileSync(path, await fileTextOf(game))
  await app.chooseFile(path, () => app.page.getByRole('button', { name: 'Import a campaign' }).click())
  await expect(app.page.getByRole('heading', { name: 'Guild hall' })).toBeVisible()
}

export async function addCharacter(page, values) {
  await goTo(page, 'Characters')
  await button(page, 'Add a character').click()
  await fill(page, values)
  await send(page, 'Save')
}

export async function startProject(page, values) {
  await goTo(page, 'Projects')
  await button(page, 'New project').click()
  await fill(page, values)
}

export async function queueProject(page, values) {
  await startProject(page, values)
  await send(page, 'Queue project')
}

/** Advances by a span, such as `(page, 3, 'days')`, or with no span until something finishes. It leaves the story open. */
export async function advance(page, count, unit = 'days') {
  await button(page, 'Advance time').click()
  if (count) await fill(page, { 'How many': count, Unit: unit })
  else await dialog(page).getByRole('radio', { name: 'Until something finishes' }).click()
  await send(page, 'Advance')
}

export async function pass(page, ...span) {
  await advance(page, ...span)
  await expect(dialog(page)).toContainText('What happened')
  await send(page, 'Done')
}
