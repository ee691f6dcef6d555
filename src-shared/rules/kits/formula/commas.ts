type Comma = { at: number; spaced: boolean; mayGroup: boolean; mustGroup: boolean }

/** The commas of each pair of brackets, and whether those brackets hold a list. */
function commasByBrackets(text: string) {
  const all = [{ isList: false, commas: [] as Comma[] }]
  const open = [all[0]!]
  for (const { 0: sign, index: at } of text.matchAll(/[(),]/g)) {
    const [before, after] = [text.slice(0, at), text.slice(at + 1)]
    if (sign === '(') {
      all.push({ isList: /(?<![a-z])(min|max|dice)\s*$/.test(before), commas: [] })
      open.push(all.at(-1)!)
    } else if (sign === ',') {
      const mayGroup = /(?<![\d.])\d{1,3}$/.test(before) && /^\d{3}(?!\d)/.test(after)
      open.at(-1)!.commas.push({ at, spaced: /^\s/.test(after), mayGroup, mustGroup: mayGroup && after[0] === '0' })
    } else if (open.length > 1) open.pop()
  }
  return all
}

/**
 * Takes out the commas that group thousands, and keeps those that part a list: `min(level * 500, 1,000)` has two numbers,
 * and so has `max(5,100)`. It is `unclear` where a comma that is kept could be either, as in `min(level,1,500)`.
 */
export function readCommas(text: string) {
  const grouping = new Set<number>()
  let unclear = false
  for (const { isList, commas } of commasByBrackets(text)) {
    const hasSpaced = commas.some(({ spaced }) => spaced)
    const groups = commas.filter(({ mayGroup, mustGroup }) => mustGroup || (mayGroup && (hasSpaced || !isList)))
    // A list needs two numbers at least.
    const taken = isList && groups.length === commas.length ? [] : groups
    const kept = commas.filter((comma) => !taken.includes(comma))
    unclear ||= kept.some(({ mayGroup, mustGroup }) => mustGroup || (mayGroup && kept.length > 1))
    for (const { at } of taken) grouping.add(at)
  }
  return { plain: text.replace(/,/g, (comma, at: number) => (grouping.has(at) ? '' : comma)), unclear }
}
