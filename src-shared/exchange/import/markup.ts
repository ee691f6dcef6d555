import { decodeHTML } from 'entities'
import { LIMITS } from '../../core/limits'

/** The words that a reader of Markdown sees: no links, emphasis or footnote marks. */
export function withoutMarkdown(text: string): string {
  if (text.length > 1000 || !/[[*_`=]/.test(text)) return text
  return text
    .replace(/\[\[[^[\]|]*\|([^[\]]*)\]\]/g, '$1')
    .replace(/\[\[(?:[^[\]]*[/#])?([^[\]/#]*)\]\]/g, '$1')
    .replace(/\[([^[\]]*)\]\((?:[^()]|\([^()]*\))*\)/g, '$1')
    .replace(/\[\^\w+\]/g, '')
    .replace(/(?<![\p{L}\p{N}])([*_]{1,3}|`|==)(?=[^\s*_])(.*?[^\s*_])\1(?![\p{L}\p{N}])/gu, '$2')
    .trim()
}

/** The words of HTML, with its paragraphs. Foundry's links and rolls become their labels. */
export const plainText = (html: string) =>
  decodeHTML(
    html
      .slice(0, 5 * LIMITS.textLength)
      .replace(/<section[^<>]*class="secret[^]*?(?:<\/section>|$)/g, '')
      .replace(/<\/(?:p|div|li|tr|h\d)>|<[bh]r[^<>]*>/gi, '\n')
      .replace(/<\/t[dh]>/gi, ' ')
      .replace(/<[^<>]*>/g, ''),
  )
    .replace(/(?:[@&]\w+\[(?:[^[\]]|\[[^[\]]*\])*\]|\[\[(?:[^[\]]|\[[^[\]]*\])*\]\])\{([^{}]*)\}/g, '$1')
    .replace(/\[\[\/\w+ ([^[\]]*)\]\]|&Reference\[(?:\w+=)?([^[\]]*)\]/gi, '$1$2')
    .replace(/@UUID\[[^[\]]*\.([^.[\]]*)\]|@\w+\[(?:[^[\]]|\[[^[\]]*\])*\]/g, '$1')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim()
