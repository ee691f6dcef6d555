import { computedAsync, useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { sparingSecrets, type Command, type CommandOf, type Pause } from '@shared/campaign'
import { gmViewer, playerViewer } from '@shared/campaign/player-view'
import { queueEntries } from '@shared/campaign/projects'
import {
  BLANK_STATE,
  calendarIn,
  systemsOf,
  today,
  usesCoin,
  vocabularyOf,
  type CampaignState,
  type Commit,
} from '@shared/campaign/records'
import { formatMoney, type Cp } from '@shared/core/money'
import { phraseText, type Phrase } from '@shared/core/phrase'
import { Refused } from '@shared/core/refused'
import { markBusy } from '@/composables/busy'
import { withProgress } from '@/composables/long-job'
import { plain } from '@/composables/plain'
import { usePlayersWatching } from '@/composables/players-watching'
import { newCampaignId } from '@/storage/library'
import { replay, StoredLedger } from '@/storage/stored-ledger'
import { useLibrary } from './library'

/** The open campaign. Screens read `state`, which holds only what has been stored, and send commands to `run`. */
export const useCampaign = defineStore('campaign', () => {
  const library = useLibrary()
  const ledger = shallowRef<StoredLedger | null>(null)
  const stored = shallowRef<CampaignState>(BLANK_STATE)
  const lastOpened = useLocalStorage('lastCampaign', '', { listenToStorageChanges: false })
  /** Puts every screen in the players' view. */
  const playersWatching = usePlayersWatching()

  /** An earlier state that the GM is looking at. Nothing can change meanwhile. */
  const past = shallowRef<CampaignState | null>(null)

  const viewer = computed(() => (playersWatching.value ? playerViewer : gmViewer)(past.value ?? stored.value))
  const state = computed(() => viewer.value.state)
  const vocabulary = computed(() => vocabularyOf(state.value))
  const words = (phrase: Phrase) => phraseText(phrase, vocabulary.value)

  function adopt(opened: StoredLedger) {
    past.value = null
    stored.value = opened.state
    ledger.value = opened
    lastOpened.value = opened.id
  }

  async function create(command: CommandOf<'campaign.create'>) {
    const created = new StoredLedger(library.db, newCampaignId())
    await created.run(plain(command))
    adopt(created)
  }

  async function through<T>(task: (open: StoredLedger) => Promise<T>): Promise<T> {
    const open = ledger.value!
    try {
      return await task(open)
    } finally {
      if (open === ledger.value) stored.value = open.state
    }
  }

  async function write(task: (open: StoredLedger) => Promise<Commit | null>) {
    if (past.value)
      throw new Refused('You are looking at the past, where nothing can change. Return to the present first.')
    return through(task).finally(markBusy())
  }

  /** Shows the campaign as it stood after a commit, or with null as it stands now. */
  async function viewAt(seq: number | null) {
    const { db, id } = ledger.value!
    const replayed =
      seq === null
        ? null
        : await withProgress('Loading the earlier session', (job) => replay(db, id, BLANK_STATE, seq, job))
    past.value = replayed?.state ?? null
  }

  watch(
    () => library.campaigns,
    (campaigns) => {
      const row = campaigns.find(({ id }) => id === ledger.value?.id)
      if (row && row.seq > stored.value.head.seq) void through((open) => open.catchUp())
    },
  )

  const labelOf = (seq: () => number | null | undefined) =>
    computedAsync(async () => ledger.value?.labelOf(seq()) ?? null, null)

  return {
    ledger,
    lastOpened,
    playersWatching,
    viewer,
    state,
    vocabulary,
    today: computed(() => today(state.value)),
    calendar: computed(() => calendarIn(state.value)),
    systems: computed(() => systemsOf(state.value)),
    usesCoin: computed(() => usesCoin(state.value)),
    queueEntries: computed(() => queueEntries(state.value)),
    canUndo: computed(() => !past.value && stored.value.head.undo !== null),
    canRedo: computed(() => !past.value && stored.value.head.redo.length > 0),
    undoLabel: labelOf(() => stored.value.head.undo),
    redoLabel: labelOf(() => stored.value.head.redo.at(-1)),

    words,
    money: (cp: Cp, usualCp?: Cp) => formatMoney(cp, state.value.settings.coins, usualCp),
    nameOf: (id: string) => vocabulary.value.nameOf(id),

    /** The commit that the GM is looking back at, if any. */
    viewedSeq: computed(() => past.value?.head.seq),
    viewAt,
    create,
    open: async (id: string) => adopt(await StoredLedger.open(library.db, id)),
    close: () => void (ledger.value = null),
    /** Resolves once the commit is stored, or with null if nothing changed. It throws `Refused`. */
    run: (command: Command, pause?: Pause): Promise<Commit | null> =>
      write((open) =>
        open.run(playersWatching.value ? sparingSecrets(open.state, plain(command)) : plain(command), pause),
      ),
    undo: () => write((open) => open.undo()),
    redo: () => write((open) => open.redo()),
  }
})
