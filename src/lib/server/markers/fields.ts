/** The fields that forms about appointments share. */
import { z } from 'zod';

export const reasonField = z.string().trim().max(1000, 'A reason can have up to 1,000 characters.');
