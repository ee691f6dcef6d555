// What a stored campaign shows, in words. Stored shapes change from version to version, and these words must not.
import { createHash } from 'node:crypto'
import { groupBy } from 'es-toolkit'
import { revealed } from '@shared/campaign/ledger/facts'
import { playerFact } from '@shared/campaign/player-view/facts'
import { today, vocabularyOf } from '@shared/campaign/records/state'
import { dayOf } from '@shared/core/calendar'
import { phraseText } from '@shared/core/phrase'
import { readArchive } from '@/storage/archives'
import { readLedger } from '@/storage/history'

const UNDO_STEPS = 6
const DAYS_LATER = 90

async function all(source) {
  const list = []
  for await (const each of source) list.push(each)
  return list
}

function wordsOf(state) {
  const vocabulary = vocabularyOf(state)
  return {
    name: (id) => vocabulary.nameOf(id),
    date: (day) => vocabulary.calendar.format(day),
    text: (phrase) => phraseText(phrase, vocabulary),
  }
}

const sentence = (...parts) => parts.filter(Boolean).join(', ')
const listed = (records, describe) => Object.values(records).flatMap(describe).sort()

function itemText(item, { name }) {
  return sentence(
    `${name(item.owner)}: ${item.quantity} × ${item.name}`,
    ...item.traits,
    item.broken && 'broken',
    `worth ${item.valueCp} cp`,
    `cost ${item.costCp} cp`,
    item.secret?.note && `secret: ${item.secret.note}`,
  )
}

function projectText({ title, crafter, attempts = 0, workedSeconds = 0, spentCp = 0, attempt }, { name }) {
  return sentence(
    `${name(crafter)}: ${title}`,
    `${attempts} attempts`,
    `worked ${workedSeconds} s`,
    attempt?.worked && `${attempt.worked} s into an attempt`,
    `spent ${spentCp} cp`,
  )
}

function holdingsOf(state) {
  const words = wordsOf(state)
  return {
    date: words.date(today(state)),
    purses: listed({ ...state.characters, ...state.guilds }, ({ id, name }) => {
      const held = Object.entries(state.balances[id] ?? {}).filter(([, amount]) => amount !== 0)
      return held.length > 0
        ? `${name}: ${sentence(...held.map(([asset, amount]) => `${amount} ${asset}`).sort())}`
        : []
    }),
    items: listed(state.items, (item) => itemText(item, words)),
  }
}

function lineText(fact, { name, date, text }) {
  return [
    date(dayOf(fact.at)),
    fact.who ? name(fact.who) : '',
    fact.subject ?? '',
    text(fact.text),
    ...(fact.workings ?? []).map((line) => text(line.text)),
    ...(fact.rolls ?? []).map(({ label, sides, die }) => `${label} d${sides}: ${die}`),
    ...(fact.moves ?? []).map(
      ({ from, to, amount, asset = 'coin' }) => `${amount} ${asset} from ${name(from)} to ${name(to)}`,
    ),
  ].join(' | ')
}

/** Version 1 showed players the figures of a secret check. test/secrets holds that they are now covered. */
function asVersion1Told(fact, wroteIt) {
  if (wroteIt && fact.text === 'Failed, and the materials are wasted') return revealed(fact)
  if (['projectBegun', 'projectMovedIn', 'projectChanged'].includes(fact.kind)) return revealed(fact)
  return fact.kind === 'ruling' && fact.project && /^(Design )?DC /.test(fact.text) ? { ...fact, gmOnly: false } : fact
}

/** Each commit's lines as the GM and the players read them. Print these to see why a hash differs. */
async function ledgerLines({ db, id, state }, firstSeq = 1) {
  const words = wordsOf(state)
  // Version 1 did not count unused days. Without those lines, every other can still be held to what it showed.
  const entries = (await all(readLedger(db, id, { undone: true, firstSeq })))
    .filter(({ fact }) => fact.kind !== 'daysUnused')
    .reverse()
  return Object.values(groupBy(entries, ({ seq }) => seq)).map((commit) => ({
    seq: commit[0].seq,
    undone: commit[0].undone,
    gm: commit.map(({ fact }) => lineText(revealed(fact), words)),
    players: commit
      .flatMap(({ fact }) => playerFact(asVersion1Told(fact, firstSeq === 1)) ?? [])
      .map((fact) => lineText(fact, words)),
  }))
}

const hashed = (lines) => `${lines.length} ${createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 8)}`

async function shownBy(ledger, firstSeq?) {
  const { db, id, state } = ledger
  const words = wordsOf(state)
  const { name, date } = words
  return {
    ...holdingsOf(state),
    openProjects: listed(state.projects, (project) => projectText(project, words)),
    closedProjects: listed(
      await all(readArchive(db, id, 'closedProjects')),
      (project) => `${projectText(project, words)}, ${project.finish.result} on ${date(project.closedOn)}`,
    ),
    formerItems: listed(
      await all(readArchive(db, id, 'formerItems')),
      (item) => `${itemText(item, words)}, gone on ${date(item.goneOn)}: ${item.fate}`,
    ),
    debts: listed(state.loans, ({ borrower, lender, lentCp, repaidCp, forgivenCp }) => {
      return `${name(borrower)} owes ${name(lender)} ${lentCp - repaidCp - forgivenCp} cp of ${lentCp} cp`
    }),
    xp: listed(state.characters, ({ name, xp }) => (xp ? `${name}: ${xp}` : [])),
    bankedDays: listed(state.characters, ({ id, name }) =>
      state.bankedDays[id] ? `${name}: ${state.bankedDays[id]}` : [],
    ),
    ledger: (await ledgerLines(ledger, firstSeq)).map(({ seq, undone, gm, players }) =>
      sentence(`${seq}: GM ${hashed(gm)}`, `players ${hashed(players)}`, undone && 'undone'),
    ),
  }
}

/** Undoes or redoes so many steps, and gives what each was called and what is held after the last. */
async function stepsOf(ledger, way, count) {
  const steps = []
  while (steps.length < count) {
    const commit = await ledger[way]()
    if (!commit) break
    steps.push(wordsOf(ledger.state).text(commit.label))
  }
  return { steps, ...holdingsOf(ledger.state) }
}

/** Lets an advance that has stopped for dice go on to its end, with the app rolling for everyone. */
function rollForEveryone(ledger) {
  const standIns = Object.fromEntries(Object.keys(ledger.state.characters).map((id) => [id, 'roll']))
  return ledger.run({ type: 'rolls.enter', rolls: [], standIns })
}

/**
 * Plays a `StoredLedger` on. `stored` is what it shows as it is opened, then with all redone that waits to be, then
 * with several steps undone, and then with those redone. `later` is what it shows 90 days on from where it was opened.
 */
export async function summarise(ledger) {
  const opened = await shownBy(ledger)
  const allRedone = await stepsOf(ledger, 'redo', Infinity)
  const undone = await stepsOf(ledger, 'undo', allRedone.steps.length + UNDO_STEPS)
  const redone = await stepsOf(ledger, 'redo', undone.steps.length - allRedone.steps.length)

  const firstSeq = ledger.state.head.seq + 1
  await rollForEveryone(ledger)
  await ledger.run({ type: 'time.advance', to: { count: DAYS_LATER, unit: 'days' } })
  await rollForEveryone(ledger)
  return { stored: { opened, allRedone, undone, redone }, later: await shownBy(ledger, firstSeq) }
}
