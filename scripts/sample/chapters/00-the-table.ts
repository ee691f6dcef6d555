import { calendarIn, today } from '../../../src-shared/campaign/records/state'
import type { Chapter, SampleCampaign } from '../sample-campaign'

function begin(sample: SampleCampaign, title: string, notes: string, note = '') {
  const playedOn = new Date(sample.time).toISOString().slice(0, 10)
  sample.run({ type: 'session.begin', record: { playedOn, title, notes, secret: { note } } })
}

function nameDate(sample: SampleCampaign, name: string, month: number, day: number, yearly: boolean) {
  sample.run({ type: 'namedDate.save', name, yearly, day: calendarIn(sample.state).dayAt({ year: 1492, month, day }) })
}

/** The game sessions themselves. It comes first, so that each holds what the other chapters do in it. */
export default {
  systems: [],
  sessions: {
    0(sample) {
      begin(sample, 'A charter by the river', 'The company signs its charter and lights the Old Forge.')
      nameDate(sample, 'The Hiring Fair', 4, 1, true)
      nameDate(sample, 'Lantern Night', 5, 21, true)
    },
    1: (sample) => begin(sample, 'Gallow Mere', 'A drowned barrow, a very old eel, and a hoard to share out.'),
    2: (sample) => begin(sample, 'Smoke over the quarter', 'Someone is setting fires among the workshops.'),
    3: (sample) =>
      begin(
        sample,
        'The tallow trail',
        'The trail ends at a chandler’s cellar.',
        'The chandler is only the go-between.',
      ),
    4(sample) {
      begin(sample, 'The margrave’s herald', 'The levy is called out, and every smith has more orders than hands.')
      nameDate(sample, 'The levy marches', 6, 4, false)
    },
    5: (sample) => begin(sample, 'Under the weir', 'The fire-raisers’ boat is found, and sunk.'),
    6(sample) {
      begin(
        sample,
        'Quiet before the march',
        'Back in Emberwick, with six weeks to arm before the levy marches. Isaude is called to the margrave’s camp first.',
        'The margrave cannot pay for what he has ordered.',
      )
      const from = today(sample.state) + 7
      sample.run({ type: 'absence.mark', characters: [sample.id('Isaude')], from, to: from + 9 })
      sample.run({ type: 'bank.grant', characters: [sample.id('Wren')], days: 5 })
      sample.run({ type: 'draft.save', ...sample.plan('Brannoc', 'complexity.craft', { item: 'Battleaxe' }) })
    },
  },
} satisfies Chapter
