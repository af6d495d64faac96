/* Once a version is released its migration never changes: add another.
 * The meaning of each column is given beside the struct that holds it. */
#include "storage/db/schema.h"

#include <glib.h>

static const char *const VERSION_1[] = {
    "CREATE TABLE daemon (\n"
    "  id INTEGER PRIMARY KEY CHECK (id = 1), owner INT NOT NULL, alive_at INT NOT NULL,\n"
    "  panels INT NOT NULL, panels_tried_at INT NOT NULL\n"
    ") STRICT;\n"
    "INSERT INTO daemon VALUES (1, 0, 0, 0, 0);",

    "CREATE TABLE receipts (\n"
    "  slot INTEGER PRIMARY KEY, update_id INT NOT NULL, seen_at INT NOT NULL,\n"
    "  answer TEXT NOT NULL, popup INT NOT NULL\n"
    ") STRICT;",

    "CREATE TABLE chats (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, telegram_id INT NOT NULL UNIQUE,\n"
    "  former_id INT NOT NULL, is_private INT NOT NULL, title TEXT NOT NULL,\n"
    "  greeted INT NOT NULL, language TEXT NOT NULL, rules TEXT NOT NULL, level INT NOT NULL,\n"
    "  pictures INT NOT NULL, zone TEXT NOT NULL, quiet_from INT NOT NULL,\n"
    "  quiet_until INT NOT NULL, reminder_minutes INT NOT NULL, patience_minutes INT NOT NULL,\n"
    "  turned_away_at INT NOT NULL, budget_at INT NOT NULL, hold_until INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX chats_by_former_id ON chats (former_id) WHERE former_id <> 0;",

    "CREATE TABLE people (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, user_id INT NOT NULL, app_name TEXT NOT NULL,\n"
    "  chosen_name TEXT NOT NULL, app_language TEXT NOT NULL, chosen_language TEXT NOT NULL,\n"
    "  zone TEXT NOT NULL, quiet_from INT NOT NULL, quiet_until INT NOT NULL,\n"
    "  hand_view INT NOT NULL, private_chat INT NOT NULL, turns_in_private INT NOT NULL,\n"
    "  pictures INT NOT NULL, plays_only_move INT NOT NULL, confirms_moves INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE UNIQUE INDEX people_by_user ON people (user_id) WHERE user_id <> 0;",

    "CREATE TABLE members (\n"
    "  chat INT NOT NULL REFERENCES chats ON DELETE CASCADE, person INT NOT NULL,\n"
    "  present INT NOT NULL, acted_at INT NOT NULL, commands_at INT NOT NULL,\n"
    "  taps_at INT NOT NULL, warned_at INT NOT NULL,\n"
    "  PRIMARY KEY (chat, person)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE INDEX members_by_person ON members (person);",

    "CREATE TABLE games (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, key INT NOT NULL UNIQUE,\n"
    "  chat INT NOT NULL REFERENCES chats, topic INT NOT NULL, stage INT NOT NULL,\n"
    "  rules TEXT NOT NULL, level INT NOT NULL, seats INT NOT NULL, round INT NOT NULL,\n"
    "  score0 INT NOT NULL, score1 INT NOT NULL, score2 INT NOT NULL, winner INT NOT NULL,\n"
    "  started_at INT NOT NULL, ended_at INT NOT NULL, paused INT NOT NULL,\n"
    "  moves_timed_out INT NOT NULL,\n"
    "  shown_at INT NOT NULL, clock_from INT NOT NULL, notices INT NOT NULL,\n"
    "  noticed_at INT NOT NULL, wake_at INT NOT NULL, thinking INT NOT NULL, armed INT NOT NULL,\n"
    "  armed_at INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE UNIQUE INDEX games_open ON games (chat, topic) WHERE ended_at = 0;\n"
    "CREATE INDEX games_by_chat ON games (chat, ended_at);\n"
    "CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at <> 0;",

    "CREATE TABLE seats (\n"
    "  game INT NOT NULL REFERENCES games ON DELETE CASCADE, seat INT NOT NULL,\n"
    "  owner INT NOT NULL, player INT NOT NULL, offered INT NOT NULL,\n"
    "  PRIMARY KEY (game, seat)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE INDEX seats_by_player ON seats (player) WHERE player <> 0;",

    "CREATE TABLE hands_seen (\n"
    "  game INT NOT NULL REFERENCES games ON DELETE CASCADE, user_id INT NOT NULL,\n"
    "  seat INT NOT NULL,\n"
    "  PRIMARY KEY (game, user_id)\n"
    ") STRICT, WITHOUT ROWID;",

    "CREATE TABLE rounds (\n"
    "  game INT NOT NULL REFERENCES games ON DELETE CASCADE, number INT NOT NULL,\n"
    "  record TEXT NOT NULL, ending INT NOT NULL, side INT NOT NULL, seat INT NOT NULL,\n"
    "  points INT NOT NULL, score0 INT NOT NULL, score1 INT NOT NULL, score2 INT NOT NULL,\n"
    "  PRIMARY KEY (game, number)\n"
    ") STRICT;",

    "CREATE TABLE posts (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, kind INT NOT NULL,\n"
    "  chat INT NOT NULL REFERENCES chats ON DELETE CASCADE, topic INT NOT NULL,\n"
    "  game INT NOT NULL, round INT NOT NULL, person INT NOT NULL, page TEXT NOT NULL,\n"
    "  text TEXT NOT NULL, label TEXT NOT NULL, tap_id TEXT NOT NULL,\n"
    "  message_id INT NOT NULL, is_picture INT NOT NULL, wanted INT NOT NULL,\n"
    "  shown INT NOT NULL, anew_version INT NOT NULL, alert_version INT NOT NULL,\n"
    "  text_only INT NOT NULL, failures INT NOT NULL, queued_at INT NOT NULL,\n"
    "  due_at INT NOT NULL, rest_until INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX posts_by_chat ON posts (chat);\n"
    "CREATE INDEX posts_by_game ON posts (game) WHERE game <> 0;\n"
    "CREATE INDEX posts_due ON posts (kind = 0, due_at) WHERE due_at <> 0;",

    "CREATE TABLE entries (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats,\n"
    "  book INT NOT NULL, game INT NOT NULL, added_by INT NOT NULL, ended_at INT NOT NULL,\n"
    "  month INT NOT NULL, winner INT NOT NULL, comeback INT NOT NULL, shut_out INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX entries_by_chat ON entries (chat);\n"
    "CREATE UNIQUE INDEX entries_by_game ON entries (game) WHERE game <> 0;",

    "CREATE TABLE entry_sides (\n"
    "  entry INT NOT NULL REFERENCES entries ON DELETE CASCADE, side INT NOT NULL,\n"
    "  chat INT NOT NULL, book INT NOT NULL, first INT NOT NULL, second INT NOT NULL,\n"
    "  score INT NOT NULL, rounds INT NOT NULL, best_round INT NOT NULL,\n"
    "  PRIMARY KEY (entry, side)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE INDEX entry_sides_by_team ON entry_sides (chat, book, first, second, entry);",

    "CREATE TABLE tallies (\n"
    "  chat INT NOT NULL REFERENCES chats ON DELETE CASCADE, book INT NOT NULL,\n"
    "  period INT NOT NULL, rival_first INT NOT NULL, rival_second INT NOT NULL,\n"
    "  first INT NOT NULL, second INT NOT NULL, played INT NOT NULL, won INT NOT NULL,\n"
    "  lost INT NOT NULL, rounds INT NOT NULL, points INT NOT NULL, shut_outs INT NOT NULL,\n"
    "  best_round INT NOT NULL, best_round_entry INT NOT NULL,\n"
    "  comeback INT NOT NULL, comeback_entry INT NOT NULL,\n"
    "  PRIMARY KEY (chat, book, period, rival_first, rival_second, first, second)\n"
    ") STRICT, WITHOUT ROWID;",

    "CREATE TABLE reviews (\n"
    "  game INT NOT NULL REFERENCES games ON DELETE CASCADE, round INT NOT NULL,\n"
    "  done INT NOT NULL,\n"
    "  PRIMARY KEY (game, round)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE INDEX reviews_pending ON reviews (game) WHERE NOT done;",

    "CREATE TABLE remarks (\n"
    "  game INT NOT NULL REFERENCES games ON DELETE CASCADE, round INT NOT NULL,\n"
    "  choice INT NOT NULL, seat INT NOT NULL, played INT NOT NULL, other INT NOT NULL,\n"
    "  worth INT NOT NULL,\n"
    "  PRIMARY KEY (game, round, choice)\n"
    ") STRICT, WITHOUT ROWID;",

    NULL,
};

static const char *const VERSION_2[] = {
    "ALTER TABLE games ADD notice_due INT NOT NULL DEFAULT 0;\n"
    "UPDATE games SET notice_due = 1 WHERE stage = 1 AND EXISTS (SELECT 1 FROM posts\n"
    "  WHERE game = games.id AND game <> 0 AND kind = 1 AND posts.round = games.round\n"
    "  AND alert_version > shown);\n"
    "DROP INDEX seats_by_player;",

    "ALTER TABLE posts ADD urgency INT NOT NULL DEFAULT 1;\n"
    "ALTER TABLE posts ADD digest INT NOT NULL DEFAULT 0;\n"
    "DROP INDEX posts_due;\n"
    "CREATE INDEX posts_due ON posts (urgency, due_at) WHERE due_at <> 0;",

    "ALTER TABLE chats ADD traffic_at INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE chats ADD asides_at INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE chats ADD is_muted INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE chats ADD is_erased INT NOT NULL DEFAULT 0;\n"
    "CREATE INDEX chats_erased ON chats (id) WHERE is_erased;\n"
    "CREATE INDEX chats_turned_away ON chats (turned_away_at) WHERE turned_away_at <> 0;",

    "ALTER TABLE games ADD last_choice INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD last_chooser INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD take_backs INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD proposal INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD proposed_by INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD proposal_number INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD ended_by INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD stall INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD nudged_by INT NOT NULL DEFAULT 0;\n"
    "CREATE INDEX games_stopped ON games (chat, ended_at) WHERE stage = 3;\n"
    "ALTER TABLE seats ADD owned_from INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE seats ADD afar_round INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE rounds ADD taken_back INT NOT NULL DEFAULT 0;\n"
    "CREATE INDEX entries_by_date ON entries (chat, ended_at);",

    "ALTER TABLE posts ADD turns_shown INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE posts ADD buried INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE posts ADD is_pinned INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE posts ADD expires_at INT NOT NULL DEFAULT 0;\n"
    "CREATE INDEX posts_expiring ON posts (expires_at) WHERE expires_at <> 0;\n"
    "ALTER TABLE chats ADD numbers_messages INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE chats ADD pins INT NOT NULL DEFAULT 1;\n"
    "ALTER TABLE chats ADD pin_refused_at INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE chats ADD quiet_offered INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE people ADD app_surname TEXT NOT NULL DEFAULT '';\n"
    "ALTER TABLE members ADD obeyed_message INT NOT NULL DEFAULT 0;",

    "DROP INDEX games_open;\n"
    "CREATE INDEX games_open ON games (chat, topic) WHERE ended_at = 0;\n"
    "ALTER TABLE games ADD number INT NOT NULL DEFAULT 1;\n"
    "ALTER TABLE games ADD successor INT NOT NULL DEFAULT 0;\n"
    "CREATE INDEX games_followed ON games (successor) WHERE successor <> 0;\n"
    "ALTER TABLE games ADD tournament INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD fixture INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE seats ADD matches_sat INT NOT NULL DEFAULT 0;\n"
    "CREATE TABLE queue (\n"
    "  id INTEGER PRIMARY KEY, game INT NOT NULL REFERENCES games ON DELETE CASCADE,\n"
    "  person INT NOT NULL, UNIQUE (game, person)\n"
    ") STRICT;",

    "CREATE TABLE tournaments (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,\n"
    "  topic INT NOT NULL, stage INT NOT NULL, partnering INT NOT NULL, rules TEXT NOT NULL,\n"
    "  level INT NOT NULL, book INT NOT NULL, month INT NOT NULL, ended_at INT NOT NULL,\n"
    "  due_at INT NOT NULL, changed_at INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX tournaments_by_chat ON tournaments (chat, ended_at);\n"
    "CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at <> 0;\n"
    "CREATE TABLE entrants (\n"
    "  tournament INT NOT NULL REFERENCES tournaments ON DELETE CASCADE, number INT NOT NULL,\n"
    "  person INT NOT NULL, dropped_out INT NOT NULL, is_winner INT NOT NULL,\n"
    "  PRIMARY KEY (tournament, number)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE TABLE fixtures (\n"
    "  tournament INT NOT NULL REFERENCES tournaments ON DELETE CASCADE, number INT NOT NULL,\n"
    "  entrant0 INT NOT NULL, entrant1 INT NOT NULL, entrant2 INT NOT NULL, entrant3 INT NOT NULL,\n"
    "  state INT NOT NULL, game INT NOT NULL, winner INT NOT NULL, score0 INT NOT NULL,\n"
    "  score1 INT NOT NULL,\n"
    "  PRIMARY KEY (tournament, number)\n"
    ") STRICT, WITHOUT ROWID;",

    "CREATE TABLE pads (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,\n"
    "  topic INT NOT NULL, has_begun INT NOT NULL, book INT NOT NULL, target INT NOT NULL,\n"
    "  names_page INT NOT NULL, typist INT NOT NULL, typed_side INT NOT NULL,\n"
    "  typed_points INT NOT NULL, ended_at INT NOT NULL, entry INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX pads_by_chat ON pads (chat, ended_at);\n"
    "CREATE INDEX pads_by_entry ON pads (entry) WHERE entry <> 0;\n"
    "CREATE TABLE pad_players (\n"
    "  pad INT NOT NULL REFERENCES pads ON DELETE CASCADE, number INT NOT NULL, person INT NOT NULL,\n"
    "  PRIMARY KEY (pad, number)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE TABLE pad_rounds (\n"
    "  id INTEGER PRIMARY KEY, pad INT NOT NULL REFERENCES pads ON DELETE CASCADE,\n"
    "  side INT NOT NULL, points INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX pad_rounds_by_pad ON pad_rounds (pad);",

    "ALTER TABLE entry_sides ADD played_at INT NOT NULL DEFAULT 0;\n"
    "UPDATE entry_sides SET played_at = (SELECT ended_at FROM entries WHERE id = entry);\n"
    "DROP INDEX entry_sides_by_team;\n"
    "CREATE INDEX entry_sides_by_team ON entry_sides (chat, book, first, second, played_at, entry);",

    "CREATE TABLE ladders (\n"
    "  chat INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE, rated_up_to INT NOT NULL,\n"
    "  is_behind INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX ladders_behind ON ladders (chat) WHERE is_behind;\n"
    "INSERT INTO ladders SELECT DISTINCT chat, 0, 1 FROM entries;\n"
    "CREATE TABLE ratings (\n"
    "  chat INT NOT NULL REFERENCES chats ON DELETE CASCADE, person INT NOT NULL,\n"
    "  mu REAL NOT NULL, sigma REAL NOT NULL, matches INT NOT NULL,\n"
    "  PRIMARY KEY (chat, person)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "ALTER TABLE chats ADD hides_ladder INT NOT NULL DEFAULT 0;",

    "ALTER TABLE daemon ADD panels_counted_at INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE daemon ADD profile_digest INT NOT NULL DEFAULT 0;",

    "ALTER TABLE games ADD robots INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD score3 INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE rounds ADD score3 INT NOT NULL DEFAULT 0;",

    "ALTER TABLE remarks ADD reason INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE remarks ADD sight INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE remarks ADD about INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE remarks ADD number INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE remarks ADD figure INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE remarks ADD other_figure INT NOT NULL DEFAULT 0;\n"
    "CREATE TABLE lucks (\n"
    "  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, done INT NOT NULL,\n"
    "  worth INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX lucks_pending ON lucks (game) WHERE NOT done;",

    "CREATE TABLE hints (\n"
    "  game INT NOT NULL REFERENCES games ON DELETE CASCADE, round INT NOT NULL,\n"
    "  seat INT NOT NULL, chosen INT NOT NULL, position INT NOT NULL, pending INT NOT NULL,\n"
    "  given INT NOT NULL, move INT NOT NULL, other INT NOT NULL, reason INT NOT NULL,\n"
    "  sight INT NOT NULL, about INT NOT NULL, number INT NOT NULL, figure INT NOT NULL,\n"
    "  other_figure INT NOT NULL, is_close INT NOT NULL,\n"
    "  PRIMARY KEY (game, round, seat, chosen)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE INDEX hints_pending ON hints (game) WHERE pending;",

    NULL,
};

/* Names were stored with look-alikes in place of these four signs. */
#define REAL_NAME(column)                                                                          \
    column " = replace(replace(replace(replace(" column ", char(0x2024), '.'),"                    \
           " char(0x2215), '/'), char(0xff20), '@'), char(0xff03), '#')"

static const char *const VERSION_3[] = {
    "ALTER TABLE people ADD username TEXT NOT NULL DEFAULT '';\n"
    "UPDATE people SET " REAL_NAME("app_name") ", " REAL_NAME("app_surname") ", " REAL_NAME(
        "chosen_name") ";",

    "ALTER TABLE members ADD left_at INT NOT NULL DEFAULT 0;\n"
    "UPDATE members SET left_at = max(acted_at, 1) WHERE NOT present AND person <> 0;\n"
    "ALTER TABLE members ADD named_at INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE members ADD name_checked INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE members ADD confirmed_at INT NOT NULL DEFAULT 0;\n"
    "CREATE TABLE joins (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,\n"
    "  person INT NOT NULL REFERENCES people ON DELETE CASCADE,\n"
    "  kept INT NOT NULL REFERENCES people ON DELETE CASCADE, state INT NOT NULL,\n"
    "  decided_by INT NOT NULL, decided_at INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX joins_by_chat ON joins (chat);\n"
    "CREATE INDEX joins_by_person ON joins (person, chat);\n"
    "CREATE INDEX joins_by_kept ON joins (kept, chat);",

    "ALTER TABLE entries ADD day INT NOT NULL DEFAULT 0;\n"
    "UPDATE entries SET day = strftime('%Y%m%d', ended_at / 1000, 'unixepoch') WHERE game = 0\n"
    "  AND ended_at % 86400000 = 43200000 AND chat IN (SELECT id FROM chats WHERE zone = '');\n"
    "ALTER TABLE entry_sides ADD written_first INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE entry_sides ADD written_second INT NOT NULL DEFAULT 0;\n"
    "UPDATE entry_sides SET written_first = first, written_second = second;\n"
    "CREATE INDEX tallies_by_team ON tallies (chat, book, first, second, period)\n"
    "  WHERE rival_first = -2;\n"
    "CREATE TABLE refilings (\n"
    "  chat INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE, done_up_to INT NOT NULL\n"
    ") STRICT;",

    "ALTER TABLE chats ADD zone_asked INT NOT NULL DEFAULT 0;\n"
    "UPDATE chats SET zone = people.zone FROM people\n"
    "  WHERE is_private AND user_id = telegram_id AND user_id <> 0;\n"
    "INSERT INTO refilings SELECT id, 0 FROM chats WHERE zone <> '' AND NOT is_erased;\n"
    "ALTER TABLE posts ADD is_reminder INT NOT NULL DEFAULT 0;",

    "CREATE TABLE removals (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,\n"
    "  kind INT NOT NULL, subject INT NOT NULL, round INT NOT NULL, removed_by INT NOT NULL,\n"
    "  removed_at INT NOT NULL, restored_by INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX removals_by_chat ON removals (chat);\n"
    "CREATE TABLE removed_entries (\n"
    "  id INTEGER PRIMARY KEY, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,\n"
    "  book INT NOT NULL, game INT NOT NULL, added_by INT NOT NULL, ended_at INT NOT NULL,\n"
    "  month INT NOT NULL, winner INT NOT NULL, comeback INT NOT NULL, shut_out INT NOT NULL,\n"
    "  day INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX removed_entries_by_chat ON removed_entries (chat);\n"
    "CREATE TABLE removed_sides (\n"
    "  entry INT NOT NULL REFERENCES removed_entries ON DELETE CASCADE, side INT NOT NULL,\n"
    "  first INT NOT NULL, second INT NOT NULL, score INT NOT NULL, rounds INT NOT NULL,\n"
    "  best_round INT NOT NULL, written_first INT NOT NULL, written_second INT NOT NULL,\n"
    "  PRIMARY KEY (entry, side)\n"
    ") STRICT, WITHOUT ROWID;",

    "ALTER TABLE pads ADD revision INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE pads ADD changed_at INT NOT NULL DEFAULT 0;\n"
    "UPDATE pads SET changed_at = ended_at;\n"
    "ALTER TABLE pads ADD played_at INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE pads ADD successor INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE pad_players ADD typed TEXT NOT NULL DEFAULT '';\n"
    "CREATE INDEX pad_players_by_person ON pad_players (person);\n"
    "ALTER TABLE pad_rounds ADD is_removed INT NOT NULL DEFAULT 0;",

    "ALTER TABLE games ADD chosen0 INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD chosen1 INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD chosen2 INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD chosen3 INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE seats ADD credited INT NOT NULL DEFAULT 0;\n"
    "UPDATE seats SET credited = owner WHERE game IN (SELECT id FROM games WHERE stage = 2);\n"
    "CREATE TABLE shares (\n"
    "  id INTEGER PRIMARY KEY, game INT NOT NULL REFERENCES games ON DELETE CASCADE,\n"
    "  seat INT NOT NULL, person INT NOT NULL, tiles INT NOT NULL, UNIQUE (game, seat, person)\n"
    ") STRICT;\n"
    /* In a round's record, a move without a star was chosen by its seat's owner. */
    "INSERT INTO shares (game, seat, person, tiles) SELECT game, seats.seat, owner, count(*)\n"
    "  FROM games JOIN seats ON game = games.id JOIN rounds USING (game),\n"
    "  json_each('[' || replace(json_quote(record), ' ', '\",\"') || ']')\n"
    "  WHERE ended_at = 0 AND owner <> 0 AND value GLOB seats.seat || ':*[^*]'\n"
    "  GROUP BY game, seats.seat;",

    "ALTER TABLE chats ADD access INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE chats ADD brought_by INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE chats ADD asked_at INT NOT NULL DEFAULT 0;\n"
    "UPDATE chats SET access = 2 WHERE NOT is_private AND NOT is_erased AND id IN\n"
    "  (SELECT chat FROM games UNION SELECT chat FROM pads UNION SELECT chat FROM entries\n"
    "  UNION SELECT chat FROM tournaments);\n"
    "CREATE INDEX chats_by_access ON chats (access) WHERE access <> 0;\n"
    "CREATE INDEX chats_brought ON chats (brought_by) WHERE brought_by <> 0;\n"
    "CREATE INDEX chats_asked_about ON chats (asked_at) WHERE asked_at <> 0;\n"
    "ALTER TABLE posts ADD is_for_all INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE posts ADD answers_command INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD paused_by INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE people ADD open_book INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE members ADD is_admin INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE tournaments ADD at_real_table INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE fixtures ADD pad INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE fixtures ADD entry INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE fixtures ADD absent INT NOT NULL DEFAULT 0;\n"
    "CREATE INDEX fixtures_by_pad ON fixtures (pad) WHERE pad <> 0;\n"
    "CREATE INDEX fixtures_by_entry ON fixtures (entry) WHERE entry <> 0;\n"
    "CREATE TABLE held_updates (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;\n"
    "CREATE TABLE spent_invitations (serial INTEGER PRIMARY KEY) STRICT;\n"
    "CREATE TABLE departures (\n"
    "  chat INT NOT NULL REFERENCES chats ON DELETE CASCADE, user_id INT NOT NULL,\n"
    "  PRIMARY KEY (chat, user_id)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "INSERT INTO departures SELECT chat, user_id FROM members JOIN people ON id = person\n"
    "  WHERE left_at <> 0 AND user_id <> 0;",

    "ALTER TABLE daemon ADD username TEXT NOT NULL DEFAULT '';\n"
    "ALTER TABLE daemon ADD host_user INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE daemon ADD backup_to INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE daemon ADD backup_due_at INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE daemon ADD must_list_chats INT NOT NULL DEFAULT 0;\n"
    "UPDATE daemon SET must_list_chats = EXISTS (SELECT 1 FROM chats);",

    "ALTER TABLE pads RENAME names_page TO names_slice;\n"
    "ALTER TABLE chats RENAME asides_at TO replies_at;\n"
    "ALTER TABLE seats RENAME afar_round TO private_round;\n"
    "CREATE INDEX queue_by_person ON queue (person);",

    "CREATE TABLE erasures (\n"
    "  kind INT NOT NULL, subject INT NOT NULL, detail INT NOT NULL, erased_at INT NOT NULL,\n"
    "  is_scrubbed INT NOT NULL,\n"
    "  PRIMARY KEY (kind, subject, erased_at)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE INDEX erasures_to_scrub ON erasures (kind) WHERE NOT is_scrubbed;\n"
    /* After a restore, the id of a person who came since the backup is given out again. */
    "ALTER TABLE people ADD tag INT NOT NULL DEFAULT 1;\n"
    "UPDATE people SET tag = 0;\n"
    "CREATE TRIGGER people_tagged AFTER INSERT ON people WHEN new.tag = 1 BEGIN\n"
    "  UPDATE people SET tag = random() WHERE id = new.id;\n"
    "END;",

    "ALTER TABLE entries ADD season INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE entries ADD import INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE removed_entries ADD season INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE removed_entries ADD import INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE ratings ADD streak INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE ratings ADD longest_ended INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE chats ADD hides_year INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE chats ADD year_told INT NOT NULL DEFAULT 0;\n"
    "CREATE TABLE rating_history (\n"
    "  chat INT NOT NULL REFERENCES chats ON DELETE CASCADE, person INT NOT NULL, day INT NOT NULL,\n"
    "  share INT NOT NULL,\n"
    "  PRIMARY KEY (chat, person, day)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE TABLE seasons (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,\n"
    "  name TEXT NOT NULL, began_at INT NOT NULL, began_after INT NOT NULL, ended_at INT NOT NULL,\n"
    "  ended_after INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX seasons_by_chat ON seasons (chat);\n"
    "CREATE TABLE imports (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, chat INT NOT NULL REFERENCES chats ON DELETE CASCADE,\n"
    "  person INT NOT NULL, state INT NOT NULL, is_due INT NOT NULL, revision INT NOT NULL,\n"
    "  sent_at INT NOT NULL, is_pasted INT NOT NULL, date_order INT NOT NULL, book INT NOT NULL,\n"
    "  matches INT NOT NULL, known INT NOT NULL, added INT NOT NULL, first_day INT NOT NULL,\n"
    "  last_day INT NOT NULL, question INT NOT NULL, words TEXT NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX imports_by_chat ON imports (chat);\n"
    "CREATE INDEX imports_due ON imports (id) WHERE is_due;\n"
    "CREATE INDEX imports_drafts ON imports (person) WHERE state = 0;\n"
    "CREATE TABLE import_sources (\n"
    "  import INT NOT NULL REFERENCES imports ON DELETE CASCADE, bytes BLOB NOT NULL\n"
    ") STRICT;\n"
    "CREATE INDEX import_sources_by_import ON import_sources (import);\n"
    "CREATE TABLE import_names (\n"
    "  import INT NOT NULL REFERENCES imports ON DELETE CASCADE, number INT NOT NULL,\n"
    "  written TEXT NOT NULL, meant TEXT NOT NULL, person INT NOT NULL, role INT NOT NULL,\n"
    "  is_chosen INT NOT NULL,\n"
    "  PRIMARY KEY (import, number)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE INDEX entries_without_winner ON entries (chat) WHERE winner < 0;\n"
    "CREATE INDEX entries_by_import ON entries (import) WHERE import <> 0;\n"
    "CREATE INDEX removed_entries_by_import ON removed_entries (import) WHERE import <> 0;\n"
    "CREATE INDEX entry_sides_by_first ON entry_sides (chat, first, played_at);\n"
    "CREATE INDEX entry_sides_by_second ON entry_sides (chat, second, played_at);\n"
    /* The ladder is worked out again, for its history and the streaks. */
    "DELETE FROM ratings;\n"
    "UPDATE ladders SET rated_up_to = 0, is_behind = 1;",

    "ALTER TABLE chats ADD posts_puzzle INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE chats ADD puzzle_topic INT NOT NULL DEFAULT 0;\n"
    "ALTER TABLE chats ADD puzzle_posted INT NOT NULL DEFAULT 0;\n"
    "CREATE INDEX chats_with_puzzle ON chats (id) WHERE posts_puzzle;\n"
    "ALTER TABLE reviews ADD puzzle INT NOT NULL DEFAULT 0;\n"
    "CREATE TABLE puzzles (\n"
    "  date INTEGER PRIMARY KEY, record TEXT NOT NULL, answer INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE TABLE puzzle_tries (\n"
    "  person INT NOT NULL, date INT NOT NULL, move INT NOT NULL, is_right INT NOT NULL,\n"
    "  tried_at INT NOT NULL,\n"
    "  PRIMARY KEY (person, date)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE TABLE puzzle_streaks (\n"
    "  chat INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE, length INT NOT NULL,\n"
    "  solved_on INT NOT NULL, kept_until INT NOT NULL\n"
    ") STRICT;\n"
    "CREATE TABLE grades (\n"
    "  game INT NOT NULL REFERENCES games ON DELETE CASCADE, round INT NOT NULL, person INT NOT NULL,\n"
    "  done INT NOT NULL, choices INT NOT NULL, lost REAL NOT NULL, lost_squares REAL NOT NULL,\n"
    "  frees_opponent INT NOT NULL, strands_self INT NOT NULL, strands_partner INT NOT NULL,\n"
    "  blocks INT NOT NULL, keeps_weight INT NOT NULL, points_in_play INT NOT NULL,\n"
    "  PRIMARY KEY (game, round, person)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE INDEX grades_pending ON grades (game) WHERE NOT done;",

    NULL,
};

static const char *const *const MIGRATIONS[] = {VERSION_1, VERSION_2, VERSION_3};

const Schema SCHEMA = {MIGRATIONS, G_N_ELEMENTS(MIGRATIONS)};
