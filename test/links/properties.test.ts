import { expect, test } from 'vitest'
import { draftsIn } from '@shared/campaign/projects/drafts'
import { figuresOf } from '@shared/campaign/projects/quote'
import { queueEntries } from '@shared/campaign/projects/status'
import { COLLECTIONS } from '@shared/campaign/records/collections'
import { planOf } from '@shared/campaign/records/project'
import { vocabularyOf } from '@shared/campaign/records/state'
import { phraseText } from '@shared/core/phrase'
import { rulesOf, systemsIn } from '@shared/rules/registry'
import { ORDINARY, randomCampaigns } from '../support/random-campaigns'
import { EVERY_FEATURE } from '../support/random-play'

const activitiesIn = (state) => rulesOf(systemsIn(['custom'])[0], state.settings).activities
const upset = (rows, random) => {
  const row = random.pick(rows)
  return random.chance(0.25)
    ? rows.filter((each) => each !== row)
    : rows.map((each) => (each === row ? { ...row, name: `Renamed ${random.int(1, 999)}` } : each))
}

const upheavals = {
  weights: { 'record.archive': 8, 'character.save': 4, 'campaign.setHouseRules': 4, 'item.save': 2 },
  setUp: (_, state) =>
    Object.keys(state.characters).map((owner) => ({ type: 'item.save', record: { name: 'Iron', owner, quantity: 3 } })),
  generators: {
    'project.edit': (state, random) => {
      const project = state.projects[random.id(state.projects)]
      return project && { ...planOf(project), id: project.id, piecesChosen: Object.keys(state.items).slice(0, 50) }
    },
    'draft.save': (state, random) => {
      const project = state.projects[random.id(state.projects)]
      return project && { ...planOf(project), commission: random.id(state.commissions) }
    },
    'record.archive': (state, random) => {
      const collection = random.pick(['characters', 'characters', 'guilds', 'workshops', 'codices'])
      const { id, archived } = random.pick(Object.values(state[collection]))
      return { collection, id, archived: !archived }
    },
    'character.save': (state, random) => {
      const { id, data } = random.pick(Object.values(state.characters))
      const crafts = data.guild?.crafts ?? []
      return crafts.length > 0 && { id, record: { data: { guild: { ...data.guild, crafts: upset(crafts, random) } } } }
    },
    'campaign.setHouseRules': (state, random) =>
      activitiesIn(state).length > 0 && { system: 'custom', rules: { activities: upset(activitiesIn(state), random) } },
    'item.save': (state, random) => {
      const id = random.id(state.items)
      return id && { id, record: { name: `Renamed ${random.int(1, 999)}` } }
    },
  },
}

const ID = `(?:${Object.values(COLLECTIONS)
  .map(({ prefix }) => prefix)
  .join('|')})\\d+`
const [WHOLE_ID, ID_IN_TEXT] = [new RegExp(`^${ID}$`), new RegExp(`\\b${ID}\\b|\\(undone\\)`)]

/** Found by their look, and so without the help of the declarations under test. */
const idsIn = (value) =>
  typeof value === 'string' ? (WHOLE_ID.test(value) ? [value] : []) : Object.values(value ?? {}).flatMap(idsIn)

test('random play, with archiving and renaming in it, never leaves a link to nothing or a raw id in any text', async () => {
  const forEveryCampaign = randomCampaigns({
    runs: 25,
    steps: 150,
    values: ORDINARY,
    parts: [...EVERY_FEATURE, upheavals],
  })
  let carried = 0
  const checked = await forEveryCampaign(({ turns }) => {
    const former = new Set()
    let count = 0
    for (const { command, commit, after } of turns) {
      for (const { collection, id, after: kept } of commit.changes)
        if (collection === 'formerItems' || collection === 'closedProjects') former[kept ? 'add' : 'delete'](id)
      const records = Object.assign({}, ...Object.keys(COLLECTIONS).map((name) => after[name]))
      const changed = commit.changes.some(({ collection }) => collection in COLLECTIONS)
        ? [records, draftsIn(after)]
        : []
      expect(idsIn(changed).filter((id) => !records[id] && !former.has(id))).toEqual([])

      for (const work of [...Object.values(after.projects), ...draftsIn(after).map(({ plan }) => plan)]) {
        const { crafter, workshop, payers, recipient, order, job, activity } = work
        const needed = idsIn([crafter, workshop, payers, recipient, order, job?.helpers, job?.trainer])
        expect(needed.filter((id) => records[id]?.archived)).toEqual([])
        if (activity.startsWith('custom.') && !job)
          expect(activitiesIn(after).map(({ key }) => key)).toContain(order.definition)
        if (activity === 'guild.train' && job)
          expect(records[crafter].data.guild.crafts.find(({ key }) => key === job.craft)?.name).toBe(job.craftName)
        count += needed.length
      }

      if (command.type === 'undo') continue
      const upheaval = command.type in upheavals.generators
      const told = [...commit.facts, ...commit.facts.flatMap(({ secret }) => secret ?? [])]
      const shown = (upheaval ? queueEntries(after) : []).flatMap(({ project, why }) => [
        { text: project.title },
        { text: why ?? '' },
        ...figuresOf(after, project).map(({ value, workings }) => ({ text: value, workings })),
      ])
      const phrases = [{ text: commit.label }, ...told, ...shown].flatMap(({ text, workings = [] }) => [
        text,
        ...workings.map((line) => line.text),
      ])
      const texts = phrases.map((each) => phraseText(each, vocabularyOf(after)))
      expect(texts.filter((text) => ID_IN_TEXT.test(text))).toEqual([])
      if (upheaval && commit.changes.some(({ collection }) => collection === 'projects')) carried++
    }
    return count
  })
  expect(checked).toBeGreaterThan(2000)
  expect(carried).toBeGreaterThan(5)
})
