export interface DatabaseColumn {
  name: string;
  type: 'TEXT' | 'INTEGER' | 'REAL' | 'BOOLEAN' | 'DATETIME';
  nullable: boolean;
  hasDefault: boolean;
}

/** `npm run generate` describes every table in this way, parents first, so that backups need no list of their own. */
export interface DatabaseTable {
  name: string;
  columns: DatabaseColumn[];
  /** The columns of its primary key. */
  key: string[];
  /** The rows that each of its rows is a part of, as an entry is of an event. */
  parents: { table: string; column: string }[];
}
