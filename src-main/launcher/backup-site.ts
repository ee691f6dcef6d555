import { readFile } from 'node:fs/promises'
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { REQUEST_PATH, SERVED_MARK, type Reply } from '@shared/ipc'
import { dispatch, NOT_OURS } from '../services/dispatch'
import { explain } from '../services/failures'
import { fileServices } from '../services/file-services'
import { staticSite } from './web-server'

/** Several times the largest batch of text that the page sends. */
const MAX_REQUEST_BYTES = 4 << 20

/** Origin keeps out other sites. Host keeps out a site whose name has been pointed at loopback. */
function isFromOurPage({ method, headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ourHosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host)
  return method === 'POST' && ourHosts.includes(host ?? '') && origin === `http://${host}`
}

function send(response: ServerResponse, status: number, reply: Reply<unknown>): void {
  const bytes = reply.ok && reply.value instanceof Uint8Array ? reply.value : null
  response.writeHead(status, { 'content-type': bytes ? 'application/octet-stream' : 'application/json' })
  response.end(bytes ?? JSON.stringify(reply))
}

/** Serves a built renderer, and keeps its backups in the data folder as the desktop app does. */
export function siteWithBackups(folder: string, dataFolder: string): RequestListener {
  const { handlers } = fileServices(dataFolder)
  const serveFile = staticSite(folder)

  async function answer(name: string, request: IncomingMessage, response: ServerResponse) {
    if (!isFromOurPage(request)) return send(response, 403, NOT_OURS)
    if (Number(request.headers['content-length'] ?? Infinity) > MAX_REQUEST_BYTES)
      return send(response, 413, { ok: false, message: 'That request is too large.' })
    const body = (await json(request)) as { request?: unknown }
    send(response, 200, await dispatch(handlers, name, body.request))
  }

  /** The mark is cached with the page, so the page knows of its backups even while the server is stopped. */
  async function servePage(response: ServerResponse) {
    const page = await readFile(join(folder, 'index.html'), 'utf8')
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' })
    response.end(page.replace('</head>', `<meta name="${SERVED_MARK}" /></head>`))
  }

  return (request, response) => {
    const [path = ''] = (request.url ?? '').split('?')
    const fail = (error: unknown) => send(response, 400, { ok: false, message: explain(error) })
    if (path.startsWith(REQUEST_PATH)) answer(path.slice(REQUEST_PATH.length), request, response).catch(fail)
    else if (path === '/' || path === '/index.html') servePage(response).catch(fail)
    else serveFile(request, response)
  }
}
