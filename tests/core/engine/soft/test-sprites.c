/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Actors as hardware sprites: which the bake chooses, and their pictures on the model of the Amiga's chips.
 */
#include "core/bake/bake.h"
#include "core/engine/amiga/video.h"
#include "core/preview/simulator.h"
#include "tests/core/engine/soft/scene-check.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

/* The numbers of a scene's sprites, from 0. */
#define HERO_SPRITE 7
#define COLUMN_SPRITE 8

static BlBake *
bake_for (const BlProject *project, BlSettings settings)
{
  g_autoptr (GError) error = NULL;
  BlBake *bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &settings, NULL, &error);

  bl_assert_no_error (error);
  return bake;
}

static void
assert_note (const BlBake *bake, gboolean is_used, const char *part)
{
  const GArray *notes = bl_bake_get_display_plan (bake)->notes;
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    {
      const BlTechniqueNote *note = &g_array_index (notes, BlTechniqueNote, i);

      if (note->technique == BL_TECHNIQUE_SPRITES && note->is_used == is_used
          && strstr (note->text, part) != NULL)
        return;
      g_string_append_printf (all, "%s ", note->text);
    }
  ck_abort_msg ("no “%s” in: %s", part, all->str);
}

static const struct
{
  BlSettings settings;
  BlRandomScene shape;
} scenes[] = {
  { { 160, 96 }, { 14, 10, 4, .hero = BL_SCENE_TOP_DOWN, .actors = 30 } },
  { { 144, 99 }, { 12, 12, 4, 2, FALSE, BL_SCENE_PLATFORMER, 20, 2, TRUE } },
  { { 128, 64 }, { 12, 9, 4, 2, TRUE, BL_SCENE_TOP_DOWN, 12, 1 } },
  /* Five bitplanes share their registers. */
  { { 128, 80 }, { 11, 9, 5, .hero = BL_SCENE_TOP_DOWN, .actors = 14, .gradients = 2 } },
  /* This has six channels, and passes raster line 256. */
  { { 320, 256 }, { 22, 19, 4, .hero = BL_SCENE_TOP_DOWN, .actors = 3 } },
  { { 128, 72, .chipset = BL_CHIPSET_AGA }, { 11, 9, 8, .hero = BL_SCENE_TOP_DOWN, .actors = 12 } },
  { { 320, 64, .chipset = BL_CHIPSET_AGA }, { 22, 8, 6, .hero = BL_SCENE_TOP_DOWN, .actors = 12 } },
  { { 144, 80, .video = BL_VIDEO_NTSC }, { 12, 9, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 20 } },
};

static BlProject *
make_scene (guint32 seed, BlRandomScene shape)
{
  shape.has_sprites = TRUE;
  return bl_random_scene (seed, shape);
}

START_TEST (every_picture_is_the_plain_redraw)
{
  int index = _i % G_N_ELEMENTS (scenes);
  BlSettings settings = scenes[index].settings;
  g_autoptr (BlProject) project = make_scene (_i, scenes[index].shape);
  g_autoptr (BlBake) bake = bake_for (project, settings);

  if (_i == index)
    assert_note (bake, TRUE, "The hero is a hardware sprite");
  if (scenes[index].shape.depth != 5 && scenes[index].shape.depth != 8)
    assert_note (bake, TRUE, "These actors");
  bl_check_display (project, BL_MACHINE_AMIGA, settings, _i, settings.screen_height > 200 ? 20 : 70);
}
END_TEST

static void
check_picture (BlSimulator *simulator, gpointer project)
{
  const BlWorld *world = bl_simulator_get_world (simulator);
  g_autoptr (BlTestPicture) expected = bl_reference_screen (project, 0, BL_MACHINE_AMIGA, world);
  g_autoptr (BlTestPicture) actual =
      bl_test_picture_from_colours (bl_simulator_scan_out (simulator), expected->width, expected->height);

  bl_assert_same_picture (actual, expected, "step %u", bl_simulator_count_steps (simulator));
}

START_TEST (a_dialogue_box_hides_them)
{
  int index = _i == 0 ? 1 : 6;
  g_autoptr (BlProject) project = make_scene (_i, scenes[index].shape);
  g_autoptr (BlBake) bake = bake_for (project, scenes[index].settings);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);
  const BlWorld *world = bl_simulator_get_world (simulator);
  static const BlKeys keys[] = { 0, BL_KEY_PAUSE, 0, 0, BL_KEY_PAUSE, 0, 0 };

  for (int is_at_top = FALSE; is_at_top <= TRUE; is_at_top++)
    {
      gboolean was_shown = FALSE;

      bl_simulator_jump (simulator, 20, is_at_top ? world->camera.y.max : 0);
      world->hero.actor->body.y =
          world->camera.y.position + (is_at_top ? world->pack->header->view_height - 6 : 9);
      for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
        {
          bl_simulator_step (simulator, keys[i]);
          check_picture (simulator, project);
          was_shown |= world->dialogue.is_shown && world->dialogue.is_at_top == is_at_top;
        }
      ck_assert (was_shown && !world->dialogue.is_shown);
    }
}
END_TEST

static BlImage *
get_sheet (const BlProject *project, int sprite)
{
  const BlAnimation *animation = bl_project_get_sprite (project, sprite)->animations->pdata[0];

  return bl_project_find_tileset (project, g_array_index (animation->frames, BlFrame, 0).tileset)->sheet;
}

static void
widen (BlProject *project, int sprite, int width)
{
  const GPtrArray *animations = bl_project_get_sprite (project, sprite)->animations;

  for (guint i = 0; i < animations->len; i++)
    for (guint j = 0; j < 2; j++)
      {
        BlFrame *frame = &g_array_index (((BlAnimation *) animations->pdata[i])->frames, BlFrame, j);

        frame->box.x = 0;
        frame->box.width = width;
      }
}

static void
repaint (BlProject *project, int sprite, int first, int count)
{
  BlImage *sheet = get_sheet (project, sprite);

  for (int i = 0; i < sheet->width * sheet->height; i++)
    if (!(sheet->pixels[i] & BL_PIXEL_TRANSPARENT))
      sheet->pixels[i] = first + (i + i / sheet->width * 5) % count;
  for (int i = first; i < first + count; i++)
    project->palette.colours[i] = 0x000011 * (i % 16) + 0x001100 * (i / 16) + 0xee0000;
  project->palette.count = MAX (project->palette.count, first + count);
}

static const struct
{
  BlSettings settings;
  int width;
  int colours;
  int width_shift;
} wide_heroes[] = {
  { { 320, 64 }, 48, 15 },
  { { 288, 64 }, 64, 15 },
  { { 320, 64 }, 64, 3 },
  { { 320, 64, .chipset = BL_CHIPSET_AGA }, 64, 15, 1 },
};

/* The hero walks off neither side, so the test puts it there. */
START_TEST (a_wide_hero_takes_several_channels)
{
  g_autoptr (BlProject) project =
      make_scene (_i, (BlRandomScene){ 21, 5, 3, .hero = BL_SCENE_TOP_DOWN, .actors = 14 });

  widen (project, HERO_SPRITE, wide_heroes[_i].width);
  repaint (project, HERO_SPRITE, 40, wide_heroes[_i].colours);

  g_autoptr (BlBake) bake = bake_for (project, wide_heroes[_i].settings);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);
  const BlWorld *world = bl_simulator_get_world (simulator);

  assert_note (bake, TRUE, "The hero is a hardware sprite");
  ck_assert_int_eq (bl_pack_sprites (world->pack)->width_shift, wide_heroes[_i].width_shift);
  for (int x = -52; x < 375; x += 17)
    {
      world->hero.actor->body.x = world->camera.x.position + x;
      bl_simulator_redraw (simulator);
      check_picture (simulator, project);
    }
}
END_TEST

typedef enum
{
  TOO_WIDE,
  TOO_MANY_COLOURS,
  GRADIENT,
  OWN_MASK,
  RESERVED,
  FULL_BITPLANES,
  OBSTACLES,
} Obstacle;

START_TEST (a_hero_that_cannot_be_one_is_a_bob_and_is_told_why)
{
  static const char *const reasons[OBSTACLES] = {
    "at most 288 pixels", "It has 16 colours", "A gradient", "masks of its own", "reserved", "none to spare"
  };
  g_autoptr (BlProject) project = make_scene (
      1, (BlRandomScene){ 21, 5, _i == FULL_BITPLANES ? 5 : 3, .hero = BL_SCENE_TOP_DOWN, .gradients = 2 });

  if (_i == TOO_WIDE)
    widen (project, HERO_SPRITE, 49);
  if (_i == TOO_MANY_COLOURS || _i == FULL_BITPLANES)
    repaint (project, HERO_SPRITE, 40, _i == TOO_MANY_COLOURS ? 16 : 3);
  if (_i == GRADIENT)
    repaint (project, HERO_SPRITE, 1, 1);
  ((BlSprite *) project->sprites->pdata[COLUMN_SPRITE])->has_own_masks = _i == OWN_MASK;
  if (_i == RESERVED)
    project->palette.flags[20] |= BL_ENTRY_RESERVED;

  g_autoptr (BlBake) bake = bake_for (project, (BlSettings){ 320, 64 });

  assert_note (bake, FALSE, reasons[_i]);
  if (_i <= GRADIENT)
    bl_check_display (project, BL_MACHINE_AMIGA, (BlSettings){ 320, 64 }, 1, 4);
}
END_TEST

START_TEST (their_colours_leave_the_playfield_and_they_need_no_clean_bitmap)
{
  g_autoptr (BlProject) project = make_scene (2, (BlRandomScene){ 12, 9, 4, 2, .hero = BL_SCENE_TOP_DOWN });
  g_autoptr (BlBake) bake = bake_for (project, (BlSettings){ 128, 64 });
  const BlColourPlan *colours = bl_bake_get_colour_plan (bake);
  BlAmigaVideo video;

  ck_assert (!colours->banks[1].map.loses_colours && colours->banks[1].map.wanted == 7);
  bl_amiga_video_measure (&video, bl_bake_get_pack (bake));
  ck_assert (bl_bake_get_pack (bake)->header->bob_count == 0 && !video.playfields[1].has_bobs);
}
END_TEST

static guint
count_sprite_actors (const BlProject *project, gboolean is_kit)
{
  BlGame game;
  guint count = 0;

  bl_game_init (&game, project, 0, BL_MACHINE_AMIGA, &(BlSettings){ 256, 128 });
  game.is_kit = is_kit;

  g_autoptr (BlBake) bake = bl_bake_new_for_game (&game, 0, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);
  const BlWorld *world = bl_simulator_get_world (simulator);

  for (guint i = 0; i < world->actors.count; i++)
    count += world->actors.awake[i]->picture >= bl_pack_sprites (world->pack)->pictures;
  return count;
}

/* The column has ten actors. Those that stand in a row have another animation, and so are a group apart. */
START_TEST (actors_that_could_run_out_of_channels_stay_bobs)
{
  g_autoptr (BlProject) project = make_scene (2, (BlRandomScene){ 16, 7, 4, .hero = BL_SCENE_TOP_DOWN });

  repaint (project, HERO_SPRITE, 40, 3);
  ck_assert_uint_eq (count_sprite_actors (project, FALSE), 11);
  ck_assert_uint_eq (count_sprite_actors (project, TRUE), 1);
  for (int i = 1; i <= 8; i++)
    {
      bl_test_add_object (project->levels->pdata[0], "hazard", COLUMN_SPRITE + 1,
                          (BlRect){ 20 * i, 50, 16, 16 });
      if (i == 2 || i == 8)
        ck_assert_uint_eq (count_sprite_actors (project, FALSE), i == 2 ? 13 : 11);
    }
}
END_TEST

START_TEST (actors_whose_colours_are_merged_are_told_why_they_are_bobs)
{
  g_autoptr (BlProject) project = make_scene (2, (BlRandomScene){ 16, 7, 4, .hero = BL_SCENE_TOP_DOWN });

  repaint (project, HERO_SPRITE, 40, 3);
  repaint (project, COLUMN_SPRITE + 1, 44, _i == 0 ? 3 : 16);
  for (int i = 1; i <= 8; i++)
    bl_test_add_object (project->levels->pdata[0], "hazard", COLUMN_SPRITE + 1,
                        (BlRect){ 20 * i, 50, 16, 16 });

  g_autoptr (BlBake) bake = bake_for (project, (BlSettings){ 256, 128, 3 });

  assert_note (bake, TRUE, "The hero is a hardware sprite");
  assert_note (bake, FALSE, _i == 0 ? "Too few sprite channels" : "It has 16 colours");
}
END_TEST

/* The layers of close terrain are the third and the fourth. */
START_TEST (others_than_the_hero_are_sprites_only_for_colours_or_to_save_bitmaps)
{
  g_autoptr (BlProject) project = make_scene (2, (BlRandomScene){ 16, 7, 2, .hero = BL_SCENE_TOP_DOWN });

  ck_assert_uint_eq (count_sprite_actors (project, FALSE), 1);
  g_ptr_array_remove_range (((BlLevel *) project->levels->pdata[0])->layers, 2, 2);
  ck_assert_uint_eq (count_sprite_actors (project, FALSE), 11);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_picture_is_the_plain_redraw, 0,
                       G_N_ELEMENTS (scenes) * (bl_test_is_long () ? 20 : 1));
  tcase_add_loop_test (tests, a_dialogue_box_hides_them, 0, 2);
  tcase_add_loop_test (tests, a_wide_hero_takes_several_channels, 0, G_N_ELEMENTS (wide_heroes));
  tcase_add_loop_test (tests, a_hero_that_cannot_be_one_is_a_bob_and_is_told_why, 0, OBSTACLES);
  tcase_add_test (tests, their_colours_leave_the_playfield_and_they_need_no_clean_bitmap);
  tcase_add_test (tests, actors_that_could_run_out_of_channels_stay_bobs);
  tcase_add_loop_test (tests, actors_whose_colours_are_merged_are_told_why_they_are_bobs, 0, 2);
  tcase_add_test (tests, others_than_the_hero_are_sprites_only_for_colours_or_to_save_bitmaps);
}
