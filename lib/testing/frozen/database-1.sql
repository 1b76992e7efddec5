-- A SQLite database as Scrutineer 0.1.0 wrote it. The keys to its rows are in api-1.jsonl.
PRAGMA foreign_keys = OFF;
CREATE TABLE _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY NOT NULL,
  checksum VARCHAR(64) NOT NULL,
  finished_at DATETIME,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at DATETIME,
  started_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
  applied_steps_count INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "_prisma_migrations" VALUES ('25414b52-7135-442d-9004-dc4f298737d4', 'a7124c8df5b09b813c1c20c686f9b788526bdc370858c1ad9d1b356f7ac66218', '2026-12-25 08:03:45', '20261225061327_sheets', NULL, NULL, '2026-12-25 08:03:45', 1);
INSERT INTO "_prisma_migrations" VALUES ('7ceceeda-43de-4946-abde-b91bc4554277', '385067e99af834db4775954584046d6f3e5c0a5783c433eddd16cd8bd8275483', '2026-12-25 08:03:45', '20261225074112_events_and_warbands', NULL, NULL, '2026-12-25 08:03:45', 1);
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
INSERT INTO "Sheet" VALUES ('TByGcVoPSEUp4yD2', 'e9653c99619f18c739086e15f1b67b73d395af257710d37645cd713128d51117', '{"format":1,"name":"Büro Kart","designer":"","notes":"","weighGear":false,"disputedFigures":false,"units":[{"body":"subcompact","chassis":"standard","suspension":"heavy","plant":{"item":"medium-power-plant","fittings":[]},"tank":null,"wheels":[{"position":"front-left","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null},{"position":"front-right","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null},{"position":"back-left","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null},{"position":"back-right","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null}],"crew":[{"id":"c1","role":"driver","mount":null,"skills":[],"fittings":[]}],"mounts":[],"weapons":[{"id":"w1","item":"machine-gun","side":"front","mount":null,"spinal":false,"loads":null,"fittings":[]}],"fittings":[],"shells":[],"customParts":[],"armor":{"plastic":"plastic","metal":"metal","points":{"front":{"plastic":5,"metal":0},"right":{"plastic":3,"metal":0},"left":{"plastic":3,"metal":0},"back":{"plastic":3,"metal":0},"top":{"plastic":2,"metal":0},"underbody":{"plastic":2,"metal":0}}},"layout":["plant","crew","cargo"],"driverSide":"left"}],"links":[],"reservedCargo":{"weight":0,"spaces":0}}', 'classic', 5.0, '{"verdict":"legal","stats":{"cost":3848,"weight":2300,"maxWeight":2300,"spacesUsed":7,"spaces":7,"armorPoints":18,"acceleration":10,"topSpeed":135,"hc":4,"hcAtSpeed":4,"hcOffRoad":1,"range":200,"towCapacity":null,"cargoWeight":0,"cargoSpaces":0}}', '{"start":0,"end":163,"mismatches":[],"printed":[{"field":"cost","stated":3848,"computed":3848},{"field":"weight","stated":2300,"computed":2300}],"assumptions":[],"unread":[],"text":"Büro Kart – Subcompact, standard chassis, medium power plant, heavy suspension, four HD tires, driver, MG front. Armor: F5, R3, L3, B3, T2, U2. 2,300 lbs., $3,848."}', NULL, 'bN-NA2ZjcZAhsUv6', NULL, '2026-12-25T08:03:46.224+00:00', NULL);
INSERT INTO "Sheet" VALUES ('bN-NA2ZjcZAhsUv6', 'a18ba3cdc5ce972650d7096f15167afd39a342a4295f23065b9dbacfc34f90e2', '{"format":1,"name":"Büro Kart II","designer":"","notes":"","weighGear":false,"disputedFigures":false,"units":[{"body":"subcompact","chassis":"standard","suspension":"heavy","plant":{"item":"medium-power-plant","fittings":[]},"tank":null,"wheels":[{"position":"front-left","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null},{"position":"front-right","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null},{"position":"back-left","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null},{"position":"back-right","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null}],"crew":[{"id":"c1","role":"driver","mount":null,"skills":[],"fittings":[]}],"mounts":[],"weapons":[{"id":"w1","item":"machine-gun","side":"front","mount":null,"spinal":false,"loads":null,"fittings":[]}],"fittings":[],"shells":[],"customParts":[],"armor":{"plastic":"plastic","metal":"metal","points":{"front":{"plastic":5,"metal":0},"right":{"plastic":3,"metal":0},"left":{"plastic":3,"metal":0},"back":{"plastic":3,"metal":0},"top":{"plastic":2,"metal":0},"underbody":{"plastic":2,"metal":0}}},"layout":["plant","crew","cargo"],"driverSide":"left"}],"links":[],"reservedCargo":{"weight":0,"spaces":0}}', 'classic', NULL, '{"verdict":"legal","stats":{"cost":3848,"weight":2300,"maxWeight":2300,"spacesUsed":7,"spaces":7,"armorPoints":18,"acceleration":10,"topSpeed":135,"hc":4,"hcAtSpeed":4,"hcOffRoad":1,"range":200,"towCapacity":null,"cargoWeight":0,"cargoSpaces":0}}', NULL, 'TByGcVoPSEUp4yD2', NULL, 'TByGcVoPSEUp4yD2', '2026-12-25T08:03:46.294+00:00', NULL);
INSERT INTO "Sheet" VALUES ('skN98VQXBseGakI5', 'f4bc750b038a77a64c5c3d41bfb11b6ff2e913dfa71d8f4c7c998ab8d6abb66f', NULL, 'classic', 5.0, NULL, NULL, NULL, NULL, NULL, '2026-12-25T08:03:46.385+00:00', '2026-12-25T08:03:46.613+00:00');
CREATE TABLE "Warband" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "deleteKeyHash" TEXT NOT NULL,
    "warband" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" DATETIME
);
INSERT INTO "Warband" VALUES ('_791GxOXCDUj2Zqz', '22d7fc37d615153cf8c6414ee8942dbe005178f4a9a5b45d1e092501246042a8', '{"format":1,"name":"Dust Rats","vehicles":[{"name":"","type":3,"armament":"machine-guns","crew":1,"arc":45,"chief":true}]}', '2026-12-25T08:03:46.698+00:00', NULL);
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
INSERT INTO "Event" VALUES ('iDKVmcfTJVc4HeLn', 'd81f03df208e76bf2426f7ae12149a1aad95cca2070376d666b5cb89fc69d6c6', '{"date":null,"deadline":null,"timeZone":"UTC","rules":"classic","division":5,"house":{},"points":{"mobility":{"won":2,"lost":2},"firepower":{"won":2,"lost":2}},"closed":false,"revealed":false,"name":"Saturday Duel"}', 1, 1, 6, 2, '2026-12-25T08:03:46.794+00:00');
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
INSERT INTO "Entry" VALUES ('5DY21pR3bXESfDDs', 'iDKVmcfTJVc4HeLn', '65dcb23bb464dde341101539b83471bfc97df23fc217b85fcfd61b9ab7e1d996', 'Ada', 'ada', 'weapons', '{"format":1,"name":"Büro Kart","designer":"","notes":"","weighGear":false,"disputedFigures":false,"units":[{"body":"subcompact","chassis":"standard","suspension":"heavy","plant":{"item":"medium-power-plant","fittings":[]},"tank":null,"wheels":[{"position":"front-left","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null},{"position":"front-right","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null},{"position":"back-left","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null},{"position":"back-right","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null}],"crew":[{"id":"c1","role":"driver","mount":null,"skills":[],"fittings":[]}],"mounts":[],"weapons":[{"id":"w1","item":"machine-gun","side":"front","mount":null,"spinal":false,"loads":null,"fittings":[]}],"fittings":[],"shells":[],"customParts":[],"armor":{"plastic":"plastic","metal":"metal","points":{"front":{"plastic":5,"metal":0},"right":{"plastic":3,"metal":0},"left":{"plastic":3,"metal":0},"back":{"plastic":3,"metal":0},"top":{"plastic":2,"metal":0},"underbody":{"plastic":2,"metal":0}}},"layout":["plant","crew","cargo"],"driverSide":"left"}],"links":[],"reservedCargo":{"weight":0,"spaces":0}}', '{"start":0,"end":163,"mismatches":[],"printed":[{"field":"cost","stated":3848,"computed":3848},{"field":"weight","stated":2300,"computed":2300}],"assumptions":[],"unread":[],"text":"Büro Kart – Subcompact, standard chassis, medium power plant, heavy suspension, four HD tires, driver, MG front. Armor: F5, R3, L3, B3, T2, U2. 2,300 lbs., $3,848."}', NULL, 1, 3, '2026-12-25T08:03:47.168+00:00');
INSERT INTO "Entry" VALUES ('_R6xQpU2qrHgMQNP', 'iDKVmcfTJVc4HeLn', '508b864551f7aaeb11c5e5c18b920f0704bfbcf07ae7f757fe252f5f7aea98c5', 'Bo', 'bo', 'weapons', '{"format":1,"name":"Büro Kart","designer":"","notes":"","weighGear":false,"disputedFigures":false,"units":[{"body":"subcompact","chassis":"standard","suspension":"heavy","plant":{"item":"medium-power-plant","fittings":[]},"tank":null,"wheels":[{"position":"front-left","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null},{"position":"front-right","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null},{"position":"back-left","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null},{"position":"back-right","tire":{"item":"heavy-duty","mods":[]},"guard":null,"hub":null}],"crew":[{"id":"c1","role":"driver","mount":null,"skills":[],"fittings":[]}],"mounts":[],"weapons":[{"id":"w1","item":"machine-gun","side":"front","mount":null,"spinal":false,"loads":null,"fittings":[]}],"fittings":[],"shells":[],"customParts":[],"armor":{"plastic":"plastic","metal":"metal","points":{"front":{"plastic":5,"metal":0},"right":{"plastic":3,"metal":0},"left":{"plastic":3,"metal":0},"back":{"plastic":3,"metal":0},"top":{"plastic":2,"metal":0},"underbody":{"plastic":2,"metal":0}}},"layout":["plant","crew","cargo"],"driverSide":"left"}],"links":[],"reservedCargo":{"weight":0,"spaces":0}}', '{"start":0,"end":163,"mismatches":[],"printed":[{"field":"cost","stated":3848,"computed":3848},{"field":"weight","stated":2300,"computed":2300}],"assumptions":[],"unread":[],"text":"Büro Kart – Subcompact, standard chassis, medium power plant, heavy suspension, four HD tires, driver, MG front. Armor: F5, R3, L3, B3, T2, U2. 2,300 lbs., $3,848."}', NULL, 1, 5, '2026-12-25T08:03:47.278+00:00');
CREATE TABLE "LogLine" (
    "eventId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "happening" TEXT NOT NULL,
    "undone" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("eventId", "number"),
    CONSTRAINT "LogLine_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "LogLine" VALUES ('iDKVmcfTJVc4HeLn', 1, '{"kind":"mobility-kill","player":"_R6xQpU2qrHgMQNP","by":"5DY21pR3bXESfDDs"}', 0);
CREATE UNIQUE INDEX "Entry_keyHash_key" ON "Entry"("keyHash");
CREATE UNIQUE INDEX "Entry_eventId_playerKey_key" ON "Entry"("eventId", "playerKey");
