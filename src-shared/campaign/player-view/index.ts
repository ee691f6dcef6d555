export { playerFact, playerItem, playerProject, playerView } from './player-view'
