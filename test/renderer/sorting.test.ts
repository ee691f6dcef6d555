import { expect, test } from 'vitest'
import { nextSort, sortRows } from '@/components/table/sorting'

const sorted = (values, descending = false) => sortRows(values, (value) => value, descending)

test('names sort as a reader expects, and amounts by size', () => {
  expect(sorted(['Sword 10', 'axe', 'Éclair', 'Sword 9', 'Bow'])).toEqual([
    'axe',
    'Bow',
    'Éclair',
    'Sword 9',
    'Sword 10',
  ])
  expect(sorted([10, -200, 0, Infinity, 9.5, -3], true)).toEqual([Infinity, 10, 9.5, 0, -3, -200])
})

test('blank cells go last both ways, and equal rows keep their order', () => {
  expect(sorted([null, 2, 0])).toEqual([0, 2, null])
  expect(sorted(['', 'a', '–', 'b'], true)).toEqual(['b', 'a', '', '–'])
  expect(sortRows(['b1', 'a1', 'b2', 'a2'], (row) => row[0], true)).toEqual(['b1', 'b2', 'a1', 'a2'])
})

test('a third click on a heading restores the list’s own order', () => {
  const first = nextSort({ by: 'Name', descending: true }, 'Value', true)
  const second = nextSort(first, 'Value', true)
  expect([first, second, nextSort(second, 'Value', true)]).toEqual([
    { by: 'Value', descending: true },
    { by: 'Value', descending: false },
    null,
  ])
})
