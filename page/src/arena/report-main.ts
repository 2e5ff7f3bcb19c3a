// Starts report.html, into which `rookery arena --html` has put an arena and its games.

import type { ArenaReport } from '#core/types.ts';
import { Report } from './report.ts';

const report: ArenaReport | string = JSON.parse(
  document.querySelector('#report')?.textContent ?? '',
);

if (typeof report === 'string') {
  document.body.append('This report is empty. rookery arena --html FILE writes a full one.');
} else {
  document.title = report.arena.name;
  document.body.append(Object.assign(new Report(), { report }));
}
