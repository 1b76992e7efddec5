-- CreateTable
CREATE TABLE "Warband" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "deleteKeyHash" TEXT NOT NULL,
    "warband" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" DATETIME
);

-- CreateTable
CREATE TABLE "Event" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "refereeKeyHash" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "logRevision" INTEGER NOT NULL DEFAULT 0,
    "version" INTEGER NOT NULL DEFAULT 1,
    "entryCount" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Entry" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "eventId" TEXT NOT NULL,
    "keyHash" TEXT NOT NULL,
    "player" TEXT NOT NULL,
    "playerKey" TEXT NOT NULL,
    "firepower" TEXT NOT NULL,
    "design" TEXT,
    "reading" TEXT,
    "admission" TEXT,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "position" INTEGER NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Entry_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LogLine" (
    "eventId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "happening" TEXT NOT NULL,
    "undone" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("eventId", "number"),
    CONSTRAINT "LogLine_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Entry_keyHash_key" ON "Entry"("keyHash");

-- CreateIndex
CREATE UNIQUE INDEX "Entry_eventId_playerKey_key" ON "Entry"("eventId", "playerKey");
