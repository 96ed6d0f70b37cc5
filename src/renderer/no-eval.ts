import { z } from 'zod';

// Zod tries `new Function` when it makes its first schema, which the content security policy reports as an error.
z.config({ jitless: true });
