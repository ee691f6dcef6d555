import { expect, test } from 'vitest'
import { offerOf, offersIn } from '@shared/campaign/catalog/offers'
import { queueEntries } from '@shared/campaign/projects/status'
import { craftsOf } from '@shared/rules/systems/guild/crafter'
import { opened } from './opened'

test('what version 1 left dangling is mended by one more entry, which can be undone', async () => {
  const game = await opened('dangling-links.guildwright')
  const { characters, projects, codices } = game.state
  const idOf = (name) => Object.values(characters).find((each) => each.name === name).id
  const workOf = (name) => Object.values(projects).find(({ crafter }) => crafter === idOf(name))
  expect(queueEntries(game.state).filter(({ why }) => why)).toEqual([])
  expect([workOf('Cy').order.helpers, characters[idOf('Di')].archived]).toEqual([[], true])
  expect(Object.values(codices)).toMatchObject([{ archived: false }])
  expect([workOf('Ed').title, offerOf(offersIn(game.state, 'queue'), workOf('Ed')).name]).toEqual([
    'Feasting',
    'Feasting',
  ])
  expect(game.items[0].data.guild.profitsCraft).toBe('Forging')

  game.undo()
  expect(game.state.projects[workOf('Cy').id].order.helpers).toEqual([idOf('Di')])
  game.redo()
  game.days(1000)
  expect(craftsOf(game.state.characters[idOf('Bo')])).toMatchObject([{ name: 'Forging', rank: 'JJm' }])
})
