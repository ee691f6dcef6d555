import { GP } from '../../../src-shared/core/money'
import { EXAMPLES, orderFor } from '../../../src-shared/rules/systems/custom'
import type { Fields } from '../../../src-shared/rules/model/world'
import type { Chapter, SampleCampaign } from '../sample-campaign'

const enchant = (sample: SampleCampaign, order: Fields) => sample.queue('Orsolya', 'enchanting.enchant', order)
const pursue = (sample: SampleCampaign, key: string, order: Fields) =>
  sample.queue('Orsolya', 'custom.pursue', { ...orderFor(EXAMPLES.find((each) => each.key === key)!), ...order })

export default {
  systems: ['enchanting', 'custom'],
  sessions: {
    2(sample) {
      const data = { enchanting: { bonus: 11 }, custom: { skills: [{ name: 'Research', bonus: 7 }] } }
      const record = { name: 'Orsolya Fenn', level: 5, abilities: { int: 17, cha: 8 }, data }
      sample.run({ type: 'character.save', record, openingCp: 2100 * GP })
      enchant(sample, { item: 'Potion of cure light wounds', quantity: 2, take10: true })
      pursue(sample, 'library', { subject: 'the drowned bell', option: 'An obscure matter' })
    },
    3: (sample) => pursue(sample, 'carousing', { option: 'Among merchants' }),
    4(sample) {
      // Far past her skill, and bound to go wrong. Only the GM can see how.
      enchant(sample, { item: 'Cloak of resistance +1', missing: 3, hurry: true, take10: true })
    },
    5(sample) {
      pursue(sample, 'language', { subject: 'Old Marsh' })
      enchant(sample, { item: 'Handy haversack' })
    },
  },
} satisfies Chapter
