BEGIN TRANSACTION;
CREATE TABLE actions (
	table_id TEXT NOT NULL,
	step INTEGER NOT NULL,
	seat INTEGER NOT NULL,
	action TEXT NOT NULL,
	PRIMARY KEY (table_id, step),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',0,-1,'first 0');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',1,-1,'stack black 7');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',2,-1,'stack black 5');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',3,-1,'stack black 4');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',4,-1,'stack black 6');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',5,-1,'stack black 1');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',6,-1,'stack black 8');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',7,-1,'stack black 3');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',8,-1,'stack black 9');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',9,-1,'stack black 10');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',10,-1,'stack black 2');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',11,-1,'stack black 11');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',12,-1,'stack white 8');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',13,-1,'stack white 5');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',14,-1,'stack white 2');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',15,-1,'stack white 11');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',16,-1,'stack white 6');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',17,-1,'stack white 7');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',18,-1,'stack white 4');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',19,-1,'stack white 3');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',20,-1,'stack white 10');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',21,-1,'stack white 9');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',22,-1,'stack white 1');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',23,-1,'stack red 2');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',24,-1,'stack red 5');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',25,-1,'stack red 4');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',26,-1,'stack red 8');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',27,-1,'stack red 3');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',28,-1,'stack red 7');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',29,-1,'stack red 6');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',30,-1,'stack red 10');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',31,-1,'stack red 1');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',32,-1,'stack red 9');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',33,-1,'stack red 11');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',34,-1,'stack blue 3');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',35,-1,'stack blue 5');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',36,-1,'stack blue 9');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',37,-1,'stack blue 8');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',38,-1,'stack blue 7');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',39,-1,'stack blue 6');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',40,-1,'stack blue 4');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',41,-1,'stack blue 2');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',42,-1,'stack blue 1');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',43,-1,'stack blue 10');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',44,-1,'stack blue 11');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',45,-1,'stack green 2');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',46,-1,'stack green 10');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',47,-1,'stack green 11');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',48,-1,'stack green 1');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',49,-1,'stack green 5');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',50,-1,'stack green 7');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',51,-1,'stack green 6');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',52,-1,'stack green 4');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',53,-1,'stack green 8');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',54,-1,'stack green 9');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',55,-1,'stack green 3');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',56,-1,'stack yellow 4');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',57,-1,'stack yellow 3');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',58,-1,'stack yellow 11');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',59,-1,'stack yellow 8');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',60,-1,'stack yellow 10');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',61,-1,'stack yellow 6');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',62,-1,'stack yellow 1');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',63,-1,'stack yellow 7');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',64,-1,'stack yellow 2');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',65,-1,'stack yellow 5');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',66,-1,'stack yellow 9');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',67,0,'draw white');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',68,1,'draw green');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',69,2,'draw green');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',70,3,'draw white');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',71,0,'draw blue');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',72,1,'draw yellow');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',73,2,'draw blue');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',74,3,'draw yellow');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',75,0,'draw black');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',76,1,'draw black');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',77,2,'draw yellow');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',78,3,'draw blue');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',79,0,'draw yellow');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',80,1,'draw white');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',81,2,'draw black');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',82,3,'draw green');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',83,0,'play blue 3');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',84,0,'stake 50000');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',85,1,'play yellow 4');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',86,1,'stake 40000');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',87,2,'play black 4');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',88,2,'stake 10000');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',89,3,'pass');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',90,0,'open laundry');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',91,1,'play black 5');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',92,1,'stake 50000');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',93,2,'play yellow 11');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',94,2,'stake 5000');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',95,3,'pass');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',96,0,'pass');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',97,2,'open laundry');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',98,2,'roll');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',99,-1,'dice one green white');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',100,2,'draw green');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',101,3,'roll');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',102,-1,'dice one green black');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',103,3,'draw green');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',104,0,'play yellow 8');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',105,0,'stake 50000');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',106,1,'play green 2');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',107,1,'stake 40000');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',108,2,'play blue 5');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',109,2,'stake 40000');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',110,3,'play white 5');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',111,3,'stake 10000');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',112,2,'bomb white 5');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',113,0,'open restaurant');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',114,1,'roll');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',115,-1,'dice steal yellow black');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',116,1,'steal black 0');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',117,-1,'stolen black 7');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',118,2,'play green 1');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',119,2,'stake 10000');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',120,3,'play blue 9');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',121,3,'stake 40000');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',122,0,'play white 8');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',123,0,'stake 40000');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',124,1,'play black 7');
INSERT INTO "actions" VALUES('k7g45sdcjpxcnfqu',125,1,'stake 20000');
INSERT INTO "actions" VALUES('myeged26ibgfokkw',0,-1,'first 1');
INSERT INTO "actions" VALUES('prgehjuzvsusxzh3',0,-1,'first 0');
INSERT INTO "actions" VALUES('prgehjuzvsusxzh3',1,0,'serve poisoned 1');
INSERT INTO "actions" VALUES('prgehjuzvsusxzh3',2,1,'peek');
INSERT INTO "actions" VALUES('tdnl375vyqinidz6',0,0,'d2-c3');
INSERT INTO "actions" VALUES('tdnl375vyqinidz6',1,0,'c3-d4');
INSERT INTO "actions" VALUES('tdnl375vyqinidz6',2,1,'d6-c5');
INSERT INTO "actions" VALUES('tdnl375vyqinidz6',3,1,'c5-d4');
INSERT INTO "actions" VALUES('tdnl375vyqinidz6',4,0,'bid 2');
INSERT INTO "actions" VALUES('y4fi2nc2onnrjhwi',0,-1,'first 0');
INSERT INTO "actions" VALUES('y4fi2nc2onnrjhwi',1,0,'serve safe 1');
INSERT INTO "actions" VALUES('y4fi2nc2onnrjhwi',2,1,'drink');
INSERT INTO "actions" VALUES('y4fi2nc2onnrjhwi',3,1,'serve poisoned 0');
INSERT INTO "actions" VALUES('y4fi2nc2onnrjhwi',4,0,'drink');
INSERT INTO "actions" VALUES('y4fi2nc2onnrjhwi',5,0,'serve poisoned 1');
INSERT INTO "actions" VALUES('y4fi2nc2onnrjhwi',6,1,'peek');
INSERT INTO "actions" VALUES('y4fi2nc2onnrjhwi',7,1,'pass 0');
INSERT INTO "actions" VALUES('y4fi2nc2onnrjhwi',8,0,'drink');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE tables (
	id TEXT NOT NULL,
	code TEXT NOT NULL,
	version INTEGER NOT NULL,
	status TEXT NOT NULL,
	steps INTEGER NOT NULL,
	created_at DOUBLE NOT NULL,
	changed_at DOUBLE NOT NULL,
	asked_at DOUBLE NOT NULL,
	rescue_at DOUBLE,
	setup TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('mbmbnuapcgx244vc','HHWKHC',1,'waiting',0,1798000000.0,1798000000.0,0.0,NULL,'{"game":"sumo","rules":1,"options":{"board":" o o o o\n. . o . .\n . . . .\n. . + . .\n . . . .\n. . x . .\n x x x x","max_stones":7,"second_player_stones":1,"turn_limit":200},"code":"HHWKHC","host":"9869505a18fad61a635a75efb16c31a7fe3b84e87c791de2882cd545df147101","seats":[{"name":"Ada","key":"9869505a18fad61a635a75efb16c31a7fe3b84e87c791de2882cd545df147101","level":null,"away":false,"left":false,"stand_in":null,"score":0.0},{"name":"","key":null,"level":null,"away":false,"left":false,"stand_in":null,"score":0.0}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":null,"pace":0.0,"shared":false},"started":false,"chat":[],"notices":[],"earlier_games":0,"next":null}');
INSERT INTO "tables" VALUES('prgehjuzvsusxzh3','CRPMST',1,'playing',3,1798000000.0,1798000000.0,1798000000.0,1798000063.0,'{"game":"wine","rules":1,"options":{"players":3,"poison_limit":2,"safe_limit":2},"code":"CRPMST","host":"9869505a18fad61a635a75efb16c31a7fe3b84e87c791de2882cd545df147101","seats":[{"name":"Ada","key":"9869505a18fad61a635a75efb16c31a7fe3b84e87c791de2882cd545df147101","level":null,"away":false,"left":false,"stand_in":null,"score":0.0},{"name":"Niccolò","key":"bf7c36c9ca9ccb3859918c0e3c2abbacd6e9faaf6ad361b2bf590f82c5d22a4b","level":null,"away":false,"left":false,"stand_in":null,"score":0.0},{"name":"Cy","key":"f19c33962f629c9849d5e02464b6f45f9d31dc2c06e5ca50760b0773cbe46e4c","level":null,"away":true,"left":true,"stand_in":"easy","score":0.0}],"settings":{"theme":"family","clock":60,"hints":true,"chat":true,"first":0,"pace":0.0,"shared":false},"started":true,"chat":[{"id":1,"seat":1,"name":"Niccolò","text":"Fidati di me 😇","taunt":null}],"notices":[{"id":1,"kind":"left","seat":2,"name":"Cy","event_count":3}],"earlier_games":0,"next":null}');
INSERT INTO "tables" VALUES('tdnl375vyqinidz6','VWWQCD',1,'playing',5,1798000000.0,1798000000.0,0.0,NULL,'{"game":"sumo","rules":1,"options":{"board":"o o o o\n . o .\n. . . .\n . + .\n. . . .\n . x .\nx x x x","max_stones":7,"second_player_stones":1,"turn_limit":200},"code":"VWWQCD","host":"9869505a18fad61a635a75efb16c31a7fe3b84e87c791de2882cd545df147101","seats":[{"name":"Ada","key":"9869505a18fad61a635a75efb16c31a7fe3b84e87c791de2882cd545df147101","level":null,"away":false,"left":false,"stand_in":null,"score":0.0},{"name":"Bo","key":"bf7c36c9ca9ccb3859918c0e3c2abbacd6e9faaf6ad361b2bf590f82c5d22a4b","level":null,"away":false,"left":false,"stand_in":null,"score":0.0}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":0,"pace":0.0,"shared":false},"started":true,"chat":[],"notices":[],"earlier_games":0,"next":null}');
INSERT INTO "tables" VALUES('k7g45sdcjpxcnfqu','NLRPQP',1,'playing',126,1798000000.0,1798000000.0,1798000000.0,NULL,'{"game":"sicilianos","rules":1,"options":{"players":4,"hand_limit":10,"turn_limit":14,"notes":[5000,10000,20000,40000,50000],"turncoats":{"black":"white","white":"red","red":"blue","blue":"green","green":"yellow","yellow":"black"},"bombs":{"black":["red","blue","green"],"white":["blue","green","yellow"],"red":["green","yellow","black"],"blue":["yellow","black","white"],"green":["black","white","red"],"yellow":["white","red","blue"]}},"code":"NLRPQP","host":"9869505a18fad61a635a75efb16c31a7fe3b84e87c791de2882cd545df147101","seats":[{"name":"Ada","key":"9869505a18fad61a635a75efb16c31a7fe3b84e87c791de2882cd545df147101","level":null,"away":false,"left":false,"stand_in":null,"score":0.0},{"name":"Bo","key":"bf7c36c9ca9ccb3859918c0e3c2abbacd6e9faaf6ad361b2bf590f82c5d22a4b","level":null,"away":false,"left":false,"stand_in":null,"score":0.0},{"name":"Cy","key":"f19c33962f629c9849d5e02464b6f45f9d31dc2c06e5ca50760b0773cbe46e4c","level":null,"away":false,"left":false,"stand_in":null,"score":0.0},{"name":"Bot Gino","key":null,"level":"medium","away":false,"left":false,"stand_in":null,"score":0.0}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":0,"pace":1,"shared":false},"started":true,"chat":[],"notices":[],"earlier_games":0,"next":null}');
INSERT INTO "tables" VALUES('y4fi2nc2onnrjhwi','WPSTTM',1,'over',9,1798000000.0,1798000000.0,0.0,NULL,'{"game":"wine","rules":1,"options":{"players":2,"poison_limit":2,"safe_limit":2},"code":"WPSTTM","host":"9869505a18fad61a635a75efb16c31a7fe3b84e87c791de2882cd545df147101","seats":[{"name":"Ada","key":"9869505a18fad61a635a75efb16c31a7fe3b84e87c791de2882cd545df147101","level":null,"away":false,"left":false,"stand_in":null,"score":0.0},{"name":"Bo","key":"bf7c36c9ca9ccb3859918c0e3c2abbacd6e9faaf6ad361b2bf590f82c5d22a4b","level":null,"away":false,"left":false,"stand_in":null,"score":0.0}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":0,"pace":0.0,"shared":false},"started":true,"chat":[],"notices":[],"earlier_games":0,"next":"myeged26ibgfokkw"}');
INSERT INTO "tables" VALUES('myeged26ibgfokkw','WPSTTM',1,'playing',1,1798000000.0,1798000000.0,1798000000.0,NULL,'{"game":"wine","rules":1,"options":{"players":2,"poison_limit":2,"safe_limit":2},"code":"WPSTTM","host":"9869505a18fad61a635a75efb16c31a7fe3b84e87c791de2882cd545df147101","seats":[{"name":"Ada","key":"9869505a18fad61a635a75efb16c31a7fe3b84e87c791de2882cd545df147101","level":null,"away":false,"left":false,"stand_in":null,"score":0.0},{"name":"Bo","key":"bf7c36c9ca9ccb3859918c0e3c2abbacd6e9faaf6ad361b2bf590f82c5d22a4b","level":null,"away":false,"left":false,"stand_in":null,"score":1.0}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":null,"pace":0.0,"shared":false},"started":true,"chat":[],"notices":[],"earlier_games":1,"next":null}');
CREATE INDEX tables_by_code ON tables (code);
CREATE INDEX tables_by_rescue ON tables (rescue_at) WHERE rescue_at IS NOT NULL;
COMMIT;
