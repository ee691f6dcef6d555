import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { diceStream } from '@shared/core/dice-stream'
import { withoutSecrets } from '@shared/core/secrets'
import { upgradeRecord } from '@shared/migrations/version-1/records'
import { sourcesOf } from '@shared/rules/model/activity'
import { fieldsOf } from '@shared/rules/model/fields'
import { activityById } from '@shared/rules/registry'
import { SYSTEMS } from '@shared/rules/systems'
import { workOf } from '../odds/helpers'
import { playRandomly } from '../support/random-play'

const ACTIVITIES = SYSTEMS.flatMap(({ activities }) => activities)

const filesIn = (folder, ending) =>
  readdirSync(new URL(folder, import.meta.url), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(new URL(folder + name, import.meta.url), 'utf8'))

/** As it is stored, and as players are given it. */
function expectUnchanged(schema, value) {
  const stored = JSON.parse(JSON.stringify(value))
  for (const each of [stored, withoutSecrets(stored)]) expect(schema.parse(each)).toEqual(each)
}

function checkWork({ activity, job, state }) {
  expectUnchanged(activityById(activity).job, job)
  expectUnchanged(activityById(activity).state, state)
}

/** Every project of a version 1 file, each time that it changed after work began. */
function* workIn(file) {
  const changes = file.split('\n').flatMap((line) => JSON.parse(line || '{}').changes ?? [])
  const projects = new Map()
  for (const { table, id, after } of changes) {
    if (table !== 'projects' || !after) continue
    projects.set(id, { ...projects.get(id), ...after })
    if (projects.get(id).job) yield upgradeRecord('projects', projects.get(id), { loans: {} })
  }
}

const cases = filesIn('../cases/', '.json').flatMap((text) => JSON.parse(text))

test.each(ACTIVITIES)('the jobs and states of $id pass their schemas unchanged', (activity) => {
  const own = cases.filter((each) => each.activity === activity.id && !each.expect?.refused)
  expect(own).not.toEqual([])
  for (const [place, { given, houseRules }] of own.entries()) {
    const { job, state: first } = workOf(activity.id, given, houseRules)
    expectUnchanged(activity.job, job)

    const settable = activity.figures(job).flatMap(sourcesOf)
    const overruled = settable.filter(({ key }) => key in job).map(({ key }) => [key, 100_000])
    expectUnchanged(activity.job, { ...job, ...Object.fromEntries(overruled) })

    const draw = diceStream('schemas', activity.id)(place)
    const dice = { oneOff: 0, roll: ({ sides }) => draw(sides) }
    for (let state = first, attempts = 0; state && attempts < 30; attempts++) {
      expectUnchanged(activity.state, state)
      state = activity.resolve(job, state, dice).next
    }
  }
})

test('a job has room for each choice that is copied into it between attempts', () => {
  const copied = ACTIVITIES.filter(({ place }) => place === 'queue').flatMap((activity) =>
    fieldsOf(activity.order).flatMap(({ key, tactic }) => (tactic === 'perAttempt' ? { activity, key } : [])),
  )
  expect(copied.length).toBeGreaterThan(10)
  expect(copied.filter(({ activity, key }) => !(key in activity.job.shape))).toEqual([])
})

test('the work that version 1 stored passes its schemas unchanged', () => {
  const works = filesIn('../fixtures/version-1/', '.guildwright').flatMap((file) => [...workIn(file)])
  expect(works.length).toBeGreaterThan(20)
  works.forEach(checkWork)
})

test('the work of random play passes its schemas unchanged', () => {
  const works = new Set()
  const collect = ({ state }) => Object.values(state.projects).forEach((project) => project.job && works.add(project))
  for (let seed = 0; seed < 12; seed++) playRandomly(seed, 150, collect)
  expect(works.size).toBeGreaterThan(100)
  works.forEach(checkWork)
})
