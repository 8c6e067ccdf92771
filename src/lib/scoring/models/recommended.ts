import { recommendMarker } from '../agreement/recommend';
import { evidenceOf } from './evidence';
import type { Marker } from './marker';
import type { Example, Training } from './types';

/**
 * One marker with, for each criterion, the part that the app would recommend. The first training
 * serves where the evidence is too thin to choose. All must come from one call of `trainMarkers`.
 */
export function combineBest(examples: Example[], trainings: Training<Marker>[]): Training<Marker> {
  const [first] = trainings;
  const choices = first.marker.task.criteria.map((criterion) => {
    const { key } = criterion;
    const contenders = trainings.map((training) => ({
      id: training,
      kind: training.marker.kind,
      evidence: { [key]: evidenceOf(key, examples, training.heldOut) },
      trustworthiness: training.trustworthiness
    }));
    const recommendation = recommendMarker(criterion, contenders);
    return { key, chosen: recommendation.status === 'recommended' ? recommendation.id : first };
  });

  const gather = <Part>(of: (training: Training<Marker>) => Record<string, Part>) =>
    Object.fromEntries(
      choices.flatMap(({ key, chosen }) => (key in of(chosen) ? [[key, of(chosen)[key]]] : []))
    ) as Record<string, Part>;
  const wins = (training: Training<Marker>): number =>
    choices.filter(({ chosen }) => chosen === training).length;
  const commonest = trainings.reduce((best, next) => (wins(next) > wins(best) ? next : best));
  return {
    marker: { ...commonest.marker, criteria: gather(({ marker }) => marker.criteria) },
    heldOut: examples.map((_, at) => gather(({ heldOut }) => heldOut[at])),
    trustworthiness: gather(({ trustworthiness }) => trustworthiness)
  };
}
