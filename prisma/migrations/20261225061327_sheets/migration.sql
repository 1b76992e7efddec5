-- CreateTable
CREATE TABLE "Sheet" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "deleteKeyHash" TEXT NOT NULL,
    "design" TEXT,
    "rules" TEXT NOT NULL,
    "division" REAL,
    "asShared" TEXT,
    "reading" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" DATETIME
);
