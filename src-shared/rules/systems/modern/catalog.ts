// Open Game Content, usable only under the Open Game License 1.0a. See NOTICE.
import type { CatalogEntry } from '../../model/catalog'
import type { Specialty } from './sheets'

const examples = (complexity: string, specialties: Record<string, Specialty>): CatalogEntry[] =>
  Object.entries(specialties).map(([name, specialty]) => ({
    name,
    priceCp: 0,
    per: 1,
    kind: 'gear',
    details: { complexity, specialty },
  }))

/** The rules give these no prices. */
export const MODERN_CATALOG: readonly CatalogEntry[] = [
  ...examples('simple', {
    'Electronic timer': 'electronic',
    Detonator: 'electronic',
    'Tripwire trap': 'mechanical',
    Bookcase: 'structural',
  }),
  ...examples('moderate', {
    'Radio direction finder': 'electronic',
    Lock: 'mechanical',
    'Engine component': 'mechanical',
    Shed: 'structural',
    Furniture: 'structural',
  }),
  ...examples('complex', { 'Cell phone': 'electronic', 'Combustion engine': 'mechanical', Bunker: 'structural' }),
  ...examples('advanced', { Computer: 'electronic', 'Jet engine': 'mechanical', Building: 'structural' }),
]
