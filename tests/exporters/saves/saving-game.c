/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/saves/saving-game.h"

#include "core/model/game/rules/rule-owner.h"
#include "core/model/text/game-text.h"
#include "exporters/web/game-file-writer.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"

/* Two fades and a box's letters take fewer. */
#define SETTLING_PICTURES 60

static int write_limit = G_MAXINT;
static int write_count;

BlProject *
saving_game_new (void)
{
  static const char *const levels[][2] = {
    { "One", "when fire2 is held do add 100 to score, go to Two at door" },
    { "Two", "when left is held if score = 100 do add 7 to score\n"
             "when up is held do go to game-over\nwhen down is held do go to Three" },
    { "Three", "when fire2 is held do go to Two at door\nwhen right is held do go to ending" },
  };
  BlProject *project = bl_random_project (1, (BlRandomProject){ 20, 16, .colours = 4 });
  g_autoptr (BlLevel) plain = g_ptr_array_steal_index (project->levels, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      BlLevel *level = bl_shared_copy (plain);

      g_ptr_array_add (project->levels, level);
      bl_set_string (&level->name, levels[i][0]);
      bl_properties_set (&level->properties, "rules", BL_PROPERTY_STRING, levels[i][1]);
      bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
      bl_test_add_object (level, "hero", 0, (BlRect){ 64 + 32 * (int) i, 240, 16, 16 })->tile.tileset = 1;
      if (i != SECOND_LEVEL)
        continue;
      bl_properties_set (&level->properties, "remembers", BL_PROPERTY_BOOL, "true");
      bl_set_string (&bl_test_add_object (level, "", 0, (BlRect){ 0, 96, 16, 16 })->name, "door");
      bl_test_add_object (level, "pickup", 0, (BlRect){ 0, 96, 16, 16 });
    }
  bl_set_string (&project->name, "Two Runs");
  bl_project_set_best_score_counter (project, "score");
  project->keeps_progress = project->has_status_bar = TRUE;
  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_STATUS_BAR], "{score:3} {best:3} {pickups}");
  return project;
}

GHashTable *
host_files (void)
{
  static GHashTable *files;

  if (files == NULL)
    files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  return files;
}

void
host_limit_writes (int bytes)
{
  write_limit = bytes;
}

int
host_count_writes (void)
{
  return write_count;
}

static uint16_t
read_file (const char *name, void *bytes, uint16_t capacity)
{
  GBytes *file = g_hash_table_lookup (host_files (), name);
  gsize count = file == NULL ? 0 : MIN (g_bytes_get_size (file), capacity);

  if (count > 0)
    memcpy (bytes, g_bytes_get_data (file, NULL), count);
  return count;
}

static bool
write_file (const char *name, const void *bytes, uint16_t count)
{
  write_count++;
  if (write_limit >= 0)
    g_hash_table_insert (host_files (), g_strdup (name), g_bytes_new (bytes, MIN (count, write_limit)));
  return count <= write_limit;
}

GBytes *
host_bake (const BlExport *export, BlMachine machine)
{
  g_autoptr (GError) error = NULL;
  GBytes *file = bl_export_make_game_file (export, machine, NULL, &error);

  bl_assert_no_error (error);
  return file;
}

static void
ignore_report (const char *line)
{
}

HostRun
host_start (GBytes *file)
{
  static const BlStorage storage = { read_file, write_file };
  static const BlSoftSystem system = { .report = ignore_report, .storage = &storage };
  gsize size;
  const void *bytes = g_bytes_get_data (file, &size);
  HostRun run = { g_bytes_ref (file),
                  bl_soft_player_start (g_malloc (bl_soft_player_measure (bytes, size)), bytes, &system) };

  host_press (&run, 0);
  return run;
}

void
host_run_clear (HostRun *run)
{
  g_free (run->player);
  g_bytes_unref (run->file);
}

int
host_press (const HostRun *run, BlKeys keys)
{
  for (int i = 0; i < SETTLING_PICTURES + 2; i++)
    bl_soft_player_advance (run->player, i < SETTLING_PICTURES ? keys : 0, 0);
  ck_assert_int_eq (run->player->display->fault, BL_FAULT_NONE);
  return run->player->session.pack_number;
}

void
host_quit (const HostRun *run)
{
  while (bl_soft_player_advance (run->player, 0, BL_COMMAND_QUIT))
    continue;
}

BlTestPicture *
host_look (const HostRun *run)
{
  static BlColour screen[BL_SOFT_SCREEN_PIXELS];
  const BlPackHeader *header = run->player->pack.header;

  bl_soft_player_scan_out (run->player, screen);
  return bl_test_picture_from_colours (screen, header->screen_width, header->screen_height);
}

void
press_on_both (const HostRun *host, const OtherPlayer *other, BlKeys key)
{
  host_press (host, key);

  g_autoptr (BlTestPicture) expected = host_look (host);

  bl_test_picture_save_ppm (expected, "expected.ppm");
  if (key != 0)
    other->key (other->data, key, TRUE);
  bl_test_wait_until (other->shows (other->data, expected));
  if (key != 0)
    other->key (other->data, key, FALSE);
}

static void
press_in_turn (const HostRun *host, const OtherPlayer *other, const BlKeys *keys)
{
  press_on_both (host, other, 0);
  while (*keys != 0)
    press_on_both (host, other, *keys++);
  ck_assert_int_eq (host->player->session.pack_number, SECOND_LEVEL);
  ck_assert_int_eq (host->player->session.world.counters[BL_COUNTER_BEST], 107);
}

void
play_first_run (const HostRun *host, const OtherPlayer *other)
{
  press_in_turn (host, other, (const BlKeys[]){ BL_KEY_FIRE, BL_KEY_FIRE2, BL_KEY_LEFT, 0 });
}

void
play_second_run (const HostRun *host, const OtherPlayer *other)
{
  press_in_turn (host, other, (const BlKeys[]){ BL_KEY_DOWN, BL_KEY_UP, BL_KEY_FIRE, 0 });
}

const char *
name_key (BlKeys key)
{
  static const char *const names[] = { "Left", "Right", "Up", "Down", "space", "x" };

  return names[g_bit_nth_lsf (key, -1)];
}
