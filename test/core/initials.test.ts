import { expect, test } from 'vitest'
import { initials } from '@shared/core/words'

test.each([
  ['Brannoc of Hale', 'BH'],
  ['wren', 'W'],
  ['Łucja “Źdźbło”', 'ŁŹ'],
  ['E\u0301owyn', 'É'],
  ['𠮷田', '𠮷'],
  ['???', ''],
])('the initials of %s', (name, letters) => expect(initials(name)).toBe(letters))
