/* SPDX-License-Identifier: GPL-3.0-or-later */
/* AGA's colours and colour reloads on the chip model, compared with the plain redraw. */
#include "core/bake/missing-colours.h"
#include "core/engine/soft/amiga-display.h"
#include "core/preview/simulator.h"
#include "tests/core/engine/soft/scene-check.h"
#include "tests/support/colour-zones.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"
#include "tests/support/text-scene.h"
#include "tests/support/world.h"

#define AGA .chipset = BL_CHIPSET_AGA

static BlBake *
bake_project (const BlProject *project, BlSettings settings)
{
  g_autoptr (GError) error = NULL;
  BlBake *bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &settings, NULL, &error);

  bl_assert_no_error (error);
  return bake;
}

static const BlColourBank *
get_bank (const BlBake *bake, int index)
{
  return &bl_bake_get_colour_plan (bake)->banks[index];
}

static void
assert_reloads_all (const BlBake *bake)
{
  for (int i = 0; i < bl_bake_get_pack (bake)->header->playfield_count; i++)
    ck_assert_msg (bl_bake_get_pack (bake)->playfields[i].colour_reloads != 0
                       && !get_bank (bake, i)->map.loses_colours,
                   "playfield %d shows %d of %d colours", i, get_bank (bake, i)->map.given,
                   get_bank (bake, i)->map.wanted);
}

static const char *
find_note (const BlBake *bake, gboolean is_used)
{
  const GArray *notes = bl_bake_get_display_plan (bake)->notes;

  for (const BlTechniqueNote *note = (gconstpointer) notes->data;
       note < (BlTechniqueNote *) notes->data + notes->len; note++)
    if (note->technique == BL_TECHNIQUE_COLOUR_RELOADS && note->is_used == is_used)
      return note->text;
  return "";
}

static void
check_frame (BlSimulator *simulator, const BlProject *project)
{
  const BlWorld *world = bl_simulator_get_world (simulator);
  g_autoptr (BlTestPicture) expected = bl_reference_screen (project, 0, BL_MACHINE_AMIGA, world);
  g_autoptr (BlTestPicture) actual =
      bl_test_picture_from_colours (bl_simulator_scan_out (simulator), expected->width, expected->height);

  bl_assert_same_picture (actual, expected, "camera at %d", world->camera.y.position);
}

/* Scrolls down the whole level a line at a time, so that everything meets everything, and fails on a fault.
 */
static void
sweep (const BlBake *bake)
{
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  for (int y = 0; y < bl_bake_get_pack (bake)->header->camera_max_y; y++)
    {
      bl_simulator_step (simulator, BL_KEY_RIGHT | BL_KEY_DOWN);
      bl_simulator_scan_out (simulator);
    }
}

static const struct
{
  BlSettings settings;
  BlRandomScene shape;
} scenes[] = {
  { { 160, 100, 4 },
    { 14, 16, 4, 0, FALSE, BL_SCENE_PLATFORMER, 8, 2, TRUE, .colour_zones = BL_ZONES_TOUCH } },
  { { 160, 90, .speed = 8 },
    { 14, 20, 4, 2, TRUE, .actors = 8, .gradients = 1, .colour_zones = BL_ZONES_TOUCH } },
  { { 144, 90, .video = BL_VIDEO_NTSC }, { 14, 14, 4, 2, .bands = 4, .colour_zones = BL_ZONES_APART } },
  { { 144, 90, 6, AGA },
    { 14, 14, 6, 0, FALSE, BL_SCENE_TOP_DOWN, 8, 2, TRUE, .colour_zones = BL_ZONES_APART } },
  { { 144, 90, .speed = 8, AGA },
    { 14, 48, 4, 2, .actors = 8, .gradients = 2, .colour_zones = BL_ZONES_APART } },
};

START_TEST (every_frame_of_a_scene_is_the_plain_redraw)
{
  g_autoptr (BlProject) project = bl_random_scene (_i, scenes[_i].shape);
  g_autoptr (BlBake) bake = bake_project (project, scenes[_i].settings);

  assert_reloads_all (bake);
  bl_check_display (project, BL_MACHINE_AMIGA, scenes[_i].settings, _i, bl_test_is_long () ? 1000 : 24);
}
END_TEST

/* The pause's box is at the top when the hero is low on the screen. */
START_TEST (the_colours_come_back_after_a_box)
{
  BlSettings settings = { 320, 128,
                          _i / 2 == 0   ? 4
                          : _i / 2 == 1 ? 6
                                        : 8,
                          .chipset = _i < 2 ? 0 : BL_CHIPSET_AGA };
  g_autoptr (BlProject) project = bl_random_scene (
      _i, (BlRandomScene){ 20, 20, settings.depth, 0, FALSE, BL_SCENE_TOP_DOWN, 0, 2, _i % 3 == 0,
                           .colour_zones = _i < 4 ? BL_ZONES_APART : BL_ZONES_NONE });

  BlLevel *level = project->levels->pdata[0];
  BlObject *hero = ((BlLayer *) level->layers->pdata[level->layers->len - 1])->objects->pdata[0];

  hero->y = _i % 2 == 0 ? hero->y : 280;
  bl_test_add_text (project);

  g_autoptr (BlBake) bake = bake_project (project, settings);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);
  const BlWorld *world = bl_simulator_get_world (simulator);

  ck_assert ((bl_bake_get_pack (bake)->playfields[0].colour_reloads != 0) == (_i < 4));
  bl_simulator_step (simulator, BL_KEY_PAUSE);
  ck_assert (world->dialogue.is_shown && world->dialogue.is_at_top == _i % 2);
  for (int i = 0; i < 3; i++)
    {
      bl_simulator_step (simulator, 0);
      check_frame (simulator, project);
    }
  for (int i = 0; i < 3; i++)
    {
      bl_simulator_step (simulator, i == 0 ? BL_KEY_PAUSE : 0);
      check_frame (simulator, project);
    }
  ck_assert (!world->dialogue.is_shown);
}
END_TEST

START_TEST (a_fade_dims_every_gun_alike)
{
  const int brightness = 11;
  BlSettings settings = { 320, 128, 4, .chipset = _i };
  g_autoptr (BlProject) project =
      bl_random_scene (1, (BlRandomScene){ 20, 20, 4, 0, FALSE, BL_SCENE_TOP_DOWN, 0, 2, TRUE,
                                           .colour_zones = BL_ZONES_APART });
  g_autoptr (BlBake) bake = bake_project (project, settings);
  const BlHardware *hardware = bl_bake_get_display_plan (bake)->hardware;
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));
  BlAmigaVideo video;
  BlSoftBlitter blitter;
  gsize bytes = bl_amiga_video_measure (&video, world->pack);
  g_autofree guint8 *memory = g_malloc0 (bytes);
  g_autofree BlColour *screen = g_new (BlColour, 320 * 128);

  assert_reloads_all (bake);
  bl_soft_blitter_start (&blitter);
  bl_amiga_video_start (&video, world, &blitter.registers, memory, 0);
  bl_amiga_video_jump (&video);
  ck_assert (bl_amiga_chips_scan_out (hardware, bl_amiga_video_light (&video, brightness), memory, bytes,
                                      screen, 320, 128)
             == BL_FAULT_NONE);

  g_autoptr (BlTestPicture) actual = bl_test_picture_from_colours (screen, 320, 128);
  g_autoptr (BlTestPicture) bright = bl_reference_screen (project, 0, BL_MACHINE_AMIGA, world);

  for (int i = 0; i < 320 * 128; i++)
    {
      screen[i] = 0;
      for (int shift = 0; shift < 24; shift += 8)
        screen[i] |= bl_hardware_show_gun (hardware,
                                           bl_hardware_round_gun (hardware, bright->pixels[i] >> shift & 0xff)
                                               * brightness / BL_FULL_BRIGHTNESS)
                     << shift;
    }

  g_autoptr (BlTestPicture) expected = bl_test_picture_from_colours (screen, 320, 128);

  bl_assert_same_picture (actual, expected, "the fade");
}
END_TEST

/* A hero that starts again has taken the camera along before the fade begins. */
START_TEST (a_picture_fades_out_where_it_was)
{
  static const BlRandomScene shapes[] = {
    { 30, 30, 4, .colour_zones = BL_ZONES_APART },
    { 30, 30, 4, 2, .sprite_backdrop_period = 64 },
  };
  g_autoptr (BlProject) project = bl_random_scene (1, shapes[_i]);
  g_autoptr (BlBake) bake = bake_project (project, (BlSettings){ 256, 128, _i == 0 ? 4 : 0 });
  const BlPack *pack = bl_bake_get_pack (bake);
  g_autofree BlWorld *world = bl_test_start_world (pack);
  g_autoptr (BlTestPicture) expected = bl_reference_screen (project, 0, BL_MACHINE_AMIGA, world);
  g_autofree BlAmigaDisplay *amiga = g_malloc0 (bl_amiga_display.measure (pack));
  BlSoftDisplay *display =
      bl_soft_display_start (&bl_amiga_display, bl_bake_get_display_plan (bake)->hardware, world, amiga);
  g_autofree BlColour *screen = g_new (BlColour, 256 * 128);

  ck_assert_uint_ne (_i == 0 ? pack->playfields[0].colour_reloads : pack->header->sprite_backdrop, 0);
  bl_amiga_display.jump (display);
  bl_world_jump (world, 90, 300);
  amiga->list = bl_amiga_video_light (&amiga->video, BL_FULL_BRIGHTNESS);
  bl_amiga_display.scan_out (display, screen);

  g_autoptr (BlTestPicture) actual = bl_test_picture_from_colours (screen, 256, 128);

  bl_assert_same_picture (actual, expected, "the fade's first picture");
}
END_TEST

/* Each has all colours of a zone on its first line and on its last. */
static const struct
{
  BlSettings settings;
  BlZonedLevel shape;
} full_levels[] = {
  { { 320, 64, 4, 1 }, { 21, 14, 1, 3, 15 } },
  { { 320, 64, 3, 1 }, { 21, 12, 1, 3, 8 } },
  { { 320, 64, 5, 1 }, { 21, 12, 1, 4, 31, .free_lines = 3 } },
  { { 320, 64, 4, 1 }, { 21, 12, 1, 4, 8, .gradients = 2 } },
  { { 320, 80, .speed = 1 }, { 22, 5, 2, 3, 7 } },
  { { 320, 64, .speed = 1 }, { 22, 14, 2, 3, 7, .free_lines = 2, .back_parallax_y = 0.5 } },
  { { 320, 64, .speed = 1, AGA }, { 22, 14, 2, 3, 14, 9, 2, 0.7 } },
};

START_TEST (a_zone_can_have_every_register)
{
  g_autoptr (BlProject) project = bl_zoned_project (_i, full_levels[_i].shape);
  g_autoptr (BlBake) bake = bake_project (project, full_levels[_i].settings);

  assert_reloads_all (bake);
  bl_assert_contains (find_note (bake, TRUE), "colours share");
  bl_check_display (project, BL_MACHINE_AMIGA, full_levels[_i].settings, _i, 12);
  sweep (bake);
}
END_TEST

/* These ask for more than there is time for, so each gets all the reloads that the bake thinks safe. */
START_TEST (the_copper_is_never_late)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  gboolean is_aga = _i % 3 == 2;
  int playfields = 1 + _i % 2;
  int depth = playfields == 2 ? 3 + is_aga : g_rand_int_range (random, 3, is_aga ? 7 : 6);
  BlSettings settings = { _i % 5 < 3 ? 320 : g_rand_int_range (random, 8, 20) * 16, _i % 16 == 15 ? 256 : 64,
                          depth, 1, .chipset = is_aga ? BL_CHIPSET_AGA : 0 };
  int height = settings.screen_height / 16 + 10;
  BlZonedLevel shape = { 22, height, playfields,
                         MAX (g_rand_int_range (random, 2, 6), height * (playfields << depth) / 200 + 1),
                         (1 << depth) - 1 };

  shape.free_lines = g_rand_int_range (random, 0, 3);
  shape.gradients = g_rand_int_range (random, 0, 3);
  shape.back_parallax_y = g_rand_int_range (random, 1, 5) / 4.0;

  g_autoptr (BlProject) project = bl_zoned_project (_i, shape);

  if (_i % 7 >= 5)
    g_array_index (((BlLevel *) project->levels->pdata[0])->playfields, BlPlayfield, 0) =
        (BlPlayfield){ 0.5, shape.back_parallax_y, 256, 0, { 2, { { 0, 64, 0.25, 2 }, { 64, 90, 3, 1 } } } };

  g_autoptr (BlBake) bake = bake_project (project, settings);

  ck_assert (bl_test_is_long () || (bl_pack_features (bl_bake_get_pack (bake)) & BL_FEATURE_COLOUR_RELOADS));
  bl_check_merged_display (bake, _i, 12);
  sweep (bake);
}
END_TEST

/* Zones that touch ask for twice the reloads that fit between two lines. */
START_TEST (as_many_colours_change_at_once_as_there_is_time_for)
{
  g_autoptr (BlProject) project = bl_zoned_project (1, (BlZonedLevel){ 22, 7, 1, 4, 31 });
  g_autoptr (BlBake) bake = bake_project (project, (BlSettings){ 320, 64, 5, 1, .chipset = _i });
  const GArray *reloads = get_bank (bake, 0)->reloads->records;
  int between_zones = 0;

  for (guint i = 0; i < reloads->len; i++)
    between_zones += g_array_index (reloads, BlPackColourReload, i).time == 2 * 64;
  ck_assert_int_ge (between_zones, _i == BL_CHIPSET_OCS ? 14 : 4);
  bl_assert_contains (find_note (bake, TRUE), "than there is time to reload");
  bl_check_merged_display (bake, 1, 12);
  sweep (bake);
}
END_TEST

START_TEST (a_title_card_can_have_a_hundred_colours)
{
  g_autoptr (BlProject) project = bl_zoned_project (1, (BlZonedLevel){ 8, 10, 1, 1, 10 });
  g_autoptr (BlImage) image = bl_image_new (128, 200);
  BlGame game;

  for (int i = 0; i < 128 * 200; i++)
    image->pixels[i] = 2 + i / (128 * 20) * 10 + i % 10;
  project->title = bl_title_new (image, &project->palette);
  bl_game_init (&game, project, BL_ALL_LEVELS, BL_MACHINE_AMIGA, &(BlSettings){ 128, 200 });

  g_autoptr (BlBake) bake = bl_bake_new_for_game (&game, game.title, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);
  const BlColour *screen = bl_simulator_scan_out (simulator);
  int wrong = 0;

  for (int i = 0; i < 128 * 200; i++)
    wrong += bl_colour_to_rgb4 (screen[i]) != bl_colour_to_rgb4 (project->palette.colours[image->pixels[i]]);
  ck_assert_int_eq (wrong, 0);
}
END_TEST

START_TEST (the_front_of_a_sprite_backdrop_has_reloads)
{
  static const int periods[] = { 64, 32, 48, 16 };
  BlSettings settings = { 320 - _i % 3 * 32, 64, .speed = 1, .chipset = _i % 4 == 3 ? BL_CHIPSET_AGA : 0 };
  g_autoptr (BlProject) project = bl_zoned_project (
      _i, (BlZonedLevel){ 22, 14, 2, 4, _i % 4 == 3 ? 30 : 15, 3 - _i / 4 % 4, _i / 16 % 2, 0.5 });

  bl_zoned_project_repeat_back (project, periods[_i / 2 % 4]);

  g_autoptr (BlBake) bake = bake_project (project, settings);
  const BlPack *pack = bl_bake_get_pack (bake);

  ck_assert (
      _i > 0
      || (pack->header->display == BL_DISPLAY_SPRITE_BACKDROP && pack->playfields[1].colour_reloads != 0));
  bl_check_merged_display (bake, _i, 12);
  sweep (bake);
}
END_TEST

/* Returns a level with a row for each string. Each letter is a tile of one colour, with 'a' for entry 1. A
 * capital has the same colour in another tile. */
static BlProject *
draw_project (const char *const *rows, int count)
{
  BlProject *project = bl_project_new ();
  BlLevel *level = bl_level_new ("Drawn", 8, count, 16, 16);
  BlGrid *grid = bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Ground", 8, count))->grid;
  g_autoptr (BlImage) sheet = bl_image_new (16 * 16, 16);

  g_ptr_array_add (project->levels, level);
  project->palette.count = 9;
  for (int i = 1; i < project->palette.count; i++)
    project->palette.colours[i] = bl_colour_from_rgb4 (0x1d3 * i);
  for (int i = 0; i < 16 * 16 * 16; i++)
    sheet->pixels[i] = i % 256 >= 128 && i % 16 == 0 ? BL_PIXEL_TRANSPARENT : 1 + i / 16 % 8;

  BlTileset *tileset = bl_tileset_new ("plain", sheet, 16, 16);

  bl_tileset_cut (tileset, NULL);
  bl_project_append_tileset (project, tileset);
  for (int i = 0; i < 8 * count; i++)
    {
      char letter = rows[i / 8][i % 8 % strlen (rows[i / 8])];

      if (letter != '.')
        bl_grid_set (grid, i % 8, i / 8,
                     (BlCell){ .tileset = 1, .tile = letter >= 'a' ? letter - 'a' : 8 + letter - 'A' });
    }
  return project;
}

static const BlSettings four_colours = { 128, 64, 2 };

/* Each two of the three colours a, b and c meet, so they fit two registers only if one of them moves. */
START_TEST (a_colour_can_have_another_register_in_other_tiles)
{
  g_autoptr (BlProject) project =
      draw_project ((const char *[]){ ".dab", ".dbc", ".dbc", _i == 0 ? ".dcA" : ".dca" }, 4);
  g_autoptr (BlBake) bake = bake_project (project, four_colours);

  if (_i == 0)
    assert_reloads_all (bake);
  else
    bl_assert_contains (find_note (bake, FALSE), "finds no register");
  bl_check_merged_display (bake, 1, 1);
}
END_TEST

START_TEST (only_colours_of_crowded_lines_are_merged)
{
  g_autoptr (BlProject) project = draw_project ((const char *[]){ ".abc", ".abc", ".defg", ".h" }, 4);

  /* These two are the closest, but never meet. */
  project->palette.colours[8] = project->palette.colours[1] ^ 0x11;

  g_autoptr (BlBake) bake = bake_project (project, four_colours);

  ck_assert_int_eq (get_bank (bake, 0)->map.given, 8);
  for (int entry = 1; entry <= 8; entry++)
    ck_assert ((entry >= 4 && entry <= 7)
               || get_bank (bake, 0)->reloads->shown[entry] == project->palette.colours[entry]);
  bl_assert_contains (find_note (bake, TRUE), "8 colours share 4 registers");
  bl_assert_contains (find_note (bake, TRUE), "Lines 32 to 47 have too many colours: up to 5");
  bl_check_merged_display (bake, 1, 1);
}
END_TEST

/* A patrol keeps to its lines, while a hero can go anywhere. */
START_TEST (an_actor_has_its_colours_as_far_as_it_can_go)
{
  g_autoptr (BlProject) project = draw_project ((const char *[]){ ".abc", ".abc", ".de", ".de" }, 4);
  BlSprite *sprite = bl_sprite_new ("Bob");
  BlLevel *level = project->levels->pdata[0];

  g_array_append_vals (bl_sprite_add_animation (sprite, "idle")->frames,
                       &(BlFrame){ 1, { 7 * 16, 0, 16, 16 }, .milliseconds = 100 }, 1);
  bl_project_append_sprite (project, sprite);
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  bl_test_add_object (level, _i == 0 ? "patrol" : "hero", 1, (BlRect){ 40, 40, 16, 16 });

  /* That leaves sprites no registers, so the actor is a Bob. */
  project->palette.count = 32;
  memset (project->palette.flags + 17, BL_ENTRY_RESERVED, 15);

  g_autoptr (BlBake) bake = bake_project (project, four_colours);

  ck_assert_int_eq (get_bank (bake, 0)->map.loses_colours, _i == 1);
  bl_check_merged_display (bake, 1, 30);
}
END_TEST

START_TEST (a_stroke_that_brings_a_colour_to_new_lines_asks_for_a_bake)
{
  g_autoptr (BlProject) project = draw_project ((const char *[]){ ".abc", ".abc", ".def", ".def" }, 4);
  g_autoptr (BlBake) bake = bake_project (project, four_colours);
  BlBakedTileCounts before = bl_bake_count_tiles (bake);

  assert_reloads_all (bake);
  bl_shared_edit (&project);
  bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0)), 0,
               _i == 0 ? 1 : 3, (BlCell){ .tileset = 1, .tile = _i == 2 ? 11 : 0 });
  ck_assert (bl_bake_update (bake, project, (BlRect){ 0, 0, 128, 64 }));
  ck_assert_int_eq (bl_bake_misses_colours (bake, before), _i == 1);
  if (_i != 1)
    bl_check_merged_display (bake, 1, 1);
}
END_TEST

START_TEST (aga_has_time_for_two_smooth_gradients_at_a_wrap)
{
  BlSettings settings = { 320, 64, _i % 2 == 0 ? 8 : 0, 1, AGA };
  g_autoptr (BlProject) project = bl_random_scene (
      1, (BlRandomScene){ 24, 30, _i % 2 == 0 ? 8 : 4, _i % 2 * 2, .hero = _i / 2 * BL_SCENE_TOP_DOWN,
                          .gradients = 2, .has_sprites = _i >= 2 });
  BlLevel *level = project->levels->pdata[0];

  g_array_index (level->playfields, BlPlayfield, 0).parallax_y = 1;
  level->gradients[1].entry = _i % 2 == 0 ? 200 : 1;
  for (int i = 0; i < 2 * level->gradients[0].stop_count; i++)
    level->gradients[i % 2].stops[i / 2] =
        (BlGradientStop){ i / 2 * 13, i / 2 % 2 == 0 ? 0x0103f7 : 0xfff1c2 };
  level->gradients[0].follows_level = FALSE;
  /* Nothing stands in the hero's way. */
  if (_i >= 2)
    g_ptr_array_remove_index (level->layers, level->layers->len - 2);

  g_autoptr (BlBake) bake = bake_project (project, settings);

  ck_assert_int_eq (bl_bake_get_pack (bake)->header->fetch_words, _i < 2 ? 4 : 2);
  sweep (bake);
  bl_check_display (project, BL_MACHINE_AMIGA, settings, 1, 12);
}
END_TEST

START_TEST (a_smooth_gradient_can_follow_a_tall_level)
{
  g_autoptr (BlProject) project = bl_zoned_project (1, (BlZonedLevel){ 8, 400, 1, 400, 4, .gradients = 1 });
  BlGradient *gradient = ((BlLevel *) project->levels->pdata[0])->gradients;

  for (int i = 0; i < gradient->stop_count; i++)
    gradient->stops[i].y = i * 420;
  bl_check_display (project, BL_MACHINE_AMIGA, (BlSettings){ 128, 64, AGA }, 1, 12);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_frame_of_a_scene_is_the_plain_redraw, 0, G_N_ELEMENTS (scenes));
  tcase_add_loop_test (tests, the_colours_come_back_after_a_box, 0, 6);
  tcase_add_loop_test (tests, a_fade_dims_every_gun_alike, BL_CHIPSET_OCS, BL_CHIPSET_AGA + 1);
  tcase_add_loop_test (tests, a_picture_fades_out_where_it_was, 0, 2);
  tcase_add_loop_test (tests, a_zone_can_have_every_register, 0, G_N_ELEMENTS (full_levels));
  tcase_add_loop_test (tests, the_copper_is_never_late, 0, bl_test_is_long () ? 300 : 7);
  tcase_add_loop_test (tests, as_many_colours_change_at_once_as_there_is_time_for, BL_CHIPSET_OCS,
                       BL_CHIPSET_AGA + 1);
  tcase_add_test (tests, a_title_card_can_have_a_hundred_colours);
  tcase_add_loop_test (tests, the_front_of_a_sprite_backdrop_has_reloads, 0, bl_test_is_long () ? 32 : 1);
  tcase_add_loop_test (tests, a_colour_can_have_another_register_in_other_tiles, 0, 2);
  tcase_add_test (tests, only_colours_of_crowded_lines_are_merged);
  tcase_add_loop_test (tests, an_actor_has_its_colours_as_far_as_it_can_go, 0, 2);
  tcase_add_loop_test (tests, a_stroke_that_brings_a_colour_to_new_lines_asks_for_a_bake, 0, 3);
  tcase_add_loop_test (tests, aga_has_time_for_two_smooth_gradients_at_a_wrap, 0, 4);
  tcase_add_test (tests, a_smooth_gradient_can_follow_a_tall_level);
}
