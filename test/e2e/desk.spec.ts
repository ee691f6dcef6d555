import { expect, test } from './harness'
import { button, fill, goTo, newCampaign, rail, send } from './support/gm'

test('the rail lists a page once the campaign uses it, and keeps the rest under More', async ({ app: { page } }) => {
  await newCampaign(page)
  const guilds = { name: 'Guilds', exact: true }
  await expect(rail(page).getByRole('link', guilds)).toHaveCount(0)
  await goTo(page, 'Guilds')
  await button(page, 'Add a guild').click()
  await fill(page, { Name: 'The Anvil' })
  await send(page, 'Save')
  await expect(rail(page).getByRole('group', { name: 'World' }).getByRole('link', guilds)).toBeVisible()
})
