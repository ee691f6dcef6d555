import { entryKey } from '../../../campaign/catalog'
import { sheetSummary } from '../../../campaign/edits'
import { characterImporter, differencesIn, type IncomingCharacter } from '../../../campaign/imports'
import { systemsOf, type CampaignState } from '../../../campaign/records'
import { Refused } from '../../../core/refused'
import { listed } from '../../../core/words'
import type { Id } from '../../../rules/model/links'
import { readSheet } from '../../../rules/model/system'
import { ABILITIES, balanceOf, type Ability, type Character } from '../../../rules/model/world'
import { guildOf, sheetsOn } from '../../../rules/registry'
import type { Steps } from '../steps'
import { contextIn } from '../tables/cells'
import { byOwnName, changesAmong, Trial, type PreviewChoices, type ValueChange } from '../trial'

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

/** Each old and new value of someone who is here already. */
function changesTo(trial: Trial, before: Character, after: Character): ValueChange[] {
  const [was, is] = [trial.state, trial.tx.state]
  const both = (
    label: string,
    read: (character: Character, state: CampaignState) => string | number,
  ): [string, string, string] => [label, String(read(before, was)), String(read(after, is))]
  const onSheets = sheetsOn('characters', systemsOf(was)).flatMap(({ sheet, system }) => {
    const [mine, theirs] = [readSheet(sheet, before), readSheet(sheet, after)]
    return differencesIn(sheet.schema, { mine, theirs, base: mine }, contextIn(is, system)).map(trial.changeOf)
  })
  return [
    ...changesAmong(
      both('Level', ({ level }) => level),
      both('Purse', ({ id }, state) => trial.money(balanceOf(state, id))),
      both('Player', ({ player }) => player),
      both('Kind', ({ kind }) => (kind === 'npc' ? 'NPC' : 'Player character')),
      both('Hours a day', ({ hoursPerDay }) => hoursPerDay),
      both('Guild', (character, state) => guildOf(state, character)?.name ?? ''),
      ...Object.entries(ABILITIES).map(([key, label]) => both(label, ({ abilities }) => abilities[key as Ability])),
      both('Notes', ({ notes }) => notes),
      both('Private note', ({ secret }) => secret?.note ?? ''),
    ),
    ...onSheets,
  ]
}

export function* tryCharacters(trial: Trial, { sameAs }: PreviewChoices): Steps {
  const { tx, state, money } = trial
  const arrive = characterImporter(tx)
  const names = new Set(Object.values(state.characters).map(entryKey))
  const arrived = new Map<Id, string>()
  yield* trial.each(trial.reading.characters, byOwnName, (found) => {
    const guilds = Object.keys(tx.state.guilds)
    const character = { ...found, ...(sameAs?.has(found.name) && { sameAs: sameAs.get(found.name) }) }
    const { action, id } = arrive(character)
    if (arrived.has(id))
      throw new Refused(
        `${arrived.get(id)!} in this file is ${tx.state.characters[id]!.name} too, and is the one taken.`,
      )
    arrived.set(id, found.name)
    const [before, after] = [state.characters[id], tx.state.characters[id]!]
    const [left, guild] = [before && guildOf(state, before), guildOf(tx.state, after)]
    const skills = sheetSummary(state, 'characters', after).map(trial.words)
    const isRenamed = before && !names.has(entryKey(found))
    return {
      action,
      brings: action === 'same' ? undefined : { list: 'characters', value: character },
      canMatch: !before || character.sameAs !== undefined,
      detail: [`Level ${after.level}`, money(balanceOf(tx.state, id)), ...skills, ...(guild ? [guild.name] : [])].join(
        ' · ',
      ),
      changes: before ? changesTo(trial, before, after) : [],
      notes: [
        ...(isRenamed ? [`Here they are called ${before.name}, and keep that name.`] : []),
        ...(guild && !guilds.includes(guild.id) ? [`${guild.name} is added as a new guild.`] : []),
        ...(left && left.id !== guild?.id ? [`They leave ${left.name}, and any dues to it stop.`] : []),
        ...unusedSheets(state, character),
      ],
    }
  })
}
