/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bake's maps, colours and updates, read back from the pack. */
#include "core/bake/bake.h"
#include "core/edit/pixels/pixel-brush.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"

/* Reads a pixel's register out of the pack, going only by what pack.h says. */
static int
register_at (const BlPack *pack, BlMachine machine, int x, int y)
{
  const BlPackPlayfield *playfield = pack->playfields;
  const guint8 *tile =
      pack->graphics + playfield->tiles
      + (gsize) bl_far_read16 (bl_pack_map_cell (pack, playfield, x / 16, y / 16)) * playfield->tile_bytes;
  int number = 0;

  x %= 16;
  y %= 16;
  if (machine == BL_MACHINE_DOS)
    return tile[y * 16 + x];
  for (int plane = 0; plane < pack->header->depth; plane++)
    number |= (tile[(y * pack->header->depth + plane) * 2 + x / 8] >> (7 - x % 8) & 1) << plane;
  return number;
}

static BlColour
register_colour (const BlPack *pack, BlMachine machine, int number)
{
  const guint16 *words = bl_pack_table (pack, pack->header->palette);
  const guint8 *guns = (const guint8 *) words + number * 3;

  if (machine == BL_MACHINE_AMIGA)
    return BL_COLOUR (words[number] >> 8, words[number] >> 4 & 15, words[number] & 15) * 17;
  return BL_COLOUR (guns[0] << 2 | guns[0] >> 4, guns[1] << 2 | guns[1] >> 4, guns[2] << 2 | guns[2] >> 4);
}

static void
assert_pack_shows (const BlBake *bake, const BlProject *project, BlMachine machine)
{
  const BlPack *pack = bl_bake_get_pack (bake);
  g_autoptr (BlTestPicture) expected =
      bl_reference_machine (project, 0, machine, pack->header->screen_width, pack->header->screen_height);
  g_autoptr (BlTestPicture) actual = bl_test_picture_new (expected->width, expected->height);

  for (int i = 0; i < actual->width * actual->height; i++)
    actual->pixels[i] =
        BL_TEST_OPAQUE
        | register_colour (pack, machine, register_at (pack, machine, i % actual->width, i / actual->width));
  bl_assert_same_picture (actual, expected, "the pack");
}

static const BlRandomProject shapes[] = {
  { .width = 40, .height = 37, .colours = 32, .scenery_layers = 4 },
  { .width = 3, .height = 2, .colours = 2, .scenery_layers = 1 },
  { .width = 45, .height = 35, .colours = 8, .cell_width = 8, .cell_height = 8, .scenery_layers = 2 },
  { .width = 15, .height = 30, .colours = 16, .cell_width = 24, .cell_height = 10, .scenery_layers = 2 },
};

START_TEST (the_pack_equals_the_plain_redraw)
{
  g_autoptr (BlProject) project = bl_random_project (_i, shapes[_i / 2]);
  BlLevel *level = bl_project_edit_level (project, 0);

  level->backdrop = 0x3355aa;
  bl_level_edit_layer (level, 1)->left_out = 1u << BL_MACHINE_DOS;

  g_autoptr (BlBake) bake = bl_bake_new (project, 0, _i % 2, NULL, NULL, NULL);

  assert_pack_shows (bake, project, _i % 2);
}
END_TEST

START_TEST (an_update_shows_a_stroke)
{
  g_autoptr (BlProject) project = bl_random_project (_i, shapes[0]);
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, _i, NULL, NULL, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  for (int dab = 0; dab < 50; dab++)
    {
      BlLayer *layer = bl_level_edit_layer (bl_project_edit_level (bl_shared_edit (&project), 0), dab % 5);

      bl_grid_set (bl_layer_edit_grid (layer), dab % 40, dab % 37, bl_random_cell (random, project));
      ck_assert (bl_bake_update (bake, project, (BlRect){ 0 }));
    }
  assert_pack_shows (bake, project, _i);

  ((BlProject *) bl_shared_edit (&project))->palette.colours[1] ^= 0xffffff;
  ck_assert (!bl_bake_update (bake, project, (BlRect){ 0 }));
}
END_TEST

START_TEST (an_update_shows_painted_pixels_on_the_screen)
{
  g_autoptr (BlProject) project =
      bl_random_project (_i, (BlRandomProject){ 20, 16, 32, .scenery_layers = 2 });
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, _i, NULL, NULL, NULL);
  g_autoptr (BlTileSharing) sharing = bl_tile_sharing_new ();

  for (int dab = 0; dab < 20; dab++)
    {
      guint layer = bl_level_get_layer (bl_project_get_level (project, 0), dab % 3)->id;
      BlPixelBrush brush = { { 0, layer }, 1 + dab, 2, dab % 2 ? sharing : NULL };

      bl_pixel_brush_line (&brush, bl_shared_edit (&project), (BlPoint){ 13 * dab, 0 },
                           (BlPoint){ 9 * dab, 99 }, NULL);
      ck_assert (bl_bake_update (bake, project, (BlRect){ 0, 0, 320, 256 }));
    }
  assert_pack_shows (bake, project, _i);
}
END_TEST

/* Makes a screenful of one tile, whose first pixels have the given indices and the rest the last of them. */
static BlProject *
project_with_indices (const int *indices, int count)
{
  BlProject *project =
      bl_random_project (1, (BlRandomProject){ .width = 21, .height = 17, .colours = 64, .tiles = 1 });
  BlImage *sheet = bl_project_edit_tileset (project, 0)->sheet;

  for (int i = 0; i < 64; i++)
    project->palette.colours[i] = BL_COLOUR (i % 4 * 5 * 17, i / 4 % 4 * 5 * 17, (i / 16 * 4 + 1) * 17);
  for (int i = 0; i < 256; i++)
    bl_image_row (sheet, i / 16)[i % 16] = indices[MIN (i, count - 1)];
  return project;
}

static const struct
{
  int indices[4];
  int reserved; /* an entry, or -1 */
  int depth;
  int registers[4];
} mappings[] = {
  { { 3, 1, 0, 2 }, -1, 2, { 3, 1, 0, 2 } },
  { { 3, 1, 1, 1 }, -1, 1, { 1, 0, 0, 0 } },
  { { 40, 7, 9, 2 }, -1, 2, { 3, 1, 2, 0 } },
  { { 3, 1, BL_PIXEL_TRANSPARENT, 2 }, -1, 2, { 3, 1, 0, 2 } },
  { { 3, 1, BL_PIXEL_TRANSPARENT, 0 }, -1, 2, { 3, 1, 2, 0 } },
  { { 40, 7, 9, 20 }, 1, 3, { 4, 0, 2, 3 } },
};

START_TEST (indices_are_kept_or_closed_up_in_order)
{
  g_autoptr (BlProject) project = project_with_indices (mappings[_i].indices, 4);

  /* Any other colour would give up register 0 for a black border. */
  for (int x = 0; x < 4; x++)
    if (mappings[_i].registers[x] == 0 && mappings[_i].indices[x] != BL_PIXEL_TRANSPARENT)
      {
        project->palette.colours[mappings[_i].indices[x]] = 0;
        bl_project_edit_level (project, 0)->backdrop = 0x123456;
      }
  if (mappings[_i].reserved >= 0)
    project->palette.flags[mappings[_i].reserved] = BL_ENTRY_RESERVED;

  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, NULL, NULL, NULL);

  ck_assert_int_eq (bl_bake_get_pack (bake)->header->depth, mappings[_i].depth);
  for (int x = 0; x < 4; x++)
    ck_assert_int_eq (register_at (bl_bake_get_pack (bake), BL_MACHINE_AMIGA, x, 0),
                      mappings[_i].registers[x]);
  assert_pack_shows (bake, project, BL_MACHINE_AMIGA);
}
END_TEST

START_TEST (equal_colours_keep_their_own_entries)
{
  g_autoptr (BlProject) project = project_with_indices ((const int[]){ 0, 1, 2 }, 3);

  project->palette.colours[2] = project->palette.colours[1];

  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, NULL, NULL, NULL);

  ck_assert_int_eq (register_at (bl_bake_get_pack (bake), BL_MACHINE_AMIGA, 2, 0), 2);
}
END_TEST

START_TEST (too_many_colours_lose_the_closest_unlocked_one)
{
  g_autoptr (BlProject) project = project_with_indices ((const int[]){ 1, 2, 12, 16, 63 }, 5);
  g_autoptr (BlTask) task = bl_task_new (NULL);

  project->palette.flags[1 + _i] = BL_ENTRY_LOCKED;

  g_autoptr (BlBake) bake =
      bl_bake_new (project, 0, BL_MACHINE_AMIGA, &(BlSettings){ .depth = 2 }, task, NULL);
  const BlPack *pack = bl_bake_get_pack (bake);

  bl_assert_contains (bl_task_get_warnings (task)[0], "uses 5 colours");
  for (int x = 0; x < 2; x++)
    ck_assert_uint_eq (register_colour (pack, BL_MACHINE_AMIGA, register_at (pack, BL_MACHINE_AMIGA, x, 0)),
                       project->palette.colours[1 + _i]);
}
END_TEST

/* One pixel of white and one of black, among broad areas of more colours than there are registers. */
START_TEST (a_reduction_keeps_white_and_black)
{
  int indices[256] = { 62, 63 };

  for (int i = 2; i < 256; i++)
    indices[i] = 1 + i % 40;

  g_autoptr (BlProject) project = project_with_indices (indices, 256);

  project->palette.colours[62] = 0xffffff;
  project->palette.colours[63] = 0x000000;

  g_autoptr (BlBake) bake =
      bl_bake_new (project, 0, BL_MACHINE_AMIGA, &(BlSettings){ .depth = _i }, NULL, NULL);
  const BlPack *pack = bl_bake_get_pack (bake);

  ck_assert_uint_eq (register_colour (pack, BL_MACHINE_AMIGA, register_at (pack, BL_MACHINE_AMIGA, 0, 0)),
                     0xffffff);
  ck_assert_uint_eq (register_colour (pack, BL_MACHINE_AMIGA, register_at (pack, BL_MACHINE_AMIGA, 1, 0)),
                     0x000000);
}
END_TEST

START_TEST (a_marker_layer_takes_no_register)
{
  g_autoptr (BlProject) project = project_with_indices ((const int[]){ 1, 2, 12, 48 }, 4);
  g_autoptr (BlImage) sheet = bl_image_new (16, 16);
  BlTileset *icons = bl_tileset_new ("icons", sheet, 16, 16);
  BlLayer *marker =
      bl_level_insert_layer (bl_project_edit_level (project, 0), -1, bl_layer_new_tiles ("marker", 21, 17));

  bl_pixels_fill (sheet->pixels, 256, 63);
  bl_tileset_cut (icons, NULL);
  bl_project_append_tileset (project, icons);
  marker->is_marker = TRUE;
  bl_grid_set (bl_layer_edit_grid (marker), 1, 1, (BlCell){ .tileset = project->tilesets->len });

  g_autoptr (BlBake) bake =
      bl_bake_new (project, 0, BL_MACHINE_AMIGA, &(BlSettings){ .depth = 2 }, NULL, NULL);

  assert_pack_shows (bake, project, BL_MACHINE_AMIGA);
}
END_TEST

START_TEST (equal_blocks_become_one_tile)
{
  g_autoptr (BlProject) project =
      bl_random_project (1, (BlRandomProject){ .width = 100, .height = 100, .colours = 4 });
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_DOS, NULL, NULL, NULL);

  ck_assert_int_eq (bl_bake_get_pack (bake)->playfields->tile_count, 24);
}
END_TEST

START_TEST (each_machine_gets_its_byte_order)
{
  g_autoptr (BlProject) project = bl_random_project (1, shapes[0]);
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, _i, NULL, NULL, NULL);
  g_autoptr (GBytes) bytes = bl_bake_to_bytes (bake);
  const guint8 *data = g_bytes_get_data (bytes, NULL);

  ck_assert_mem_eq (data, _i == BL_MACHINE_AMIGA ? "BLP1" : "1PLB", 4);
  ck_assert_mem_eq (data + offsetof (BlPackHeader, screen_width),
                    _i == BL_MACHINE_AMIGA ? "\x01\x40" : "\x40\x01", 2);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_pack_equals_the_plain_redraw, 0, G_N_ELEMENTS (shapes) * BL_MACHINE_COUNT);
  tcase_add_loop_test (tests, an_update_shows_a_stroke, 0, BL_MACHINE_COUNT);
  tcase_add_loop_test (tests, an_update_shows_painted_pixels_on_the_screen, 0, BL_MACHINE_COUNT);
  tcase_add_loop_test (tests, indices_are_kept_or_closed_up_in_order, 0, G_N_ELEMENTS (mappings));
  tcase_add_test (tests, equal_colours_keep_their_own_entries);
  tcase_add_loop_test (tests, too_many_colours_lose_the_closest_unlocked_one, 0, 2);
  tcase_add_loop_test (tests, a_reduction_keeps_white_and_black, 2, 5);
  tcase_add_test (tests, a_marker_layer_takes_no_register);
  tcase_add_test (tests, equal_blocks_become_one_tile);
  tcase_add_loop_test (tests, each_machine_gets_its_byte_order, 0, BL_MACHINE_COUNT);
}
