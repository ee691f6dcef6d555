import type Dexie from 'dexie'

/**
 * Version 1's stores stay in the database beside today's, and are empty once their campaigns are upgraded. A version 1
 * tab that is still open goes on using them, so it can never reach today's, and would add them again if they were gone.
 */
export const declareOldStores = (db: Dexie) =>
  db.version(1).stores({
    campaigns: 'id',
    rows: '[campaign+seq+part], *tags, [campaign+firstDay], [campaign+lastDay]',
    undone: '[campaign+seq]',
    archives: '[campaign+table+id], [campaign+table+order]',
    snapshots: 'campaign',
  })
