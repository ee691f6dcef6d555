import { requestSchemas, type Reply, type Request, type RequestName, type Responses } from '@shared/ipc'
import { explain } from './failures'

export type Handlers = {
  [Name in RequestName]: (request: Request<Name>) => Responses[Name] | Promise<Responses[Name]>
}

export const NOT_OURS: Reply<never> = { ok: false, message: 'That request did not come from Guildwright.' }

function handle<Name extends RequestName>(handlers: Partial<Handlers>, name: Name, request: unknown) {
  const parsed = requestSchemas[name].safeParse(request)
  if (!parsed.success) throw new Error(`The request "${name}" was malformed.`)
  return handlers[name]?.(parsed.data as Request<Name>)
}

/** Checks a request from the renderer and runs its handler. It never throws. */
export async function dispatch(handlers: Partial<Handlers>, name: unknown, request: unknown): Promise<Reply<unknown>> {
  if (typeof name !== 'string' || !Object.hasOwn(handlers, name))
    return { ok: false, message: 'There is no such request.' }
  try {
    return { ok: true, value: await handle(handlers, name as RequestName, request) }
  } catch (error) {
    return { ok: false, message: explain(error) }
  }
}
