import type { Caller } from '../../access/caller.js';
import type { Services } from '../services.js';

export interface Context extends Services {
  caller: Caller;
}
