import { paragraph, type Block } from '../model/document'

/** A record's private note, which only a GM's copy can have. */
export const privateNote = ({ secret }: { secret?: { note: string } | undefined }): Block[] =>
  secret?.note ? [paragraph(secret.note, 'secret')] : []

export const publicNote = ({ notes }: { notes: string }): Block[] => (notes.trim() ? [paragraph(notes)] : [])
