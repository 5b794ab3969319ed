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
INSERT INTO "actions" VALUES('7hlebbsisfywlywx',0,0,'d2-c3');
INSERT INTO "actions" VALUES('7hlebbsisfywlywx',1,0,'c3-d4');
INSERT INTO "actions" VALUES('7hlebbsisfywlywx',2,1,'d6-c5');
INSERT INTO "actions" VALUES('7hlebbsisfywlywx',3,1,'c5-d4');
INSERT INTO "actions" VALUES('7hlebbsisfywlywx',4,0,'bid 2');
INSERT INTO "actions" VALUES('a5zpfhjuc6qbwvi3',0,-1,'first 0');
INSERT INTO "actions" VALUES('a5zpfhjuc6qbwvi3',1,0,'serve poisoned 1');
INSERT INTO "actions" VALUES('a5zpfhjuc6qbwvi3',2,1,'drink');
INSERT INTO "actions" VALUES('a5zpfhjuc6qbwvi3',3,1,'serve poisoned 0');
INSERT INTO "actions" VALUES('a5zpfhjuc6qbwvi3',4,0,'peek');
INSERT INTO "actions" VALUES('a5zpfhjuc6qbwvi3',5,0,'pass 1');
INSERT INTO "actions" VALUES('a5zpfhjuc6qbwvi3',6,1,'drink');
INSERT INTO "actions" VALUES('bh5dy5uutip22qxf',0,-1,'first 0');
INSERT INTO "actions" VALUES('tedu3z6cryee43sy',0,0,'a1-b2');
INSERT INTO "actions" VALUES('wccgogcba5lscsas',0,0,'a1-b2');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',0,-1,'first 0');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',1,-1,'stack black 1');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',2,-1,'stack black 5');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',3,-1,'stack black 8');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',4,-1,'stack black 7');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',5,-1,'stack black 10');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',6,-1,'stack black 11');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',7,-1,'stack black 9');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',8,-1,'stack black 2');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',9,-1,'stack black 3');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',10,-1,'stack black 6');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',11,-1,'stack black 4');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',12,-1,'stack white 10');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',13,-1,'stack white 6');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',14,-1,'stack white 9');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',15,-1,'stack white 8');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',16,-1,'stack white 4');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',17,-1,'stack white 7');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',18,-1,'stack white 5');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',19,-1,'stack white 2');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',20,-1,'stack white 3');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',21,-1,'stack white 11');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',22,-1,'stack white 1');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',23,-1,'stack red 7');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',24,-1,'stack red 5');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',25,-1,'stack red 3');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',26,-1,'stack red 6');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',27,-1,'stack red 8');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',28,-1,'stack red 11');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',29,-1,'stack red 2');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',30,-1,'stack red 9');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',31,-1,'stack red 1');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',32,-1,'stack red 4');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',33,-1,'stack red 10');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',34,-1,'stack blue 8');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',35,-1,'stack blue 2');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',36,-1,'stack blue 5');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',37,-1,'stack blue 1');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',38,-1,'stack blue 3');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',39,-1,'stack blue 11');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',40,-1,'stack blue 10');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',41,-1,'stack blue 7');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',42,-1,'stack blue 9');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',43,-1,'stack blue 4');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',44,-1,'stack blue 6');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',45,-1,'stack green 3');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',46,-1,'stack green 5');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',47,-1,'stack green 6');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',48,-1,'stack green 10');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',49,-1,'stack green 1');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',50,-1,'stack green 11');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',51,-1,'stack green 4');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',52,-1,'stack green 7');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',53,-1,'stack green 8');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',54,-1,'stack green 2');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',55,-1,'stack green 9');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',56,-1,'stack yellow 7');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',57,-1,'stack yellow 11');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',58,-1,'stack yellow 1');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',59,-1,'stack yellow 6');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',60,-1,'stack yellow 8');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',61,-1,'stack yellow 2');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',62,-1,'stack yellow 4');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',63,-1,'stack yellow 5');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',64,-1,'stack yellow 9');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',65,-1,'stack yellow 10');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',66,-1,'stack yellow 3');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',67,0,'draw yellow');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',68,1,'draw yellow');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',69,2,'draw yellow');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',70,0,'draw green');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',71,1,'draw green');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',72,2,'draw green');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',73,0,'draw blue');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',74,1,'draw blue');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',75,2,'draw blue');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',76,0,'draw red');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',77,1,'draw red');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',78,2,'draw red');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',79,0,'play yellow 7');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',80,0,'stake 50000');
INSERT INTO "actions" VALUES('xtvcktnwu6wptrzu',81,1,'play green 5');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE nodes (
	id TEXT NOT NULL,
	seen_at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('99469883',1.79823185506590580936e+09);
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
	setup TEXT NOT NULL, stamp BIGINT DEFAULT '0' NOT NULL, checksum BIGINT DEFAULT '0' NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('bka2ikifbuy23wre','DWWBJF',2,'waiting',0,1.79823183930758929253e+09,1.79823183933569312096e+09,0.0,NULL,'{"game":"wine","rules":1,"options":{"players":3,"poison_limit":2,"safe_limit":2},"code":"DWWBJF","host":"29f6d5a1e68f560690327c4328b2c1f002ceaf56f3048fffd648de52daab9250","seats":[{"name":"Niccol\u00f2","key":"cfdda43de0a564b19fb9335239e54a198902f70c727162e4a4703b74e69348aa","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]},{"name":"","key":null,"level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]},{"name":"Bot Gino","key":null,"level":"level3","away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]}],"settings":{"theme":"family","clock":null,"hints":true,"chat":true,"first":null,"pace":0,"shared":false,"locked":false},"started":false,"chat":[],"notices":[],"earlier_games":0,"next":null,"receipts":[],"deputy":null,"host_watches":true,"host_nodes":[],"host_away_since":null,"started_by":null,"lobby_notices":0,"paused":null,"ended":null,"former":[],"substitutions":[],"leavers":[],"removed":[],"tournament":null,"prompt_digests":false,"practice":null,"series":[]}',4053051470961405850,0);
INSERT INTO "tables" VALUES('7hlebbsisfywlywx','BHVQMC',10,'playing',5,1.7982318393715195655e+09,1.79823183982062292096e+09,1.79823183962317371367e+09,NULL,'{"game":"sumo","rules":1,"options":{"board":"o o o o\n . o .\n. . . .\n . + .\n. . . .\n . x .\nx x x x","max_stones":7,"second_player_stones":1,"turn_limit":200,"coins_to_win":2,"knockouts_to_win":4},"code":"BHVQMC","host":"ddcbc5e52c1804519083f500295f90f2bf99dbfec2abd8cacf3cd7570513f594","seats":[{"name":"Ada","key":"ddcbc5e52c1804519083f500295f90f2bf99dbfec2abd8cacf3cd7570513f594","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]},{"name":"Bo","key":"d597da3e947e42628fe442fa9e72474cc4cf6c87fde50dace5dcd2e712698eaa","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":0,"pace":0,"shared":false,"locked":false},"started":true,"chat":[{"id":1,"seat":1,"name":"Bo","text":"Auf geht\u2019s","taunt":null}],"notices":[],"earlier_games":0,"next":null,"receipts":["372b5b2c72f0bafe","eaab857410284cea"],"deputy":null,"host_watches":false,"host_nodes":[],"host_away_since":null,"started_by":"ddcbc5e52c1804519083f500295f90f2bf99dbfec2abd8cacf3cd7570513f594","lobby_notices":0,"paused":{"seat":0,"name":"Ada","since":1798231839.8205333},"ended":null,"former":[],"substitutions":[],"leavers":[],"removed":[],"tournament":null,"prompt_digests":true,"practice":null,"series":[]}',1989227541411842830,2297993427);
INSERT INTO "tables" VALUES('tedu3z6cryee43sy','XVQVDQ',5,'over',1,1.79823183985697484014e+09,1.79823183999968290325e+09,1.79823183995644950866e+09,NULL,'{"game":"sumo","rules":1,"options":{"board":"o o o o\n . o .\n. . . .\n . + .\n. . . .\n . x .\nx x x x","max_stones":7,"second_player_stones":1,"turn_limit":200,"coins_to_win":2,"knockouts_to_win":4},"code":"XVQVDQ","host":"62e3952eeb37bd9b30a379d207ffdac418856cef3655f6265fb8192583815f80","seats":[{"name":"Ada","key":"62e3952eeb37bd9b30a379d207ffdac418856cef3655f6265fb8192583815f80","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]},{"name":"Bo","key":"83b23a9534a98a13d4e131ae6035999b4b6a64cbe4f616662428eebdc480d184","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":true,"program":false,"nodes":[]}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":0,"pace":0,"shared":false,"locked":false},"started":true,"chat":[],"notices":[{"id":1,"kind":"resigned","seat":1,"name":"Bo","event_count":1}],"earlier_games":0,"next":null,"receipts":["6db6f511c8cf27c4"],"deputy":null,"host_watches":false,"host_nodes":[],"host_away_since":null,"started_by":"62e3952eeb37bd9b30a379d207ffdac418856cef3655f6265fb8192583815f80","lobby_notices":0,"paused":null,"ended":{"reason":"resigned","seat":1},"former":[],"substitutions":[],"leavers":[],"removed":[],"tournament":null,"prompt_digests":true,"practice":null,"series":[]}',3766803609430936437,1679109507);
INSERT INTO "tables" VALUES('a5zpfhjuc6qbwvi3','WNKDDP',9,'over',7,1.79823184002433896066e+09,1.79823184274619436262e+09,1.79823184267973852157e+09,NULL,'{"game":"wine","rules":1,"options":{"players":2,"poison_limit":2,"safe_limit":2},"code":"WNKDDP","host":"c7ae267f684083c13014d408386014ec85301c7846c324d903d46900d7def56a","seats":[{"name":"Ada","key":"c7ae267f684083c13014d408386014ec85301c7846c324d903d46900d7def56a","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]},{"name":"Bot Gino","key":null,"level":"level8","away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":0,"pace":0.0,"shared":false,"locked":false},"started":true,"chat":[],"notices":[],"earlier_games":0,"next":"bh5dy5uutip22qxf","receipts":[],"deputy":null,"host_watches":false,"host_nodes":[],"host_away_since":null,"started_by":"c7ae267f684083c13014d408386014ec85301c7846c324d903d46900d7def56a","lobby_notices":0,"paused":null,"ended":null,"former":[],"substitutions":[],"leavers":[],"removed":[],"tournament":null,"prompt_digests":true,"practice":null,"series":[]}',2813862365300342973,3416336502);
INSERT INTO "tables" VALUES('bh5dy5uutip22qxf','WNKDDP',1,'playing',1,1.79823184274619436262e+09,1.79823184274619436262e+09,1.79823184274581217767e+09,NULL,'{"game":"wine","rules":1,"options":{"players":2,"poison_limit":2,"safe_limit":2},"code":"WNKDDP","host":"c7ae267f684083c13014d408386014ec85301c7846c324d903d46900d7def56a","seats":[{"name":"Ada","key":"c7ae267f684083c13014d408386014ec85301c7846c324d903d46900d7def56a","level":null,"away":false,"left":false,"stand_in":null,"score":1.0,"label":"","resigned":false,"program":false,"nodes":[]},{"name":"Bot Gino","key":null,"level":"level8","away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":null,"pace":0.0,"shared":false,"locked":false},"started":true,"chat":[],"notices":[],"earlier_games":1,"next":null,"receipts":[],"deputy":null,"host_watches":false,"host_nodes":[],"host_away_since":null,"started_by":null,"lobby_notices":0,"paused":null,"ended":null,"former":[],"substitutions":[],"leavers":[],"removed":[],"tournament":null,"prompt_digests":true,"practice":null,"series":[{"id":"a5zpfhjuc6qbwvi3","occupants":["c7ae267f6840","Bot Gino"],"levels":["level8"],"share":1.0,"unaided":true}]}',4454490246449491503,821960832);
INSERT INTO "tables" VALUES('wccgogcba5lscsas','WJGJLB',1,'playing',1,1.79823184507109618186e+09,1.79823184507109618186e+09,1.79823184507059645647e+09,NULL,'{"game":"sumo","rules":1,"options":{"board":"o o o o\n . o .\n. . . .\n . + .\n. . . .\n . x .\nx x x x","max_stones":7,"second_player_stones":1,"turn_limit":200,"coins_to_win":2,"knockouts_to_win":4},"code":"WJGJLB","host":"8762e6a7a0bcd7365ef88bab4a82c871361976950c5b4861c1170cc3705f5913","seats":[{"name":"Ada","key":"8762e6a7a0bcd7365ef88bab4a82c871361976950c5b4861c1170cc3705f5913","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]},{"name":"Bot Gino","key":null,"level":"level2","away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":null,"pace":0.0,"shared":false,"locked":false},"started":true,"chat":[],"notices":[],"earlier_games":0,"next":null,"receipts":[],"deputy":null,"host_watches":false,"host_nodes":[],"host_away_since":null,"started_by":"8762e6a7a0bcd7365ef88bab4a82c871361976950c5b4861c1170cc3705f5913","lobby_notices":0,"paused":null,"ended":null,"former":[],"substitutions":[],"leavers":[],"removed":[],"tournament":null,"prompt_digests":true,"practice":{"step":1,"event_count":1,"seat":0,"fresh":false,"tried":null},"series":[]}',1465370380723198883,1679109507);
INSERT INTO "tables" VALUES('xtvcktnwu6wptrzu','SLFHQV',19,'playing',82,1.79823184509123086931e+09,1798231846.517,1.79823184651690316194e+09,NULL,'{"game":"sicilianos","rules":1,"options":{"players":3,"hand_limit":10,"turn_limit":1000,"notes":[5000,10000,20000,40000,50000],"turncoats":{"black":"white","white":"red","red":"blue","blue":"green","green":"yellow","yellow":"black"},"bombs":{"black":["red","blue","green"],"white":["blue","green","yellow"],"red":["green","yellow","black"],"blue":["yellow","black","white"],"green":["black","white","red"],"yellow":["white","red","blue"]},"businesses_to_win":3,"variety_bonus":50000,"majority_bonus":100000},"code":"SLFHQV","host":"9d80674b70a5287c4b8a80ba4fd57d94bdf61eaca48caff35bbe7ba82475a5c2","seats":[{"name":"Ada","key":"9d80674b70a5287c4b8a80ba4fd57d94bdf61eaca48caff35bbe7ba82475a5c2","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]},{"name":"Bo","key":"9e9adb4ff4e4cda663beb7c328f30d7b17642ca888a6cb88182fcf327fa06aa4","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]},{"name":"Cy","key":"a82dca980dc1dc11650e66d2370c7e68c8a1b5295a35c2c32a13401cf6558e8a","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":0,"pace":0,"shared":false,"locked":false},"started":true,"chat":[],"notices":[],"earlier_games":0,"next":null,"receipts":[],"deputy":null,"host_watches":false,"host_nodes":[],"host_away_since":null,"started_by":"9d80674b70a5287c4b8a80ba4fd57d94bdf61eaca48caff35bbe7ba82475a5c2","lobby_notices":0,"paused":null,"ended":null,"former":[],"substitutions":[],"leavers":[],"removed":[],"tournament":null,"prompt_digests":true,"practice":null,"series":[]}',2719496528540599870,351698606);
INSERT INTO "tables" VALUES('vxjadgbmw4zizoun','3jbudjitaywu6dl4',1,'playing',0,1.79823184693653655057e+09,1.79823184693653655057e+09,1.79823184693624353409e+09,NULL,'{"game":"sumo","rules":1,"options":{"board":"o o o o\n . o .\n. . . .\n . + .\n. . . .\n . x .\nx x x x","max_stones":7,"second_player_stones":1,"turn_limit":200,"coins_to_win":2,"knockouts_to_win":4},"code":"CZKRGJ","host":"ac4d5cca343cac4891a30907affe9eda04639701a7187e5cbb527cafe1203a1f","seats":[{"name":"Bo","key":"4dbc4acb6f163bd2d352d78175efe6de7ce85f94dffd66c43d1d1bb37383b2b1","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]},{"name":"Di","key":"393f25b0462a34d2f9bc7f612687729a067f6519fc294fdd513dca26823d06bb","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":0,"pace":0.0,"shared":false,"locked":false},"started":true,"chat":[],"notices":[],"earlier_games":0,"next":null,"receipts":[],"deputy":null,"host_watches":true,"host_nodes":[],"host_away_since":null,"started_by":null,"lobby_notices":0,"paused":null,"ended":null,"former":[],"substitutions":[],"leavers":[],"removed":[],"tournament":"3jbudjitaywu6dl4","prompt_digests":true,"practice":null,"series":[]}',4433638097752339325,0);
INSERT INTO "tables" VALUES('rkcqfekhybfmazta','3jbudjitaywu6dl4',2,'over',0,1.798231846936784029e+09,1.79823184703706192969e+09,1.7982318469366357326e+09,NULL,'{"game":"sumo","rules":1,"options":{"board":"o o o o\n . o .\n. . . .\n . + .\n. . . .\n . x .\nx x x x","max_stones":7,"second_player_stones":1,"turn_limit":200,"coins_to_win":2,"knockouts_to_win":4},"code":"CZKRGJ","host":"ac4d5cca343cac4891a30907affe9eda04639701a7187e5cbb527cafe1203a1f","seats":[{"name":"Ed","key":"dff20e8e54caea1f6b2e00c6a1cafdb16b588238036b49d6ba74c648be9bd401","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":false,"program":false,"nodes":[]},{"name":"Ada","key":"6498f5fff6a48bb296602b4f6ac746edc519cdb906dba521a4a7335bec1f1a4c","level":null,"away":false,"left":false,"stand_in":null,"score":0.0,"label":"","resigned":true,"program":false,"nodes":[]}],"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":0,"pace":0.0,"shared":false,"locked":false},"started":true,"chat":[],"notices":[{"id":1,"kind":"resigned","seat":1,"name":"Ada","event_count":0}],"earlier_games":0,"next":null,"receipts":["f0c820fd95a502a7"],"deputy":null,"host_watches":true,"host_nodes":[],"host_away_since":null,"started_by":null,"lobby_notices":0,"paused":null,"ended":{"reason":"resigned","seat":1},"former":[],"substitutions":[],"leavers":[],"removed":[],"tournament":"3jbudjitaywu6dl4","prompt_digests":true,"practice":null,"series":[]}',1487123027703377533,0);
CREATE TABLE tournaments (
	id TEXT NOT NULL,
	code TEXT NOT NULL,
	stamp BIGINT NOT NULL,
	started BOOLEAN NOT NULL,
	changed_at DOUBLE NOT NULL,
	state TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('3jbudjitaywu6dl4','CZKRGJ',1721289306857511998,1,1.79823184689474225043e+09,'{"id":"3jbudjitaywu6dl4","code":"CZKRGJ","name":"Class 7","game":"sumo","options":{},"settings":{"theme":"classic","clock":null,"hints":true,"chat":true,"first":null,"pace":0.0,"shared":false,"locked":false},"table_size":2,"planned_rounds":2,"organiser":"ac4d5cca343cac4891a30907affe9eda04639701a7187e5cbb527cafe1203a1f","minutes":null,"players":[{"id":1,"name":"Ada","key":"6498f5fff6a48bb296602b4f6ac746edc519cdb906dba521a4a7335bec1f1a4c","out":null},{"id":2,"name":"Bo","key":"4dbc4acb6f163bd2d352d78175efe6de7ce85f94dffd66c43d1d1bb37383b2b1","out":null},{"id":3,"name":"Cy","key":"9d2230cc37a9c8336a0dd5a78fcfbb05ca0125d688e1bd9f742a76044402037e","out":null},{"id":4,"name":"Di","key":"393f25b0462a34d2f9bc7f612687729a067f6519fc294fdd513dca26823d06bb","out":null},{"id":5,"name":"Ed","key":"dff20e8e54caea1f6b2e00c6a1cafdb16b588238036b49d6ba74c648be9bd401","out":null}],"joined":5,"rounds":[{"seatings":[{"table":"vxjadgbmw4zizoun","players":[2,4],"shares":null,"correction":null},{"table":"rkcqfekhybfmazta","players":[5,1],"shares":null,"correction":null}],"byes":[3],"started_at":1798231846.883177,"ended":false}],"paused_at":null}');
CREATE INDEX tables_by_code ON tables (code);
CREATE INDEX tables_by_rescue ON tables (rescue_at) WHERE rescue_at IS NOT NULL;
CREATE INDEX tournaments_by_code ON tournaments (code);
COMMIT;
