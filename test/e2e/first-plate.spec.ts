import { readFileSync } from 'node:fs'
import { expect, test } from './harness'
import {
  addCharacter,
  advance,
  button,
  dialog,
  field,
  figure,
  fill,
  goTo,
  newCampaign,
  row,
  section,
  send,
  startProject,
} from './support/gm'

test.use({ edition: 'desktop' })

test.use({ animated: true })

test('from an empty profile to a suit of plate on paper', async ({ app }) => {
  let { page } = app
  await newCampaign(page, 'Emberfall')
  await addCharacter(page, { Name: 'Łucja Źdźbło', Purse: '2,000 gp', Bonus: '+8' })

  await startProject(page, {})
  await dialog(page).getByLabel('Item', { exact: true }).fill('ful plat')
  await page.getByRole('option', { name: 'Full plate' }).click()
  await expect(await field(dialog(page), 'Price')).toHaveValue('1,500 gp')
  await expect(figure(page, 'DC')).toHaveText('18')
  await expect(figure(page, 'Time')).toHaveText('1 week')
  await expect(figure(page, 'Materials')).toHaveText('500 gp')
  await send(page, 'Queue project')

  // The campaign's seed is its own, so a run of bad luck may need more gold.
  for (let made = false; !made;) {
    await advance(page)
    await expect(dialog(page)).toContainText('What happened')
    made = (await dialog(page).innerText()).includes('Made Full plate')
    await send(page, 'Done')
    if (made) break
    await goTo(page, 'Characters')
    await button(page, 'Move money').click()
    await fill(page, { To: ['Łucja'], Amount: '2000' })
    await send(page, 'Move')
  }

  async function checkTheBooks() {
    await goTo(page, 'Items')
    await expect(row(page, 'Full plate')).toContainText('Łucja Źdźbło')
    await goTo(page, 'Characters')
    await page.getByRole('link', { name: 'Łucja Źdźbło' }).click()
    const purse = await page.getByTestId('balance').innerText()
    await page.getByRole('link', { name: 'Open in the ledger' }).click()
    await fill(page, { Kind: 'Money' }, page)
    await expect(row(page, 'Work began')).toHaveCount(0)
    await expect(row(page, 'Opening balance')).toContainText('+2,000 gp')
    await expect(row(page, '−500 gp')).toContainText(['Materials'])
    await expect(row(page, '−500 gp').getByRole('cell').last()).toHaveText('1,500 gp')
    await expect(
      row(page, /[−+]\d/)
        .first()
        .getByRole('cell')
        .last(),
    ).toHaveText(purse)
    await fill(page, { Kind: 'Rolls and work' }, page)
    await page.getByRole('button', { name: /^Succeeded/ }).click()
    await expect(page.getByText(/^d20 \d+ \+ 8 Craft = \d+ against DC 18$/)).toBeVisible()
    return purse
  }
  const exported = async () => {
    await goTo(page, 'Settings')
    return app.savedFile(() => button(page, 'Export campaign').click())
  }

  const purse = await checkTheBooks()
  await app.restart()
  page = app.page
  expect(await checkTheBooks()).toBe(purse)

  const file = await exported()
  await app.freshProfile()
  page = app.page
  await app.chooseFile(file, () => page.getByRole('button', { name: 'Import a campaign' }).click())
  expect(await checkTheBooks()).toBe(purse)
  expect(readFileSync(await exported(), 'utf8')).toBe(readFileSync(file, 'utf8'))

  await goTo(page, 'Characters')
  await page.getByRole('link', { name: 'Łucja Źdźbło' }).click()
  await expect(section(page, 'Items')).toContainText('Full plate')
  await page.getByText('Downtime report', { exact: true }).click()
  const { text } = await app.pdf(() => button(page, 'Save PDF').click())
  expect(text).toContain('Full plate')
  expect(text).toContain('Łucja Źdźbło')
})
