-- A history as format version 1 stores it. Every later version must open it, so never edit it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE accuracy (
    table_name TEXT NOT NULL,
    week TEXT NOT NULL,           -- the date of its Monday
    kind TEXT NOT NULL,           -- hard, soft, pair or insurance
    moves INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    PRIMARY KEY (table_name, week, kind)
);
INSERT INTO "accuracy" VALUES('classic','2024-05-06','hard',2,1);
INSERT INTO "accuracy" VALUES('blackjack','2024-05-06','insurance',1,1);
INSERT INTO "accuracy" VALUES('blackjack','2024-05-06','hard',3,0);
INSERT INTO "accuracy" VALUES('blackjack','2024-05-06','pair',1,0);
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL,
    table_name TEXT NOT NULL,
    cards_known INTEGER NOT NULL,
    chart_row TEXT NOT NULL,      -- such as hard 16; for a drill, running count or true count
    chart_column TEXT NOT NULL,
    code TEXT NOT NULL,           -- what the chart's cell said then; for a drill, the right figure
    hand TEXT NOT NULL,
    played TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    cost REAL NOT NULL,           -- in bets
    fell_back INTEGER NOT NULL    -- 1 if the hand had too many cards for the cell's first choice
);
INSERT INTO "answers" VALUES(1,'2023-11-14T22:13:20.000+00:00','blackjack',0,'hard 16','10','Rh','10H 6S','stay',0,0.04,0);
CREATE TABLE habits (
    table_name TEXT NOT NULL,
    hand TEXT NOT NULL,           -- a row of the chart, or insurance
    against TEXT NOT NULL,
    played TEXT NOT NULL,
    better TEXT NOT NULL,
    times INTEGER NOT NULL,
    cost REAL NOT NULL,           -- chips or points, all those times together
    PRIMARY KEY (table_name, hand, against, played, better)
);
INSERT INTO "habits" VALUES('classic','hard 20','10','hit','stay',1,1.14019116977696866044e+00);
INSERT INTO "habits" VALUES('blackjack','insurance','A','insure','decline',1,3.88349514563106623654e-01);
CREATE TABLE results (
    table_name TEXT PRIMARY KEY,
    rounds INTEGER NOT NULL,
    won INTEGER NOT NULL,         -- hands, of which a split round has several
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    net NUMERIC NOT NULL,
    highest NUMERIC NOT NULL,
    lowest NUMERIC NOT NULL,
    streak INTEGER NOT NULL,      -- rounds won in a row, or lost if negative
    longest_winning INTEGER NOT NULL,
    longest_losing INTEGER NOT NULL
);
INSERT INTO "results" VALUES('classic',2,1,0,1,0,1,0,-1,1,1);
INSERT INTO "results" VALUES('blackjack',5,4,0,2,25,50,0,-2,3,2);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time TEXT NOT NULL,           -- when it ended: ISO 8601, local, with its offset
    table_name TEXT NOT NULL,
    rules TEXT NOT NULL,          -- JSON; a rule that is not named has its default
    cards_known INTEGER NOT NULL, -- 1 with --seed or --cards
    bet INTEGER,
    net NUMERIC,                  -- chips or points; NULL if abandoned
    moves TEXT NOT NULL,          -- JSON: each move, with what the player saw
    last TEXT NOT NULL,           -- JSON: the table at the end
    number INTEGER,               -- its place in this table's lifetime figures, if it has one
    running_net NUMERIC,          -- the lifetime winnings after it
    unmarked INTEGER NOT NULL,    -- 1 until its moves are counted in accuracy and habits
    mistakes TEXT                 -- JSON: which of its moves were mistakes, from 0; NULL for none
);
INSERT INTO "rounds" VALUES(1,'2024-05-06T12:00:00+02:00','classic','{"aces":"1or11","faces":"10"}',0,NULL,1,'[{"move":"stay","offered":["hit","stay"],"hands":[{"cards":"10H 10D"}],"dealer":{"cards":"10S"},"face_down":true}]','{"hands":[{"cards":"10H 10D","outcome":"win"}],"dealer":{"cards":"10S 9C"}}',1,1,0,NULL);
INSERT INTO "rounds" VALUES(2,'2024-05-06T12:00:00+02:00','classic','{"aces":"1or11","faces":"10"}',0,NULL,-1,'[{"move":"hit","offered":["hit","stay"],"hands":[{"cards":"10H 10D"}],"dealer":{"cards":"10S"},"face_down":true}]','{"hands":[{"cards":"10H 10D KH","outcome":"lose"}],"dealer":{"cards":"10S 9C"}}',2,0,0,'[0]');
INSERT INTO "rounds" VALUES(3,'2024-05-06T12:00:00+02:00','classic','{"aces":"1or11","faces":"10"}',0,NULL,NULL,'[]','{"offered":["hit","stay"],"hands":[{"cards":"10H 10D"}],"dealer":{"cards":"10S"},"face_down":true}',NULL,NULL,0,NULL);
INSERT INTO "rounds" VALUES(4,'2024-05-06T12:00:00+02:00','classic','{"aces":"1or11","faces":"10"}',1,NULL,1,'[{"move":"stay","offered":["hit","stay"],"hands":[{"cards":"10H 10D"}],"dealer":{"cards":"10S"},"face_down":true}]','{"hands":[{"cards":"10H 10D","outcome":"win"}],"dealer":{"cards":"10S 9C"}}',NULL,NULL,0,NULL);
INSERT INTO "rounds" VALUES(5,'2024-05-06T12:00:00+02:00','blackjack','{"decks":6,"soft17":"stand","das":true,"surrender":true,"pays":"3:2","resplit":true,"hole_card":true,"double":"any","resplit_aces":false,"hit_split_aces":false,"penetration":75}',0,10,15,'[]','{"hands":[{"cards":"AS KD","bet":10,"outcome":"win","net":15,"blackjack":true}],"dealer":{"cards":"9H 8C"},"chips":1015,"shoe":{"unseen":[23,24,24,24,24,24,24,23,23,95],"size":312}}',1,15,0,NULL);
INSERT INTO "rounds" VALUES(6,'2024-05-06T12:00:00+02:00','blackjack','{"decks":6,"soft17":"stand","das":true,"surrender":true,"pays":"3:2","resplit":true,"hole_card":true,"double":"any","resplit_aces":false,"hit_split_aces":false,"penetration":75}',0,10,5,'[{"move":"insure","offered":["insure","decline"],"hands":[{"cards":"10S 9D","bet":10}],"dealer":{"cards":"AH"},"face_down":true,"chips":1000,"shoe":{"unseen":[23,24,24,24,24,24,24,24,23,95],"size":312}},{"move":"stay","offered":["hit","stay","double","surrender"],"hands":[{"cards":"10S 9D","bet":10}],"dealer":{"cards":"AH"},"face_down":true,"chips":1000,"insurance":5,"shoe":{"unseen":[23,24,24,24,24,24,24,24,23,95],"size":312}}]','{"hands":[{"cards":"10S 9D","bet":10,"outcome":"win","net":10}],"dealer":{"cards":"AH 7C"},"chips":1005,"insurance":5,"shoe":{"unseen":[23,24,24,24,24,24,23,24,23,95],"size":312}}',2,20,0,'[0]');
INSERT INTO "rounds" VALUES(7,'2024-05-06T12:00:00+02:00','blackjack','{"decks":6,"soft17":"stand","das":true,"surrender":true,"pays":"3:2","resplit":true,"hole_card":true,"double":"any","resplit_aces":false,"hit_split_aces":false,"penetration":75}',0,10,30,'[{"move":"split","offered":["hit","stay","double","split","surrender"],"hands":[{"cards":"8S 8D","bet":10}],"dealer":{"cards":"6H"},"face_down":true,"chips":1000,"shoe":{"unseen":[24,24,24,24,24,23,24,22,24,96],"size":312}},{"move":"double","offered":["hit","stay","double"],"hands":[{"cards":"8S 3S","bet":10},{"cards":"8D","bet":10}],"dealer":{"cards":"6H"},"face_down":true,"chips":1000,"shoe":{"unseen":[24,24,23,24,24,23,24,22,24,96],"size":312}},{"move":"stay","offered":["hit","stay","double"],"hands":[{"cards":"8S 3S KH","bet":20},{"cards":"8D 10D","bet":10}],"active":1,"dealer":{"cards":"6H"},"face_down":true,"chips":1000,"shoe":{"unseen":[24,24,23,24,24,23,24,22,24,94],"size":312}}]','{"hands":[{"cards":"8S 3S KH","bet":20,"outcome":"win","net":20},{"cards":"8D 10D","bet":10,"outcome":"win","net":10}],"active":1,"dealer":{"cards":"6H 10C 9C"},"chips":1030,"shoe":{"unseen":[24,24,23,24,24,23,24,22,23,93],"size":312}}',3,50,0,NULL);
INSERT INTO "rounds" VALUES(8,'2024-05-06T12:00:00+02:00','blackjack','{"decks":6,"soft17":"stand","das":true,"surrender":true,"pays":"3:2","resplit":true,"hole_card":true,"double":"any","resplit_aces":false,"hit_split_aces":false,"penetration":75}',0,10,-5,'[{"move":"surrender","offered":["hit","stay","double","surrender"],"hands":[{"cards":"10S 6D","bet":10}],"dealer":{"cards":"10H"},"face_down":true,"chips":1000,"shoe":{"unseen":[24,24,24,24,24,23,24,24,24,94],"size":312}}]','{"hands":[{"cards":"10S 6D","bet":10,"outcome":"lose","net":-5,"surrendered":true}],"dealer":{"cards":"10H 9C"},"chips":995,"shoe":{"unseen":[24,24,24,24,24,23,24,24,23,94],"size":312}}',4,45,1,NULL);
INSERT INTO "rounds" VALUES(9,'2024-05-06T12:00:00+02:00','blackjack','{"decks":6,"soft17":"stand","das":true,"surrender":true,"pays":"3:2","resplit":false,"hole_card":false,"double":"9-11","resplit_aces":false,"hit_split_aces":false,"penetration":75}',0,10,-20,'[{"move":"double","offered":["hit","stay","double"],"hands":[{"cards":"6S 5D","bet":10}],"dealer":{"cards":"10H"},"chips":1000,"shoe":{"unseen":[24,24,24,24,23,23,24,24,24,95],"size":312}}]','{"hands":[{"cards":"6S 5D 9C","bet":20,"outcome":"lose","net":-20}],"dealer":{"cards":"10H AS","blackjack":true},"chips":980,"shoe":{"unseen":[23,24,24,24,23,23,24,24,23,95],"size":312}}',5,25,1,NULL);
CREATE INDEX rounds_by_table ON rounds (table_name);
CREATE INDEX rounds_by_number ON rounds (table_name, number) WHERE number IS NOT NULL;
CREATE INDEX rounds_to_mark ON rounds (table_name, unmarked) WHERE unmarked = 1;
CREATE INDEX rounds_with_mistakes ON rounds (table_name) WHERE mistakes IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rounds',9);
COMMIT;
