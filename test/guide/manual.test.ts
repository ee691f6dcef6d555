import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { Marked } from 'marked'
import { expect, test } from 'vitest'
import { CONTENTS, isTopic, linkedTopic, pageOf, PAGES, SECTIONS } from '@/features/guide/manual'
import { sectionHtml } from '@/features/guide/render'
import { searchGuide, searchHeadings } from '@/features/guide/search'

test('the contents list every page of the guide and of the rules, once', () => {
  const listed = Object.values(CONTENTS).flatMap((pages) => pages.map(({ id }) => `${id}.md`))
  const files = ['guide', 'rules'].flatMap((folder) => readdirSync(`docs/${folder}`).map((name) => `${folder}/${name}`))
  expect(listed).toEqual(expect.arrayContaining(files))
  expect(listed).toHaveLength(PAGES.length)
})

test('every link leads to a heading that is there, or to a file that the guide leaves out', () => {
  const broken = []
  for (const { topic, markdown } of SECTIONS) {
    const marked = new Marked()
    marked.walkTokens(marked.lexer(markdown), ({ type, href }) => {
      const target = type === 'link' && linkedTopic(topic.split('#')[0], href)
      if (!target || isTopic(target)) return
      const file = target.split('#')[0]
      if (pageOf(target) || ![`docs/${file}.md`, file].some(existsSync)) broken.push(`${topic}: ${href}`)
    })
  }
  expect(broken).toEqual([])
})

test('every topic that a screen names is in the guide', () => {
  const named = readdirSync('src-renderer/features', { recursive: true })
    .filter((path) => /\.(ts|vue)$/.test(path))
    .flatMap((path) => [
      ...readFileSync(`src-renderer/features/${path}`, 'utf8').matchAll(/(?:guide: |useGuideTopic\()'(.+?)'/g),
    ])
    .map(([, topic]) => topic)
  expect(named.length).toBeGreaterThan(40)
  expect(named.filter((topic) => !isTopic(topic))).toEqual([])
})

test('only links within the guide can be followed, and nothing in a page is fetched', () => {
  const markdown = '[near](planning.md#take-advice) [far](https://example.com) ![art](a.png) <img src="b.png">'
  expect(sectionHtml({ topic: 'guide/secrets#secrets', markdown }).trim()).toBe(
    '<p><a href="#" class="link" data-topic="guide/planning#take-advice">near</a> far art &lt;img src=&quot;b.png&quot;&gt;</p>',
  )
})

test('search finds a section by its heading, or by the words in it', () => {
  expect(searchHeadings('banked')[0].topic).toBe('guide/passing-time#banked-days')
  expect(searchGuide('forgive loan')[0].topic).toBe('guide/business#lend-repay-and-forgive')
  expect(searchGuide('zzzyx')).toEqual([])
})
