-- CreateTable
CREATE TABLE "Listing" (
    "id" TEXT NOT NULL,
    "sheetId" TEXT NOT NULL,
    "advice" TEXT NOT NULL,
    "terms" TEXT NOT NULL,
    "cost" DOUBLE PRECISION NOT NULL,
    "armor" DOUBLE PRECISION NOT NULL,
    "speed" DOUBLE PRECISION NOT NULL,
    "revision" INTEGER NOT NULL,
    "barred" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" TIMESTAMP(3),

    CONSTRAINT "Listing_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Listing_sheetId_idx" ON "Listing"("sheetId");

-- CreateIndex
CREATE INDEX "Listing_revision_id_idx" ON "Listing"("revision", "id");

-- AddForeignKey
ALTER TABLE "Listing" ADD CONSTRAINT "Listing_sheetId_fkey" FOREIGN KEY ("sheetId") REFERENCES "Sheet"("id") ON DELETE CASCADE ON UPDATE CASCADE;
