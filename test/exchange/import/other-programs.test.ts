import { describe, expect, it } from 'vitest'
import { calendarIn } from '@shared/campaign/records/state'
import { Game } from '../../support/campaign'
import { arrivals, bringIn, read, values } from '../../support/imports'

const item = (name, type, system, more = {}) => ({ name, type, system, ...more })

describe('items', () => {
  it.each([
    [item('Ring', 'equipment', { price: { value: 5 }, attunement: 'required' }), { attunement: true }],
    [
      item('Kukri', 'weapon', { price: { value: { sp: 6 } }, traits: { value: ['agile', 'deadly-d8'] } }),
      { traits: ['Agile', 'Deadly d8'] },
    ],
    [
      { name: 'Pegs', cost: { quantity: 3, unit: 'sp' }, quantity: 12 },
      { priceCp: 30, per: 12 },
    ],
    [
      item('Mail', 'equipment', { price: { value: 4, denomination: 'pp' }, type: { value: 'heavy' } }),
      { priceCp: 4000, kind: 'armour' },
    ],
    [item('Shot', 'consumable', { price: { value: 0.2, denomination: 'cp' }, quantity: 20 }), { priceCp: 4, per: 20 }],
    [
      item('Darts', 'ammo', { price: { per: 5, value: { gp: 1, sp: 2 } }, quantity: 40, level: { value: 3 } }),
      { priceCp: 120, per: 5, details: { itemLevel: 3 } },
    ],
    [
      { name: 'Coat', type: 'equipment', data: { price: 0.07, equipmentType: 'armor', armor: { value: 3, acp: 1 } } },
      { priceCp: 7, details: { category: 'armour', points: 3 } },
    ],
    [
      item('Salve', 'consumable', { price: 9, description: { value: '<p>A <b>DC 17</b> Craft (alchemy) check.</p>' } }),
      { details: { dc: 17, craft: 'alchemy' } },
    ],
    ...[
      ['2024', 'ammo', 20],
      ['2014', 'ammo', 1],
      ['2024', 'trinket', 1],
    ].map(([rules, value, per]) => [
      item('Darts', 'consumable', { price: { value: 2 }, quantity: 20, type: { value }, source: { rules } }),
      { priceCp: 200, per },
    ]),
    [
      item('Owl mask', 'equipment', {
        price: { value: 0 },
        rarity: 'veryRare',
        description: { value: '<p>Cast @UUID[a.b]{Sleep} &amp; hoot.</p><section class="secret">Cursed</section>' },
      }),
      { priceCp: 0, details: { rarity: 'veryRare', magic: true }, description: 'Cast Sleep & hoot.' },
    ],
    [
      { baseitem: [{ name: 'Darts (20)', source: 'X', type: 'A|X', value: 150 }] },
      { priceCp: 150, per: 20, kind: 'ammunition' },
    ],
    [
      { item: [{ name: 'Owl mask', source: 'X', rarity: 'very rare', entries: ['Cast {@spell sleep|x}.'] }] },
      { details: { rarity: 'veryRare' }, description: 'Cast sleep.' },
    ],
    [
      [{ model: 'api_v2.item', fields: { name: 'Oar', cost: '0.20', category: 'weapon' } }],
      { priceCp: 20, kind: 'weapon' },
    ],
    [
      { results: [{ name: 'Owl mask', document: {}, cost: '0.00', rarity: { name: 'Common' } }] },
      { details: { magic: true } },
    ],
  ])('reads %j', (file, expected) => expect(values(read(file).items)).toMatchObject([expected]))

  it('plays a compendium as a log, and skips a damaged line', () => {
    const lines = [
      item('Oar', 'loot', { price: 1 }, { _id: 'a' }),
      item('Keel', 'loot', { price: 1 }, { _id: 'b' }),
      item('Oar', 'loot', { price: 2 }, { _id: 'a' }),
      { _id: 'b', $$deleted: true },
      item('Spark', 'spell', {}),
    ]
    const { items, skipped } = read(`${lines.map((line) => JSON.stringify(line)).join('\n')}\n{"name":`)
    expect(values(items)).toMatchObject([{ name: 'Oar', priceCp: 200 }])
    expect(skipped.map(({ row }) => row)).toEqual([5, 6])
  })
})

describe('an imported character can craft at once', () => {
  function crafts(systems, file, activity, order) {
    const game = new Game({ systems })
    bringIn(game, file)
    const [character] = Object.values(game.state.characters)
    const purseCp = game.balance(character.id)
    game.queue(character.id, order, { activity })
    game.days(1)
    expect(game.balance(character.id)).toBeLessThan(purseCp)
    return { ...character, purseCp }
  }

  it('from dnd5e', () => {
    const actor = item(
      'Odda',
      'character',
      {
        abilities: { int: { value: 14 } },
        currency: { gp: 40, ep: 1 },
        tools: { smith: { value: 2 }, cook: { value: 0 } },
      },
      { items: [item('Fighter', 'class', { levels: 3 }), item('Wizard', 'class', { levels: 2 })] },
    )
    expect(crafts(['srd52'], actor, 'srd52.craft', { item: 'Axe', priceCp: 1000, tool: 'smith' })).toMatchObject({
      level: 5,
      purseCp: 4050,
      data: { fifth: { tools: ['smith'] }, d20: { skills: [{ bonus: 8 }] } },
    })
  })

  it('from pf1', () => {
    const boost = (formula, type) => ({ formula, target: 'int', type })
    const actor = item(
      'Tam',
      'character',
      {
        abilities: { int: { value: 14 } },
        currency: { pp: 5_000_000 },
        altCurrency: { cp: 1 },
        skills: { crf: { rank: 0, subSkills: { crf1: { name: 'Armor', rank: 4 } } } },
      },
      {
        items: [
          item('Expert', 'class', { level: 4, classSkills: { crf: true } }),
          item('Elf', 'race', { changes: [boost('2', 'racial')] }),
          item('Circlet', 'equipment', { equipped: false, changes: [boost('4', 'enh')] }),
        ],
      },
    )
    expect(crafts(['weekly'], actor, 'weekly.craft', { item: 'Helm', priceCp: 9000 })).toMatchObject({
      level: 4,
      purseCp: 5_000_000_001,
      data: { d20: { skills: [{ name: 'Armor', bonus: 10 }, { bonus: 3 }] } },
    })
  })

  const pot = { item: 'Pot', priceCp: 100, formula: true }

  it('from pf2e, with scores built from boosts and coins in another language', () => {
    const actor = item(
      'Wren',
      'character',
      {
        abilities: null,
        details: { level: { value: 5 } },
        skills: { crafting: { rank: 2 } },
        build: { attributes: { boosts: { 1: ['int'], 5: ['int'], 10: ['int'] } } },
      },
      {
        items: [
          item('Gnome', 'ancestry', {
            boosts: { 0: { value: ['con'] }, 1: { selected: 'int' } },
            flaws: { 0: { value: ['str'] } },
          }),
          item('Tinker', 'background', { boosts: { 0: { selected: 'int' } } }),
          item('Alchemist', 'class', { keyAbility: { value: ['int'] } }),
          item('Goldmünzen', 'treasure', { category: 'coin', price: { value: { gp: 1 } }, quantity: 31 }),
          item('Opal', 'treasure', { price: { value: { gp: 50 } }, quantity: 1 }),
          item('Alchemie', 'feat', { slug: 'alchemical-crafting' }),
        ],
      },
    )
    expect(crafts(['pf2'], actor, 'pf2.craft', pot)).toMatchObject({
      purseCp: 3100,
      abilities: { int: 19, str: 8, con: 12 },
      data: { pf2: { rank: 'expert', bonus: 13, alchemicalCrafting: true } },
    })
  })

  it('from Pathbuilder', () => {
    const build = {
      name: 'Pell',
      level: 7,
      abilities: { int: 18 },
      proficiencies: { crafting: 6 },
      money: { sp: 90 },
      formula: [{ known: ['Pot'] }],
    }
    expect(crafts(['pf2'], { build }, 'pf2.craft', { ...pot, formula: false }).data.pf2).toMatchObject({
      rank: 'master',
      bonus: 17,
    })
  })
})

it('guesses no level, and takes a no-break space in a name for a space', () => {
  const build = { name: 'Pell\u00a0Oakes', level: null, abilities: {} }
  expect(read({ build }).skipped[0].reason).toContain('level cannot be read')
  expect(values(read({ build: { ...build, level: 2 } }).characters)[0].name).toBe('Pell Oakes')
})

describe('calendars', () => {
  const month = (name, numberOfDays, more = {}) => ({ name, numberOfDays, numberOfLeapYearDays: numberOfDays, ...more })
  const note = (name, repeats, more = {}) => ({
    name,
    flags: { 'foundryvtt-simple-calendar': { noteData: { repeats, startDate: { year: 9, month: 2, day: 4 } } } },
    ...more,
  })
  const simple = {
    id: 'a',
    currentDate: { year: 12, month: 0, day: 19 },
    leapYear: { rule: 'custom', customMod: 3 },
    months: [
      month('Thaw', 20),
      month('Lantern Night', 0, { numberOfLeapYearDays: 1, intercalary: true }),
      month('Frost', 20),
    ],
    weekdays: [{ name: 'Sun' }, { name: 'Moon' }],
    year: { postfix: ' AF' },
  }

  it('reads a GM’s export from Simple Calendar, and leaves hidden notes out', () => {
    const game = new Game()
    const notes = {
      a: [note('Fair', 3), note('Market', 1), note('The ambush', 0, { ownership: { default: 0, gm: 3 } })],
    }
    const file = { exportVersion: 2, calendars: [simple], notes }
    const { skipped } = bringIn(game, file)
    const calendar = calendarIn(game.state)
    expect([0, 1, 2, 42].map(calendar.format)).toEqual([
      '20 Thaw 12 AF',
      'Lantern Night 12 AF',
      '1 Frost 12 AF',
      '1 Frost 13 AF',
    ])
    expect(calendar.spec.namedDates).toEqual([{ name: 'Fair', year: null, month: 2, day: 5, rest: false }])
    expect(skipped.map(({ name }) => name)).toEqual(['Market', 'A hidden event'])
    expect(arrivals(bringIn(game, file))).toEqual(['same'])
  })

  const fantasy = (leap_days) => ({
    name: 'Tides',
    static_data: {
      year_data: {
        first_day: 2,
        overflow: true,
        global_week: ['A', 'B', 'C'],
        timespans: [
          { name: 'Ebb', length: 10, interval: 1 },
          { name: 'Flood', length: 10, interval: 1 },
        ],
        leap_days,
      },
    },
    dynamic_data: { year: 1, timespan: 1, day: 2 },
    events: [{ name: 'Regatta', data: { conditions: [['Month', '0', ['1']], ['&&'], ['Day', '0', ['3']]] } }],
  })

  it('reads Fantasy-Calendar’s leap rules, weekdays and events', () => {
    const game = new Game()
    bringIn(game, fantasy([{ timespan: 0, interval: '50,!10,2', offset: 0 }]))
    const calendar = calendarIn(game.state)
    expect([3, 4, 10, 50].map((year) => calendar.monthLength(year, 0))).toEqual([10, 11, 10, 11])
    expect([calendar.format(0), calendar.weekdayOf(0), calendar.namedOn(1)[0].name]).toEqual([
      '2 Flood 1',
      0,
      'Regatta',
    ])
  })

  it('keeps several leap rules, day by day', () => {
    const game = new Game()
    const file = fantasy([
      { timespan: 0, interval: '4' },
      { timespan: 0, interval: '7', offset: 2 },
      { timespan: 1, interval: '3' },
    ])
    Object.assign(file.static_data.year_data.timespans[1], { interval: 5, offset: 1 })
    bringIn(game, file)
    const calendar = calendarIn(game.state)
    let day = -11
    for (let year = 1, floods = 0; year < 500; year++) {
      // A leap day counts the times that its month has come.
      const flood = year % 5 === 1 ? 10 + Number(++floods % 3 === 0) : 0
      for (const [month, length] of [10 + Number(year % 4 === 0) + Number(year % 7 === 2), flood].entries()) {
        if (length > 0)
          expect([calendar.dateOf(day), calendar.monthLength(year, month)]).toEqual([{ year, month, day: 1 }, length])
        day += length
      }
    }
  })

  it.each([
    [1, 'Eve 1'],
    [2, '1 Flood 1'],
    [11, '10 Flood 1'],
    [12, 'Wake 1'],
    [13, 'Feast 1'],
  ])('counts Fantasy-Calendar’s festivals among a month’s days: day %i is %s', (day, date) => {
    const festival = (name, after) => ({ name, timespan: 1, interval: '1', intercalary: true, day: after })
    const file = fantasy([festival('Wake', 10), festival('Eve', 0), festival('Feast', 10)])
    const game = new Game()
    bringIn(game, { ...file, dynamic_data: { year: 1, timespan: 1, day } })
    const { format, spec } = calendarIn(game.state)
    expect([format(0), spec.months.map(({ name }) => name).join()]).toEqual([date, 'Ebb,Eve,Flood,Wake,Feast'])
    expect(spec.namedDates).toMatchObject([{ month: 2, day: 2 }])
  })

  it('reads Calendaria, with a festival outside the week and a month that shrinks', () => {
    const game = new Game()
    bringIn(game, {
      name: 'CALENDARIA.Calendar.HighTides.Name',
      years: { yearZero: 10, firstWeekday: 1, leapYear: { leapStart: 0, leapInterval: 2 } },
      months: { values: { a: { name: 'Ebb', days: 4, leapDays: 5 }, b: { name: 'Flood', days: 4, leapDays: 3 } } },
      days: { values: { a: { name: 'Net' }, b: { name: 'Salt', isRestDay: true } } },
      festivals: { a: { name: 'Lamps', month: 0, dayOfMonth: 4, leapYearOnly: true, countsForWeekday: false } },
      currentDate: { year: 10, month: 0, dayOfMonth: 3 },
    })
    const calendar = calendarIn(game.state)
    expect([calendar.spec.name, ...[0, 1, 2, 5, 9].map(calendar.format)]).toEqual([
      'High Tides',
      '4 Ebb 10',
      'Lamps 10',
      '1 Flood 10',
      '1 Ebb 11',
      '1 Flood 11',
    ])
    expect([[0, 1, 2].map(calendar.weekdayOf), calendar.isRestDay(2)]).toEqual([[0, null, 1], true])
  })
})

describe('what Foundry works out', () => {
  const sheetOf = (actor) => read(actor).characters[0]
  const effect = (key, mode, value) => ({ transfer: true, changes: [{ key, mode, value }] })
  const charm = (name, system, ...effects) => item(name, 'equipment', { equipped: true, ...system }, { effects })
  const plusOne = effect('system.bonuses.abilities.check', 2, '+1')

  it.each([
    [[charm('Pebble', {}, plusOne)], 3],
    [[charm('Pebble', { equipped: false }, plusOne), charm('Ring', { attunement: 'required' }, plusOne)], 2],
    [[charm('Band', {}, effect('system.abilities.int.value', 4, '19'))], 6],
    [[charm('Gloves', {}, effect('system.tools.smith.bonuses.check', 2, '@prof'))], 4],
    [[item('Hammers', 'tool', { proficient: 2, bonus: '1', type: { baseItem: 'smith' } })], 5],
    [[charm('Knack', {}, effect('flags.dnd5e.toolExpertise', 5, 'true'))], 4],
    [[charm('Die', {}, effect('system.bonuses.abilities.check', 2, '1d4'))], 2, '“Die”'],
  ])('in dnd5e: %j', (items, bonus, remark = undefined) => {
    const system = { details: { level: 1 }, abilities: { int: { value: 10 } }, tools: { smith: { value: 1 } } }
    const { value, notes } = sheetOf(item('Odda', 'character', system, { items }))
    expect([value.data.d20.skills[0].bonus, notes]).toEqual([bonus, remark ? [expect.stringContaining(remark)] : []])
  })

  const chosen = 'system.skills.{item|flags.pf2e.rulesSelections.skill}.rank'
  it.each([
    [{ value: 'ternary(gte(@actor.level,15),4,ternary(gte(@actor.level,7),3,2))' }, 'master'],
    [
      {
        path: chosen,
        value: {
          brackets: [
            { end: 4, value: 1 },
            { start: 5, value: 2 },
          ],
        },
      },
      'expert',
    ],
    [{ value: 4, predicate: [{ gte: ['self:level', 8] }, { not: 'feat:other' }] }, 'legendary'],
    [{ value: 4, predicate: [{ gte: ['self:level', 9] }] }, 'trained'],
    [{ value: 4, predicate: ['moon:full'] }, 'trained', true],
    [{ value: '@actor.flags.pf2e.unknown' }, 'trained', true],
  ])('in pf2e: %j', (rule, rank, isRemarked = false) => {
    const rules = [{ key: 'ActiveEffectLike', mode: 'upgrade', path: 'system.skills.crafting.rank', ...rule }]
    const feat = item('Knack', 'feat', { rules }, { flags: { pf2e: { rulesSelections: { skill: 'crafting' } } } })
    const system = { details: { level: { value: 8 } }, skills: { crafting: { rank: 1 } } }
    const { value, notes } = sheetOf(item('Wren', 'character', system, { items: [feat] }))
    expect([value.data.pf2.rank, notes.join().includes('“Knack”')]).toEqual([rank, isRemarked])
  })
})
