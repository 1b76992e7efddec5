-- CreateTable
CREATE TABLE "Sheet" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "deleteKeyHash" TEXT NOT NULL,
    "design" TEXT,
    "rules" TEXT NOT NULL,
    "division" REAL,
    "asShared" TEXT,
    "reading" TEXT,
    "source" TEXT,
    "newerId" TEXT,
    "earlierId" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" DATETIME
);
