import { expect } from '../harness'
import { button, dialog, fill, goTo, row, section, send } from './gm'

/** By the form's labels: 'What is ordered', 'Their name', 'Price', 'Deposit', 'Deadline', 'Project'. */
export async function takeCommission(page, values) {
  await goTo(page, 'Business')
  await button(page, 'Take a commission').click()
  await fill(page, values)
  await send(page, 'Take the commission')
}

export async function deliverCommission(page, name, values = {}) {
  await goTo(page, 'Business')
  await button(row(section(page, 'Commissions'), name), 'Deliver').click()
  await fill(page, values)
  await send(page, 'Deliver')
}

export async function addCharge(page, values) {
  await goTo(page, 'Business')
  await button(page, 'Add a charge').click()
  await fill(page, values)
  await send(page, 'Save')
}

/** Opens the latest line of the ledger that has this text. */
export async function openLine(page, text) {
  await goTo(page, 'Ledger')
  await expect(page.getByRole('heading', { name: 'Ledger', level: 1 })).toBeVisible()
  await row(page, text).first().getByRole('button').first().click()
}

/** On a project's page. */
export async function rule(page, name) {
  await button(page, 'Rulings').click()
  await page.getByRole('menuitem', { name }).click()
}

export const difference = (page) => section(dialog(page), 'The difference')

/** Corrects the die of the latest attempt whose line has this text, such as 'Failed'. */
export async function correctRoll(page, text, die, reason = 'The die was misread') {
  await openLine(page, text)
  await button(page, 'Correct this roll').click()
  await fill(page, { 'It should have been': die, Reason: reason })
  await send(page, 'Enter the correction')
}
