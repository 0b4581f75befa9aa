/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The web target without a browser: its folder, Run, and the soft player on its game file. */
#include "core/engine/soft/soft-player.h"
#include "core/formats/project/project-file.h"
#include "exporters/web/game-file-writer.h"
#include "tests/support/process.h"
#include "tests/support/random-scene.h"

#define PIT "tests/app/pit.blitloom"

static BlRunResult *
export_pit (const char *flag)
{
  return bl_test_run_blitloom ("export", bl_test_source_path (PIT), "-t", "web", "-o", "web", flag);
}

START_TEST (exporting_again_spares_an_edited_page)
{
  bl_test_expect_success (export_pit (NULL));
  bl_test_expect_success (export_pit ("--machine=dos"));
  bl_test_expect_success (bl_test_run ("sh", "-c", "echo '<p>Mine' >>web/index.html && cp -r web before"));

  g_autoptr (BlRunResult) result = export_pit (NULL);

  ck_assert_int_eq (result->status, 1);
  bl_assert_contains (result->errors, "index.html");
  bl_test_expect_success (bl_test_run ("diff", "-r", "web", "before"));
}
END_TEST

START_TEST (check_gives_the_size)
{
  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("check", bl_test_source_path (PIT), "-t", "web");

  ck_assert_int_eq (result->status, 0);
  bl_assert_contains (result->text, "web: fits");
  bl_assert_contains (result->text, "game file");
}
END_TEST

START_TEST (run_opens_a_page_that_outlives_it)
{
  g_autofree char *cache = g_canonicalize_filename ("a cache's", NULL);
  g_autofree char *address = NULL;

  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_setenv ("BROWSER", "./missing:sh browser %s", TRUE);
  bl_test_write_text ("browser", "printf %s \"$1\" >new && mv new address\n");
  bl_test_expect_success (bl_test_run_blitloom ("run", bl_test_source_path (PIT), "-t", "web"));
  bl_test_wait_until (g_file_get_contents ("address", &address, NULL, NULL));

  g_autoptr (GFile) page = g_file_new_for_uri (address);

  ck_assert (g_str_has_suffix (address, "/index.html") && g_file_query_exists (page, NULL));
  g_setenv ("BROWSER", "./missing", TRUE);

  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("run", bl_test_source_path (PIT), "-t", "web");

  ck_assert_int_eq (result->status, 1);
  bl_assert_contains (result->errors, address);
}
END_TEST

/* Returns the sum of all guns, and keeps the picture in `screen`. */
static guint
advance_and_look (BlSoftPlayer *player, BlKeys keys, BlColour *screen)
{
  guint light = 0;

  ck_assert (bl_soft_player_advance (player, keys, 0));
  bl_soft_player_scan_out (player, screen);
  ck_assert_int_eq (player->display->fault, BL_FAULT_NONE);
  for (int i = 0; i < player->pack.header->screen_width * player->pack.header->screen_height; i++)
    light += BL_RED (screen[i]) + BL_GREEN (screen[i]) + BL_BLUE (screen[i]);
  return light;
}

/* The hero walks into a hazard. The world is back at the start while the old picture fades. */
START_TEST (a_fade_dims_the_last_picture)
{
  static BlColour screens[2][BL_SOFT_SCREEN_PIXELS];
  g_autoptr (BlProject) project = bl_project_load (bl_test_source_path (PIT), NULL, NULL);

  bl_test_add_object (bl_project_edit_level (project, 0), "hazard", 0, (BlRect){ 200, 0, 16, 192 });

  BlExport export = { project, BL_ALL_LEVELS, { .screen_width = 160, .screen_height = 96 } };
  g_autoptr (GBytes) file = bl_export_make_game_file (&export, _i, NULL, NULL);
  gsize size;
  const void *bytes = g_bytes_get_data (file, &size);
  g_autofree void *memory = g_malloc (bl_soft_player_measure (bytes, size));
  BlSoftPlayer *player = bl_soft_player_start (memory, bytes, &(BlSoftSystem){ 0 });
  guint dim = advance_and_look (player, 0, screens[0]);

  ck_assert_uint_eq (bl_soft_player_measure (bytes, size - 1), 0);
  while (player->session.brightness < BL_FULL_BRIGHTNESS)
    bl_soft_player_advance (player, 0, 0);
  ck_assert_uint_gt (advance_and_look (player, 0, screens[0]), 8 * dim);
  for (int i = 0; i < 500 && player->session.world.hurt_frames_left == 0; i++)
    bl_soft_player_advance (player, BL_KEY_RIGHT | (i % 20 < 10 ? BL_KEY_FIRE : 0), 0);
  ck_assert_int_gt (player->session.world.hurt_frames_left, 2);
  while (player->session.world.hurt_frames_left > 2)
    bl_soft_player_advance (player, 0, 0);
  while (player->session.world.hurt_frames_left != 0)
    {
      memcpy (screens[0], screens[1], sizeof screens[0]);
      advance_and_look (player, 0, screens[1]);
    }

  guint light = G_MAXUINT;

  for (int i = 0; i < BL_FULL_BRIGHTNESS; i++)
    {
      guint next = advance_and_look (player, 0, screens[1]);

      ck_assert_uint_le (next, light);
      light = next;
      for (int pixel = 0; i == 0 && pixel < BL_SOFT_SCREEN_PIXELS; pixel++)
        if (ABS (BL_GREEN (screens[0][pixel]) - BL_GREEN (screens[1][pixel])) > 0x22)
          ck_abort_msg ("pixel %d has changed", pixel);
    }
  ck_assert_uint_eq (light, 0);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, exporting_again_spares_an_edited_page);
  tcase_add_test (tests, check_gives_the_size);
  tcase_add_test (tests, run_opens_a_page_that_outlives_it);
  tcase_add_loop_test (tests, a_fade_dims_the_last_picture, 0, BL_MACHINE_COUNT);
}
