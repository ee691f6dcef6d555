import { escape } from 'es-toolkit'
import { Marked } from 'marked'
import { isTopic, linkedTopic, type Section } from './manual'

/** A section as HTML. A link within the guide carries its topic. Any other is plain text, since the app asks nothing of the network. */
export function sectionHtml({ topic, markdown }: Section): string {
  const page = topic.split('#')[0]!
  const marked = new Marked({
    // The screen behind has the h1.
    walkTokens: (token) => void (token.type === 'heading' && (token.depth += 1)),
    renderer: {
      html: ({ text }) => escape(text),
      image: ({ text }) => escape(text),
      link({ href, tokens }) {
        const [target, words] = [linkedTopic(page, href), this.parser.parseInline(tokens)]
        return target && isTopic(target)
          ? `<a href="#" class="link" data-topic="${escape(target)}">${words}</a>`
          : words
      },
    },
  })
  return marked.parse(markdown, { async: false })
}
