-- CreateTable
CREATE TABLE "Garage" (
    "id" TEXT NOT NULL,
    "keyHash" TEXT NOT NULL,
    "sealed" TEXT,
    "version" TEXT NOT NULL,
    "savedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" TIMESTAMP(3),

    CONSTRAINT "Garage_pkey" PRIMARY KEY ("id")
);
