import { goldIn, type Coin } from '../../core/money'
import { Refused } from '../../core/refused'
import { formatNumber, listed } from '../../core/words'
import { changesAmounts } from '../../rules/model/book-coin'
import { balanceOf, COIN, MATERIALS } from '../../rules/model/world'
import { SYSTEMS } from '../../rules/systems'
import { command } from '../ledger/command'
import { everyDependant } from '../links/dependants'
import { settingsSchema } from '../records/settings'
import { nameOf, type CampaignState } from '../records/state'

const holdsAmount = (value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  Object.entries(value).some(([key, part]) => (/^cp$|Cp$/.test(key) ? Boolean(part) : holdsAmount(part)))

/** Something that the campaign has counted in its present coins, if there is anything. */
function somethingCounted(state: CampaignState): string | undefined {
  const { coins, houseRules } = state.settings
  const account = Object.keys({ ...state.characters, ...state.guilds }).find((id) =>
    ([COIN, MATERIALS] as const).some((asset) => balanceOf(state, id, asset) !== 0),
  )
  if (account) return `the purse or stock of ${nameOf(state, account)}`
  const record = everyDependant(state).find(({ value }) => holdsAmount(value))
  // Drafts are secret, and players may be watching.
  if (record) return record.collection === 'drafts' ? 'a draft order' : `“${record.title}”`
  const system = SYSTEMS.find((each) => changesAmounts(each, coins, houseRules[each.id]))
  return system && `your house rules for ${system.name}`
}

/** The books' prices follow gold, and stored amounts do not, so a new worth for gold would make some of them far too dear. */
function checkGold(state: CampaignState, coins: readonly Coin[]) {
  const [was, now] = [goldIn(state.settings.coins), goldIn(coins)]
  const counted = was !== now && somethingCounted(state)
  if (counted)
    throw new Refused(
      `That would make the books’ gold piece worth ${formatNumber(now)} of your smallest coin, not ${formatNumber(was)}. Their prices would change, and amounts that you already have, such as ${counted}, would not. Keep a coin called gp that is worth ${formatNumber(was)}, shown or not.`,
      'coins',
    )
}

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
    checkGold(tx.state, coins)
    const sorted = coins.toSorted((a, b) => b.cp - a.cp)
    tx.set('settings', { coins: sorted })
    tx.record({ kind: 'edit', text: `The coins are now ${listed(sorted.map(({ name }) => name))}` })
    return 'Change the coins'
  }),
}
