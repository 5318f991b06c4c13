// Another program with a transaction open on a SQLite file. A message says how many milliseconds more to keep it.
import sqlite3 from 'sqlite3';

const database = new sqlite3.Database(process.argv[2]);
database.exec('BEGIN IMMEDIATE', () => process.send('locked'));
process.once('message', (ms) => setTimeout(() => process.exit(), ms));
