// The Analysis and Learn views, which the page loads when one of them is first opened.

// With the whole app as its import, all that they share stays in one file.
import './app.ts';
import '../analysis/analysis-view.ts';
import '../learn/learn-view.ts';

export { exportGames } from '../dialogs/export-games.ts';
export { Study } from '../learn/study.ts';
