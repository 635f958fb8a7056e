#!/usr/bin/env node
import { CommanderError } from 'commander';
import { program } from './program.ts';

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : 2;
  if (error.exitCode !== 0 && program.args[0] === 'audit' && program.args.includes('--json')) {
    console.log(JSON.stringify((await import('./log/audit.ts')).unreadableReport(error.message)));
  }
}
