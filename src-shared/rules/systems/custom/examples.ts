import { definitionSchema, type Definition } from './definition'
import { USUAL_DOWNTIME } from './usual-downtime'

const examples = [
  {
    key: 'carousing',
    name: 'Carousing',
    about: 'A week of late nights, spent making friends in the company that you can afford.',
    options: [
      { name: 'In dockside taverns', value: 10 },
      { name: 'Among merchants', value: 50 },
      { name: 'At court', value: 250 },
    ],
    upFront: 'option',
    target: '12',
    skill: 'Persuasion',
    ability: 'cha',
    bands: [
      { name: 'The toast of the town', from: 8, xp: 'option', gives: [{ thing: 'Favour', amount: '2' }] },
      { name: 'A new friend', from: 0, xp: 'option / 2', gives: [{ thing: 'Favour' }], risk: 10 },
      { name: 'A sore head', from: -5, risk: 25 },
      { name: 'A night to forget', from: null, note: 'Somebody now bears a grudge.', risk: 100 },
    ],
    complications: [
      { name: 'A lighter purse', weight: 2, pay: '1d6 × option / 10', note: 'It was there at midnight.' },
      { name: 'A bill for the furniture', weight: 2, pay: 'option / 2' },
      { name: 'A rash promise', note: 'There were witnesses, and they expect it kept.' },
      { name: 'A goat', item: 'Goat', worth: '1', note: 'Won at cards, apparently.' },
    ],
  },
  {
    key: 'library',
    name: 'Research in a library',
    about: 'Follow a question through the stacks, before the trail or the librarian’s patience runs out.',
    options: [
      { name: 'A well-known matter', value: 10 },
      { name: 'An obscure matter', value: 15 },
      { name: 'A forgotten matter', value: 20 },
    ],
    days: '2',
    upFront: '5',
    daily: '1',
    target: 'option',
    skill: 'Research',
    ability: 'int',
    ends: 'tally',
    onSuccess: { note: 'The answer is found.', xp: 'option × 5' },
    onFailure: { note: 'This library has no more to tell.' },
    bands: [
      { name: 'A lead', from: 0 },
      { name: 'A dead end', from: null, risk: 10 },
    ],
    complications: [
      { name: 'Spilled ink', pay: '2d6' },
      { name: 'Another reader', note: 'Someone else has been asking for the same books.' },
    ],
  },
  {
    key: 'shop',
    name: 'Running a shop',
    about: 'A week behind the counter. More hands and a better name bring more custom.',
    team: true,
    daily: '1',
    check: 'percentile',
    target: '45 + 2 × level + 5 × crafters',
    bands: [
      { name: 'A roaring trade', from: 40, earn: 'takings(level) + 3d6' },
      { name: 'Steady custom', from: 0, earn: 'takings(level)' },
      { name: 'A slow week', from: -30, earn: '1d6' },
      { name: 'An empty shop', from: null, risk: 50 },
    ],
    complications: [
      { name: 'A leaking roof', pay: '1d10' },
      { name: 'A rival opens', note: 'They are across the street, and cheaper.' },
    ],
    tables: [
      {
        name: 'takings',
        rows: [
          { from: 0, value: '12' },
          { from: 5, value: '20' },
          { from: 11, value: '35' },
        ],
      },
    ],
  },
  {
    key: 'language',
    name: 'Learning a language',
    about: 'Daily lessons with a tutor. Even a bad week teaches something.',
    aim: 'language',
    upFront: '10',
    daily: '5 sp',
    check: 'under',
    target: 'intelligence',
    ends: 'progress',
    total: '30',
    gain: '3',
    failureGain: '1',
    onSuccess: { note: 'Can now speak and read the language.' },
    bands: [
      { name: 'A good week’s lessons', from: 0 },
      { name: 'A muddled week', from: null, risk: 10 },
    ],
    complications: [
      { name: 'An unfortunate word', note: 'It meant something quite different to the tutor’s aunt.' },
      { name: 'Another grammar to buy', pay: '1d4' },
    ],
  },
]

export const EXAMPLES: readonly Definition[] = [...examples, ...USUAL_DOWNTIME].map((example) =>
  definitionSchema.parse(example),
)
