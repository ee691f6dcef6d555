import { isEqual, omit } from 'es-toolkit'
import { entryKey } from '../../campaign/catalog'
import { sheetSummary } from '../../campaign/edits'
import {
  characterImporter,
  codexNamed,
  hasSameMonths,
  importCalendar,
  importCodex,
  importHouseRules,
  type IncomingCharacter,
} from '../../campaign/imports'
import { calendarIn, systemsOf, today, vocabularyOf, type CampaignState } from '../../campaign/records'
import { phraseText } from '../../core/phrase'
import { counted, formatNumber, listed } from '../../core/words'
import type { CatalogEntry } from '../../rules/model/catalog'
import { fieldsOf } from '../../rules/model/fields'
import { balanceOf, ITEM_KINDS, OUTSIDE } from '../../rules/model/world'
import { guildOf, sheetsOn, systemsIn } from '../../rules/registry'
import { bookFinder } from './book'
import { tryProjects } from './project-trial'
import type { Reading } from './reading'
import { byOwnName, Trial, type Preview, type PreviewChoices } from './trial'

function tryItems(trial: Trial) {
  const own = new Map(Object.values(trial.state.catalog).map((entry) => [entryKey(entry), entry]))
  const inBooks = bookFinder(trial.state)
  const priceOf = ({ priceCp, per }: CatalogEntry) =>
    `${trial.money(priceCp)}${per > 1 ? ` for ${formatNumber(per)}` : ''}`
  trial.each(trial.reading.items, byOwnName, (item) => {
    const mine = own.get(entryKey(item))
    const { namesake, alike } = inBooks(item.name)
    const known = mine ?? alike
    // “Gear” is what any category that we do not know becomes, and a bundle of weapons is their ammunition.
    const isVague = !item.kind || item.kind === 'gear' || (item.kind === 'weapon' && known?.kind !== 'weapon')
    const kind =
      (isVague && known?.kind) || (item.kind === 'weapon' && item.per > 1 ? 'ammunition' : item.kind) || 'gear'
    const borrowed = mine?.details ?? (namesake ? {} : alike?.details)
    const entry = { ...item, kind, details: { ...borrowed, ...item.details } }
    const before = mine ?? namesake
    const isSame = mine && isEqual(omit(mine, ['id']), entry)
    if (!isSame) trial.preview.batch.items.push(entry)
    const isRepriced = before && priceOf(before) !== priceOf(entry)
    return {
      action: isSame ? 'same' : before ? 'update' : 'add',
      detail: `${priceOf(entry)} · ${ITEM_KINDS[kind]}`,
      notes: isRepriced ? [`${mine ? 'It was' : 'The book has'} ${priceOf(before)}.`] : [],
    }
  })
}

/** Another program's character comes with its own game's figures, whatever the campaign plays. */
function unusedSheets(state: CampaignState, { data }: IncomingCharacter): string[] {
  const used = sheetsOn('characters', systemsOf(state)).map(({ sheet }) => sheet.key)
  const names = sheetsOn('characters').flatMap(({ sheet, system }) =>
    sheet.key in data && !used.includes(sheet.key) ? system.name : [],
  )
  return names.length > 0
    ? [`It has figures for ${listed(names)}, which this campaign does not use. They are kept, unseen.`]
    : []
}

function tryCharacters(trial: Trial) {
  const { tx, state, money } = trial
  const arrive = characterImporter(tx)
  trial.each(trial.reading.characters, byOwnName, (character) => {
    const guilds = Object.keys(tx.state.guilds)
    const { action, id } = arrive(character)
    if (action !== 'same') trial.preview.batch.characters.push(character)
    const [before, after] = [state.characters[id], tx.state.characters[id]!]
    const [was, purse] = [balanceOf(state, id), balanceOf(tx.state, id)]
    const [left, guild] = [before && guildOf(state, before), guildOf(tx.state, after)]
    const skills = sheetSummary(state, 'characters', after).map((each) => phraseText(each, vocabularyOf(state)))
    return {
      action,
      detail: [`Level ${after.level}`, money(purse), ...skills, ...(guild ? [guild.name] : [])].join(' · '),
      notes: [
        ...(before && before.level !== after.level ? [`They were level ${before.level}.`] : []),
        ...(before && was !== purse ? [`Their purse held ${money(was)}, and is set to the file’s figure.`] : []),
        ...(guild && !guilds.includes(guild.id) ? [`${guild.name} is added as a new guild.`] : []),
        ...(left && left.id !== guild?.id ? [`They leave ${left.name}, and any dues to it stop.`] : []),
        ...unusedSheets(state, character),
      ],
    }
  })
}

function tryCalendars(trial: Trial) {
  const { tx, state } = trial
  trial.each(
    trial.reading.calendars,
    ({ spec }) => spec.name,
    (incoming) => {
      const action = importCalendar(tx, incoming)
      trial.preview.batch.calendars.push(incoming)
      const [before, after] = [calendarIn(state), calendarIn(tx.state)]
      const { months, weekdays, namedDates = [] } = after.spec
      const weekday = weekdays[after.weekdayOf(today(state)) ?? -1]?.name
      const lost = hasSameMonths(state, incoming.spec) ? 0 : (before.spec.namedDates?.length ?? 0)
      return {
        action,
        detail: [
          `Today is ${after.format(today(state))}${weekday ? ` (${weekday})` : ''}`,
          `${counted(
            months.reduce((sum, { days }) => sum + days, 0),
            'day',
          )} in a common year`,
          `${counted(weekdays.length, 'day')} in a week`,
          counted(namedDates.length, 'named date'),
        ].join(' · '),
        notes: [
          ...(action === 'same'
            ? []
            : [`Today was ${before.format(today(state))}. No time passes, and no work is done.`]),
          ...(lost > 0 ? [`The old calendar’s ${counted(lost, 'named date')} will go.`] : []),
        ],
      }
    },
  )
}

function tryCodices(trial: Trial, { codexOwner: owner = OUTSIDE }: PreviewChoices) {
  trial.each(trial.reading.codices, byOwnName, (codex) => {
    const before = codexNamed(trial.state, codex.name)
    const action = importCodex(trial.tx, { codex, owner })
    trial.preview.batch.codices.push({ codex, owner })
    return {
      action,
      detail: counted(codex.recipes.length, 'recipe'),
      notes: [
        ...(action === 'update' ? ['Your codex of that name gains them, and stays with its owner.'] : []),
        ...(codex.ciphered && !before ? ['It is in cipher, and nobody has the key.'] : []),
        ...(codex.secret
          ? [
              before?.secret
                ? 'Your own secrets on it stand, in place of the file’s.'
                : 'It has secrets, which only you will see.',
            ]
          : []),
      ],
    }
  })
}

function tryHouseRules(trial: Trial) {
  const systemOf = ({ system }: { system: string }) => systemsIn([system])[0]!
  trial.each(
    trial.reading.houseRules,
    (incoming) => systemOf(incoming).name,
    (incoming) => {
      const action = importHouseRules(trial.tx, incoming)
      trial.preview.batch.houseRules.push(incoming)
      const labels = fieldsOf(systemOf(incoming).rules).flatMap(({ key, label }) =>
        key in incoming.rules ? label : [],
      )
      const isOff = !trial.state.settings.systems.includes(incoming.system)
      return {
        action,
        detail: listed(labels),
        notes: isOff ? ['This campaign does not use that system. The rules are kept for when it does.'] : [],
      }
    },
  )
}

/** What a reading would add to a campaign, update in it, or leave as it is. */
export function previewOf(reading: Reading, state: CampaignState, choices: PreviewChoices = {}): Preview {
  const trial = new Trial(state, reading)
  tryHouseRules(trial)
  tryCalendars(trial)
  tryItems(trial)
  tryCharacters(trial)
  tryCodices(trial, choices)
  tryProjects(trial, choices)
  trial.preview.skipped.sort((a, b) => a.row - b.row)
  return trial.preview
}
