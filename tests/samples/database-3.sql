-- A SQLite database at revision 3, with profiles, links and a crew. Every later release must open it, so never change it.
-- {"phrase": "compass canvas lemon cabbage sparrow zebra squirrel music", "own": "d50b49a246843e197ea8", "token": "seat-b9a140dd329c9338ec3d-DtnOB4RfJg3Rxor7UBRS609izOZhUlYy", "move": "51dv3O9RgAnzOIrZFhQRpERmmf37_yte", "lent": "19a544ef9b2b8a42ef08", "crew": "105e52a29d365ef2a09d", "door": "O_vm5dVExgnsCh2SiGjKOfXJ", "table": "462a73399303639b0c5a", "seat": "ou_AbTNPGg6xGG5zmuE7nMrI9NLhJjbq", "back": "_NszCq7vEzsNvpwcXfTRZUQ021q2r-ne", "link": "GGLIQM0mBeLLSL-sjzcQB4TW_Se9vVH8", "written": 1798603444.4588172}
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
INSERT INTO "crew_games" VALUES('462a73399303639b0c5a','105e52a29d365ef2a09d',NULL);
CREATE TABLE crews (
	id TEXT NOT NULL, 
	details TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "crews" VALUES('105e52a29d365ef2a09d','{"name":"The Herons","flag":{"colour":"red","pattern":"plain","emblem":"rose"},"salt":"e6bad443d9a9491cc55d","links":["link:70e2e79f6a8a8ebe909427eadd4ff534786651b7deab867fe18f648a5ca23d19"],"returns":{"277ec2c7474767b8c614":["link:9b9e3afb264a64a4503ef062c159a3326054f6fff88d64d6615fdecedbf4188d",1799208244.4330435]},"makers":{"link:70e2e79f6a8a8ebe909427eadd4ff534786651b7deab867fe18f648a5ca23d19":"ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3","link:9b9e3afb264a64a4503ef062c159a3326054f6fff88d64d6615fdecedbf4188d":"ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3"},"requests":{"277ec2c7474767b8c614":1798603444.456331},"news":[{"what":"asked","who":"277ec2c7474767b8c614","whom":null,"when":1798603444.4563324},{"what":"invited","who":"a06eb262c95642b486bb","whom":"277ec2c7474767b8c614","when":1798603444.4330592},{"what":"relinked","who":"a06eb262c95642b486bb","whom":"277ec2c7474767b8c614","when":1798603444.4301724},{"what":"joined","who":"277ec2c7474767b8c614","whom":null,"when":1798603444.4159312},{"what":"joined","who":"a06eb262c95642b486bb","whom":null,"when":1798603444.4101377}],"seasons":{}}');
CREATE TABLE devices (
	hash TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	label TEXT, 
	added DOUBLE NOT NULL, knows_phrase BOOLEAN, 
	PRIMARY KEY (hash)
);
INSERT INTO "devices" VALUES('ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','Laptop',1.7986034443177626133e+09,1);
INSERT INTO "devices" VALUES('902492b99ae0dfa1a7958a704a74de4cdf8540419a89081b983e4e5a0209c01b','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','Phone',1.7986034443481419086e+09,0);
INSERT INTO "devices" VALUES('b1e86281a8ae6b3964ba6d2dcf7afe49255cef7506dc4fb679dec263a6e541f0','57c8e14a96723df27993f7262fb3d584f1b7f2153792e8abc60e52b7fad46c9f',NULL,1.79860344445226526255e+09,NULL);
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
INSERT INTO "log" VALUES('19a544ef9b2b8a42ef08',1,'[[0,"move","deal"]]');
INSERT INTO "log" VALUES('19a544ef9b2b8a42ef08',2,'[[0,"move","take 2"]]');
INSERT INTO "log" VALUES('19a544ef9b2b8a42ef08',5,'[[0,"move","discard A9 1"],[1,"move","take 2"],[1,"move","discard T10 0"]]');
INSERT INTO "log" VALUES('462a73399303639b0c5a',1,'[[1,"relink","Ann"]]');
INSERT INTO "log" VALUES('86a5df819f9f12bd727c',5,'[[0,"move","deal"],[0,"move","take 2"],[0,"move","discard A9 1"],[1,"move","take 2"],[1,"move","discard T10 0"]]');
INSERT INTO "log" VALUES('d50b49a246843e197ea8',1,'[[0,"move","deal"]]');
INSERT INTO "log" VALUES('d50b49a246843e197ea8',2,'[[0,"move","take 2"]]');
INSERT INTO "log" VALUES('d50b49a246843e197ea8',5,'[[0,"move","discard T4 1"],[1,"move","draw"],[1,"move","discard P6 0"]]');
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
INSERT INTO "members" VALUES('a06eb262c95642b486bb','105e52a29d365ef2a09d','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','Ann','keeper',1.79860344441007804867e+09);
INSERT INTO "members" VALUES('277ec2c7474767b8c614','105e52a29d365ef2a09d','ad956c7dd8a6899b3cb77b3adddd6e09f870844f5b1065c71561fa8dcb98207b','Bo','member',1.79860344441588115697e+09);
CREATE TABLE profile_secrets (
	hash TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	until DOUBLE, 
	PRIMARY KEY (hash)
);
INSERT INTO "profile_secrets" VALUES('5c3aaaad2f49e95d30d8388e186b6e42d3a076ad730efed3d8ad707525cbcfbf','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',NULL);
INSERT INTO "profile_secrets" VALUES('link:df1359b0ab2d144931c28a3e9636fca702986fc552fa102f4a4876bbcd39a1db','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',1.79860404445700550082e+09);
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
INSERT INTO "seat_keys" VALUES('19a544ef9b2b8a42ef08','ad956c7dd8a6899b3cb77b3adddd6e09f870844f5b1065c71561fa8dcb98207b',0,0,1798603444.39173,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('19a544ef9b2b8a42ef08','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',0,0,1798603444.39173,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('19a544ef9b2b8a42ef08','seat:9ac789dc66cb2d01e04c:bbb2574ca010f95a20ecebd42706821ea93b805e17222946ad2a8b0a496e7231',0,0,1798603444.39173,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('462a73399303639b0c5a','ad956c7dd8a6899b3cb77b3adddd6e09f870844f5b1065c71561fa8dcb98207b',1,0,NULL,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('462a73399303639b0c5a','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('462a73399303639b0c5a','link:keeper:3bc01369b9b2477910051a4d6f6e815adb86a8ca07f5c52e4eac75dac2f74e0e@ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',1,0,NULL,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('86a5df819f9f12bd727c','2fb01524f2615c720da88f9f0debc5273a485134ab382e8da279bab8cfb8a1e4',0,0,1798603444.39173,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('d50b49a246843e197ea8','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',0,0,1.7986034443741476536e+09,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('d50b49a246843e197ea8','link:move:b459ca50c70d8c5866e8f8eb289cfa5e7b535695898c47c8a5c6675bfc37f8cc@ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',0,0,1.7986034443741476536e+09,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('d50b49a246843e197ea8','seat:b9a140dd329c9338ec3d:adb4070ce1744a51087ea510af54a958f78c720933b0e9aeea8e60355507178a',0,0,1.7986034443741476536e+09,NULL,NULL,NULL);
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
INSERT INTO "signals" VALUES('keys','8c0cda579c6c13d3');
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
INSERT INTO "states" VALUES('19a544ef9b2b8a42ef08',5,0,1798603444.39173,'{"game":"towpath","status":"over","seats":["human","easy"],"names":["You","Otter"],"rivals":[null,"otter"],"to_move":null,"winners":[0,1],"headline":"0–0 miles in 1 hand","counted":true,"imported":false,"occasion":null,"origin":null,"outcome":{"hands":1,"miles":[0,0],"delivered":[[0,0,0],[0,0,0]],"outs":[0,0],"best_hand":[0,0]}}',NULL,NULL);
INSERT INTO "states" VALUES('462a73399303639b0c5a',1,0,1.7986034444308998584e+09,'{"game":"towpath","status":"playing","seats":["human","human"],"names":["Ann","Bo"],"rivals":[null,null],"to_move":null,"winners":[],"headline":"Ready to deal","counted":true,"imported":false,"occasion":null,"origin":null,"outcome":{"hands":0,"miles":[0,0],"delivered":[[0,0,0],[0,0,0]],"outs":[0,0],"best_hand":[0,0]},"absent":[0,1],"crew":"105e52a29d365ef2a09d","members":["a06eb262c95642b486bb","277ec2c7474767b8c614"],"stood_in":[]}',NULL,NULL);
INSERT INTO "states" VALUES('86a5df819f9f12bd727c',5,0,1798603444.39173,'{"game":"towpath","status":"over","seats":["human","easy"],"names":["You","Otter"],"rivals":[null,"otter"],"to_move":null,"winners":[0,1],"headline":"0–0 miles in 1 hand","counted":true,"imported":false,"occasion":null,"origin":"19a544ef9b2b8a42ef08","outcome":{"hands":1,"miles":[0,0],"delivered":[[0,0,0],[0,0,0]],"outs":[0,0],"best_hand":[0,0]}}',NULL,NULL);
INSERT INTO "states" VALUES('d50b49a246843e197ea8',5,0,1.7986034443741476536e+09,'{"game":"towpath","status":"over","seats":["human","easy"],"names":["You","Otter"],"rivals":[null,"otter"],"to_move":null,"winners":[0,1],"headline":"0–0 miles in 1 hand","counted":true,"imported":false,"occasion":null,"origin":null,"outcome":{"hands":1,"miles":[0,0],"delivered":[[0,0,0],[0,0,0]],"outs":[0,0],"best_hand":[0,0]}}',NULL,NULL);
CREATE TABLE subscriptions (
	device TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	PRIMARY KEY (device)
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	code TEXT, 
	setup TEXT NOT NULL, origin TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('d50b49a246843e197ea8',NULL,'{"format":2,"game":"towpath","options":{"players":2,"goal":20,"dusk":1,"hands":1},"seed":"f72824aa206b48f92ef671696c5aae21","seats":["human","easy"],"names":["You","Otter"],"hints":true,"counted":true,"lobby":false,"rivals":[],"imported":false,"origin":null,"challenge":null,"own_seat":null,"fixture":null,"crew":null,"members":[],"practice":null,"pace":null}',NULL);
INSERT INTO "tables" VALUES('19a544ef9b2b8a42ef08',NULL,'{"format":2,"game":"towpath","options":{"players":2,"goal":20,"dusk":1,"hands":1},"seed":"8c092867ea5672293c32e0a5ed7ef0d7","seats":["human","easy"],"names":["You","Otter"],"hints":true,"counted":true,"lobby":false,"rivals":[],"imported":false,"origin":null,"challenge":null,"own_seat":null,"fixture":null,"crew":null,"members":[],"practice":null,"pace":null}',NULL);
INSERT INTO "tables" VALUES('86a5df819f9f12bd727c',NULL,'{"format":2,"game":"towpath","options":{"players":2,"goal":20,"dusk":1,"hands":1},"seed":"8c092867ea5672293c32e0a5ed7ef0d7","seats":["human","easy"],"names":["You","Otter"],"hints":true,"counted":true,"lobby":false,"rivals":[],"imported":false,"origin":"19a544ef9b2b8a42ef08","challenge":null,"own_seat":null,"fixture":null,"crew":null,"members":[],"practice":null,"pace":null}','19a544ef9b2b8a42ef08');
INSERT INTO "tables" VALUES('462a73399303639b0c5a',NULL,'{"format":2,"game":"towpath","options":{"players":2,"goal":20,"dusk":1,"hands":1},"seed":"c014923882d364123c9de3ca66f2202d","seats":["human","human"],"names":["Ann","Bo"],"hints":false,"counted":true,"lobby":false,"rivals":[],"imported":false,"origin":null,"challenge":null,"own_seat":null,"fixture":null,"crew":"105e52a29d365ef2a09d","members":["a06eb262c95642b486bb","277ec2c7474767b8c614"],"practice":null,"pace":null}',NULL);
CREATE TABLE word_lists (
	owner TEXT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	entries TEXT NOT NULL, 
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
CREATE INDEX ix_members_profile ON members (profile);
CREATE INDEX ix_members_crew_id ON members (crew_id);
CREATE INDEX games_of_crews ON crew_games (crew_id, scored);
CREATE INDEX deadlines ON states (due) WHERE due IS NOT NULL;
CREATE INDEX ix_subscriptions_endpoint ON subscriptions (endpoint);
CREATE INDEX ix_subscriptions_owner ON subscriptions (owner);
CREATE INDEX games_by_id ON seat_keys (hash, table_id);
CREATE INDEX copies ON tables (origin) WHERE origin IS NOT NULL;
COMMIT;
