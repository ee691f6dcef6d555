import { expect, test } from 'vitest'
import { z } from 'zod'
import { field, fieldsOf, rowFields } from '@shared/rules/model/fields'

test('fields of one kind keep their own labels', () => {
  const form = z.object({
    a: field.name('First'),
    b: field.name('Second'),
    c: field.money('Fee'),
    d: field.money('Wage'),
  })
  expect(fieldsOf(form).map(({ label }) => label)).toEqual(['First', 'Second', 'Fee', 'Wage'])
})

test('a house-rule table refuses two rows of one name', () => {
  const { error } = field.list('Sorts', 'sort', rowFields).safeParse([{ key: 'a', name: 'Plain' }, { name: 'plain' }])
  expect(error.issues).toMatchObject([{ path: [1, 'name'], message: 'Another row has that name.' }])
})
