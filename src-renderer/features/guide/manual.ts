import GithubSlugger from 'github-slugger'

const SOURCES = import.meta.glob<string>(
  ['../../../docs/{guide,rules}/*.md', '../../../docs/{formats,campaign-file,desktop}.md'],
  { eager: true, query: '?raw', import: 'default' },
)

/** A heading, with the text up to the next one. */
export interface Section {
  /** Its address: `guide/planning#take-advice`. */
  topic: string
  name: string
  pageTitle: string
  markdown: string
}

export interface Page {
  /** Its path under docs/, without the extension: `guide/planning`. */
  id: string
  title: string
  sections: Section[]
}

function readPage(path: string, markdown: string): Page {
  const id = path.replace(/^.*?docs\/|\.md$/g, '')
  const parts = markdown.split(/^(?=#{1,3} )/m)
  const names = parts.map((part) => part.match(/^#+ (.*)/)![1]!.replaceAll('`', ''))
  const title = names[0]!
  // GitHub's anchors, so that one link serves both there and here.
  const slugger = new GithubSlugger()
  const sections = names.map((name, place) => ({
    topic: `${id}#${slugger.slug(name)}`,
    name,
    pageTitle: title,
    markdown: parts[place]!,
  }))
  return { id, title, sections }
}

export const PAGES = Object.entries(SOURCES).map(([path, markdown]) => readPage(path, markdown))
export const SECTIONS = PAGES.flatMap(({ sections }) => sections)

export const pageOf = (topic: string) => PAGES.find(({ id }) => id === topic.split('#')[0])
export const isTopic = (topic: string) =>
  PAGES.some(({ id }) => id === topic) || SECTIONS.some((section) => section.topic === topic)

/** The topic that a page's link names, or null if it leads off this machine. */
export function linkedTopic(from: string, href: string): string | null {
  const url = new URL(href, `docs:/${from}.md`)
  return url.protocol === 'docs:' ? url.pathname.replace(/^\/|\.md$/g, '') + decodeURIComponent(url.hash) : null
}

const pagesIn = (folder: string) =>
  PAGES.filter(({ id }) => id.slice(0, id.indexOf('/') + 1) === folder).sort(
    (a, b) =>
      Number(b.id === 'guide/first-steps') - Number(a.id === 'guide/first-steps') || a.title.localeCompare(b.title),
  )

export const CONTENTS = {
  'How to': pagesIn('guide/'),
  'Rule systems': pagesIn('rules/'),
  Reference: pagesIn(''),
}
