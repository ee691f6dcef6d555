import { Refused } from '../../core/refused'
import { listed } from '../../core/words'
import { command } from '../ledger/command'
import { settingsSchema } from '../records/settings'

export const coinCommands = {
  /** Amounts are kept in the smallest coin, so new coins change how they are written and nothing else. */
  'campaign.setCoins': command({ coins: settingsSchema.shape.coins }, (tx, { coins }) => {
    coins.forEach((coin, index) => {
      const earlier = coins.slice(0, index)
      const taken = earlier.flatMap(({ symbol, name }) => [symbol.toLowerCase(), name.toLowerCase()])
      for (const key of ['name', 'symbol'] as const) {
        if (taken.includes(coin[key].toLowerCase()))
          throw new Refused(`Another coin is already called “${coin[key]}”.`, `coins.${index}.${key}`)
      }
      const twin = earlier.find(({ cp }) => cp === coin.cp)
      if (twin) throw new Refused(`That is the worth of the ${twin.name}.`, `coins.${index}.cp`)
    })
    if (!coins.some(({ cp }) => cp === 1))
      throw new Refused('One coin must be worth 1, so that every amount can be paid exactly.', 'coins')
    const sorted = coins.toSorted((a, b) => b.cp - a.cp)
    tx.set('settings', { coins: sorted })
    tx.record({ kind: 'edit', text: `The coins are now ${listed(sorted.map(({ name }) => name))}` })
    return 'Change the coins'
  }),
}
