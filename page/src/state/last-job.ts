// The tab's latest review job. It is read at the start, before the Analysis view's code has loaded.

import type { JobStatus } from '#core/types.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';

type LastJob = Partial<Pick<JobStatus, 'jobId' | 'state'>>;

const KEY = 'rookery-last-job';

export const readLastJob = () => readLocal<LastJob>(KEY, 'sessionStorage');
export const writeLastJob = (job: LastJob) => writeLocal(KEY, job, 'sessionStorage');
export const isActive = (job?: LastJob) => job?.state === 'queued' || job?.state === 'running';
