import { draftsIn } from '@shared/campaign/projects/drafts'
import { today } from '@shared/campaign/records/state'
import { CALENDAR_PRESETS } from '@shared/core/calendar-presets'
import { STANDARD_COINS } from '@shared/core/money'
import { generators as spine } from './spine'

const session = (random) => ({
  playedOn: `2026-03-1${random.int(0, 9)}`,
  title: random.pick(['', 'The Drowned Bell']),
  secret: { note: random.pick(['', 'The mayor did it']) },
})
const draftKey = (state, random) => random.pick(draftsIn(state))?.key

const people = (state, random) => [random.id(state.characters), ...random.ids(state.characters, 2)]

export const weights = { 'bank.grant': 2, 'bank.spend': 3, 'absence.mark': 2, 'rolls.discard': 3 }

export const leadUps = {
  'rolls.discard': (state, random) => [
    {
      type: 'rolls.enter',
      rolls: [{ project: random.id(state.projects), dice: [{ label: 'Craft check', sides: 20, die: 12 }] }],
    },
  ],
}

export const generators = {
  'absence.mark': (state, random) => {
    const from = today(state) + random.int(0, 6)
    return { characters: people(state, random), from, to: random.chance(0.1) ? null : from + random.int(0, 8) }
  },
  'absence.end': (state, random) => {
    const absent = random.pick(Object.values(state.characters).filter(({ away }) => away.length > 0))
    return (
      absent && { characters: [absent.id], day: Math.max(today(state), absent.away.at(-1).from) + random.int(0, 2) }
    )
  },
  'bank.grant': (state, random) => ({ characters: people(state, random), days: random.int(-2, 12) }),
  'idleDays.set': (state, random) => ({
    character: random.chance(0.5) ? random.id(state.characters) : undefined,
    cap: random.pick([null, 0, 3, 10, 40]),
  }),
  'orders.queue': (state, random) => {
    const plans = [spine['project.queue'](state, random), random.chance(0.3) && spine['project.queue'](state, random)]
    const rows = plans.filter(Boolean).map(({ commission: _, ...plan }) => {
      const { crafter, payers, recipient } = plan
      return { crafter, payers, recipient, text: 'the usual', plans: [plan] }
    })
    return { rows }
  },
  'bank.spend': (state, random) => ({ character: random.pick(Object.keys(state.bankedDays)), days: random.int(1, 8) }),
  'rolls.discard': (state, random) => {
    const project = random.pick(Object.values(state.projects).filter(({ typed }) => typed?.length))
    return project && { project: project.id }
  },
  'session.begin': (_, random) => ({ record: session(random) }),
  'session.edit': (state, random) => ({
    id: random.id(state.sessions),
    record: { ...session(random), number: random.int(1, 9) },
  }),
  'calendar.set': (_, random) => {
    const preset = random.pick(CALENDAR_PRESETS)
    const weekdays = preset.weekdays.map((day) => ({ ...day, rest: random.chance(0.15) }))
    return { calendar: { ...preset, weekdays }, today: { year: random.int(1, 2000), month: 1, day: random.int(1, 28) } }
  },
  'namedDate.save': (state, random) => ({
    name: 'Fair',
    day: today(state) + random.int(0, 20),
    yearly: random.chance(0.5),
    rest: random.chance(0.5),
  }),
  'namedDate.remove': () => ({ index: 0 }),
  'campaign.setCoins': (_, random) => ({ coins: STANDARD_COINS.filter(() => random.chance(0.8)) }),
  'draft.save': (state, random) => ({
    ...spine['project.queue'](state, random),
    key: random.chance(0.3) ? draftKey(state, random) : undefined,
  }),
  'draft.confirm': (state) => ({ keys: draftsIn(state).map(({ key }) => key) }),
  'draft.discard': (state, random) => draftsIn(state).length > 0 && { key: draftKey(state, random) },
}
