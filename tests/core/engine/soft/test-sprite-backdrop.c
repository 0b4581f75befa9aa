/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the bake takes a sprite backdrop, and its pictures on the chip model, compared with the plain redraw.
 */
#include "core/bake/bake.h"
#include "core/engine/pack/pack-sprite-backdrop.h"
#include "core/engine/soft/amiga-display.h"
#include "tests/core/engine/soft/scene-check.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <stdio.h>

#define AGA BL_CHIPSET_AGA

static BlBake *
bake_project (const BlProject *project, BlSettings settings, BlTask *task)
{
  g_autoptr (GError) error = NULL;
  BlBake *bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &settings, task, &error);

  bl_assert_no_error (error);
  return bake;
}

/* Returns NULL if the bake did not take one. */
static const BlPackBackdrop *
get_record (const BlBake *bake)
{
  const BlPack *pack = bl_bake_get_pack (bake);

  return pack->header->display == BL_DISPLAY_SPRITE_BACKDROP
             ? bl_pack_table (pack, pack->header->sprite_backdrop)
             : NULL;
}

static const char *
get_note (const BlBake *bake)
{
  const GArray *notes = bl_bake_get_display_plan (bake)->notes;

  for (guint i = 0; i < notes->len; i++)
    if (g_array_index (notes, BlTechniqueNote, i).technique == BL_TECHNIQUE_SPRITE_BACKDROP)
      return g_array_index (notes, BlTechniqueNote, i).text;
  return "";
}

static BlProject *
make_scene (int period, int colours)
{
  return bl_random_scene (3, (BlRandomScene){ 40, 18, 4, 2, .sprite_backdrop_period = period,
                                              .sprite_backdrop_colours = colours });
}

static const struct
{
  BlSettings settings;
  BlRandomScene shape;
  int period;
  int colours;
} scenes[] = {
  { { 288, 100 }, { 24, 12, 4, 2, FALSE, BL_SCENE_PLATFORMER, 4, 1, TRUE }, 64 },
  { { 320, 70, .speed = 7 }, { 30, 16, 4, 2, .actors = 5, .gradients = 2 }, 96, 3 },
  { { 144, 99, .speed = 3 }, { 20, 16, 4, 2, .gradients = 1 }, 21, 3 },
  { { 208, 90, .video = BL_VIDEO_NTSC }, { 20, 12, 4, 2, .actors = 3 }, 20 },
  { { 256, 80, .chipset = AGA }, { 24, 12, 8, 2, FALSE, BL_SCENE_TOP_DOWN, 4, 1, TRUE }, 200 },
  { { 320, 64, .speed = 5, .chipset = AGA }, { 40, 12, 5, 2 }, 256, 3 },
};

START_TEST (every_frame_of_a_scene_is_the_plain_redraw)
{
  BlRandomScene shape = scenes[_i].shape;

  shape.sprite_backdrop_period = scenes[_i].period;
  shape.sprite_backdrop_colours = scenes[_i].colours;

  g_autoptr (BlProject) project = bl_random_scene (_i, shape);
  g_autoptr (BlBake) bake = bake_project (project, scenes[_i].settings, NULL);

  ck_assert_msg (get_record (bake) != NULL, "%s", get_note (bake));
  ck_assert_int_eq (get_record (bake)->column_channels, scenes[_i].colours == 3 ? 1 : 2);
  bl_check_display (project, BL_MACHINE_AMIGA, scenes[_i].settings, _i, bl_test_is_long () ? 600 : 24);
}
END_TEST

/* Takes the wrap across lines 256 and 128, and at each of six lines moves the picture on by `phases`. Returns
 * FALSE if the bake took no sprite backdrop, or too few bitplanes. */
static gboolean
check_busy_lines (BlSettings settings, int period, int colours, int phases)
{
  g_autoptr (BlProject) project =
      bl_scene_of_busy_sprite_backdrop (period, colours, settings.chipset == AGA ? 8 - period % 3 : 4);

  settings.speed = 1;

  g_autoptr (BlBake) bake = bake_project (project, settings, NULL);

  if (get_record (bake) == NULL || bl_bake_get_colour_plan (bake)->banks[1].map.loses_colours)
    return FALSE;

  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  for (int y = 1; y <= BL_SCENE_Y_OF_LINE_256 + 128 + 1; y++)
    {
      bl_simulator_step (simulator, BL_KEY_DOWN);
      for (int i = 0; (y - BL_SCENE_Y_OF_LINE_256 + 1 + 128) % 128 < 3 && i < phases; i++)
        {
          bl_simulator_step (simulator, BL_KEY_RIGHT);
          bl_check_display_frame (simulator, project, BL_MACHINE_AMIGA, period);
        }
    }
  return TRUE;
}

START_TEST (a_wrap_and_two_gradients_fit_between_two_lines)
{
  ck_assert (check_busy_lines ((BlSettings){ _i == 0 ? 320 : 288, 256 }, _i == 0 ? 48 : 64, 15, 3));
}
END_TEST

START_TEST (whatever_the_bake_takes_is_in_time)
{
  static const int periods[] = { 16, 22, 30, 32, 40, 48, 56, 64, 70, 96, 114, 128, 200, 256 };
  BlSettings settings = { 320 - _i / 2 * 16, 256, .chipset = _i % 2 == 0 ? BL_CHIPSET_OCS : AGA };
  int taken = 0;

  printf ("%s %d:", _i % 2 == 0 ? "OCS" : "AGA", settings.screen_width);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (periods); i++)
    if (check_busy_lines (settings, periods[i / 2], i % 2 == 0 ? 15 : 3, 5))
      {
        printf (" %d×%d", periods[i / 2], i % 2 == 0 ? 15 : 3);
        taken++;
      }
  printf ("\n");
  ck_assert_int_ge (taken, _i % 2 == 0);
}
END_TEST

START_TEST (the_true_period_counts)
{
  g_autoptr (BlProject) project = make_scene (_i == 0 ? 320 : 32, 15);
  BlLevel *level = project->levels->pdata[0];
  BlGrid *grid = bl_level_edit_layer (level, 0)->grid;

  for (int i = 0; i < grid->width * grid->height; i++)
    bl_grid_set (grid, i % grid->width, i / grid->width, bl_grid_get (grid, i % 2, i / grid->width));
  if (_i == 1)
    g_array_index (level->playfields, BlPlayfield, 0).repeat_width = 0;

  g_autoptr (BlBake) bake = bake_project (project, (BlSettings){ 160, 96 }, NULL);

  bl_assert_contains (get_note (bake),
                      "“Base” is a sprite backdrop of up to 15 colours, which repeats every 32 pixels");
  bl_check_display (project, BL_MACHINE_AMIGA, (BlSettings){ 160, 96 }, 1, 12);
}
END_TEST

static void
assert_refused (const BlProject *project, const char *reason)
{
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlBake) bake = bake_project (project, (BlSettings){ 0 }, task);

  ck_assert_ptr_null (get_record (bake));
  bl_assert_contains (bl_task_get_warnings (task)[0], "A sprite backdrop would allow more colours");
  bl_assert_contains (get_note (bake), "the playfield of “Base”");
  bl_assert_contains (get_note (bake), reason);
}

START_TEST (the_note_says_what_would_make_it_suit)
{
  g_autoptr (BlProject) wide = make_scene (64, 15);
  g_autoptr (BlProject) wider = make_scene (200, 3);
  g_autoptr (BlProject) changed = make_scene (48, 15);
  BlLevel *level = changed->levels->pdata[0];

  assert_refused (wide, "It has 15 colours, and repeats every 64 pixels. On a screen 320 pixels wide, the "
                        "repeat may be 48 pixels with 15 colours or 96 with 3");
  assert_refused (wide, "A screen 288 pixels wide would allow");
  assert_refused (wider, "It has 3 colours, and repeats every 200 pixels");
  g_array_index (level->playfields, BlPlayfield, 0).repeat_width = 0;
  assert_refused (changed, "must repeat sideways");
  g_array_index (level->playfields, BlPlayfield, 0).repeat_width = 48;
  bl_grid_set (bl_level_edit_layer (level, 0)->grid, 1, 1, (BlCell){ .tileset = 1, .tile = 9 });
  assert_refused (changed, "no animated tiles");
}
END_TEST

START_TEST (a_depth_of_three_keeps_dual_playfield)
{
  g_autoptr (BlProject) project = make_scene (48, 15);
  g_autoptr (BlBake) bake = bake_project (project, (BlSettings){ .depth = 3 }, NULL);

  ck_assert_ptr_null (get_record (bake));
  bl_assert_contains (get_note (bake), "The depth must be more than 3");
}
END_TEST

START_TEST (dual_playfield_stays_where_it_has_the_colours)
{
  g_autoptr (BlProject) project = make_scene (48, 15);
  g_autoptr (BlBake) bake = bake_project (project, (BlSettings){ .chipset = AGA }, NULL);

  ck_assert_int_eq (bl_bake_get_pack (bake)->header->display, BL_DISPLAY_DUAL_PLAYFIELD);
  ck_assert_str_eq (get_note (bake), "");
}
END_TEST

/* The front playfield's nine colours are on different lines, and then side by side. */
START_TEST (dual_playfield_stays_where_reloads_keep_the_colours)
{
  g_autoptr (BlProject) project = make_scene (48, 3);
  BlLevel *level = project->levels->pdata[0];
  g_autoptr (BlImage) stripes = bl_image_new (16, 16 * 9);

  for (int i = 0; i < 16 * 16 * 9; i++)
    stripes->pixels[i] = 6 + i / (16 * 16);

  BlTileset *tileset = bl_tileset_new ("stripes", stripes, 16, 16);

  bl_tileset_cut (tileset, NULL);
  bl_project_append_tileset (project, tileset);
  g_ptr_array_set_size (level->layers, 1);
  bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Stripes", level->width, level->height))->playfield =
      1;
  for (int i = 0; i < 9; i++)
    bl_grid_set (bl_level_edit_layer (level, 1)->grid, i, _i == 0 ? 2 * i : 0,
                 (BlCell){ i, project->tilesets->len });

  g_autoptr (BlBake) bake = bake_project (project, (BlSettings){ 0 }, NULL);

  ck_assert_int_eq (get_record (bake) != NULL, _i == 1);
  ck_assert (!bl_bake_get_colour_plan (bake)->banks[1].map.loses_colours);
}
END_TEST

START_TEST (the_memory_view_has_the_picture)
{
  g_autoptr (BlProject) project = make_scene (48, 15);
  BlLevel *level = project->levels->pdata[0];
  g_autoptr (BlBake) bake = bake_project (project, (BlSettings){ 160, 96 }, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);
  g_autoptr (BlMemoryView) view = bl_simulator_view_memory (simulator);
  const BlBufferView *buffer = view->pdata[view->len - 1];
  g_autoptr (BlTestPicture) shown = bl_test_picture_from_colours (buffer->pixels, 48, 16);

  g_ptr_array_set_size (level->layers, 1);

  g_autoptr (BlTestPicture) whole = bl_reference_machine (project, 0, BL_MACHINE_AMIGA, 160, 96);
  g_autoptr (BlTestPicture) expected =
      bl_test_picture_cut (whole, 0, get_record (bake)->first_row, 48, 16, 1);

  ck_assert_int_eq (buffer->width, 48);
  bl_assert_same_picture (shown, expected, "%s", buffer->name);
}
END_TEST

START_TEST (only_a_stroke_in_front_is_patched_in)
{
  g_autoptr (BlProject) project = make_scene (48, 15);
  g_autoptr (BlBake) bake = bake_project (project, (BlSettings){ 160, 96 }, NULL);
  g_autoptr (BlProject) painted = bl_shared_copy (project);

  bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (painted, 0), _i)), 1, 1,
               (BlCell){ .tileset = _i + 1, .tile = 2, .offset_x = 1 });
  ck_assert_int_eq (bl_bake_update (bake, painted, (BlRect){ 0, 0, 160, 96 }), _i == 1);
}
END_TEST

/* Where the video's memory starts decides which list or routine would cross a multiple of 64K. */
START_TEST (no_jump_needs_a_high_word)
{
  g_autoptr (BlProject) project = make_scene (48, 15);
  g_autoptr (BlBake) bake = bake_project (project, (BlSettings){ 128, 64 }, NULL);
  const BlPack *pack = bl_bake_get_pack (bake);
  g_autofree BlAmigaVideo *video = g_new0 (BlAmigaVideo, 1);
  guint32 bytes = bl_amiga_video_measure (video, pack);
  g_autofree guint8 *memory = g_malloc0 (bytes);
  const BlAmigaSpriteBackdrop *backdrop = video->sprite_backdrop;
  guint pair_bytes = 4 * get_record (bake)->routine_words;
  int moved_lists = 0;
  int gaps = 0;

  for (guint32 address = 0; address < 0x10000; address += 64)
    {
      bl_amiga_video_start (video, &(BlWorld){ .pack = pack }, NULL, memory, address);
      for (int i = 0; i < 2; i++)
        {
          guint32 list = (guint8 *) video->pages[i].list - memory + address;

          ck_assert_uint_eq (list >> 16, (list + backdrop->list_bytes) >> 16);
        }
      moved_lists += (video->pages[1].list - video->pages[0].list) * 2 > backdrop->list_bytes;
      for (guint i = 0; i < get_record (bake)->routine_count; i++)
        {
          guint32 pair =
              (guint8 *) backdrop->routines - memory + address + (i + (i >= backdrop->gap)) * pair_bytes;

          ck_assert_uint_eq (pair >> 16, (pair + pair_bytes - 1) >> 16);
        }
      gaps += backdrop->gap != G_MAXUINT16;
    }
  ck_assert (moved_lists > 0 && gaps > 0);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_frame_of_a_scene_is_the_plain_redraw, 0, G_N_ELEMENTS (scenes));
  tcase_add_loop_test (tests, a_wrap_and_two_gradients_fit_between_two_lines, 0, 2);
  tcase_add_loop_test (tests, the_true_period_counts, 0, 2);
  tcase_add_test (tests, the_note_says_what_would_make_it_suit);
  tcase_add_test (tests, a_depth_of_three_keeps_dual_playfield);
  tcase_add_test (tests, dual_playfield_stays_where_it_has_the_colours);
  tcase_add_loop_test (tests, dual_playfield_stays_where_reloads_keep_the_colours, 0, 2);
  tcase_add_test (tests, the_memory_view_has_the_picture);
  tcase_add_loop_test (tests, only_a_stroke_in_front_is_patched_in, 0, 2);
  tcase_add_test (tests, no_jump_needs_a_high_word);
  if (bl_test_is_long ())
    tcase_add_loop_test (tests, whatever_the_bake_takes_is_in_time, 0, 2 * 13);
}
