export { leaseOf } from './leases'
