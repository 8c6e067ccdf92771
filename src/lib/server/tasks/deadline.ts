/** When one student's work is due: the later of the class's date and their extension. */
export function deadlineOf(dueAt: Date | null, extendedTo?: Date | null): Date | null {
  return dueAt && extendedTo && extendedTo > dueAt ? extendedTo : dueAt;
}
