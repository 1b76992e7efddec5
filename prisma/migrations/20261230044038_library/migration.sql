-- CreateTable
CREATE TABLE "Listing" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "sheetId" TEXT NOT NULL,
    "advice" TEXT NOT NULL,
    "terms" TEXT NOT NULL,
    "cost" REAL NOT NULL,
    "armor" REAL NOT NULL,
    "speed" REAL NOT NULL,
    "revision" INTEGER NOT NULL,
    "barred" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" DATETIME,
    CONSTRAINT "Listing_sheetId_fkey" FOREIGN KEY ("sheetId") REFERENCES "Sheet" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Listing_sheetId_idx" ON "Listing"("sheetId");

-- CreateIndex
CREATE INDEX "Listing_revision_id_idx" ON "Listing"("revision", "id");
