import { SRD51_CATALOG } from '../../kits/fifth/catalog'
import { fifthLibrary } from '../../kits/fifth/library'
import { MAGIC_ITEMS, SPELLS } from './library-data'

export const LIBRARY = fifthLibrary('srd51', SRD51_CATALOG, { MAGIC_ITEMS, SPELLS }, 1)
