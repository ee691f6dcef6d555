export { scrambler } from './ciphers'
export { publicRecord } from './records'
export { gmViewer, playerViewer, type Viewed, type Viewer } from './viewer'
