-- A SQLite database at revision 3, with profiles, links and a crew. Every later release must open it, so never change it.
-- {"phrase": "picnic arrow eagle border valley peach apron autumn", "own": "4b8029867e7726cc0c10", "token": "seat-b9a140dd329c9338ec3d-Rv94AJQqBI_6fnUAlVa06bseLpcOmwxQ", "move": "-qD2WY3I3yw7jYVEpX8dn9h3zrQcsLmG", "lent": "2298f11144564dcdc7a8", "crew": "44e893144f2170f5d7f8", "door": "V-Droq3pLAUfyNA3Kbtw2yVF", "table": "0eb48b19a2be817bff9c", "seat": "3hb_3dOoWLtbjriicrv0kgaXGAd-Cm2u", "back": "k9W1NMNQuBG8bXpYSuTLseZGMqOSAy0t", "link": "dLEMWXOsXOoE6JtN4wFuY1IpEbvklLPh", "written": 1798605066.1111965}
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	closed BOOLEAN NOT NULL, 
	entered INTEGER NOT NULL, 
	details TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
CREATE TABLE crew_games (
	table_id TEXT NOT NULL, 
	crew_id TEXT NOT NULL, 
	scored DOUBLE, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(crew_id) REFERENCES crews (id) ON DELETE CASCADE
);
INSERT INTO "crew_games" VALUES('0eb48b19a2be817bff9c','44e893144f2170f5d7f8',NULL);
CREATE TABLE crews (
	id TEXT NOT NULL, 
	details TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "crews" VALUES('44e893144f2170f5d7f8','{"name":"The Herons","flag":{"colour":"red","pattern":"plain","emblem":"rose"},"salt":"2d3cdaf900c1b969dac5","links":["link:9f2a399f6d155f602fb32d448f27e801275d328fbbfc0ba38218070c29438714"],"returns":{"ffd2e85cc5ee835bc590":["link:e3cd456d0c0c65938e86ca12c9064382665919e604d92fafb75b9e70e4ba0952",1799209866.0866027]},"makers":{"link:9f2a399f6d155f602fb32d448f27e801275d328fbbfc0ba38218070c29438714":"ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3","link:e3cd456d0c0c65938e86ca12c9064382665919e604d92fafb75b9e70e4ba0952":"ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3"},"requests":{"ffd2e85cc5ee835bc590":1798605066.1089122},"news":[{"what":"asked","who":"ffd2e85cc5ee835bc590","whom":null,"when":1798605066.1089137},{"what":"invited","who":"5577f308c4a12c1aeb96","whom":"ffd2e85cc5ee835bc590","when":1798605066.0866163},{"what":"relinked","who":"5577f308c4a12c1aeb96","whom":"ffd2e85cc5ee835bc590","when":1798605066.083863},{"what":"joined","who":"ffd2e85cc5ee835bc590","whom":null,"when":1798605066.0698628},{"what":"joined","who":"5577f308c4a12c1aeb96","whom":null,"when":1798605066.0641093}],"seasons":{}}');
CREATE TABLE devices (
	hash TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	label TEXT, 
	added DOUBLE NOT NULL, knows_phrase BOOLEAN, 
	PRIMARY KEY (hash)
);
INSERT INTO "devices" VALUES('ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','Laptop',1.79860506596721458436e+09,1);
INSERT INTO "devices" VALUES('902492b99ae0dfa1a7958a704a74de4cdf8540419a89081b983e4e5a0209c01b','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','Phone',1.79860506599477195741e+09,0);
INSERT INTO "devices" VALUES('b1e86281a8ae6b3964ba6d2dcf7afe49255cef7506dc4fb679dec263a6e541f0','26f07a6f22ef0bc51b924bb9f0481c7f4bb19364fbaef4d67e963afe733eef03',NULL,1.79860506610490632054e+09,NULL);
CREATE TABLE entrants (
	table_id TEXT NOT NULL, 
	challenge_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT, 
	maker BOOLEAN NOT NULL, 
	started DOUBLE NOT NULL, 
	final TEXT, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
);
CREATE TABLE ledgers (
	owner TEXT NOT NULL, 
	totals TEXT NOT NULL, 
	PRIMARY KEY (owner)
);
CREATE TABLE log (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	entries TEXT NOT NULL, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('0eb48b19a2be817bff9c',1,'[[1,"relink","Ann"]]');
INSERT INTO "log" VALUES('2298f11144564dcdc7a8',1,'[[0,"move","deal"]]');
INSERT INTO "log" VALUES('2298f11144564dcdc7a8',2,'[[0,"move","take 2"]]');
INSERT INTO "log" VALUES('2298f11144564dcdc7a8',7,'[[0,"move","discard P9 1"],[1,"move","draw"],[1,"move","deliver 1: A2 F2 H2 H2 / T2 F3 T4"],[1,"move","add P5 1.1"],[1,"move","discard A9 1"]]');
INSERT INTO "log" VALUES('2a5e63422c0b6363cd0a',7,'[[0,"move","deal"],[0,"move","take 2"],[0,"move","discard P9 1"],[1,"move","draw"],[1,"move","deliver 1: A2 F2 H2 H2 / T2 F3 T4"],[1,"move","add P5 1.1"],[1,"move","discard A9 1"]]');
INSERT INTO "log" VALUES('4b8029867e7726cc0c10',1,'[[0,"move","deal"]]');
INSERT INTO "log" VALUES('4b8029867e7726cc0c10',2,'[[0,"move","take 2"]]');
INSERT INTO "log" VALUES('4b8029867e7726cc0c10',5,'[[0,"move","discard F10 1"],[1,"move","draw"],[1,"move","discard H4 0"]]');
CREATE TABLE members (
	id TEXT NOT NULL, 
	crew_id TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	joined DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(crew_id) REFERENCES crews (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('5577f308c4a12c1aeb96','44e893144f2170f5d7f8','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','Ann','keeper',1.79860506606404829026e+09);
INSERT INTO "members" VALUES('ffd2e85cc5ee835bc590','44e893144f2170f5d7f8','ad956c7dd8a6899b3cb77b3adddd6e09f870844f5b1065c71561fa8dcb98207b','Bo','member',1.79860506606980967521e+09);
CREATE TABLE profile_secrets (
	hash TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	until DOUBLE, 
	PRIMARY KEY (hash)
);
INSERT INTO "profile_secrets" VALUES('98da2728872f093c8fc5f100492accc98af1b6133989d571dfc9a9f09fb7356c','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',NULL);
INSERT INTO "profile_secrets" VALUES('link:6d0e523099d731ab07799016fbdde309f1f53e5b5b54547a7b512eb7742c4642','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',1.79860566610957717898e+09);
CREATE TABLE profiles (
	id TEXT NOT NULL, 
	name TEXT, 
	boat TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "profiles" VALUES('ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','Ann',NULL);
CREATE TABLE push_keys (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE round_seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	owner TEXT NOT NULL, 
	name TEXT, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE seat_keys (
	table_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	hidden BOOLEAN NOT NULL, finished DOUBLE, occasion TEXT, tallied INTEGER, untagged BOOLEAN, 
	PRIMARY KEY (table_id, hash), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seat_keys" VALUES('0eb48b19a2be817bff9c','ad956c7dd8a6899b3cb77b3adddd6e09f870844f5b1065c71561fa8dcb98207b',1,0,NULL,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('0eb48b19a2be817bff9c','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('0eb48b19a2be817bff9c','link:keeper:55a9390385fbbb368bc135029456e43434f88bba0ae3c214bf3f208cbec466ef@ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',1,0,NULL,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('2298f11144564dcdc7a8','ad956c7dd8a6899b3cb77b3adddd6e09f870844f5b1065c71561fa8dcb98207b',0,0,1.79860506604240608218e+09,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('2298f11144564dcdc7a8','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',0,0,1.79860506604240608218e+09,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('2298f11144564dcdc7a8','seat:9ac789dc66cb2d01e04c:ba2f3ea9722e60d518ff7e5e8789dd9405ef84f4728a06d3087cc546727f3806',0,0,1.79860506604240608218e+09,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('2a5e63422c0b6363cd0a','2fb01524f2615c720da88f9f0debc5273a485134ab382e8da279bab8cfb8a1e4',0,0,1.79860506604240608218e+09,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('4b8029867e7726cc0c10','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',0,0,1.79860506601776289938e+09,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('4b8029867e7726cc0c10','link:move:2cfa2d9dc32cc0dece6421e8283b075346e96f6f6ad70c6f358ee1c97c789e19@ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',0,0,1.79860506601776289938e+09,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('4b8029867e7726cc0c10','seat:b9a140dd329c9338ec3d:b0bb8dc78ac74c30c36b855362fba5758db62263b66b402dafc982b6e4708812',0,0,1.79860506601776289938e+09,NULL,NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	seen DOUBLE NOT NULL, 
	connected TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE sign_outs (
	hash TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	forced BOOLEAN NOT NULL, 
	PRIMARY KEY (hash, profile)
);
INSERT INTO "sign_outs" VALUES('b1e86281a8ae6b3964ba6d2dcf7afe49255cef7506dc4fb679dec263a6e541f0','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',0);
CREATE TABLE signals (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "signals" VALUES('keys','f893d44b382704f4');
CREATE TABLE states (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	lobby BOOLEAN NOT NULL, 
	updated DOUBLE NOT NULL, 
	summary TEXT NOT NULL, due DOUBLE, told INTEGER, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "states" VALUES('0eb48b19a2be817bff9c',1,0,1.79860506608455228807e+09,'{"game":"towpath","status":"playing","seats":["human","human"],"names":["Ann","Bo"],"rivals":[null,null],"to_move":null,"winners":[],"headline":"Ready to deal","counted":true,"imported":false,"occasion":null,"origin":null,"outcome":{"hands":0,"miles":[0,0],"delivered":[[0,0,0],[0,0,0]],"outs":[0,0],"best_hand":[0,0]},"absent":[0,1],"crew":"44e893144f2170f5d7f8","members":["5577f308c4a12c1aeb96","ffd2e85cc5ee835bc590"],"stood_in":[]}',NULL,NULL);
INSERT INTO "states" VALUES('2298f11144564dcdc7a8',7,0,1.79860506604240608218e+09,'{"game":"towpath","status":"over","seats":["human","easy"],"names":["You","Otter"],"rivals":[null,"otter"],"to_move":null,"winners":[1],"headline":"0–5 miles in 1 hand","counted":true,"imported":false,"occasion":null,"origin":null,"outcome":{"hands":1,"miles":[0,5],"delivered":[[0,0,0],[0,1,0]],"outs":[0,1],"best_hand":[0,5]}}',NULL,NULL);
INSERT INTO "states" VALUES('2a5e63422c0b6363cd0a',7,0,1.79860506604240608218e+09,'{"game":"towpath","status":"over","seats":["human","easy"],"names":["You","Otter"],"rivals":[null,"otter"],"to_move":null,"winners":[1],"headline":"0–5 miles in 1 hand","counted":true,"imported":false,"occasion":null,"origin":"2298f11144564dcdc7a8","outcome":{"hands":1,"miles":[0,5],"delivered":[[0,0,0],[0,1,0]],"outs":[0,1],"best_hand":[0,5]}}',NULL,NULL);
INSERT INTO "states" VALUES('4b8029867e7726cc0c10',5,0,1.79860506601776289938e+09,'{"game":"towpath","status":"over","seats":["human","easy"],"names":["You","Otter"],"rivals":[null,"otter"],"to_move":null,"winners":[0,1],"headline":"0–0 miles in 1 hand","counted":true,"imported":false,"occasion":null,"origin":null,"outcome":{"hands":1,"miles":[0,0],"delivered":[[0,0,0],[0,0,0]],"outs":[0,0],"best_hand":[0,0]}}',NULL,NULL);
CREATE TABLE subscriptions (
	device TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT DEFAULT 'en' NOT NULL, 
	PRIMARY KEY (device)
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	code TEXT, 
	setup TEXT NOT NULL, origin TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('4b8029867e7726cc0c10',NULL,'{"format":2,"game":"towpath","options":{"players":2,"goal":20,"dusk":1,"hands":1},"seed":"35e4c54322d6b0f59d43940cd1b51271","seats":["human","easy"],"names":["You","Otter"],"hints":true,"counted":true,"lobby":false,"rivals":[],"imported":false,"origin":null,"challenge":null,"own_seat":null,"fixture":null,"crew":null,"members":[],"practice":null,"pace":null}',NULL);
INSERT INTO "tables" VALUES('2298f11144564dcdc7a8',NULL,'{"format":2,"game":"towpath","options":{"players":2,"goal":20,"dusk":1,"hands":1},"seed":"613854fafbb0b99fc3cdd2d04c27e2f1","seats":["human","easy"],"names":["You","Otter"],"hints":true,"counted":true,"lobby":false,"rivals":[],"imported":false,"origin":null,"challenge":null,"own_seat":null,"fixture":null,"crew":null,"members":[],"practice":null,"pace":null}',NULL);
INSERT INTO "tables" VALUES('2a5e63422c0b6363cd0a',NULL,'{"format":2,"game":"towpath","options":{"players":2,"goal":20,"dusk":1,"hands":1},"seed":"613854fafbb0b99fc3cdd2d04c27e2f1","seats":["human","easy"],"names":["You","Otter"],"hints":true,"counted":true,"lobby":false,"rivals":[],"imported":false,"origin":"2298f11144564dcdc7a8","challenge":null,"own_seat":null,"fixture":null,"crew":null,"members":[],"practice":null,"pace":null}','2298f11144564dcdc7a8');
INSERT INTO "tables" VALUES('0eb48b19a2be817bff9c',NULL,'{"format":2,"game":"towpath","options":{"players":2,"goal":20,"dusk":1,"hands":1},"seed":"036193d18eb21d6012aba56e9dc23a93","seats":["human","human"],"names":["Ann","Bo"],"hints":false,"counted":true,"lobby":false,"rivals":[],"imported":false,"origin":null,"challenge":null,"own_seat":null,"fixture":null,"crew":"44e893144f2170f5d7f8","members":["5577f308c4a12c1aeb96","ffd2e85cc5ee835bc590"],"practice":null,"pace":null}',NULL);
CREATE TABLE word_lists (
	owner TEXT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	entries TEXT NOT NULL, language TEXT, accents BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (owner, id)
);
CREATE INDEX lobbies ON states (table_id) WHERE lobby = 1;
CREATE INDEX occasions ON seat_keys (hash, occasion);
CREATE INDEX loose_games ON seat_keys (hash, tallied);
CREATE INDEX latest_games ON seat_keys (hash, hidden, finished, table_id);
CREATE INDEX ix_devices_profile ON devices (profile);
CREATE INDEX ix_profile_secrets_profile ON profile_secrets (profile);
CREATE INDEX ix_challenges_owner ON challenges (owner);
CREATE UNIQUE INDEX entrants_names ON entrants (challenge_id, name_key);
CREATE INDEX ix_round_seats_owner ON round_seats (owner);
CREATE INDEX ix_members_profile ON members (profile);
CREATE INDEX ix_members_crew_id ON members (crew_id);
CREATE INDEX games_of_crews ON crew_games (crew_id, scored);
CREATE INDEX deadlines ON states (due) WHERE due IS NOT NULL;
CREATE INDEX ix_subscriptions_endpoint ON subscriptions (endpoint);
CREATE INDEX ix_subscriptions_owner ON subscriptions (owner);
CREATE INDEX games_by_id ON seat_keys (hash, table_id);
CREATE INDEX copies ON tables (origin) WHERE origin IS NOT NULL;
COMMIT;
