const COUNT = String.raw`(\d{1,3}(?:,\d{3})+|\d{1,5}|(?:half (?:a )?)?dozen|score|ten|twelve|twenty|fifty|hundred)`
const HOLDER =
  '(?:bag|barrel|batch|box|bunch|bundle|carton|case|crate|jar|lot|pack|package|packet|pouch|quiver|sack|set|sheaf|stack)'
const COUNTS = new Map(Object.entries({ dozen: 12, score: 20, ten: 10, twelve: 12, twenty: 20, fifty: 50, hundred: 100 }))

/** What a number before one of these counts is not pieces. */
const MEASURE =
  /^(?:ft|f[eo]{2}t|in|inch(?:es)?|board|sq|square|m|oz|bulk|[cseg]p|pp|handed|sided|person|man|(?:yard|yd|met(?:er|re)|mile|league|lb|pound|ounce|gallon|pint|ton|minute|hour|day|night|week|month|year|charge|use|page|level)s?)$/i

function sizeOf(count: string | undefined, unit = ''): number | undefined {
  if (!count || MEASURE.test(unit)) return undefined
  const word = count.toLowerCase()
  return word.startsWith('half') ? 6 : (COUNTS.get(word) ?? Number(word.replaceAll(',', '')))
}

const pattern = (source: string) => new RegExp(`^${source}$`, 'iu')
const SAID_OF_MANY = [
  pattern(`(?:price |sold )?(?:for|per|/|[x×]|in|(?:a |per |in )?${HOLDER}s? of) ?(?:a )?${COUNT}(?: (\\p{L}+).*)?`),
  pattern(`${COUNT}[ -]?(?:pieces|pcs\\.?|count|ct\\.?|[x×]|(?:per |to a |in a )?${HOLDER})`),
  pattern('(?:a |1 )?((?:half (?:a )?)?dozen|score)'),
]

function plainlyBundle(remark: string): number | undefined {
  const [, count, unit] = SAID_OF_MANY.map((each) => each.exec(remark)).find(Boolean) ?? []
  return sizeOf(count, unit)
}

const BARE_COUNT = pattern(COUNT)

/** The bundle in what follows a price: “for 10”, “per dozen”, “(50)”. */
export const bundleIn = (remark: string) => plainlyBundle(remark) ?? sizeOf(BARE_COUNT.exec(remark)?.[1])

const isPlural = (words: string) => /[^s]s$|\b(?:ammo|ammunition|arrow|bolt|bullet|shot)$/i.test(words.trim())
const COUNT_FIRST = pattern(`(?:an? )?(${HOLDER} of )?${COUNT}( ?[x×])? (\\p{L}+).*`)
const COUNT_AND_NOUN = pattern(`${COUNT} (\\p{L}+)`)

/**
 * The bundle in a name such as “Arrows (20)”, “Caltrops, bag of 20” or “20 bolts”. A bare number that is small, or that
 * stands by a singular, is more likely a grade.
 */
export function bundleInName(name: string): number | undefined {
  if (name.length > 200 || !/\d|dozen|score|ten|twe|fifty|hundred/i.test(name)) return undefined
  const [, holder, count, times, unit] = COUNT_FIRST.exec(name) ?? []
  const isCounted = /^(?:\d|(?:an? )?dozen)/i.test(name) && isPlural(name.replace(/[(,](?!\d).*| of .*/, ''))
  if (count && (holder || times || isCounted)) return sizeOf(count, unit)

  const [, before = '', remark = ''] = /^(.*\S)(?: ?\(|, | [-–] | (?=[x×] ?\d))((?:[^(,]|,\d)*?)\)?$/.exec(name) ?? []
  const [, number, noun = ''] = COUNT_AND_NOUN.exec(remark) ?? []
  const bare = /^\d/.test(remark) && (noun ? sizeOf(isPlural(noun) ? number : undefined, noun) : bundleIn(remark))
  return plainlyBundle(remark) ?? (bare && bare >= 5 && isPlural(before) ? bare : undefined)
}
