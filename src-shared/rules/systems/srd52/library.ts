import { SRD52_CATALOG } from '../../kits/fifth/catalog'
import { fifthLibrary } from '../../kits/fifth/library'
import { MAGIC_ITEMS, SPELLS } from './library-data'

export const LIBRARY = fifthLibrary('srd52', SRD52_CATALOG, { MAGIC_ITEMS, SPELLS }, 10)
