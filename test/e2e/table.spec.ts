import { Scene } from '../table/scene'
import { expect, test } from './harness'
import {
  advance,
  button,
  dialog,
  figure,
  fill,
  goTo,
  openGame,
  pass,
  row,
  section,
  send,
  startProject,
} from './support/gm'

const reading = (page, label) => page.locator(`[data-reading="${label}"] dd`)
const nextStep = (page) => page.getByRole('group', { name: 'Next step' }).getByRole('button')
const offer = (page, name) => button(section(page, 'Item actions'), name)
const watching = (page) => page.getByRole('switch', { name: 'Players can see my screen' })

async function openItem(page, name) {
  await goTo(page, 'Items')
  await page.getByRole('link', { name }).first().click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText(name)
}

async function palette(page, text) {
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await page.keyboard.press('Control+k')
  await page.getByPlaceholder('Find anything').fill(text)
  await expect(page.getByRole('option').first()).toContainText(text)
  await page.keyboard.press('Enter')
}

/** Types a die into the open action, and reads and closes its result. */
async function rollAtTable(page, die, result) {
  await page.getByPlaceholder('Roll in the app').fill(String(die))
  await page.keyboard.press('Enter')
  await expect(button(dialog(page), 'Undo')).toBeVisible()
  await expect(dialog(page)).toContainText(result)
  await send(page, 'Done')
}

async function queueNextStep(page, name) {
  await expect(nextStep(page)).toHaveText(name)
  await nextStep(page).click()
  await send(page, 'Queue project')
  await pass(page)
}

// The palette fades out while an action’s dialog takes the first keys.
test.use({ animated: true })

test('a campaign under Wealth makes, repairs and invents, and shows no coin @long', async ({ app }) => {
  const { page } = app
  const scene = new Scene({ systems: ['modern'] })
  scene.own('Radio', { modern: { specialty: 'electronic', complexity: 'complex' } }, { broken: true })
  await openGame(app, scene)
  await palette(page, 'Settings: House rules')
  await page.getByRole('checkbox', { name: 'The campaign uses Wealth' }).check()
  await page.getByRole('button', { name: /^Save/ }).click()
  await goTo(page, 'Characters')
  await page.getByRole('heading', { name: 'Characters' }).waitFor()
  await page.getByRole('link', { name: 'Vex' }).first().click()
  await button(page, 'Edit').click()
  await fill(page, {
    'Craft (mechanical)': 15,
    'Craft (electronic)': 15,
    'Knowledge (technology)': 5,
    'Wealth bonus': 9,
  })
  await send(page, 'Save')

  await startProject(page, { Item: 'Lock', Rush: true, 'Take 10': true })
  await expect(figure(page, 'DC')).toHaveText('20')
  await expect(figure(page, 'Check')).toHaveText('20, taking 10')
  await expect(figure(page, 'Time')).toHaveText('6 hours')
  await expect(figure(page, 'Wealth DC')).toHaveText('10')
  await expect(dialog(page)).not.toContainText(/\d (gp|sp|cp)/)
  await send(page, 'Queue project')

  await startProject(page, {
    Work: 'Invent a device',
    Device: 'Stun ray',
    Points: 5,
    'Take 20 on the design': true,
    'Take 10 on the construction': true,
  })
  await expect(figure(page, 'Design time')).toHaveText('100 hours')
  await send(page, 'Queue project')

  await openItem(page, 'Radio')
  await nextStep(page).click()
  await fill(page, { 'Without proper tools': true, 'Take 20': true })
  await expect(figure(page, 'Check')).toHaveText('31, taking 20')
  await expect(figure(page, 'Time')).toHaveText('20 hours')
  await send(page, 'Queue project')

  await advance(page, 3, 'weeks')
  for (const text of ['Made Lock', 'Made Stun ray', 'Radio is whole again'])
    await expect(dialog(page)).toContainText(text)
  await expect(dialog(page)).not.toContainText(/\d (gp|sp|cp)/)
  await send(page, 'Done')
  for (const name of ['Guild hall', 'Projects', 'Characters', 'Items']) {
    await goTo(page, name)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
    await expect(page.getByRole('main')).not.toContainText(/\d (gp|sp|cp)/)
  }
})

test('actions at the table go into the ledger, can be undone, and end with the encounter @long', async ({ app }) => {
  const { page } = app
  const scene = new Scene({ systems: ['modern', 'rating'] })
  scene.own('Radio', { modern: { specialty: 'electronic', complexity: 'complex' } }, { broken: true })
  scene.own('Dynamite', { modern: { explosive: true } })
  scene.own('Stun ray', { modern: { points: 5 } })
  await openGame(app, scene)

  await palette(page, 'Hot-wire')
  await expect(page.getByPlaceholder('Roll in the app')).toBeFocused()
  await page.keyboard.type('21')
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toContainText('A d20 shows 1 to 20.')
  await page.getByPlaceholder('Roll in the app').fill('')
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toContainText(/d20 \d+ \+ 9 Craft \(\w+\) = \d+ against DC 15/)
  await send(page, 'Undo')

  await openItem(page, 'Radio')
  await offer(page, 'Jury-rig').click()
  await expect(dialog(page).getByRole('list', { name: 'Chances' })).toContainText('75%')
  await rollAtTable(page, 6, 'Jury-rigged, until the encounter ends')
  await expect(offer(page, 'Jury-rig')).toBeDisabled()
  await expect(offer(page, 'Jury-rig')).toHaveAccessibleDescription(/needs a full repair/)

  await goTo(page, 'Characters')
  await page.getByRole('heading', { name: 'Characters' }).waitFor()
  await page.getByRole('link', { name: 'Vex' }).first().click()
  await button(page, 'Act at the table').click()
  await page.getByRole('menuitem', { name: 'Set a detonator' }).click()
  await fill(page, { Explosive: 'Dynamite', 'Disarm DC': 20 })
  await rollAtTable(page, 11, 'Set, with a disarm DC of 20')
  await openItem(page, 'Dynamite')
  await offer(page, 'Disarm a detonator').click()
  await rollAtTable(page, 6, 'It explodes')
  await expect(page.getByRole('main')).toContainText('Exploded on')

  await palette(page, 'Make a break check')
  await rollAtTable(page, 51, 'The item breaks')

  await palette(page, 'End encounter')
  await send(page, 'End encounter')
  await goTo(page, 'Items')
  await expect(row(page, 'Stun ray')).toHaveCount(0)
  await expect(row(page, 'Radio')).not.toContainText('Jury-rigged')
  await button(page, 'Undo').click()
  await expect(row(page, 'Radio')).toContainText('Jury-rigged')
  await goTo(page, 'Ledger')
  await expect(page.getByRole('main')).toContainText('Set a detonator: Dynamite')
  await expect(page.getByRole('main')).not.toContainText('Hot-wire')
})

test('a prototype is built, breaks, is mended, and becomes a gadget beside a smith’s work @long', async ({ app }) => {
  const { page } = app
  const scene = new Scene({ systems: ['complexity', 'prototype'] })
  scene.prototype({ jammed: true })
  await openGame(app, scene)

  await palette(page, 'Build a prototype')
  await fill(page, {
    Gadget: 'Grapnel',
    'Build DC': 6,
    'Build cost': '210 gp',
    'Parts kit cost': '30 gp',
    'Recharge kit cost': '5 gp',
    'Hit points': 6,
    'Save DC': 13,
  })
  await expect(figure(page, 'Time')).toHaveText('6 hours')
  await expect(figure(page, 'Cost')).toHaveText('105 gp')
  await send(page, 'Queue project')
  await pass(page)

  await openItem(page, 'Grapnel')
  await expect(offer(page, 'Recharge a prototype')).toHaveAccessibleDescription('It is already charged.')
  await expect(offer(page, 'Complete a prototype')).toBeDisabled()
  await button(page, 'Edit data sheet').click()
  await fill(page, { 'Design days': 3, 'Build days': 14, 'Hit points lost': 2 })
  await send(page, 'Save')
  await expect(reading(page, 'Hit points')).toHaveText('4 of 6')

  await palette(page, 'Use: Grapnel')
  await rollAtTable(page, 1, '4 piercing damage, or half on a DC 13 Dexterity save')
  await expect(reading(page, 'Condition')).toHaveText('Broken')
  await expect(offer(page, 'Use a prototype')).toBeDisabled()
  for (const step of ['Assemble a parts kit', 'Repair a prototype', 'Recharge a prototype'])
    await queueNextStep(page, step)
  await expect(nextStep(page)).toHaveText('Use a prototype')
  await offer(page, 'Complete a prototype').click()
  await expect(figure(page, 'Construction')).toHaveText('14 days')
  await send(page, 'Queue project')
  await pass(page)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Grapnel (gadget)')

  await openItem(page, 'Zapper')
  await nextStep(page).click()
  await rollAtTable(page, 5, 'Unjammed')
  for (const work of ['Research a prototype', 'Salvage a prototype']) {
    await offer(page, work).click()
    await fill(page, { DC: 5 })
    await send(page, 'Queue project')
  }
  await advance(page, 1)
  for (const text of ['Worked out how Zapper is made', 'Salvaged']) await expect(dialog(page)).toContainText(text)
})

test('with players watching, no screen shows a secret @long', async ({ app }) => {
  const scene = new Scene()
  scene.rig(scene.job('modern.forge', { item: 'Pass', complexity: 'simple' }), 14)
  scene.rig(scene.job('modern.invent', { device: 'Ray', points: 8, take10: true }), {
    label: 'Design check',
    sides: 20,
    die: 1,
  })
  scene.own('Dynamite', { modern: { explosive: true } })
  scene.own('Painting')
  scene.days(7)
  await openGame(app, scene)
  let { page } = app

  await openItem(page, 'Painting')
  await button(page, 'Edit').click()
  await fill(page, { 'Notice DC, if it is a forgery': 27, 'Private note': 'The duke’s mistress painted it' })
  await send(page, 'Save')
  await openItem(page, 'Dynamite')
  await offer(page, 'Place a charge').click()
  await rollAtTable(page, 16, 'Placed, for +10 damage')
  await openItem(page, 'Ray')
  await expect(reading(page, 'Design')).toContainText('Flawed')
  await openItem(page, 'Pass')
  await expect(reading(page, 'Forgery’s DC')).toContainText('23')

  await offer(page, 'Spot a forgery').click()
  await expect(figure(page, 'Notice DC')).toHaveText('23')
  await page.keyboard.press('Control+Shift+L')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await app.restart()
  page = app.page
  await expect(watching(page)).toBeChecked()
  await expect(button(page, 'Undo')).toHaveAttribute('title', 'Undo')

  const SECRETS = /DC 2[37]|Forgery’s DC|flawed|\+10|mistress|GM only|d20 (1|14|16) \+ (2|9)/i
  const expectNoSecret = async () => {
    for (const closed of await page.locator('main tbody [aria-expanded="false"]').elementHandles()) await closed.click()
    await expect(page.locator('body')).not.toContainText(SECRETS)
  }
  for (const name of ['Pass', 'Ray', 'Dynamite', 'Painting']) {
    await openItem(page, name)
    await expect(section(page, 'History').getByRole('row').nth(1)).toBeVisible()
    await expectNoSecret()
  }
  await offer(page, 'Spot a forgery').click()
  await expect(figure(page, 'Notice DC')).toHaveText('Secret')
  await expect(dialog(page).getByRole('list', { name: 'Chances' })).toHaveCount(0)
  await rollAtTable(page, 20, 'Nothing seems amiss')
  await button(page, 'Edit').click()
  await fill(page, { Name: 'Portrait', Specialty: 'Artistic' })
  await expect(dialog(page)).not.toContainText(/Notice DC|Private note/)
  await send(page, 'Save')
  await goTo(page, 'Ledger')
  await expect(page.getByRole('main')).toContainText('The design is finished')
  await expectNoSecret()

  await watching(page).click()
  await expect(page.getByRole('main')).toContainText('but flawed')
  await openItem(page, 'Portrait')
  await expect(reading(page, 'Forgery’s DC')).toContainText('27')
  await expect(page.getByRole('main')).toContainText('mistress')
})
