/** Answers "Where am I?" with one thing to do next. */
import { fewestTrainingMarks } from '#lib/scoring/models/types.ts';
import { counted, listed } from '#lib/wording.ts';
import { sampleSize } from '../markers/schedule';
import type { Journey } from './journey';

/** So few that marking them is quicker than choosing a marker. */
const handful = 5;

export type StageName = 'collect' | 'sample' | 'marker' | 'review' | 'release' | 'appeals';

interface Link {
  label: string;
  href: string;
}

export interface NextStep {
  stage: StageName;
  title: string;
  text: string;
  /** Left out while there is nothing to do but wait. */
  action?: Link;
  other?: Link;
  isUrgent?: boolean;
}

function collect({ id, classId, students }: Journey): NextStep {
  const action = { label: 'Import responses', href: `/assignments/${id}/import` };
  const step = { stage: 'collect', title: 'Collect the work', action } as const;
  if (students === 0) {
    const text =
      'Import the work from a spreadsheet or documents, with or without marks. Or add students, and they can hand in their own.';
    return { ...step, text, other: { label: 'Add students', href: `/classes/${classId}` } };
  }
  const text =
    'Students can now write and hand in their work in Markroom. If you already have it, import it, with or without marks.';
  return {
    ...step,
    text,
    other: { label: 'Record work on paper', href: `/assignments/${id}/register` }
  };
}

function seekMarker({
  id,
  taskId,
  progress,
  taskMarks,
  ...journey
}: Journey): NextStep | undefined {
  if (!journey.suitsMarker || journey.holders.length > 0 || progress.mark <= handful) return;
  const [desk, candidates] = [`/assignments/${id}/mark`, `/tasks/${taskId}/candidates`];
  const choosing = {
    stage: 'marker',
    other: { label: 'Keep marking by hand', href: desk }
  } as const;
  const left = `${counted(progress.mark, 'response')} are still to mark.`;
  if (journey.hasCandidates) {
    const text = `${left} See how closely each candidate agrees with your marks, and hire one to help.`;
    return {
      ...choosing,
      title: 'Choose a marker',
      text,
      action: { label: 'See the candidates', href: candidates }
    };
  }
  if (journey.isTraining) {
    const text = 'They are learning from your marks. The first will be ready soon.';
    return { ...choosing, title: 'Candidates are in training', text };
  }
  if (taskMarks >= sampleSize) {
    const text = `${left} The ${taskMarks} marks on this task are enough to train candidate markers.`;
    return {
      ...choosing,
      title: 'Train candidates',
      text,
      action: { label: 'Go to training', href: candidates }
    };
  }

  const canTrain = taskMarks >= fewestTrainingMarks;
  return {
    stage: 'sample',
    title: 'Mark a sample',
    text: `Markroom picks responses that span the class. At ${sampleSize} marks it trains a first candidate marker by itself. So far there ${taskMarks === 1 ? 'is' : 'are'} ${taskMarks || 'none'}.`,
    action: { label: taskMarks === 0 ? 'Start marking' : 'Carry on marking', href: desk },
    other: {
      label: canTrain ? 'Train candidates now' : 'Other ways to get a marker',
      href: candidates
    }
  };
}

function review({ id, progress, holders }: Journey): NextStep | undefined {
  const desk = `/assignments/${id}/mark`;
  const other = { label: 'See the queue', href: `/queue?assignment=${id}` };
  const step = (title: string, text: string, label: string): NextStep => {
    return { stage: 'review', title, text, action: { label, href: desk }, other };
  };
  const { referral, mark, second, third, marker, 'spot-check': checks } = progress;
  if (referral + checks > 0) {
    const waiting = [
      referral && counted(referral, 'referral'),
      checks && counted(checks, 'spot check')
    ];
    const reasons = [
      referral && 'Each referral says why it needs a person.',
      checks && 'You mark a spot check without seeing the marker’s score.'
    ];
    const title = `Review ${listed(waiting.flatMap((part) => part || []))}`;
    return step(title, reasons.filter(Boolean).join(' '), 'Start reviewing');
  }
  if (mark > 0) {
    const isAssisted = holders.some(({ post }) => post === 'assistant');
    const text = isAssisted
      ? 'Your assistant suggests marks, and you confirm or change them. One in five comes without a suggestion, to keep its record honest.'
      : 'These are waiting for a person’s mark.';
    return step(`Mark ${counted(mark, 'response')}`, text, 'Open the desk');
  }
  if (third > 0) {
    const text = 'The two marks are far apart, so a third decides.';
    return step(`Settle ${counted(third, 'disagreement')}`, text, 'Open the desk');
  }
  if (second > 0) {
    const text =
      'Someone other than the first marker must mark these, blind. You can hand them to a colleague from the queue.';
    const action = { ...other, href: `${other.href}&need=second` };
    return {
      stage: 'review',
      title: `${counted(second, 'response')} to mark a second time`,
      text,
      action
    };
  }
  if (marker === 0) return;
  const text = `It has ${counted(marker, 'response')} left to read, and will send back any that it is unsure of.`;
  return { stage: 'review', title: 'The marker is at work', text };
}

function release({ id, progress }: Journey): NextStep {
  if (progress.ready > 0) {
    return {
      stage: 'release',
      title: `Release ${counted(progress.ready, 'mark')}`,
      text: 'Marking is finished. Students see none of it until you release it.',
      action: { label: 'Check and release', href: `/assignments/${id}/release` }
    };
  }
  return {
    stage: 'appeals',
    title: 'All marks are released',
    text: 'Any appeal will show here and on Today. Meanwhile, see what the class most needs to work on.',
    action: { label: 'See class insight', href: `/assignments/${id}/insight` },
    other: { label: 'Export marks', href: `/assignments/${id}/export` }
  };
}

export function nextStep(journey: Journey): NextStep {
  if (journey.concernId) {
    return {
      stage: 'review',
      isUrgent: true,
      title: 'A student may have disclosed harm',
      text: 'Please read it now. No mark can be released until someone has.',
      action: { label: 'Read it', href: `/concerns/${journey.concernId}` }
    };
  }
  if (journey.openAppeals > 0) {
    return {
      stage: 'appeals',
      title: `${counted(journey.openAppeals, 'appeal')} to answer`,
      text: 'An appealed mark is frozen until its reviewer has marked the work again and answered.',
      action: { label: 'See appeals', href: '/appeals' }
    };
  }
  if (journey.progress.responses === 0) return collect(journey);
  return seekMarker(journey) ?? review(journey) ?? release(journey);
}
