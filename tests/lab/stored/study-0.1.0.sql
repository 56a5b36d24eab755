BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('v3.2.0.a');
CREATE TABLE studies (
	study_id INTEGER NOT NULL, 
	study_name VARCHAR(512) NOT NULL, 
	PRIMARY KEY (study_id)
);
INSERT INTO "studies" VALUES(1,'tangent');
CREATE TABLE study_directions (
	study_direction_id INTEGER NOT NULL, 
	direction VARCHAR(8) NOT NULL, 
	study_id INTEGER NOT NULL, 
	objective INTEGER NOT NULL, 
	PRIMARY KEY (study_direction_id), 
	UNIQUE (study_id, objective), 
	FOREIGN KEY(study_id) REFERENCES studies (study_id)
);
INSERT INTO "study_directions" VALUES(1,'MAXIMIZE',1,0);
CREATE TABLE study_system_attributes (
	study_system_attribute_id INTEGER NOT NULL, 
	study_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (study_system_attribute_id), 
	UNIQUE (study_id, "key"), 
	FOREIGN KEY(study_id) REFERENCES studies (study_id)
);
CREATE TABLE study_user_attributes (
	study_user_attribute_id INTEGER NOT NULL, 
	study_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (study_user_attribute_id), 
	UNIQUE (study_id, "key"), 
	FOREIGN KEY(study_id) REFERENCES studies (study_id)
);
INSERT INTO "study_user_attributes" VALUES(1,1,'setup','"blind_jump, block_lateness, boost_worth, catch_room, catch_worth, challenge_lateness, contest_window, cornered_lateness, covered_lateness, daring, desperation, exploration, fear, flick_pressure, flick_worth, flight_cost, guard_gap, guarded_chance, high_ball, keeper_skill, keeper_spread, late_credit, lost_race, low_boost, near_post, next_caution, next_spread, open_chance, open_detour, open_flight_cost, open_haste, pad_detour, race_caution, race_spread, refuel_slack, retreat_margin, reverse_range, second_touch, shadow_gap, shadow_share, support_gap, switch_margin, territory, thrift, time_cost, turn_rate, wait_cost over 1 runs of kickoff_back; 1 games of 60 s against nobody; delay (1, 1), loss 0.0, 120 Hz, skew 0.0; fixed {''rehearsal'': ''False''}"');
CREATE TABLE trial_heartbeats (
	trial_heartbeat_id INTEGER NOT NULL, 
	trial_id INTEGER NOT NULL, 
	heartbeat DATETIME NOT NULL, 
	PRIMARY KEY (trial_heartbeat_id), 
	UNIQUE (trial_id), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
CREATE TABLE trial_intermediate_values (
	trial_intermediate_value_id INTEGER NOT NULL, 
	trial_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	intermediate_value FLOAT, 
	intermediate_value_type VARCHAR(7) NOT NULL, 
	PRIMARY KEY (trial_intermediate_value_id), 
	UNIQUE (trial_id, step), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
CREATE TABLE trial_params (
	param_id INTEGER NOT NULL, 
	trial_id INTEGER, 
	param_name VARCHAR(512), 
	param_value FLOAT, 
	distribution_json TEXT, 
	PRIMARY KEY (param_id), 
	UNIQUE (trial_id, param_name), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_params" VALUES(1,1,'exploration',0.4,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 0.8, "log": false}}');
INSERT INTO "trial_params" VALUES(2,1,'switch_margin',0.005,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.1, "log": false}}');
INSERT INTO "trial_params" VALUES(3,1,'contest_window',0.25,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -0.5, "high": 0.8, "log": false}}');
INSERT INTO "trial_params" VALUES(4,1,'time_cost',0.22,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.4, "log": false}}');
INSERT INTO "trial_params" VALUES(5,1,'open_haste',0.08,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.4, "log": false}}');
INSERT INTO "trial_params" VALUES(6,1,'high_ball',0.42,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.6, "log": false}}');
INSERT INTO "trial_params" VALUES(7,1,'open_detour',0.35,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(8,1,'second_touch',0.48,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(9,1,'flight_cost',0.18,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.3, "log": false}}');
INSERT INTO "trial_params" VALUES(10,1,'open_flight_cost',0.12,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.3, "log": false}}');
INSERT INTO "trial_params" VALUES(11,1,'wait_cost',0.08,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(12,1,'boost_worth',0.25,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.6, "log": false}}');
INSERT INTO "trial_params" VALUES(13,1,'race_caution',0.1,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -0.2, "high": 0.4, "log": false}}');
INSERT INTO "trial_params" VALUES(14,1,'race_spread',0.12,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.03, "high": 0.4, "log": false}}');
INSERT INTO "trial_params" VALUES(15,1,'lost_race',0.25,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.8, "log": false}}');
INSERT INTO "trial_params" VALUES(16,1,'blind_jump',0.8,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(17,1,'late_credit',0.2,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(18,1,'keeper_skill',0.85,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.4, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(19,1,'keeper_spread',0.12,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.03, "high": 0.4, "log": false}}');
INSERT INTO "trial_params" VALUES(20,1,'next_caution',0.2,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -0.3, "high": 0.6, "log": false}}');
INSERT INTO "trial_params" VALUES(21,1,'next_spread',0.25,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.8, "log": false}}');
INSERT INTO "trial_params" VALUES(22,1,'daring',0.2,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.6, "log": false}}');
INSERT INTO "trial_params" VALUES(23,1,'territory',0.1,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(24,1,'guarded_chance',0.45,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.8, "log": false}}');
INSERT INTO "trial_params" VALUES(25,1,'open_chance',0.45,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(26,1,'fear',1.2,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.4, "high": 2.5, "log": false}}');
INSERT INTO "trial_params" VALUES(27,1,'challenge_lateness',0.18,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -0.3, "high": 0.8, "log": false}}');
INSERT INTO "trial_params" VALUES(28,1,'block_lateness',0.25,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(29,1,'cornered_lateness',0.9,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(30,1,'covered_lateness',0.6,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 1.5, "log": false}}');
INSERT INTO "trial_params" VALUES(31,1,'turn_rate',1.5,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.3, "high": 5.0, "log": false}}');
INSERT INTO "trial_params" VALUES(32,1,'near_post',-0.5,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -1.0, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(33,1,'desperation',0.8,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(34,1,'retreat_margin',0.3,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -1.0, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(35,1,'reverse_range',2500.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 6000.0, "log": false}}');
INSERT INTO "trial_params" VALUES(36,1,'shadow_share',0.45,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(37,1,'shadow_gap',2000.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 600.0, "high": 6000.0, "log": false}}');
INSERT INTO "trial_params" VALUES(38,1,'catch_room',0.7,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.2, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(39,1,'catch_worth',0.42,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -0.5, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(40,1,'flick_worth',0.5,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(41,1,'flick_pressure',0.55,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 1.2, "log": false}}');
INSERT INTO "trial_params" VALUES(42,1,'support_gap',2200.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1000.0, "high": 4000.0, "log": false}}');
INSERT INTO "trial_params" VALUES(43,1,'guard_gap',3000.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1500.0, "high": 6000.0, "log": false}}');
INSERT INTO "trial_params" VALUES(44,1,'low_boost',55.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 90.0, "log": false}}');
INSERT INTO "trial_params" VALUES(45,1,'refuel_slack',-0.2,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -1.5, "high": 1.5, "log": false}}');
INSERT INTO "trial_params" VALUES(46,1,'pad_detour',220.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 800.0, "log": false}}');
INSERT INTO "trial_params" VALUES(47,1,'thrift',3.0,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 8.0, "log": false}}');
INSERT INTO "trial_params" VALUES(48,2,'exploration',3.08079452027262168379e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 0.8, "log": false}}');
INSERT INTO "trial_params" VALUES(49,2,'switch_margin',0.0364568655919324,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.1, "log": false}}');
INSERT INTO "trial_params" VALUES(50,2,'contest_window',4.64284343561394363675e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -0.5, "high": 0.8, "log": false}}');
INSERT INTO "trial_params" VALUES(51,2,'time_cost',2.70324124316375889732e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.4, "log": false}}');
INSERT INTO "trial_params" VALUES(52,2,'open_haste',3.6613700756449474305e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.4, "log": false}}');
INSERT INTO "trial_params" VALUES(53,2,'high_ball',2.35607228772535454153e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.6, "log": false}}');
INSERT INTO "trial_params" VALUES(54,2,'open_detour',3.79235371464884396531e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(55,2,'second_touch',8.186125575971053836e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(56,2,'flight_cost',5.14585177874993249247e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.3, "log": false}}');
INSERT INTO "trial_params" VALUES(57,2,'open_flight_cost',2.40133742691536644642e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.3, "log": false}}');
INSERT INTO "trial_params" VALUES(58,2,'wait_cost',1.5395536843342563782e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(59,2,'boost_worth',5.08326668009528748193e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.6, "log": false}}');
INSERT INTO "trial_params" VALUES(60,2,'race_caution',1.90694595689265389282e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -0.2, "high": 0.4, "log": false}}');
INSERT INTO "trial_params" VALUES(61,2,'race_spread',6.45312655150563629913e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.03, "high": 0.4, "log": false}}');
INSERT INTO "trial_params" VALUES(62,2,'lost_race',7.69328898575225350598e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.8, "log": false}}');
INSERT INTO "trial_params" VALUES(63,2,'blind_jump',4.86687406088717189334e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(64,2,'late_credit',8.45429997635129937272e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(65,2,'keeper_skill',5.54288274193975416537e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.4, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(66,2,'keeper_spread',3.85352053379728443083e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.03, "high": 0.4, "log": false}}');
INSERT INTO "trial_params" VALUES(67,2,'next_caution',2.6032585833011095966e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -0.3, "high": 0.6, "log": false}}');
INSERT INTO "trial_params" VALUES(68,2,'next_spread',4.69090125453372253084e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.8, "log": false}}');
INSERT INTO "trial_params" VALUES(69,2,'daring',5.27286210821895848233e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.6, "log": false}}');
INSERT INTO "trial_params" VALUES(70,2,'territory',1.74654346791942305384e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 0.2, "log": false}}');
INSERT INTO "trial_params" VALUES(71,2,'guarded_chance',5.2299250937838159814e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.05, "high": 0.8, "log": false}}');
INSERT INTO "trial_params" VALUES(72,2,'open_chance',5.37364404767504799665e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(73,2,'fear',1.56398811036856866252e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.4, "high": 2.5, "log": false}}');
INSERT INTO "trial_params" VALUES(74,2,'challenge_lateness',4.42436792229952857713e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -0.3, "high": 0.8, "log": false}}');
INSERT INTO "trial_params" VALUES(75,2,'block_lateness',1.00475405982303866992e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(76,2,'cornered_lateness',8.76431035627194710003e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(77,2,'covered_lateness',1.26576759837062713387e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 1.5, "log": false}}');
INSERT INTO "trial_params" VALUES(78,2,'turn_rate',3.83874959171999341478e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.3, "high": 5.0, "log": false}}');
INSERT INTO "trial_params" VALUES(79,2,'near_post',6.45397786063151901459e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -1.0, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(80,2,'desperation',1.55826168220065741643e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 3.0, "log": false}}');
INSERT INTO "trial_params" VALUES(81,2,'retreat_margin',-4.41340996740965940681e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -1.0, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(82,2,'reverse_range',2.40091844759912146401e+03,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 6000.0, "log": false}}');
INSERT INTO "trial_params" VALUES(83,2,'shadow_share',7.00397742338244921889e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(84,2,'shadow_gap',1.50763520010924366943e+03,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 600.0, "high": 6000.0, "log": false}}');
INSERT INTO "trial_params" VALUES(85,2,'catch_room',1.27377181029771313625e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.2, "high": 2.0, "log": false}}');
INSERT INTO "trial_params" VALUES(86,2,'catch_worth',7.6781863519372439697e-02,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -0.5, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(87,2,'flick_worth',1.48123639020745767603e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 1.0, "log": false}}');
INSERT INTO "trial_params" VALUES(88,2,'flick_pressure',1.10596309690678529236e+00,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.1, "high": 1.2, "log": false}}');
INSERT INTO "trial_params" VALUES(89,2,'support_gap',2.66340473789389125159e+03,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1000.0, "high": 4000.0, "log": false}}');
INSERT INTO "trial_params" VALUES(90,2,'guard_gap',1.57158753430057231526e+03,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 1500.0, "high": 6000.0, "log": false}}');
INSERT INTO "trial_params" VALUES(91,2,'low_boost',4.68954664824160118997e+01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 90.0, "log": false}}');
INSERT INTO "trial_params" VALUES(92,2,'refuel_slack',-9.07835918352444926072e-01,'{"name": "FloatDistribution", "attributes": {"step": null, "low": -1.5, "high": 1.5, "log": false}}');
INSERT INTO "trial_params" VALUES(93,2,'pad_detour',597.06219955988,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 800.0, "log": false}}');
INSERT INTO "trial_params" VALUES(94,2,'thrift',5.90201268685274,'{"name": "FloatDistribution", "attributes": {"step": null, "low": 0.0, "high": 8.0, "log": false}}');
CREATE TABLE trial_system_attributes (
	trial_system_attribute_id INTEGER NOT NULL, 
	trial_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (trial_system_attribute_id), 
	UNIQUE (trial_id, "key"), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_system_attributes" VALUES(1,1,'fixed_params','{"exploration": 0.4, "switch_margin": 0.005, "contest_window": 0.25, "time_cost": 0.22, "open_haste": 0.08, "high_ball": 0.42, "open_detour": 0.35, "second_touch": 0.48, "flight_cost": 0.18, "open_flight_cost": 0.12, "wait_cost": 0.08, "boost_worth": 0.25, "race_caution": 0.1, "race_spread": 0.12, "lost_race": 0.25, "blind_jump": 0.8, "late_credit": 0.2, "keeper_skill": 0.85, "keeper_spread": 0.12, "next_caution": 0.2, "next_spread": 0.25, "daring": 0.2, "territory": 0.1, "guarded_chance": 0.45, "open_chance": 0.45, "fear": 1.2, "challenge_lateness": 0.18, "block_lateness": 0.25, "cornered_lateness": 0.9, "covered_lateness": 0.6, "turn_rate": 1.5, "near_post": -0.5, "desperation": 0.8, "retreat_margin": 0.3, "reverse_range": 2500.0, "shadow_share": 0.45, "shadow_gap": 2000.0, "catch_room": 0.7, "catch_worth": 0.42, "flick_worth": 0.5, "flick_pressure": 0.55, "support_gap": 2200.0, "guard_gap": 3000.0, "low_boost": 55.0, "refuel_slack": -0.2, "pad_detour": 220.0, "thrift": 3.0}');
CREATE TABLE trial_user_attributes (
	trial_user_attribute_id INTEGER NOT NULL, 
	trial_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (trial_user_attribute_id), 
	UNIQUE (trial_id, "key"), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
CREATE TABLE trial_values (
	trial_value_id INTEGER NOT NULL, 
	trial_id INTEGER NOT NULL, 
	objective INTEGER NOT NULL, 
	value FLOAT, 
	value_type VARCHAR(7) NOT NULL, 
	PRIMARY KEY (trial_value_id), 
	UNIQUE (trial_id, objective), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_values" VALUES(1,1,0,1.0,'FINITE');
INSERT INTO "trial_values" VALUES(2,2,0,1.0,'FINITE');
CREATE TABLE trials (
	trial_id INTEGER NOT NULL, 
	number INTEGER, 
	study_id INTEGER, 
	state VARCHAR(8) NOT NULL, 
	datetime_start DATETIME, 
	datetime_complete DATETIME, 
	PRIMARY KEY (trial_id), 
	FOREIGN KEY(study_id) REFERENCES studies (study_id)
);
INSERT INTO "trials" VALUES(1,0,1,'COMPLETE','2026-12-31 16:08:51.154639','2026-12-31 16:08:53.379534');
INSERT INTO "trials" VALUES(2,1,1,'COMPLETE','2026-12-31 16:08:53.434598','2026-12-31 16:08:54.813600');
CREATE TABLE version_info (
	version_info_id INTEGER NOT NULL, 
	schema_version INTEGER, 
	library_version VARCHAR(256), 
	PRIMARY KEY (version_info_id), 
	CHECK (version_info_id=1)
);
INSERT INTO "version_info" VALUES(1,12,'4.9.0');
CREATE UNIQUE INDEX ix_studies_study_name ON studies (study_name);
CREATE INDEX ix_trials_study_id ON trials (study_id);
COMMIT;
