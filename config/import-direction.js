import { statSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, join, relative, sep } from 'node:path'

/**
 * What lies in each folder, lowest first. Code may import from its own entry and from those before it, so there can be
 * no cycle. Entries in one inner list may not import each other. A file that is not named comes last.
 */
const ORDER = {
  '': ['src-shared', ['src-renderer', 'src-main']],
  'src-shared': [
    ...['host', 'file-names', ['core', 'ipc'], 'rules', 'odds', 'campaign', 'migrations'],
    ['exchange', 'handouts'],
  ],
  'src-shared/rules': ['model', 'kits', 'systems'],
  'src-shared/rules/kits': ['repair-by-crafting', 'formula', 'd20', ['fifth', 'pf2-terms', 'facility']],
  'src-shared/campaign': [
    ...['records', 'ledger', 'links', 'player-view', 'catalog', 'accounts', 'edits', 'work', 'projects'],
    ...[
      'business',
      'settings',
      'items',
      'harvest',
      'workshops',
      'guilds',
      'characters',
      'downtime',
      'codices',
      'sessions',
      'trade',
      'facilities',
      'time',
      'forecast',
    ],
    ...['orders', 'commissions', 'corrections', 'table', 'story', 'archiving', 'imports'],
  ],
  'src-shared/exchange': ['lines', 'campaign-file', 'campaign-summary', 'spreadsheets', 'import', 'cases'],
  'src-shared/exchange/import': [
    ...['steps', 'markup', 'reading', 'book', 'crafters', 'bundles', 'prices', 'item-facts'],
    ...['json', 'tables', 'plans', 'trial', 'trials'],
  ],
  'src-shared/handouts': ['model', 'render', 'parts', 'kinds'],
}
const CAMPAIGN = 'src-shared/campaign'
const SYSTEMS = 'src-shared/rules/systems'

/** The folders that exist only for one rule system, and so may use its index. All else goes by what systems register. */
const SYSTEMS_OWN = {
  guild: ['src-shared/campaign/guilds', 'src-renderer/features/guild-craft'],
  prototype: ['src-renderer/features/prototypes'],
  custom: ['src-shared/campaign/downtime', 'src-renderer/features/own-activities'],
}
const aliases = { '@shared/': 'src-shared/', '@/': 'src-renderer/' }

const isElectron = (name) => /^electron($|\/)/.test(name)
const isPlatform = (name) => isElectron(name) || isBuiltin(name)
const isFramework = (name) => /^(vue|pinia|dexie|@vue|@nuxt)/.test(name)

/** The packages that a folder must do without. */
const bans = {
  'src-shared': (name) => isPlatform(name) || isFramework(name),
  'src-renderer': isPlatform,
  'src-main/services': isElectron,
  'src-main/launcher': isElectron,
}

const isInside = (path, folder) => path === folder || path === `${folder}.ts` || path.startsWith(`${folder}/`)

const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory()

/** Compares the two entries at which the paths part. */
function orderFault(importer, target) {
  const [from, to] = [importer, target].map((path) => path.replace(/\.ts$/, '').split('/'))
  const depth = from.findIndex((name, index) => name !== to[index])
  const folder = from.slice(0, depth).join('/')
  const order = ORDER[folder]
  if (!order || depth < 0) return
  const [own, other] = [from[depth], to[depth] ?? 'index']
  const [ownRank, otherRank] = [own, other].map((name) => order.findIndex((row) => [row].flat().includes(name)))
  if (ownRank < 0 && folder && depth < from.length - 1)
    return `Give ${folder}/${own} its place in the order of imports.`
  if (ownRank < 0 || (otherRank >= 0 && otherRank < ownRank) || (!folder && otherRank < 0)) return
  return `Imports run one way: ${join(folder, own)} must not import ${join(folder, other)}.`
}

/** Outside the campaign's folder, a subject is known only by its index. */
function indexFault(importer, target) {
  if (!importer.startsWith('src-') || isInside(importer, CAMPAIGN) || !isInside(target, CAMPAIGN)) return
  if (!isFolder(target)) return `Import from ${dirname(target)}, which has an index.`
}

/** No system knows another, and adding one changes nothing outside its folder but the list of systems. */
function systemFault(importer, target) {
  if (!importer.startsWith('src-') || !target.startsWith(`${SYSTEMS}/`)) return
  const [system, ...file] = target.slice(SYSTEMS.length + 1).split('/')
  if (isInside(importer, `${SYSTEMS}/${system}`) || importer === `${SYSTEMS}/index.ts`) return
  if (!SYSTEMS_OWN[system]?.some((folder) => isInside(importer, folder)))
    return `Do not import from the ${system} system. Use what it registers, or move what is shared into a kit.`
  if (file.length > 0) return `Import from ${SYSTEMS}/${system}, which has an index.`
}

function faultOf(importer, source) {
  const alias = Object.keys(aliases).find((prefix) => source.startsWith(prefix))
  if (!alias && !source.startsWith('.')) {
    const folder = Object.keys(bans).find((folder) => isInside(importer, folder) && bans[folder](source))
    return folder && `${folder} must not import ${source}.`
  }
  const target = alias ? source.replace(alias, aliases[alias]) : toPosix(join(dirname(importer), source))
  return orderFault(importer, target) ?? indexFault(importer, target) ?? systemFault(importer, target)
}

const toPosix = (path) => path.replaceAll(sep, '/')

/** An ESLint rule that keeps the engine pure and its layers in order. */
export const importDirection = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const importer = toPosix(relative(context.cwd, context.filename))
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && faultOf(importer, source.value)
      if (message) context.report({ node: source, message })
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType': check }
  },
}
