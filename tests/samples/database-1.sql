-- A SQLite database at revision 1. Every later release must open it, so never change it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE log (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	entries TEXT NOT NULL, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('11a7dc19b2096a8a1373',1,'[[0,"move","guess caf\u00e9"]]');
INSERT INTO "log" VALUES('11a7dc19b2096a8a1373',2,'[[0,"move","next"]]');
INSERT INTO "log" VALUES('314c70a2121c25dda7cf',1,'[[1,"sit","Guest"]]');
INSERT INTO "log" VALUES('314c70a2121c25dda7cf',2,'[[0,"start",""]]');
INSERT INTO "log" VALUES('314c70a2121c25dda7cf',3,'[[0,"move","deal"]]');
INSERT INTO "log" VALUES('314c70a2121c25dda7cf',4,'[[0,"move","take"]]');
INSERT INTO "log" VALUES('314c70a2121c25dda7cf',7,'[[0,"move","skip 1"],[2,"move","draw"],[2,"move","discard R6"]]');
INSERT INTO "log" VALUES('314c70a2121c25dda7cf',8,'[[0,"move","take"]]');
INSERT INTO "log" VALUES('314c70a2121c25dda7cf',9,'[[0,"move","lay G8 R8 Y8 / B6 G6 R6"]]');
INSERT INTO "log" VALUES('314c70a2121c25dda7cf',10,'[[0,"move","discard R3"]]');
INSERT INTO "log" VALUES('314c70a2121c25dda7cf',11,'[[1,"move","take"]]');
INSERT INTO "log" VALUES('314c70a2121c25dda7cf',12,'[[1,"move","lay G2 G2 R2 / B1 G1 W"]]');
INSERT INTO "log" VALUES('314c70a2121c25dda7cf',17,'[[1,"move","discard B10"],[2,"move","draw"],[2,"move","lay G12 G12 Y12 / B11 G11 W"],[2,"move","hit Y2 1.0"],[2,"move","discard G3"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',1,'[[0,"move","deal"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',2,'[[0,"move","take"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',5,'[[0,"move","discard R3"],[1,"move","draw"],[1,"move","discard Y1"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',6,'[[0,"move","take"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',9,'[[0,"move","discard R12"],[1,"move","draw"],[1,"move","discard B5"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',10,'[[0,"move","take"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',13,'[[0,"move","discard B9"],[1,"move","draw"],[1,"move","discard G9"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',14,'[[0,"move","take"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',17,'[[0,"move","discard R8"],[1,"move","draw"],[1,"move","discard R6"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',18,'[[0,"move","take"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',23,'[[0,"move","discard G9"],[1,"move","draw"],[1,"move","skip 0"],[1,"move","draw"],[1,"move","discard B9"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',24,'[[0,"move","draw"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',27,'[[0,"move","discard B5"],[1,"move","draw"],[1,"move","discard B3"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',28,'[[0,"move","draw"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',34,'[[0,"move","discard Y11"],[1,"move","take"],[1,"move","lay B11 G11 R11 / G1 R1 W"],[1,"move","hit Y11 1.0"],[1,"move","hit Y11 1.0"],[1,"move","discard G10"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',35,'[[0,"move","draw"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',38,'[[0,"move","discard Y12"],[1,"move","draw"],[1,"move","discard G10"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',39,'[[0,"move","take"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',43,'[[0,"move","discard B1"],[1,"move","take"],[1,"move","hit B1 1.1"],[1,"move","discard R9"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',44,'[[0,"move","draw"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',47,'[[0,"move","discard R4"],[1,"move","draw"],[1,"move","discard G4"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',48,'[[0,"move","draw"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',51,'[[0,"move","discard B10"],[1,"move","draw"],[1,"move","discard B6"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',52,'[[0,"move","take"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',53,'[[0,"move","lay B6 R6 Y6 / B12 G12 Y12"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',54,'[[0,"move","hit Y1 1.1"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',57,'[[0,"move","discard G10"],[1,"move","draw"],[1,"move","discard S"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',58,'[[0,"move","draw"]]');
INSERT INTO "log" VALUES('741909bd515b9b65af41',62,'[[0,"move","discard G8"],[1,"move","draw"],[1,"move","hit B12 0.1"],[1,"move","discard Y7"]]');
CREATE TABLE seat_keys (
	table_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, hash), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seat_keys" VALUES('11a7dc19b2096a8a1373','083e22fa2714cec517c193e440f5308fcff4bc5e95840458a527c1a97a99fadf',0,0);
INSERT INTO "seat_keys" VALUES('11a7dc19b2096a8a1373','98d4c047bb89da0eb582fe744adc6d9c851ae8bf2d844a0316aafa9020b95d38',0,0);
INSERT INTO "seat_keys" VALUES('314c70a2121c25dda7cf','13591289be5e25adaf5603143d1b6f99cec495c3872c138f72cb57fde44df8c5',1,0);
INSERT INTO "seat_keys" VALUES('314c70a2121c25dda7cf','534619a770266edc640014106291e2c290002829e9a4a5c6572702de6af7bd4d',1,0);
INSERT INTO "seat_keys" VALUES('314c70a2121c25dda7cf','7c1cca37010427ded169c77b784d74803426bea42ce2b3ddf772bb565762f601',0,0);
INSERT INTO "seat_keys" VALUES('314c70a2121c25dda7cf','98d4c047bb89da0eb582fe744adc6d9c851ae8bf2d844a0316aafa9020b95d38',0,0);
INSERT INTO "seat_keys" VALUES('741909bd515b9b65af41','4d38d785b2c253fcc7f6aae8a33963ad6fe83de34a949fa81f51269b11664730',0,0);
INSERT INTO "seat_keys" VALUES('741909bd515b9b65af41','98d4c047bb89da0eb582fe744adc6d9c851ae8bf2d844a0316aafa9020b95d38',0,0);
INSERT INTO "seat_keys" VALUES('cdbca0e6ae925af07986','1634335a116c255fdb41961cd491eeef3ac094992293fe62e141491cb6f536c8',0,0);
INSERT INTO "seat_keys" VALUES('cdbca0e6ae925af07986','98d4c047bb89da0eb582fe744adc6d9c851ae8bf2d844a0316aafa9020b95d38',0,0);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	seen DOUBLE NOT NULL, 
	connected TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE states (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	lobby BOOLEAN NOT NULL, 
	updated DOUBLE NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "states" VALUES('11a7dc19b2096a8a1373',2,0,1.79816549869832754135e+09,'{"game":"eureka","status":"playing","seats":["human"],"names":["You"],"to_move":0,"winners":[],"headline":"Word 2 \u00b7 Bank 100","counted":true,"outcome":{"wins":[1],"banks":[100],"wins_before_aloud":null,"own_list":true,"daily":null}}');
INSERT INTO "states" VALUES('314c70a2121c25dda7cf',17,0,1.79816549859659671785e+09,'{"game":"phase10","status":"playing","seats":["human","human","easy"],"names":["Player 1","Guest","Otter"],"to_move":0,"winners":[],"headline":"Hand 1 \u00b7 phases 1, 1, 1","counted":true,"outcome":{"phases":[{},{},{}],"hands":0,"wins":[0,0,0]}}');
INSERT INTO "states" VALUES('741909bd515b9b65af41',62,0,1.7981654984126536846e+09,'{"game":"phase10","status":"over","seats":["human","hard"],"names":["You","Otter"],"to_move":null,"winners":[1],"headline":"1 hand","counted":true,"outcome":{"phases":[{"1":[1,1,12]},{"1":[1,1,8]}],"hands":1,"wins":[0,1]}}');
INSERT INTO "states" VALUES('cdbca0e6ae925af07986',0,1,1.79816549873429250717e+09,'{"game":"eureka","status":"lobby","seats":["human","human"],"names":["Player 1","Player 2"],"to_move":0,"winners":[],"headline":"Waiting for players","counted":true,"outcome":{"wins":[0,0],"banks":[55,55],"wins_before_aloud":null,"own_list":false,"daily":null}}');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	code TEXT, 
	setup TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('741909bd515b9b65af41',NULL,'{"format":1,"game":"phase10","options":{"players":2,"phases":1},"seed":"e404a7696eec730508b7a0e37e4167d1","seats":["human","hard"],"names":["You","Otter"],"hints":true,"counted":true,"lobby":false}');
INSERT INTO "tables" VALUES('314c70a2121c25dda7cf','HGK4GR','{"format":1,"game":"phase10","options":{"players":3,"phases":1},"seed":"58abf5c9088c850b8a97cced61a9081c","seats":["human","human","easy"],"names":["Player 1","Player 2","Otter"],"hints":false,"counted":true,"lobby":true}');
INSERT INTO "tables" VALUES('11a7dc19b2096a8a1373',NULL,'{"format":1,"game":"eureka","options":{"players":1,"guessing":"both","categories":true,"edition":1,"entries":[{"text":"necessary","category":null},{"text":"caf\u00e9","category":"Places"}]},"seed":"cb343172423b3115452ce86325d759a0","seats":["human"],"names":["You"],"hints":true,"counted":true,"lobby":false}');
INSERT INTO "tables" VALUES('cdbca0e6ae925af07986','4GFTMC','{"format":1,"game":"eureka","options":{"players":2,"guessing":"typed","categories":true,"edition":1},"seed":"3c059840183125b8d4217c0100d6bff5","seats":["human","human"],"names":["Player 1","Player 2"],"hints":false,"counted":true,"lobby":true}');
CREATE TABLE word_lists (
	owner TEXT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	entries TEXT NOT NULL, 
	PRIMARY KEY (owner, id)
);
INSERT INTO "word_lists" VALUES('98d4c047bb89da0eb582fe744adc6d9c851ae8bf2d844a0316aafa9020b95d38','d3340126aeec7333ea6d','Spelling',2,'[{"text":"necessary","category":null},{"text":"caf\u00e9","category":"Places"}]');
CREATE INDEX lobbies ON states (table_id) WHERE lobby = 1;
CREATE INDEX ix_seat_keys_hash ON seat_keys (hash);
COMMIT;
