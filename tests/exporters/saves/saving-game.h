/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game that keeps a best score and progress, and a way to play it on the host with storage that can fail.
 */
#pragma once

#include "core/engine/soft/soft-player.h"
#include "exporters/target.h"
#include "tests/support/picture.h"

enum
{
  FIRST_LEVEL,
  SECOND_LEVEL,
  THIRD_LEVEL,
  ENDING,
  GAME_OVER,
  TITLE,
};

/* Nothing in it depends on how long a key is held.
 *
 * In the first level, fire2 scores 100 and leads to the second, at a door with a pickup. That level
 * remembers. There left scores 7 once, up ends the game, and down leads to the third. In that, fire2 leads
 * back and right to the ending. */
BlProject *saving_game_new (void);

/* The host's storage, as GBytes by name. */
GHashTable *host_files (void);

/* From now on a write stores only so many bytes, and fails if it has more. -1 leaves the file alone. */
void host_limit_writes (int bytes);
int host_count_writes (void);

typedef struct
{
  GBytes *file;
  BlSoftPlayer *player;
} HostRun;

/* Returns a game file, which many runs can share. */
GBytes *host_bake (const BlExport *export, BlMachine machine);
HostRun host_start (GBytes *file);
void host_run_clear (HostRun *run);

/* Holds the keys until all that they cause is over, and then lets go. Returns the pack that is playing. */
int host_press (const HostRun *run, BlKeys keys);
void host_quit (const HostRun *run);
BlTestPicture *host_look (const HostRun *run);

/* Another player, which is given the same keys as the host and must show the same. */
typedef struct
{
  gpointer data;
  void (*key) (gpointer data, BlKeys key, gboolean is_down);
  gboolean (*shows) (gpointer data, const BlTestPicture *picture);
} OtherPlayer;

/* Each waits for the title. The first ends in the second level with a score of 107. The second goes through
 * the menu and continues. */
void play_first_run (const HostRun *host, const OtherPlayer *other);
void play_second_run (const HostRun *host, const OtherPlayer *other);

/* Presses a key on both, and waits for the other to show what the host does. 0 only waits. */
void press_on_both (const HostRun *host, const OtherPlayer *other, BlKeys key);

/* Returns xdotool's name for the key. */
const char *name_key (BlKeys key);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HostRun, host_run_clear)
