-- AlterTable
ALTER TABLE "Entry" ADD COLUMN "colour" TEXT;
