import type { TableCommand } from '../../domain/table/commands.ts';
import type { TableEvent } from '../../domain/table/events.ts';
import type { Table } from '../../domain/table/state.ts';
import type { Appended } from './log/append.ts';
import type { News, Projection } from './stream-service.ts';

export type TableChange = Appended<Table, TableCommand, TableEvent>;
export type TableNews = News<Table, TableCommand, TableEvent>;
export type TableProjection = Projection<Table, TableCommand, TableEvent>;
