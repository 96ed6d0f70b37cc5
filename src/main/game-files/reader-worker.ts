import { serve } from '../workers/thread.ts';
import { readerJobs } from './game-file.ts';

serve(readerJobs());
