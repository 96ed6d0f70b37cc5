import { serve } from '../workers/thread.ts';
import { dataJobs } from './jobs.ts';

serve(dataJobs);
