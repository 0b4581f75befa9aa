/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the border around the Amiga's screen: what the bake makes of it, in the model and on FS-UAE's
 * monitor. */
#include "core/bake/bake.h"
#include "core/edit/art/tileset-edits.h"
#include "core/preview/simulator.h"
#include "exporters/targets.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/reference.h"

#define WIDTH 320
#define HEIGHT 256

/* A screenshot has this much of the border on every side. */
#define MARGIN_X 14
#define MARGIN_Y 12

#define OLIVE 0x888800
#define DARKEST 0x112211
#define SKY 0x66aaff

typedef enum
{
  PLAIN,
  LARGE,
  WITH_BLACK,
  CYCLED,         /* entries 0 and 1 */
  RESERVED,       /* entry 0 */
  UNDER_GRADIENT, /* of the backdrop, which shows */
  WITH_ACTOR,
  CROWDED,
  LARGE_SPRITE, /* in its frames, not on the screen */
  ALL_ANIMATED, /* every tile is animated */
  MANY_LEVELS,
  IN_KIT,
  OWN_MASK,
  SHALLOW_SPRITE, /* of one bitplane, in entries 0 and 1 */
  DUAL,
  DUAL_WITH_HOLES,
  DUAL_UNDER_GRADIENT,
  DUAL_REDUCED, /* with holes, and the backdrop's colour in its art */
} Variant;

typedef struct
{
  int colours; /* all in use; entry 0 is olive, and entry 1 the darkest */
  int depth;   /* 0 for as few as it needs */
  Variant variant;
  int baked_depth;
  BlColour beside;
  BlColour above;
} Case;

static const Case cases[] = {
  /* These three also run in FS-UAE. */
  { 20, 0, PLAIN, 5 },
  { 32, 0, PLAIN, 5, DARKEST, DARKEST },
  { 7, 0, DUAL_WITH_HOLES, 6, SKY },

  { 32, 0, WITH_BLACK, 5 },
  { 4, 0, PLAIN, 3 },
  { 4, 2, PLAIN, 2, DARKEST, DARKEST },
  { 4, 0, LARGE, 2, DARKEST, DARKEST },
  { 8, 0, WITH_ACTOR, 4 },
  { 8, 0, CROWDED, 3, DARKEST, DARKEST },
  { 8, 0, LARGE_SPRITE, 3, DARKEST, DARKEST },
  { 8, 0, ALL_ANIMATED, 3, DARKEST, DARKEST },
  { 8, 0, MANY_LEVELS, 3, DARKEST, DARKEST },
  { 8, 0, IN_KIT, 3, DARKEST, DARKEST },
  { 16, 0, PLAIN, 5 },
  { 16, 0, WITH_ACTOR, 4, DARKEST, DARKEST },
  { 16, 5, WITH_ACTOR, 5 },
  { 40, 0, PLAIN, 5 },
  { 12, 0, CYCLED, 4 },
  { 12, 0, UNDER_GRADIENT, 4 },
  { 12, 0, RESERVED, 4, OLIVE, OLIVE },
  { 12, 0, OWN_MASK, 4, OLIVE, OLIVE },
  { 12, 0, SHALLOW_SPRITE, 4, OLIVE, OLIVE },
  { 7, 0, DUAL, 6 },
  { 6, 0, DUAL_WITH_HOLES, 6 },
  { 6, 0, DUAL_UNDER_GRADIENT, 6 },
  { 9, 0, DUAL_REDUCED, 6 },
};

static void
add_actor (BlProject *project, BlLevel *level, Variant variant)
{
  g_autoptr (BlImage) sheet = bl_image_new (16, 16);
  BlSprite *sprite = bl_sprite_new ("Dot");

  sheet->pixels[0] = 0;
  sheet->pixels[1] = 1;
  sprite->has_own_masks = variant == OWN_MASK;
  sprite->depth = variant == SHALLOW_SPRITE;
  g_array_append_vals (
      bl_sprite_add_animation (sprite, "idle")->frames,
      &(BlFrame){
          bl_project_next_tileset_id (project), { 0, 0, 16, 16 }, .milliseconds = 100, .has_mask = TRUE },
      1);
  bl_project_append_tileset (project, bl_tileset_new ("dot", sheet, 16, 16));
  bl_project_append_sprite (project, sprite);
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  for (int i = 0; i < (variant == CROWDED ? 45 : 1); i++)
    bl_test_add_object (level, "scenery", 1, (BlRect){ 340, 40 + i, 16, 16 });
}

/* Each frame is another part of the first tileset's noise. */
static void
add_frames (BlProject *project)
{
  GArray *frames = bl_sprite_get_animation (project->sprites->pdata[0], 0)->frames;

  for (int i = 0; i < 120; i++)
    g_array_append_vals (frames, &(BlFrame){ 1, { i % 30, i / 30, 48, 16 }, .milliseconds = 100 }, 1);
}

static void
animate_tiles (BlTileset *tileset)
{
  for (guint id = 0; id < tileset->tiles->len; id++)
    bl_tileset_set_frames (tileset, id, (BlTileFrame[]){ { id, 100 }, { id ^ 1, 100 } }, 2);
}

static void
add_front_playfield (BlLevel *level)
{
  BlLayer *front =
      bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Front", level->width, level->height));

  g_array_prepend_vals (level->playfields, &(BlPlayfield){ 0.5, 0.5 }, 1);
  front->playfield = 1;
  bl_grid_set (front->grid, 5, 5, (BlCell){ .tileset = 1 });
}

static BlProject *
make_project (const Case *each)
{
  BlProject *project =
      bl_random_project (1, (BlRandomProject){ each->variant == LARGE ? 3500 : 24, 19, each->colours + 1 });
  BlImage *sheet = bl_project_get_tileset (project, 0)->sheet;
  BlLevel *level = project->levels->pdata[0];
  Variant variant = each->variant;

  for (int i = 0; i < sheet->width * sheet->height; i++)
    sheet->pixels[i]--;
  project->palette.colours[0] = OLIVE;
  project->palette.colours[1] = DARKEST;
  for (int i = 2; i < each->colours; i++)
    project->palette.colours[i] = BL_COLOUR (6 + i % 4 * 3, 6 + i / 4 % 4 * 3, 7 + i / 16 * 4) * 17;
  level->backdrop = SKY;
  if (variant == WITH_BLACK)
    project->palette.colours[9] = 0;
  if (variant == CYCLED)
    project->palette.cycles[project->palette.cycle_count++] = (BlCycle){ 0, 1, 1000 };
  if (variant == RESERVED)
    project->palette.flags[0] = BL_ENTRY_RESERVED;
  if (variant == UNDER_GRADIENT || variant >= DUAL_WITH_HOLES)
    bl_grid_set (bl_level_get_layer (level, 0)->grid, 0, 0, (BlCell){ 0 });
  if (variant == UNDER_GRADIENT || variant == DUAL_UNDER_GRADIENT)
    level->gradients[level->gradient_count++] =
        (BlGradient){ BL_GRADIENT_BACKDROP, FALSE, 2, { { 15, SKY }, { 200, OLIVE } } };
  if (variant == WITH_ACTOR || variant == CROWDED || variant == LARGE_SPRITE || variant == OWN_MASK
      || variant == SHALLOW_SPRITE)
    add_actor (project, level, variant);
  if (variant == LARGE_SPRITE)
    add_frames (project);
  if (variant == ALL_ANIMATED)
    animate_tiles (project->tilesets->pdata[0]);
  for (int i = 0; variant == MANY_LEVELS && i < 120; i++)
    g_ptr_array_add (project->levels, bl_shared_ref (level));
  if (variant == DUAL_REDUCED)
    level->backdrop = DARKEST;
  if (variant >= DUAL)
    add_front_playfield (level);
  return project;
}

/* Returns the model's screen, with a margin of its border. */
static BlTestPicture *
scan_monitor (const BlBake *bake)
{
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);
  const BlColour *screen = bl_simulator_scan_out (simulator);
  const BlColour *border = bl_simulator_scan_border (simulator);
  BlTestPicture *monitor = bl_test_picture_new (WIDTH + 2 * MARGIN_X, HEIGHT + 2 * MARGIN_Y);
  guint32 *pixel = monitor->pixels;

  for (int y = -MARGIN_Y; y < HEIGHT + MARGIN_Y; y++)
    for (int x = -MARGIN_X; x < WIDTH + MARGIN_X; x++)
      *pixel++ = BL_TEST_OPAQUE
                 | (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? screen[y * WIDTH + x]
                                                                : border[CLAMP (y, -1, HEIGHT) + 1]);
  return monitor;
}

static BlBake *
bake_case (const BlProject *project, const Case *each)
{
  BlGame game;

  bl_game_init (&game, project, 0, BL_MACHINE_AMIGA, &(BlSettings){ .depth = each->depth });
  game.is_kit = each->variant == IN_KIT;
  return bl_bake_new_for_game (&game, 0, NULL, NULL);
}

START_TEST (it_is_black_where_it_can_be_and_costs_the_picture_nothing)
{
  const Case *each = &cases[_i];
  g_autoptr (BlProject) project = make_project (each);
  g_autoptr (BlBake) bake = bake_case (project, each);
  g_autoptr (BlTestPicture) monitor = scan_monitor (bake);

  ck_assert_int_eq (bl_bake_get_pack (bake)->header->depth, each->baked_depth);
  for (int y = 0; y < monitor->height; y++)
    ck_assert_uint_eq (monitor->pixels[(gsize) y * monitor->width],
                       BL_TEST_OPAQUE
                           | (y >= MARGIN_Y && y < MARGIN_Y + HEIGHT ? each->beside : each->above));
  /* More colours than there are registers are merged in any case. */
  if (each->colours > 32 || each->variant == DUAL_REDUCED)
    return;

  g_autoptr (BlTestPicture) level = bl_reference_machine (project, 0, BL_MACHINE_AMIGA, WIDTH, HEIGHT);
  g_autoptr (BlTestPicture) expected = bl_test_picture_cut (level, 0, 0, WIDTH, HEIGHT, 1);
  g_autoptr (BlTestPicture) screen = bl_test_picture_cut (monitor, MARGIN_X, MARGIN_Y, WIDTH, HEIGHT, 1);

  bl_assert_same_picture (screen, expected, "the screen");
}
END_TEST

static void
check_in_emulator (const Case *each, gboolean is_aga)
{
  g_autoptr (BlProject) project = make_project (each);
  g_autoptr (BlBake) bake = bake_case (project, each);
  g_autoptr (BlTestPicture) expected = scan_monitor (bake);
  g_autoptr (BlScript) script = bl_script_new ();

  for (int i = 0; is_aga && i < expected->width * expected->height; i++)
    if ((guint) (i % expected->width - MARGIN_X) >= WIDTH
        || (guint) (i / expected->width - MARGIN_Y) >= HEIGHT)
      expected->pixels[i] = BL_TEST_OPAQUE;
  bl_script_append (script, 1, 0);
  ck_assert (
      bl_target_export (&bl_adf_target, &(BlExport){ project, .script = script }, "disk.adf", NULL, NULL));

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (
      &bl_hardware[is_aga ? BL_HARDWARE_A1200_PAL : BL_HARDWARE_A500_PAL], "disk.adf", NULL);

  g_free (bl_test_amiga_read_report (amiga));

  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

  bl_assert_same_picture (actual, expected, "the monitor");
}

START_TEST (an_a500_shows_the_models_border) { check_in_emulator (&cases[_i], FALSE); }
END_TEST

START_TEST (an_a1200_blanks_a_border_that_has_a_colour) { check_in_emulator (&cases[2], TRUE); }
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, it_is_black_where_it_can_be_and_costs_the_picture_nothing, 0,
                       G_N_ELEMENTS (cases));
  tcase_add_loop_test (tests, an_a500_shows_the_models_border, 0, 3);
  tcase_add_test (tests, an_a1200_blanks_a_border_that_has_a_colour);
}
