import { isBuiltin } from 'node:module'
import { dirname, join, relative, sep } from 'node:path'

/** Lowest first. Code may import from its own layer and from the rows above it. */
const layers = [
  ['src-shared/host'],
  ['src-shared/file-names'],
  ['src-shared/core', 'src-shared/ipc'],
  ['src-shared/rules'],
  ['src-shared/odds'],
  ['src-shared/campaign'],
  ['src-shared/migrations'],
  ['src-shared/exchange', 'src-shared/handouts'],
  ['src-shared'],
  ['src-renderer', 'src-main'],
]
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

function layerOf(path) {
  for (const [rank, row] of layers.entries()) {
    const name = row.find((folder) => isInside(path, folder))
    if (name) return { name, rank }
  }
}

function faultOf(importer, source) {
  const alias = Object.keys(aliases).find((prefix) => source.startsWith(prefix))
  if (!alias && !source.startsWith('.')) {
    const folder = Object.keys(bans).find((folder) => isInside(importer, folder) && bans[folder](source))
    return folder && `${folder} must not import ${source}.`
  }
  const target = alias ? source.replace(alias, aliases[alias]) : toPosix(join(dirname(importer), source))
  const from = layerOf(importer)
  const to = layerOf(target)
  if (!from || !to || from.name === to.name || to.rank < from.rank) return
  return `Imports run one way: ${from.name} must not import ${to.name}.`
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
