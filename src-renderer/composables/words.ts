import { computed } from 'vue'
import { calendarOf } from '@shared/core/calendar'
import { GREGORIAN } from '@shared/core/gregorian'
import { STANDARD_COINS } from '@shared/core/money'
import { phraseText, type Phrase, type Vocabulary } from '@shared/core/phrase'
import { EMPTY_WORLD, type World } from '@shared/rules/model/world'
import { useCampaign } from '@/stores/campaign'

const STANDARD: Vocabulary = { coins: STANDARD_COINS, calendar: calendarOf(GREGORIAN), nameOf: () => 'the crafter' }

/** For components that also work with no campaign open. */
export function useWords() {
  const campaign = useCampaign()
  const vocabulary = computed(() => (campaign.ledger ? campaign.vocabulary : STANDARD))
  return {
    vocabulary,
    world: computed((): World => (campaign.ledger ? campaign.state : EMPTY_WORLD)),
    words: (phrase: Phrase) => phraseText(phrase, vocabulary.value),
  }
}
