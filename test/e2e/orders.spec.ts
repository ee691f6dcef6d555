import { partyOf } from '../orders/table'
import { expect, test } from './harness'
import { button, dialog, fill, goTo, openGame, paste, row, section, send } from './support/gm'

const line = (page, name) => page.getByLabel(`Order for ${name}`)
const rowOf = (page, name) => page.getByRole('row').filter({ has: line(page, name) })

test('an order is typed, mended and detailed in its row, and outlives the page and Undo', async ({ app }) => {
  const { page } = app
  const { game } = partyOf('5e', { size: 3 })
  game.character('Pip', { data: {} })
  await openGame(app, game)
  await page.getByRole('link', { name: 'Give work' }).click()

  await line(page, 'Ada Quill').pressSequentially('10 healing potions')
  await expect(rowOf(page, 'Ada Quill')).toContainText('10 days · 250 gp')
  await page.keyboard.press('Enter')
  await page.keyboard.type('2 long for Cyra')
  await button(page, 'Queue and advance').click()
  await expect(line(page, 'Bram Stoutfoot')).toBeFocused()
  await button(rowOf(page, 'Bram Stoutfoot'), 'Longbow').click()
  await expect(rowOf(page, 'Bram Stoutfoot')).toContainText('Longbow (2 pieces) for Cyra')

  await page.getByLabel('Tick Cyra').check()
  await page.getByLabel('Tick Pip').check()
  await line(page, 'Cyra').fill('a shield')
  await button(page, 'Give Pip that proficiency').click()
  await button(rowOf(page, 'Pip'), 'Details of Shield').click()
  await fill(page, { 'How many': 3, 'Paid by': 'Cyra' })
  await send(page, 'Save to the order sheet')

  await goTo(page, 'Guild hall')
  await goTo(page, 'Order sheet')
  await expect(rowOf(page, 'Pip')).toContainText('Shield (3 pieces)')
  await button(page, 'Queue 4 orders').click()
  await expect(line(page, 'Ada Quill')).toHaveValue('')
  await expect(rowOf(page, 'Pip')).toContainText('At work on Shield (3 pieces)')
  await expect(rowOf(page, 'Pip')).toContainText('Paid by Cyra, for Pip')
  await button(page, 'Undo').click()
  await expect(line(page, 'Ada Quill')).toHaveValue('10 healing potions')
})

test('idle days are banked up to a cap, or go to a job @long', async ({ app }) => {
  const { page } = app
  await openGame(app, partyOf('PF2', { size: 2 }).game)
  await goTo(page, 'Order sheet')
  await button(page, 'Change what idle days do').click()
  await dialog(page).getByRole('radio', { name: 'They are banked' }).click()
  await fill(page, { 'Maximum banked days': 4 })
  await send(page, 'Save')
  await page.getByLabel('The table’s chat').focus()
  await paste(page, 'Maya: earn income for 2 days\nZed: a net')
  await button(section(page, 'Not taken as orders'), 'Dismiss line 2').click()
  await button(page, 'Queue and advance').click()
  await expect(dialog(page)).toContainText('5 days unused, 4 of them banked')
  await send(page, 'Done')
  await expect(row(page, 'Ada Quill')).toContainText('4 banked')

  await page.getByRole('link', { name: 'Ada Quill' }).click()
  await button(page, 'Change what idle days do').click()
  await dialog(page).getByRole('radio', { name: 'They go to a job' }).click()
  await send(page, 'Choose the job')
  await dialog(page).locator('[type=submit]').click()
  await expect(section(page, 'Time')).toContainText('Idle days go to a job')
})
