-- AlterTable
ALTER TABLE "Event" ADD COLUMN "finishedAt" DATETIME;

-- CreateTable
CREATE TABLE "Duel" (
    "eventId" TEXT NOT NULL PRIMARY KEY,
    "number" INTEGER NOT NULL,
    "lineup" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "lastAction" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Duel_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DuelStep" (
    "eventId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "keyHash" TEXT NOT NULL,
    "turn" INTEGER NOT NULL,
    "action" TEXT NOT NULL,
    "lines" TEXT NOT NULL,
    "undoes" INTEGER,
    "undone" BOOLEAN NOT NULL DEFAULT false,
    "scoreLine" INTEGER,
    "follows" INTEGER NOT NULL,
    "stateBefore" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("eventId", "revision"),
    CONSTRAINT "DuelStep_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Duel" ("eventId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "DuelStep_eventId_keyHash_key" ON "DuelStep"("eventId", "keyHash");
