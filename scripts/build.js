import { build, buildIfStale } from './setup.js';

if (process.argv.includes('--if-stale')) buildIfStale();
else build();
