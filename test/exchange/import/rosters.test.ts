import { expect, test } from 'vitest'
import { craftsOf, guildOf } from '@shared/rules/systems/guild/crafter'
import { Town } from '../../guild/town'
import { Game } from '../../support/campaign'
import { arrivals, bringIn, read, values } from '../../support/imports'

const ROSTER = `Name,Level,Int,Craft,Rank,Guild,Extra skill choices
Aldric,9,16,"Weaponsmithing, Bowmaking","Master, apprentice",Iron Guild,2
Ivo,1,12,Weaponsmithing.,,iron guild,
Lys,2,11,Leatherworking,Senior journeyman,-,`

const told = ({ state }) =>
  Object.values(state.characters).map((each) => [
    craftsOf(each).map(({ name, rank, choices }) => `${name} ${rank} ${choices}`),
    guildOf(state, each)?.name,
    Object.keys(each.data),
  ])

test.each([[['guild']], [['guild', 'custom']], [['guild', 'pf2', 'complexity']]])(
  'a roster brings in crafts, ranks and guilds under %j, and only once',
  (systems) => {
    const game = new Game({ systems })
    const { lines, skipped } = bringIn(game, ROSTER)
    expect([skipped, lines.map(({ notes }) => notes)]).toEqual([[], [['Iron Guild is added as a new guild.'], [], []]])
    expect(told(game)).toEqual([
      [['Weaponsmithing M 2', 'Bowmaking apprentice 0'], 'Iron Guild', ['guild']],
      [['Weaponsmithing general 0'], 'Iron Guild', ['guild']],
      [['Leatherworking SJm 0'], undefined, ['guild']],
    ])
    expect(arrivals(bringIn(game, ROSTER))).toEqual(['same', 'same', 'same'])
  },
)

test('someone already here is promoted in their primary craft, keeps their points, and changes guild', () => {
  const town = new Town()
  const id = town.smith('Gorm', { points: 3 })
  const { lines, skipped } = bringIn(town, 'Name,Rank,Guild\nGorm,Master,Iron Guild\nNew,Master,\nOdd,Wizard,')
  expect(town.craft(id)).toMatchObject({ rank: 'M', points: 3 })
  expect(lines[0].notes).toContain('They leave Hammermen, and any dues to it stop.')
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('needs a craft'),
    expect.stringContaining('The choices are Unranked'),
  ])
})

test('a rank beside a bonus is Pathfinder’s, where the campaign plays it', () => {
  const [{ data }] = values(
    read('Name,Craft,Rank\nPell,+15,Master', new Game({ systems: ['pf2', 'guild'] })).characters,
  )
  expect(data).toEqual({ pf2: { rank: 'master', bonus: 15 } })
})

test('what no rule system in use has a place for is left out, and said', () => {
  const game = new Game({ systems: ['srd51'] })
  const { lines } = bringIn(game, 'Name,Craft bonus,Crafting rank\nPell,+15,Master')
  expect(Object.values(game.state.characters)[0].data).toEqual({})
  expect(lines[0].notes.join(' ')).toMatch(/have no craft skills.*have no ranks/)
})

test('another game’s character says that its figures go unused', () => {
  const build = { name: 'Pell', level: 3, abilities: { int: 16 }, proficiencies: { crafting: 4 } }
  const { lines } = bringIn(new Town(), { success: true, build })
  expect(lines[0].notes.join(' ')).toContain('which this campaign does not use')
})

test('each “Craft (…)” column is a skill of its own, kept once', () => {
  const game = new Game({ systems: ['weekly', 'custom'] })
  bringIn(game, 'Name,Level,Craft (armorsmithing),Craft (weaponsmithing)\nBruenor,5,+12,9\nRegis,3,,4')
  expect(
    Object.values(game.state.characters).map(({ data }) => [
      data.d20.skills.map(({ name, bonus }) => `${name} ${bonus}`),
      data.custom,
    ]),
  ).toEqual([
    [['Armorsmithing 12', 'Weaponsmithing 9'], undefined],
    [['Weaponsmithing 4'], undefined],
  ])
})

test('a rank may begin with Sr. or Jr.', () => {
  const town = new Town()
  bringIn(town, 'Name,Craft,Rank\nAna,Bowmaking,Sr. Journeyman\nBo,Bowmaking,jr journeyman')
  expect(Object.values(town.state.characters).map((each) => craftsOf(each)[0].rank)).toEqual(['SJm', 'JJm'])
})

test('a newcomer with a blank Player is pointed out, unless the roster says who is an NPC', () => {
  const notesOn = (roster) => bringIn(new Game(), roster).lines.map(({ notes }) => notes.join())
  expect(notesOn('Name,Level,Player\nMira,3,Sam\nHob,1,')).toEqual(['', expect.stringContaining('PC or NPC')])
  expect(notesOn('Name,Level,Player,PC or NPC\nMira,3,Sam,\nHob,1,,NPC')).toEqual(['', ''])
})
