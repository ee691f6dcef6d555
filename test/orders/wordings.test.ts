import { memoize } from 'es-toolkit'
import { expect, test } from 'vitest'
import { queueCommand } from '@shared/campaign/orders/sheet'
import { asidesOf } from '@shared/campaign/orders/steps'
import { tableOf } from './table'
import { FIRST_WORDINGS, LATER_WORDINGS } from './wordings'

/** Ada gave an order the last time, and Bram has one on the sheet that she can help with. */
const tables = memoize(async (name) => {
  const table = await tableOf(name)
  const command = name === '5e' && queueCommand([table.row('a net')])
  if (command) table.game.run(command)
  if (command) table.game.days(7)
  return table
})

test.each(
  [...FIRST_WORDINGS, ...LATER_WORDINGS].map(([name, text, meaning, fields = {}]) => [name, text, meaning, fields]),
)('%s: “%s” is %s', async (name, text, meaning, fields) => {
  const { game, read, ada, bram } = await tables(name)
  const [{ steps, terms }] = read({ crafter: ada, text }, { crafter: bram, text: text === 'help Bram' ? 'shield' : '' })
  const understood = steps.map(({ work, says, problem }) =>
    work ? work.quote.project.title + game.words(asidesOf(work.plan, terms)) : (says ?? problem),
  )
  expect(understood.join(' + ')).toBe(meaning)
  expect(steps[0].work?.plan.order ?? {}).toMatchObject(fields)
})

test('a time named beside a number of pieces is not dropped in silence', async () => {
  const { read, ada } = await tables('PF2')
  const [{ steps }] = read({ crafter: ada, text: 'a steel shield for 2 weeks' })
  expect(steps[0].notes).toEqual(['It takes as long as it takes, whatever time was named.'])
})
