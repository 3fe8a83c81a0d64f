-- A SQLite database at revision 2, with profiles, links and a crew. Every later release must open it, so never change it.
-- {"phrase": "puppet morning barley beacon acorn walrus cargo copper", "own": "6666dbf530c8512075c4", "token": "_0LhelAzNXuPZcD2t4FhW2sqFsx-wl1G", "move": "GoBBfU-QL5DtCfWPTlctcNVrMLr9E7Qh", "lent": "acfce7291f6ab09fcae9", "crew": "2d28bc5b36310b8637cc", "door": "t8SBZbG3VUtPhAZo44Qdpqi0", "table": "2c2016b1a839d7b5354f", "seat": "d3c-wHcwRGjBrhuz-dKfLhb5KfsWyrwa", "back": "cl_25cR0P2CdF6mYzStxZXzV8T0Ynpsh", "link": "tnuCecKY0xk39VYZQyUpLGY2zIwaXrOM", "written": 1798603443.3278642}
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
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
INSERT INTO "crew_games" VALUES('2c2016b1a839d7b5354f','2d28bc5b36310b8637cc',NULL);
CREATE TABLE crews (
	id TEXT NOT NULL, 
	details TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "crews" VALUES('2d28bc5b36310b8637cc','{"name":"The Herons","flag":{"colour":"red","pattern":"plain","emblem":"rose"},"salt":"bf875bbdb72ab0b3cecc","links":["link:e919dc9fe4676e017d0f670967a9b78a984b0d61ca3073d7da19c38b910586ef"],"returns":{"d281d3c35a179229d496":["link:8811dd524083c4ee47809245419f680ce98d9082c557f81dc91dba08816f60e2",1799208243.3256657]},"news":[{"what":"invited","who":"03aab3f51337ee7244a8","whom":"d281d3c35a179229d496","when":1798603443.325668},{"what":"relinked","who":"03aab3f51337ee7244a8","whom":"d281d3c35a179229d496","when":1798603443.3227563},{"what":"joined","who":"d281d3c35a179229d496","whom":null,"when":1798603443.3080533},{"what":"joined","who":"03aab3f51337ee7244a8","whom":null,"when":1798603443.3012085}],"seasons":{}}');
CREATE TABLE devices (
	hash TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	label TEXT, 
	added DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "devices" VALUES('ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','Laptop',1.79860344319538235664e+09);
INSERT INTO "devices" VALUES('902492b99ae0dfa1a7958a704a74de4cdf8540419a89081b983e4e5a0209c01b','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','Phone',1.7986034432108049392e+09);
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
INSERT INTO "log" VALUES('1ffbdaf4f3b0372a3522',5,'[[0,"move","deal"],[0,"move","take 2"],[0,"move","discard T9 1"],[1,"move","draw"],[1,"move","discard A10 0"]]');
INSERT INTO "log" VALUES('2c2016b1a839d7b5354f',1,'[[1,"relink","Ann"]]');
INSERT INTO "log" VALUES('6666dbf530c8512075c4',1,'[[0,"move","deal"]]');
INSERT INTO "log" VALUES('6666dbf530c8512075c4',2,'[[0,"move","take 2"]]');
INSERT INTO "log" VALUES('6666dbf530c8512075c4',5,'[[0,"move","discard P6 1"],[1,"move","draw"],[1,"move","discard F7 0"]]');
INSERT INTO "log" VALUES('acfce7291f6ab09fcae9',1,'[[0,"move","deal"]]');
INSERT INTO "log" VALUES('acfce7291f6ab09fcae9',2,'[[0,"move","take 2"]]');
INSERT INTO "log" VALUES('acfce7291f6ab09fcae9',5,'[[0,"move","discard T9 1"],[1,"move","draw"],[1,"move","discard A10 0"]]');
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
INSERT INTO "members" VALUES('03aab3f51337ee7244a8','2d28bc5b36310b8637cc','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','Ann','keeper',1.79860344330115056038e+09);
INSERT INTO "members" VALUES('d281d3c35a179229d496','2d28bc5b36310b8637cc','ad956c7dd8a6899b3cb77b3adddd6e09f870844f5b1065c71561fa8dcb98207b','Bo','member',1.79860344330798864369e+09);
CREATE TABLE profile_secrets (
	hash TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	until DOUBLE, 
	PRIMARY KEY (hash)
);
INSERT INTO "profile_secrets" VALUES('f7d2df9156156831278b40133dc51814c18dac27ed87cd04e5a3a0677849e965','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',NULL);
INSERT INTO "profile_secrets" VALUES('link:69a3cf29a7002d4ea434d8de3116bfd88d53e83f865a96b608fc1977c54165b3','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',1.79860404332700228686e+09);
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
	hidden BOOLEAN NOT NULL, finished DOUBLE, occasion TEXT, tallied INTEGER, 
	PRIMARY KEY (table_id, hash), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seat_keys" VALUES('1ffbdaf4f3b0372a3522','2fb01524f2615c720da88f9f0debc5273a485134ab382e8da279bab8cfb8a1e4',0,0,1.79860344328341221816e+09,NULL,NULL);
INSERT INTO "seat_keys" VALUES('2c2016b1a839d7b5354f','ad956c7dd8a6899b3cb77b3adddd6e09f870844f5b1065c71561fa8dcb98207b',1,0,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('2c2016b1a839d7b5354f','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',0,0,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('2c2016b1a839d7b5354f','link:give:f12b1534516870d333549e3f480446e3ff6d441d77c8e5a06659f2529d36903e',1,0,NULL,NULL,NULL);
INSERT INTO "seat_keys" VALUES('6666dbf530c8512075c4','4664ccbac11ce1fb472b07bbc0e95b668bd6c1d2df87c093b1ca230e325b3674',0,0,1.79860344326663970952e+09,NULL,NULL);
INSERT INTO "seat_keys" VALUES('6666dbf530c8512075c4','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',0,0,1.79860344326663970952e+09,NULL,NULL);
INSERT INTO "seat_keys" VALUES('6666dbf530c8512075c4','link:move:97fd330659d1b37732415a81ccfc202a8bc3e92ec74be5d6002a7a6f9e464e0a',0,0,1.79860344326663970952e+09,NULL,NULL);
INSERT INTO "seat_keys" VALUES('acfce7291f6ab09fcae9','722bad7a2cd14040d7b3f631bf135c272e47bdb7bf2ef8546f37741a93db50de',0,0,1.79860344328341221816e+09,NULL,NULL);
INSERT INTO "seat_keys" VALUES('acfce7291f6ab09fcae9','ad956c7dd8a6899b3cb77b3adddd6e09f870844f5b1065c71561fa8dcb98207b',0,0,1.79860344328341221816e+09,NULL,NULL);
INSERT INTO "seat_keys" VALUES('acfce7291f6ab09fcae9','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3',0,0,1.79860344328341221816e+09,NULL,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	seen DOUBLE NOT NULL, 
	connected TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE signals (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "signals" VALUES('keys','52f7e6280d577f94');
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
INSERT INTO "states" VALUES('1ffbdaf4f3b0372a3522',5,0,1.79860344328341221816e+09,'{"game":"towpath","status":"over","seats":["human","easy"],"names":["You","Otter"],"rivals":[null,"otter"],"to_move":null,"winners":[0,1],"headline":"0–0 miles in 1 hand","counted":true,"imported":false,"occasion":null,"origin":"acfce7291f6ab09fcae9","outcome":{"hands":1,"miles":[0,0],"delivered":[[0,0,0],[0,0,0]],"outs":[0,0],"best_hand":[0,0]}}',NULL,NULL);
INSERT INTO "states" VALUES('2c2016b1a839d7b5354f',1,0,1.79860344332354640957e+09,'{"game":"towpath","status":"playing","seats":["human","human"],"names":["Ann","Bo"],"rivals":[null,null],"to_move":null,"winners":[],"headline":"Ready to deal","counted":true,"imported":false,"occasion":null,"origin":null,"outcome":{"hands":0,"miles":[0,0],"delivered":[[0,0,0],[0,0,0]],"outs":[0,0],"best_hand":[0,0]},"crew":"2d28bc5b36310b8637cc","members":["03aab3f51337ee7244a8","d281d3c35a179229d496"],"stood_in":[]}',NULL,NULL);
INSERT INTO "states" VALUES('6666dbf530c8512075c4',5,0,1.79860344326663970952e+09,'{"game":"towpath","status":"over","seats":["human","easy"],"names":["You","Otter"],"rivals":[null,"otter"],"to_move":null,"winners":[0,1],"headline":"0–0 miles in 1 hand","counted":true,"imported":false,"occasion":null,"origin":null,"outcome":{"hands":1,"miles":[0,0],"delivered":[[0,0,0],[0,0,0]],"outs":[0,0],"best_hand":[0,0]}}',NULL,NULL);
INSERT INTO "states" VALUES('acfce7291f6ab09fcae9',5,0,1.79860344328341221816e+09,'{"game":"towpath","status":"over","seats":["human","easy"],"names":["You","Otter"],"rivals":[null,"otter"],"to_move":null,"winners":[0,1],"headline":"0–0 miles in 1 hand","counted":true,"imported":false,"occasion":null,"origin":null,"outcome":{"hands":1,"miles":[0,0],"delivered":[[0,0,0],[0,0,0]],"outs":[0,0],"best_hand":[0,0]}}',NULL,NULL);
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
	setup TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('6666dbf530c8512075c4',NULL,'{"format":2,"game":"towpath","options":{"players":2,"goal":20,"dusk":1,"hands":1},"seed":"c28cb49add49769e39fb2ae5ac5abd69","seats":["human","easy"],"names":["You","Otter"],"hints":true,"counted":true,"lobby":false,"rivals":[],"imported":false,"origin":null,"challenge":null,"own_seat":null,"fixture":null,"crew":null,"members":[],"practice":null,"pace":null}');
INSERT INTO "tables" VALUES('acfce7291f6ab09fcae9',NULL,'{"format":2,"game":"towpath","options":{"players":2,"goal":20,"dusk":1,"hands":1},"seed":"1d65404d2262f209c5c073eb01d4f3c0","seats":["human","easy"],"names":["You","Otter"],"hints":true,"counted":true,"lobby":false,"rivals":[],"imported":false,"origin":null,"challenge":null,"own_seat":null,"fixture":null,"crew":null,"members":[],"practice":null,"pace":null}');
INSERT INTO "tables" VALUES('1ffbdaf4f3b0372a3522',NULL,'{"format":2,"game":"towpath","options":{"players":2,"goal":20,"dusk":1,"hands":1},"seed":"1d65404d2262f209c5c073eb01d4f3c0","seats":["human","easy"],"names":["You","Otter"],"hints":true,"counted":true,"lobby":false,"rivals":[],"imported":false,"origin":"acfce7291f6ab09fcae9","challenge":null,"own_seat":null,"fixture":null,"crew":null,"members":[],"practice":null,"pace":null}');
INSERT INTO "tables" VALUES('2c2016b1a839d7b5354f',NULL,'{"format":2,"game":"towpath","options":{"players":2,"goal":20,"dusk":1,"hands":1},"seed":"3999656295b3cd8cd834a582d6b78bd7","seats":["human","human"],"names":["Ann","Bo"],"hints":false,"counted":true,"lobby":false,"rivals":[],"imported":false,"origin":null,"challenge":null,"own_seat":null,"fixture":null,"crew":"2d28bc5b36310b8637cc","members":["03aab3f51337ee7244a8","d281d3c35a179229d496"],"practice":null,"pace":null}');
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
COMMIT;
