-- CreateTable
CREATE TABLE "Sheet" (
    "id" TEXT NOT NULL,
    "deleteKeyHash" TEXT NOT NULL,
    "design" TEXT,
    "rules" TEXT NOT NULL,
    "division" DOUBLE PRECISION,
    "asShared" TEXT,
    "reading" TEXT,
    "source" TEXT,
    "newerId" TEXT,
    "earlierId" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" TIMESTAMP(3),

    CONSTRAINT "Sheet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Warband" (
    "id" TEXT NOT NULL,
    "deleteKeyHash" TEXT NOT NULL,
    "warband" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" TIMESTAMP(3),

    CONSTRAINT "Warband_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Event" (
    "id" TEXT NOT NULL,
    "refereeKeyHash" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "logRevision" INTEGER NOT NULL DEFAULT 0,
    "version" INTEGER NOT NULL DEFAULT 1,
    "entryCount" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entry" (
    "id" TEXT NOT NULL,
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
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LogLine" (
    "eventId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "happening" TEXT NOT NULL,
    "undone" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "LogLine_pkey" PRIMARY KEY ("eventId","number")
);

-- CreateIndex
CREATE UNIQUE INDEX "Entry_keyHash_key" ON "Entry"("keyHash");

-- CreateIndex
CREATE UNIQUE INDEX "Entry_eventId_playerKey_key" ON "Entry"("eventId", "playerKey");

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LogLine" ADD CONSTRAINT "LogLine_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event"("id") ON DELETE CASCADE ON UPDATE CASCADE;
