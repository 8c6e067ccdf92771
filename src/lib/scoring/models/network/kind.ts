import type { Kind } from '../kind';
import { bagScorer } from './scorer';
import { networkSchema, searchNetworks, type Network } from './search';

export const network: Kind<Network> = {
  ...bagScorer,
  obeysDirections: true,
  modelSchema: networkSchema,
  fit: (lesson) => searchNetworks(lesson)
};
