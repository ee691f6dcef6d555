export { isUnread, scrambler } from './ciphers'
export { playersSeeField } from './projects'
export { publicRecord } from './records'
export { factsShown, gmViewer, playerViewer, type Viewed, type Viewer } from './viewer'
