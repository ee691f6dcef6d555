import { difference, omit } from 'es-toolkit'
import { expect, test } from 'vitest'
import { COMMANDS } from '@shared/campaign/commands'
import { commissionsIn } from '@shared/campaign/commissions/status'
import { offersFor, statusOf } from '@shared/campaign/items/status'
import { holdsText, searchableFact, searchablePart } from '@shared/campaign/ledger/search'
import { playerViewer } from '@shared/campaign/player-view/viewer'
import { draftsIn } from '@shared/campaign/projects/drafts'
import { progressOf } from '@shared/campaign/projects/progress'
import { figuresOf } from '@shared/campaign/projects/quote'
import { queueEntries } from '@shared/campaign/projects/status'
import { digestOf } from '@shared/campaign/story/digest'
import { comingUp } from '@shared/campaign/time/coming-up'
import { dueRolls } from '@shared/campaign/time/rolls'
import { orRefused, Refused } from '@shared/core/refused'
import { catalogFile, codexFile, facilitiesFile, houseRulesFile } from '@shared/exchange/import/shared-files'
import { catalogCsv, itemsCsv, ledgerCsv } from '@shared/exchange/spreadsheets'
import { HANDOUTS } from '@shared/handouts'
import { chatMessagesOf } from '@shared/handouts/messages'
import { ALL_TIME } from '@shared/handouts/model/reader'
import { produce } from '@shared/handouts/model/kind'
import { markdownOf } from '@shared/handouts/render/markdown'
import { printed } from '@shared/handouts/render/page'
import { readerOf } from '../support/handouts'
import { commandDrawer, EVERY_FEATURE, randomFrom, randomPlay } from '../support/random-play'
import { archivesOf, CANARY, secretStep, Twins } from '../support/twins'

const { PROPERTY_RUNS = 4, PROPERTY_SEED = 0 } = process.env
const MOST_RUNS = 25
const STEPS = 330
/** A forecast reads only the players' view, which is compared whole, so a few steps of it are enough. */
const FORECAST_STEPS = 3
const LOOK = { style: 'parchment', paper: 'a4', fonts: '' }
const SEARCHES = [CANARY, 'cursed', 'overruled', 'made', 'draft']

/** `corrects` holds a line's place in its commit, which no screen shows. */
const toldBy = (viewer, facts) =>
  facts.flatMap((fact) => viewer.fact(fact) ?? []).map((fact) => omit(fact, ['corrects']))

async function textOf(chunks) {
  let text = ''
  for await (const chunk of chunks) text += chunk
  return text
}

async function handoutsOf(game) {
  const reader = readerOf(game, false, FORECAST_STEPS)
  const made = {}
  for (const kind of HANDOUTS) {
    for (const { value: subject } of kind.subject?.options(reader.state).slice(-2) ?? [{ value: '' }]) {
      const production = await produce(kind, reader, { subject }).catch((error) =>
        orRefused(() => {
          throw error
        }),
      )
      made[`${kind.id} ${subject}`] =
        production instanceof Refused ? production.message : [printed(production, LOOK), markdownOf(production)]
    }
  }
  return made
}

/** Every page's data, handout, export and search result, while players watch. */
async function allSeenIn(game) {
  const viewer = playerViewer(game.state)
  const { state } = viewer
  const facts = toldBy(viewer, game.facts)
  const archived = archivesOf(game).map(({ collection, after }) => viewer.archived(collection, after))
  const projects = [...Object.values(state.projects), ...archived.filter(({ activity }) => activity)]
  const findable = [...facts.map(searchableFact), ...game.commits.flatMap((commit) => searchablePart(commit).archived)]
  return {
    facts,
    archived,
    hall: [queueEntries(state), comingUp(state), dueRolls(state), draftsIn(state), commissionsIn(state)],
    projects: projects.map((project) => [figuresOf(state, project), progressOf(project)]),
    items: Object.values(state.items).map((item) => [statusOf(state, item), offersFor(state, item)]),
    digest: digestOf(state, facts),
    messages: await chatMessagesOf(readerOf(game), ALL_TIME),
    handouts: await handoutsOf(game),
    sheets: await Promise.all(
      [
        ledgerCsv(
          state,
          facts.map((fact) => ({ fact })),
        ),
        itemsCsv(state),
        catalogCsv(state),
      ].map(textOf),
    ),
    files: [
      catalogFile(state),
      houseRulesFile(state),
      facilitiesFile(state),
      ...Object.values(state.codices).map((each) => codexFile(each)),
    ],
    found: SEARCHES.map((text) => findable.filter(holdsText(state, text))),
  }
}

/** These would make a secret check end otherwise in one twin, for all to see. test/table/secrets.test.ts varies the dice. */
const changesSecretCheck = ({ state, commits }, { type, id, key, fix }) =>
  (state.projects[id] ?? archivesOf({ commits }).find((each) => each.id === id)?.after)?.activity ===
    'enchanting.enchant' &&
  (type === 'project.overruleResult' || (key ?? fix?.key) === 'dc')

test('campaigns that differ only in their secrets look the same to players, after every command', async () => {
  const played = new Set(['campaign.create'])
  let cursed = 0
  const unplayed = () => difference(Object.keys(COMMANDS), [...played])
  const isIdle = () => unplayed().length > 0 || cursed === 0
  for (let run = 0; run < Number(PROPERTY_RUNS) || (isIdle() && run < MOST_RUNS); run++) {
    const seed = Number(PROPERTY_SEED) + run
    const twins = new Twins(randomPlay(seed, 0).play.game)
    const random = randomFrom(seed)
    const draw = commandDrawer(EVERY_FEATURE, random)
    const expectAlike = (commits, after) => {
      const [one, other] = twins.games.map((game, twin) => {
        const viewer = playerViewer(game.state)
        return JSON.stringify([viewer.state, toldBy(viewer, commits?.[twin].facts ?? [])])
      })
      // Comparing the texts first is much quicker.
      if (one !== other) expect(JSON.parse(other), `Seed ${seed}, ${JSON.stringify(after)}`).toEqual(JSON.parse(one))
    }
    for (let step = 0; step < STEPS; step++) {
      let command = draw(twins.games[0])
      // Rare commands get more than their share until each has been played.
      for (
        let tries = 0;
        tries < 6 && run > 0 && unplayed().length > 0 && played.has(command.type) && !draw.isLeadingUp();
        tries++
      )
        command = draw(twins.games[0])
      if (command.id && changesSecretCheck(twins.games[0], command)) continue
      const commits = twins.run(command)
      if (!commits) continue
      played.add(command.type)
      expectAlike(commits, command)
      if (random.chance(0.1)) {
        for (const type of random.chance(0.5) ? ['undo'] : ['undo', 'redo']) expectAlike(twins.run({ type }), type)
      }
      for (const ruled of twins.settleCurses()) expectAlike(ruled, 'a secret DC')
      if (random.chance(0.1)) {
        const steps = twins.games.map((game, twin) => secretStep(game, random, twin ? `${CANARY} ${step}` : `${step}`))
        expectAlike(twins.runEach(steps), steps)
      }
    }
    const [one, other] = await Promise.all(twins.games.map(allSeenIn))
    expect(other, `Seed ${seed}`).toEqual(one)
    expect(JSON.stringify(twins.games[1].commits)).toContain(CANARY)
    cursed += twins.games[1].facts.filter(({ secret }) => /cursed/.test(secret?.text)).length
  }
  expect(unplayed()).toEqual([])
  expect(cursed).toBeGreaterThan(0)
}, 600_000)
