import { transaction } from '../../db';
import type { Class, User } from '../../db/schema/accounts';
import type { Upload } from '../reading/upload';
import { enrol, listStudents } from '../students';
import { chosenRoles, rosterRoles } from './choices';
import { buildPreview, type Preview } from './preview';
import { forecastRoster } from './roster-forecast';
import { chooseSection, planRoster, readItems, type Sections } from './roster-plan';

export type RosterPreview = Preview & Sections;

export function previewRosterUpload(
  upload: Upload,
  group: Class,
  by: User,
  address: string
): RosterPreview {
  const url = new URL(address);
  const query = url.searchParams;
  let sections: Sections = { sections: [] };
  const roles = chosenRoles(query, upload.tables, rosterRoles);
  const source = {
    upload,
    roles,
    url,
    roleOptions: rosterRoles,
    students: listStudents(group.id)
  };
  const preview = buildPreview(source, () => {
    const items = readItems(upload, query);
    sections = chooseSection(group, items, query);
    return forecastRoster(group, by, planRoster(group, items, query), upload);
  });
  return { ...preview, ...sections };
}

/** It removes nobody from the class. */
export function importRosterUpload(upload: Upload, group: Class, by: User, choices: string): void {
  const query = new URLSearchParams(choices);
  transaction(() => {
    const steps = planRoster(group, readItems(upload, query), query).filter(
      ({ owner }) => owner !== 'skip'
    );
    enrol(
      group,
      by,
      steps.map((entry) => ({ entry, known: entry.known }))
    );
  });
}
