// Zod builds a copy of all that it parses, and its compiler needs `eval`, which the app forbids. A ledger holds millions of
// values that need no copy, so this reads the same schemas and only answers yes or no.
import { isEqual } from 'es-toolkit'
import { z } from 'zod'
import { remembered } from './remembered'

type Schema = z.core.$ZodType
type Test = (value: unknown) => boolean
type Members = Record<string, unknown>

const isObject = (value: unknown): value is Members =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** For a schema or a check that is too rare here to have a test of its own. */
const askZod =
  (schema: Schema): Test =>
  (value) => {
    const { success, data } = z.safeParse(schema, value)
    return success && isEqual(data, value)
  }

function objectTest(shape: z.core.$ZodShape): Test {
  const members = new Map(
    Object.entries(shape).map(([key, member]) => [
      key,
      { test: testOf(member), needed: Number(member._zod.def.type !== 'optional') },
    ]),
  )
  const needed = [...members.values()].filter((member) => member.needed).length
  return (value) => {
    if (!isObject(value)) return false
    let found = 0
    for (const key in value) {
      const member = members.get(key)
      if (!member?.test(value[key])) return false
      found += member.needed
    }
    return found === needed
  }
}

function unionTest({ options }: z.core.$ZodUnionDef, discriminator?: string): Test {
  if (discriminator === undefined) {
    const tests = options.map(testOf)
    return (value) => {
      for (const test of tests) if (test(value)) return true
      return false
    }
  }
  const tests = new Map<unknown, Test>(
    options.flatMap((option) => [...option._zod.propValues![discriminator]!].map((key) => [key, testOf(option)])),
  )
  return (value) => isObject(value) && (tests.get(value[discriminator])?.(value) ?? false)
}

/** Tests a value's type and members, and leaves out its checks. */
function typeTest(schema: Schema): Test | undefined {
  const { def, values } = (schema as z.core.$ZodTypes)._zod
  switch (def.type) {
    case 'unknown':
      return () => true
    case 'string':
      return 'format' in def ? undefined : (value) => typeof value === 'string'
    case 'boolean':
      return (value) => typeof value === 'boolean'
    case 'number':
      if (!('format' in def)) return Number.isFinite
      return def.format === 'safeint' ? Number.isSafeInteger : undefined
    case 'literal':
    case 'enum':
      return (value) => values!.has(value as string)
    case 'optional':
    case 'nullable': {
      const [blank, inner] = [def.type === 'optional' ? undefined : null, testOf(def.innerType)]
      return (value) => value === blank || inner(value)
    }
    case 'default':
    case 'prefault': {
      const inner = testOf(def.innerType)
      return (value) => value !== undefined && inner(value)
    }
    case 'array': {
      const element = testOf(def.element)
      return (value) => Array.isArray(value) && value.every(element)
    }
    case 'record': {
      if (def.keyType._zod.values) return undefined
      const [key, member] = [testOf(def.keyType), testOf(def.valueType)]
      return (value) => {
        if (!isObject(value)) return false
        // Zod drops this key, since it would set the copy's prototype.
        for (const name in value) if (name === '__proto__' || !key(name) || !member(value[name])) return false
        return true
      }
    }
    case 'object':
      return !def.catchall || def.catchall._zod.def.type === 'never' ? objectTest(def.shape) : undefined
    case 'union':
      return def.inclusive === false && !('discriminator' in def)
        ? undefined
        : unionTest(def, (def as Partial<z.core.$ZodDiscriminatedUnionDef>).discriminator)
  }
}

function checkTest(check: z.core.$ZodCheck<never>): Test | undefined {
  const { def } = (check as z.core.$ZodChecks | z.core.$ZodCustom)._zod
  switch (def.check) {
    case 'greater_than':
      return def.inclusive ? (value) => (value as number) >= (def.value as number) : undefined
    case 'less_than':
      return def.inclusive ? (value) => (value as number) <= (def.value as number) : undefined
    case 'max_length':
      return (value) => (value as string).length <= def.maximum
    case 'min_length':
      // Zod counts whole characters, which can be fewer than a string's length, but never none.
      return def.minimum <= 1 ? (value) => (value as string).length >= def.minimum : undefined
    case 'custom':
      return 'fn' in def ? (value) => (def.fn as Test)(value) === true : undefined
    case 'overwrite':
      return (value) => def.tx(value) === value
    case 'string_format':
      return def.format === 'regex' ? (value) => def.pattern!.test(value as string) : undefined
  }
}

const testOf: (schema: Schema) => Test = remembered((schema: Schema) => {
  const tests = [typeTest(schema), ...(schema._zod.def.checks ?? []).map(checkTest)]
  if (!tests.every((test) => test !== undefined)) return askZod(schema)
  return tests.reduce((first, second) => (value) => first(value) && second(value))
})

/** True only if the schema would accept the value and leave it as it is. A value that fails may still be valid. */
export const fits = <T>(schema: z.ZodType<T>, value: unknown): value is T => testOf(schema)(value)
