import { Town } from '../guild/town'
import { expect, test } from './harness'
import {
  addCharacter,
  advance,
  button,
  dialog,
  figure,
  fill,
  goTo,
  openGame,
  row,
  section,
  send,
  startProject,
} from './support/gm'
import { choose, open } from './support/guild'

/** Answers each die that time stops for, and leaves the story open. */
async function rollOn(page, ...dice) {
  for (const [label, die] of dice) {
    await dialog(page).getByLabel(`: ${label}`).getByLabel('Rolls', { exact: true }).fill(String(die))
    await send(page, 'Continue')
  }
  await expect(dialog(page)).toContainText('What happened')
}

test('an unranked smith trains, researches, crafts and sells a superior sword @long', async ({ app }) => {
  test.slow()
  const { page } = app
  const town = new Town()
  town.smith('Hesper', { rank: 'CM', choices: 4 }, { kind: 'npc' })
  await openGame(app, town)

  await addCharacter(page, { Name: 'Oda', Level: 10, Purse: '10000 gp', Intelligence: 15, 'Extra skill choices': 2 })
  await open(page, 'Characters', 'Oda')
  await button(page, 'Edit').click()
  await button(dialog(page), 'Hours, dice and notes').click()
  await fill(page, { 'Rolls their own dice': true })
  await send(page, 'Save')
  await expect(section(page, 'Career')).toContainText('Weaponsmithing 17 · Unranked')

  await test.step('joins the guild and is vetted, at the second try', async () => {
    await open(page, 'Guilds', 'Hammermen')
    await button(page, 'Add member').click()
    await fill(page, { Character: 'Oda' })
    await send(page, 'Join')
    await expect(row(section(page, 'Roster'), 'Oda')).toContainText('Ready for junior journeyman')
    await button(page, 'Train under Hesper: 99%').click()
    await fill(page, { 'Rank sought': /^Master/ })
    await expect(dialog(page)).toContainText('Oda needs 1 more skill choice in Weaponsmithing')
    await fill(page, { 'Rank sought': 'Senior journeyman' })
    await expect(figure(page, 'Chance at vetting')).toHaveText('80%')
    await expect(dialog(page)).toContainText('Hesper gives the same time')
    await send(page, 'Queue project')
    await advance(page)
    await rollOn(page, ['Vetting', 81], ['Vetting', 80])
    await expect(dialog(page)).toContainText('Oda is now a senior journeyman')
    await send(page, 'Done')
    await expect(section(page, 'Treasury')).toContainText('4,000 gp')
  })

  await test.step('starts a codex with a recipe from the guild', async () => {
    await open(page, 'Characters', 'Oda')
    await button(page, 'Add a codex').click()
    await send(page, 'Add codex')
    await button(page, 'Add recipe').click()
    await fill(page, { Item: 'Silver sword', Source: 'A gift from the guild' })
    await expect(dialog(page)).toContainText('Oda gains 250 XP')
    await send(page, 'Add recipe')
    await expect(row(section(page, 'Recipes'), 'Silver sword')).toContainText('Fair')
  })

  await test.step('finds the workshop too poor, and invests', async () => {
    await goTo(page, 'Workshops')
    await button(page, 'Add a workshop').click()
    await fill(page, { Name: 'Forge', Owner: 'Oda', Value: '10000 sp' })
    await send(page, 'Save')
    await startProject(page, { Crafter: 'Oda', Work: 'Research a recipe' })
    await fill(page, { Item: 'Silver sword', Quality: 'Superior', 'The item’s own difficulty': 1 })
    await expect(dialog(page)).toContainText('This workshop needs 200 gp more')
    await expect(button(dialog(page), 'Edit Oda')).toHaveCount(0)
    await button(dialog(page), 'Invest in Forge').click()
    await expect(dialog(page)).toContainText('enough for difficulty 5')
    await send(page, 'Invest')
    await expect(figure(page, 'Cost')).toHaveText('900 gp')
    await send(page, 'Cancel')
    await open(page, 'Workshops', 'Forge')
    await button(page, 'Needs 200 gp more').click()
    await expect(dialog(page)).toContainText('enough for difficulty 6')
    await send(page, 'Cancel')
  })

  await test.step('sees the upgrade by the formula, under the house rule', async () => {
    await goTo(page, 'Settings')
    await page.getByRole('link', { name: 'House rules' }).click()
    await fill(page, { 'Research of an upgrade follows': 'The formula' }, page.getByRole('main'))
    await button(page, 'Save house rules').click()
    await open(page, 'Codices', 'Oda’s codex')
    await choose(page, 'Actions for Silver sword', 'Research an upgrade')
    await fill(page, { Quality: 'Superior' })
    await expect(figure(page, 'Chance')).toHaveText('44%')
    await send(page, 'Cancel')
    await page.getByRole('button', { name: /^Undo/ }).click()
  })

  await test.step('meets the worked upgrade, and stops to ask after a failure', async () => {
    await open(page, 'Codices', 'Oda’s codex')
    await choose(page, 'Actions for Silver sword', 'Research an upgrade')
    await fill(page, { Quality: 'Superior' })
    await expect(figure(page, 'Chance')).toHaveText('59%')
    await expect(figure(page, 'Time')).toHaveText('11 days')
    await expect(figure(page, 'Cost')).toHaveText('900 gp')
    await expect(figure(page, 'On success')).toHaveText('5,000 XP')
    await expect(dialog(page)).toContainText('Notes saved, 65%: the next attempt takes 4 days and 400 gp')
    await expect(dialog(page)).toContainText('2 × (score 17 + level 10): +54')
    await expect(button(dialog(page), 'Ruling: Upgrades follow the worked example').first()).toBeVisible()
    await button(dialog(page), 'More options').click()
    await fill(page, { 'Stop after a failure and ask': true })
    await send(page, 'Queue project')
    await advance(page)
    await rollOn(page, ['Research', 60], ['Saving the notes', 13])
    await expect(dialog(page)).toContainText('Stopped after a failure')
    await send(page, 'Done')
    await goTo(page, 'Guild hall')
    await page
      .getByRole('button', { name: /Try again|Continue|Resume/ })
      .first()
      .click()
    await advance(page)
    await rollOn(page, ['Research', 59])
    await expect(dialog(page)).toContainText('Forge grew in value by 90 gp')
    await send(page, 'Done')
  })

  await test.step('crafts from the new recipe', async () => {
    await open(page, 'Codices', 'Oda’s codex')
    await choose(page, 'Actions for Silver sword (superior)', 'Craft it')
    await fill(page, { 'How many': 2 })
    await expect(figure(page, 'By rank')).toHaveText('15% superior')
    await expect(dialog(page)).toContainText('Excellent 10%, on 13 to 14')
    await expect(figure(page, 'By general skill')).toHaveText('60% superior')
    await send(page, 'Queue project')
    await advance(page)
    await rollOn(page, ['Craft check', 18], ['Craft check', 15])
    await send(page, 'Done')
  })

  await test.step('sells it, toward the next point of skill', async () => {
    await goTo(page, 'Items')
    await page.getByRole('link', { name: /Silver sword/ }).click()
    await expect(page.getByRole('heading', { name: 'Silver sword (superior)' })).toBeVisible()
    await expect(page.getByRole('main')).toContainText('Can be enchanted')
    await button(page, 'Sell').click()
    await send(page, 'Sell')
    await open(page, 'Characters', 'Oda')
    await expect(section(page, 'Career')).toContainText('80 gp of 20,000 gp profit')
    await expect(section(page, 'Career')).toContainText('5,750 XP')
    // 10,000 gp, less two courses, the investment, two attempts and two swords' materials, plus the sale.
    await expect(section(page, 'Purse')).toContainText('4,540 gp')
    await button(page, 'Mark XP as awarded').click()
    await expect(section(page, 'Career')).not.toContainText('5,750 XP')
  })
})
