-- The present format, for reading. The program builds it from the migrations in schema.c, and a
-- test holds the two equal. Each column's meaning is beside the struct that holds it.

-- The bot itself, and the updates that it has seen.

CREATE TABLE daemon (
  id INTEGER PRIMARY KEY CHECK (id = 1), owner INT NOT NULL, alive_at INT NOT NULL,
  panels INT NOT NULL, panels_tried_at INT NOT NULL, panels_counted_at INT NOT NULL DEFAULT 0,
  profile_digest INT NOT NULL DEFAULT 0, username TEXT NOT NULL DEFAULT '',
  host_user INT NOT NULL DEFAULT 0, backup_to INT NOT NULL DEFAULT 0,
  backup_due_at INT NOT NULL DEFAULT 0, must_list_chats INT NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE receipts (
  slot INTEGER PRIMARY KEY, update_id INT NOT NULL, seen_at INT NOT NULL, answer TEXT NOT NULL,
  popup INT NOT NULL
) STRICT;

CREATE TABLE held_updates (
  id INTEGER PRIMARY KEY, json TEXT NOT NULL
) STRICT;

-- Chats and people, and who is let in.

CREATE TABLE chats (
  id INTEGER PRIMARY KEY AUTOINCREMENT, telegram_id INT NOT NULL UNIQUE, former_id INT NOT NULL,
  is_private INT NOT NULL, title TEXT NOT NULL, greeted INT NOT NULL, language TEXT NOT NULL,
  rules TEXT NOT NULL, level INT NOT NULL, pictures INT NOT NULL, zone TEXT NOT NULL,
  quiet_from INT NOT NULL, quiet_until INT NOT NULL, reminder_minutes INT NOT NULL,
  patience_minutes INT NOT NULL, turned_away_at INT NOT NULL, budget_at INT NOT NULL,
  hold_until INT NOT NULL, traffic_at INT NOT NULL DEFAULT 0, replies_at INT NOT NULL DEFAULT 0,
  is_muted INT NOT NULL DEFAULT 0, is_erased INT NOT NULL DEFAULT 0,
  numbers_messages INT NOT NULL DEFAULT 0, pins INT NOT NULL DEFAULT 1,
  pin_refused_at INT NOT NULL DEFAULT 0, quiet_offered INT NOT NULL DEFAULT 0,
  hides_ladder INT NOT NULL DEFAULT 0, zone_asked INT NOT NULL DEFAULT 0,
  access INT NOT NULL DEFAULT 0, brought_by INT NOT NULL DEFAULT 0,
  asked_at INT NOT NULL DEFAULT 0, hides_year INT NOT NULL DEFAULT 0,
  year_told INT NOT NULL DEFAULT 0, posts_puzzle INT NOT NULL DEFAULT 0,
  puzzle_topic INT NOT NULL DEFAULT 0, puzzle_posted INT NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX chats_asked_about ON chats (asked_at) WHERE asked_at <> 0;
CREATE INDEX chats_brought ON chats (brought_by) WHERE brought_by <> 0;
CREATE INDEX chats_by_access ON chats (access) WHERE access <> 0;
CREATE INDEX chats_by_former_id ON chats (former_id) WHERE former_id <> 0;
CREATE INDEX chats_erased ON chats (id) WHERE is_erased;
CREATE INDEX chats_turned_away ON chats (turned_away_at) WHERE turned_away_at <> 0;
CREATE INDEX chats_with_puzzle ON chats (id) WHERE posts_puzzle;

CREATE TABLE people (
  id INTEGER PRIMARY KEY AUTOINCREMENT, user_id INT NOT NULL, app_name TEXT NOT NULL,
  chosen_name TEXT NOT NULL, app_language TEXT NOT NULL, chosen_language TEXT NOT NULL,
  zone TEXT NOT NULL, quiet_from INT NOT NULL, quiet_until INT NOT NULL, hand_view INT NOT NULL,
  private_chat INT NOT NULL, turns_in_private INT NOT NULL, pictures INT NOT NULL,
  plays_only_move INT NOT NULL, confirms_moves INT NOT NULL,
  app_surname TEXT NOT NULL DEFAULT '', username TEXT NOT NULL DEFAULT '',
  open_book INT NOT NULL DEFAULT 0, tag INT NOT NULL DEFAULT 1
) STRICT;
CREATE UNIQUE INDEX people_by_user ON people (user_id) WHERE user_id <> 0;
CREATE TRIGGER people_tagged AFTER INSERT ON people WHEN new.tag = 1 BEGIN UPDATE people SET tag =
  random() WHERE id = new.id; END;

CREATE TABLE members (
  chat INT NOT NULL REFERENCES chats ON DELETE CASCADE, person INT NOT NULL,
  present INT NOT NULL, acted_at INT NOT NULL, commands_at INT NOT NULL, taps_at INT NOT NULL,
  warned_at INT NOT NULL, obeyed_message INT NOT NULL DEFAULT 0, left_at INT NOT NULL DEFAULT 0,
  named_at INT NOT NULL DEFAULT 0, name_checked INT NOT NULL DEFAULT 0,
  confirmed_at INT NOT NULL DEFAULT 0, is_admin INT NOT NULL DEFAULT 0,
  PRIMARY KEY (chat, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_person ON members (person);

CREATE TABLE departures (
  chat INT NOT NULL REFERENCES chats ON DELETE CASCADE, user_id INT NOT NULL,
  PRIMARY KEY (chat, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE spent_invitations (
  serial INTEGER PRIMARY KEY
) STRICT;

CREATE TABLE joins (
  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,
  person INT NOT NULL REFERENCES people ON DELETE CASCADE,
  kept INT NOT NULL REFERENCES people ON DELETE CASCADE, state INT NOT NULL,
  decided_by INT NOT NULL, decided_at INT NOT NULL
) STRICT;
CREATE INDEX joins_by_chat ON joins (chat);
CREATE INDEX joins_by_kept ON joins (kept, chat);
CREATE INDEX joins_by_person ON joins (person, chat);

CREATE TABLE erasures (
  kind INT NOT NULL, subject INT NOT NULL, detail INT NOT NULL, erased_at INT NOT NULL,
  is_scrubbed INT NOT NULL,
  PRIMARY KEY (kind, subject, erased_at)
) STRICT, WITHOUT ROWID;
CREATE INDEX erasures_to_scrub ON erasures (kind) WHERE NOT is_scrubbed;

-- A match, from its lobby to its end.

CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT, key INT NOT NULL UNIQUE,
  chat INT NOT NULL REFERENCES chats, topic INT NOT NULL, stage INT NOT NULL,
  rules TEXT NOT NULL, level INT NOT NULL, seats INT NOT NULL, round INT NOT NULL,
  score0 INT NOT NULL, score1 INT NOT NULL, score2 INT NOT NULL, winner INT NOT NULL,
  started_at INT NOT NULL, ended_at INT NOT NULL, paused INT NOT NULL,
  moves_timed_out INT NOT NULL, shown_at INT NOT NULL, clock_from INT NOT NULL,
  notices INT NOT NULL, noticed_at INT NOT NULL, wake_at INT NOT NULL, thinking INT NOT NULL,
  armed INT NOT NULL, armed_at INT NOT NULL, notice_due INT NOT NULL DEFAULT 0,
  last_choice INT NOT NULL DEFAULT 0, last_chooser INT NOT NULL DEFAULT 0,
  take_backs INT NOT NULL DEFAULT 0, proposal INT NOT NULL DEFAULT 0,
  proposed_by INT NOT NULL DEFAULT 0, proposal_number INT NOT NULL DEFAULT 0,
  ended_by INT NOT NULL DEFAULT 0, stall INT NOT NULL DEFAULT 0,
  nudged_by INT NOT NULL DEFAULT 0, number INT NOT NULL DEFAULT 1,
  successor INT NOT NULL DEFAULT 0, tournament INT NOT NULL DEFAULT 0,
  fixture INT NOT NULL DEFAULT 0, robots INT NOT NULL DEFAULT 0, score3 INT NOT NULL DEFAULT 0,
  chosen0 INT NOT NULL DEFAULT 0, chosen1 INT NOT NULL DEFAULT 0, chosen2 INT NOT NULL DEFAULT 0,
  chosen3 INT NOT NULL DEFAULT 0, paused_by INT NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX games_by_chat ON games (chat, ended_at);
CREATE INDEX games_followed ON games (successor) WHERE successor <> 0;
CREATE INDEX games_open ON games (chat, topic) WHERE ended_at = 0;
CREATE INDEX games_stopped ON games (chat, ended_at) WHERE stage = 3;
CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at <> 0;

CREATE TABLE seats (
  game INT NOT NULL REFERENCES games ON DELETE CASCADE, seat INT NOT NULL, owner INT NOT NULL,
  player INT NOT NULL, offered INT NOT NULL, owned_from INT NOT NULL DEFAULT 0,
  private_round INT NOT NULL DEFAULT 0, matches_sat INT NOT NULL DEFAULT 0,
  credited INT NOT NULL DEFAULT 0,
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE hands_seen (
  game INT NOT NULL REFERENCES games ON DELETE CASCADE, user_id INT NOT NULL, seat INT NOT NULL,
  PRIMARY KEY (game, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE shares (
  id INTEGER PRIMARY KEY, game INT NOT NULL REFERENCES games ON DELETE CASCADE,
  seat INT NOT NULL, person INT NOT NULL, tiles INT NOT NULL,
  UNIQUE (game, seat, person)
) STRICT;

CREATE TABLE queue (
  id INTEGER PRIMARY KEY, game INT NOT NULL REFERENCES games ON DELETE CASCADE,
  person INT NOT NULL,
  UNIQUE (game, person)
) STRICT;
CREATE INDEX queue_by_person ON queue (person);

CREATE TABLE rounds (
  game INT NOT NULL REFERENCES games ON DELETE CASCADE, number INT NOT NULL,
  record TEXT NOT NULL, ending INT NOT NULL, side INT NOT NULL, seat INT NOT NULL,
  points INT NOT NULL, score0 INT NOT NULL, score1 INT NOT NULL, score2 INT NOT NULL,
  taken_back INT NOT NULL DEFAULT 0, score3 INT NOT NULL DEFAULT 0,
  PRIMARY KEY (game, number)
) STRICT;

-- The coach's work.

CREATE TABLE reviews (
  game INT NOT NULL REFERENCES games ON DELETE CASCADE, round INT NOT NULL, done INT NOT NULL,
  puzzle INT NOT NULL DEFAULT 0,
  PRIMARY KEY (game, round)
) STRICT, WITHOUT ROWID;
CREATE INDEX reviews_pending ON reviews (game) WHERE NOT done;

CREATE TABLE remarks (
  game INT NOT NULL REFERENCES games ON DELETE CASCADE, round INT NOT NULL, choice INT NOT NULL,
  seat INT NOT NULL, played INT NOT NULL, other INT NOT NULL, worth INT NOT NULL,
  reason INT NOT NULL DEFAULT 0, sight INT NOT NULL DEFAULT 0, about INT NOT NULL DEFAULT 0,
  number INT NOT NULL DEFAULT 0, figure INT NOT NULL DEFAULT 0,
  other_figure INT NOT NULL DEFAULT 0,
  PRIMARY KEY (game, round, choice)
) STRICT, WITHOUT ROWID;

CREATE TABLE hints (
  game INT NOT NULL REFERENCES games ON DELETE CASCADE, round INT NOT NULL, seat INT NOT NULL,
  chosen INT NOT NULL, position INT NOT NULL, pending INT NOT NULL, given INT NOT NULL,
  move INT NOT NULL, other INT NOT NULL, reason INT NOT NULL, sight INT NOT NULL,
  about INT NOT NULL, number INT NOT NULL, figure INT NOT NULL, other_figure INT NOT NULL,
  is_close INT NOT NULL,
  PRIMARY KEY (game, round, seat, chosen)
) STRICT, WITHOUT ROWID;
CREATE INDEX hints_pending ON hints (game) WHERE pending;

CREATE TABLE lucks (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, done INT NOT NULL,
  worth INT NOT NULL
) STRICT;
CREATE INDEX lucks_pending ON lucks (game) WHERE NOT done;

CREATE TABLE grades (
  game INT NOT NULL REFERENCES games ON DELETE CASCADE, round INT NOT NULL, person INT NOT NULL,
  done INT NOT NULL, choices INT NOT NULL, lost REAL NOT NULL, lost_squares REAL NOT NULL,
  frees_opponent INT NOT NULL, strands_self INT NOT NULL, strands_partner INT NOT NULL,
  blocks INT NOT NULL, keeps_weight INT NOT NULL, points_in_play INT NOT NULL,
  PRIMARY KEY (game, round, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX grades_pending ON grades (game) WHERE NOT done;

-- The daily puzzle.

CREATE TABLE puzzles (
  date INTEGER PRIMARY KEY, record TEXT NOT NULL, answer INT NOT NULL
) STRICT;

CREATE TABLE puzzle_tries (
  person INT NOT NULL, date INT NOT NULL, move INT NOT NULL, is_right INT NOT NULL,
  tried_at INT NOT NULL,
  PRIMARY KEY (person, date)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzle_streaks (
  chat INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE, length INT NOT NULL,
  solved_on INT NOT NULL, kept_until INT NOT NULL
) STRICT;

-- Tournaments.

CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,
  topic INT NOT NULL, stage INT NOT NULL, partnering INT NOT NULL, rules TEXT NOT NULL,
  level INT NOT NULL, book INT NOT NULL, month INT NOT NULL, ended_at INT NOT NULL,
  due_at INT NOT NULL, changed_at INT NOT NULL, at_real_table INT NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX tournaments_by_chat ON tournaments (chat, ended_at);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at <> 0;

CREATE TABLE entrants (
  tournament INT NOT NULL REFERENCES tournaments ON DELETE CASCADE, number INT NOT NULL,
  person INT NOT NULL, dropped_out INT NOT NULL, is_winner INT NOT NULL,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE fixtures (
  tournament INT NOT NULL REFERENCES tournaments ON DELETE CASCADE, number INT NOT NULL,
  entrant0 INT NOT NULL, entrant1 INT NOT NULL, entrant2 INT NOT NULL, entrant3 INT NOT NULL,
  state INT NOT NULL, game INT NOT NULL, winner INT NOT NULL, score0 INT NOT NULL,
  score1 INT NOT NULL, pad INT NOT NULL DEFAULT 0, entry INT NOT NULL DEFAULT 0,
  absent INT NOT NULL DEFAULT 0,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX fixtures_by_entry ON fixtures (entry) WHERE entry <> 0;
CREATE INDEX fixtures_by_pad ON fixtures (pad) WHERE pad <> 0;

-- The score pad.

CREATE TABLE pads (
  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,
  topic INT NOT NULL, has_begun INT NOT NULL, book INT NOT NULL, target INT NOT NULL,
  names_slice INT NOT NULL, typist INT NOT NULL, typed_side INT NOT NULL,
  typed_points INT NOT NULL, ended_at INT NOT NULL, entry INT NOT NULL,
  revision INT NOT NULL DEFAULT 0, changed_at INT NOT NULL DEFAULT 0,
  played_at INT NOT NULL DEFAULT 0, successor INT NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX pads_by_chat ON pads (chat, ended_at);
CREATE INDEX pads_by_entry ON pads (entry) WHERE entry <> 0;

CREATE TABLE pad_players (
  pad INT NOT NULL REFERENCES pads ON DELETE CASCADE, number INT NOT NULL, person INT NOT NULL,
  typed TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (pad, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX pad_players_by_person ON pad_players (person);

CREATE TABLE pad_rounds (
  id INTEGER PRIMARY KEY, pad INT NOT NULL REFERENCES pads ON DELETE CASCADE, side INT NOT NULL,
  points INT NOT NULL, is_removed INT NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX pad_rounds_by_pad ON pad_rounds (pad);

-- The score book: its entries, and what they add up to.

CREATE TABLE entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats, book INT NOT NULL,
  game INT NOT NULL, added_by INT NOT NULL, ended_at INT NOT NULL, month INT NOT NULL,
  winner INT NOT NULL, comeback INT NOT NULL, shut_out INT NOT NULL, day INT NOT NULL DEFAULT 0,
  season INT NOT NULL DEFAULT 0, import INT NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX entries_by_chat ON entries (chat);
CREATE INDEX entries_by_date ON entries (chat, ended_at);
CREATE INDEX entries_by_import ON entries (import) WHERE import <> 0;
CREATE INDEX entries_without_winner ON entries (chat) WHERE winner < 0;
CREATE UNIQUE INDEX entries_by_game ON entries (game) WHERE game <> 0;

CREATE TABLE entry_sides (
  entry INT NOT NULL REFERENCES entries ON DELETE CASCADE, side INT NOT NULL, chat INT NOT NULL,
  book INT NOT NULL, first INT NOT NULL, second INT NOT NULL, score INT NOT NULL,
  rounds INT NOT NULL, best_round INT NOT NULL, played_at INT NOT NULL DEFAULT 0,
  written_first INT NOT NULL DEFAULT 0, written_second INT NOT NULL DEFAULT 0,
  PRIMARY KEY (entry, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX entry_sides_by_first ON entry_sides (chat, first, played_at);
CREATE INDEX entry_sides_by_second ON entry_sides (chat, second, played_at);
CREATE INDEX entry_sides_by_team ON entry_sides (chat, book, first, second, played_at, entry);

CREATE TABLE tallies (
  chat INT NOT NULL REFERENCES chats ON DELETE CASCADE, book INT NOT NULL, period INT NOT NULL,
  rival_first INT NOT NULL, rival_second INT NOT NULL, first INT NOT NULL, second INT NOT NULL,
  played INT NOT NULL, won INT NOT NULL, lost INT NOT NULL, rounds INT NOT NULL,
  points INT NOT NULL, shut_outs INT NOT NULL, best_round INT NOT NULL,
  best_round_entry INT NOT NULL, comeback INT NOT NULL, comeback_entry INT NOT NULL,
  PRIMARY KEY (chat, book, period, rival_first, rival_second, first, second)
) STRICT, WITHOUT ROWID;
CREATE INDEX tallies_by_team ON tallies (chat, book, first, second, period) WHERE rival_first = -2;

CREATE TABLE ladders (
  chat INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE, rated_up_to INT NOT NULL,
  is_behind INT NOT NULL
) STRICT;
CREATE INDEX ladders_behind ON ladders (chat) WHERE is_behind;

CREATE TABLE ratings (
  chat INT NOT NULL REFERENCES chats ON DELETE CASCADE, person INT NOT NULL, mu REAL NOT NULL,
  sigma REAL NOT NULL, matches INT NOT NULL, streak INT NOT NULL DEFAULT 0,
  longest_ended INT NOT NULL DEFAULT 0,
  PRIMARY KEY (chat, person)
) STRICT, WITHOUT ROWID;

CREATE TABLE refilings (
  chat INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE, done_up_to INT NOT NULL
) STRICT;

CREATE TABLE rating_history (
  chat INT NOT NULL REFERENCES chats ON DELETE CASCADE, person INT NOT NULL, day INT NOT NULL,
  share INT NOT NULL,
  PRIMARY KEY (chat, person, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE seasons (
  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,
  name TEXT NOT NULL, began_at INT NOT NULL, began_after INT NOT NULL, ended_at INT NOT NULL,
  ended_after INT NOT NULL
) STRICT;
CREATE INDEX seasons_by_chat ON seasons (chat);

CREATE TABLE imports (
  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,
  person INT NOT NULL, state INT NOT NULL, is_due INT NOT NULL, revision INT NOT NULL,
  sent_at INT NOT NULL, is_pasted INT NOT NULL, date_order INT NOT NULL, book INT NOT NULL,
  matches INT NOT NULL, known INT NOT NULL, added INT NOT NULL, first_day INT NOT NULL,
  last_day INT NOT NULL, question INT NOT NULL, words TEXT NOT NULL
) STRICT;
CREATE INDEX imports_by_chat ON imports (chat);
CREATE INDEX imports_due ON imports (id) WHERE is_due;
CREATE INDEX imports_drafts ON imports (person) WHERE state = 0;

CREATE TABLE import_sources (
  import INT NOT NULL REFERENCES imports ON DELETE CASCADE, bytes BLOB NOT NULL
) STRICT;
CREATE INDEX import_sources_by_import ON import_sources (import);

CREATE TABLE import_names (
  import INT NOT NULL REFERENCES imports ON DELETE CASCADE, number INT NOT NULL,
  written TEXT NOT NULL, meant TEXT NOT NULL, person INT NOT NULL, role INT NOT NULL,
  is_chosen INT NOT NULL,
  PRIMARY KEY (import, number)
) STRICT, WITHOUT ROWID;

-- What can be brought back.

CREATE TABLE removals (
  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,
  kind INT NOT NULL, subject INT NOT NULL, round INT NOT NULL, removed_by INT NOT NULL,
  removed_at INT NOT NULL, restored_by INT NOT NULL
) STRICT;
CREATE INDEX removals_by_chat ON removals (chat);

CREATE TABLE removed_entries (
  id INTEGER PRIMARY KEY, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,
  book INT NOT NULL, game INT NOT NULL, added_by INT NOT NULL, ended_at INT NOT NULL,
  month INT NOT NULL, winner INT NOT NULL, comeback INT NOT NULL, shut_out INT NOT NULL,
  day INT NOT NULL, season INT NOT NULL DEFAULT 0, import INT NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX removed_entries_by_import ON removed_entries (import) WHERE import <> 0;
CREATE INDEX removed_entries_by_chat ON removed_entries (chat);

CREATE TABLE removed_sides (
  entry INT NOT NULL REFERENCES removed_entries ON DELETE CASCADE, side INT NOT NULL,
  first INT NOT NULL, second INT NOT NULL, score INT NOT NULL, rounds INT NOT NULL,
  best_round INT NOT NULL, written_first INT NOT NULL, written_second INT NOT NULL,
  PRIMARY KEY (entry, side)
) STRICT, WITHOUT ROWID;

-- The bot's messages.

CREATE TABLE posts (
  id INTEGER PRIMARY KEY AUTOINCREMENT, kind INT NOT NULL,
  chat INT NOT NULL REFERENCES chats ON DELETE CASCADE, topic INT NOT NULL, game INT NOT NULL,
  round INT NOT NULL, person INT NOT NULL, page TEXT NOT NULL, text TEXT NOT NULL,
  label TEXT NOT NULL, tap_id TEXT NOT NULL, message_id INT NOT NULL, is_picture INT NOT NULL,
  wanted INT NOT NULL, shown INT NOT NULL, anew_version INT NOT NULL, alert_version INT NOT NULL,
  text_only INT NOT NULL, failures INT NOT NULL, queued_at INT NOT NULL, due_at INT NOT NULL,
  rest_until INT NOT NULL, urgency INT NOT NULL DEFAULT 1, digest INT NOT NULL DEFAULT 0,
  turns_shown INT NOT NULL DEFAULT 0, buried INT NOT NULL DEFAULT 0,
  is_pinned INT NOT NULL DEFAULT 0, expires_at INT NOT NULL DEFAULT 0,
  is_reminder INT NOT NULL DEFAULT 0, is_for_all INT NOT NULL DEFAULT 0,
  answers_command INT NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX posts_by_chat ON posts (chat);
CREATE INDEX posts_by_game ON posts (game) WHERE game <> 0;
CREATE INDEX posts_due ON posts (urgency, due_at) WHERE due_at <> 0;
CREATE INDEX posts_expiring ON posts (expires_at) WHERE expires_at <> 0;
