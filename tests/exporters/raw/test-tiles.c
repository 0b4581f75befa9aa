/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options that choose a raw export's tiles, their size and their padding, and the bits of its flags. */
#include "tests/exporters/raw/exporting.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"

static const struct
{
  const char *flags;
  int cell_width;
  int cell_height;
  gboolean is_dos;
} layouts[] = {
  { "tiles=used first-id=3 cell-bits=8", 16, 16 },
  { "tiles=used mode=authored map-order=columns", 12, 24 },
  { "tiles=used mode=authored first-id=1 arrange=sheet", 16, 16, TRUE },
  { "tile-size=8", 16, 16 },
  { "tile-size=8 tiles=used pixels=mode-x", 12, 10, TRUE },
  { "tile-size=32 arrange=strip", 16, 16 },
  { "tile-size=32 tiles=used arrange=sheet sheet-width=75", 12, 10, TRUE },
  { "tile-size=32 mask=repeated", 32, 32 },
  { "tile-size=8 tile-padding=none", 8, 8 },
  { "tile-size=8 tile-padding=none pixels=planar mask=repeated", 8, 8 },
  { "tile-size=8 tile-padding=none arrange=strip mask=repeated", 8, 8 },
  { "tile-size=8 tile-padding=none arrange=strip pixels=planar mask=interleaved", 8, 8 },
  { "tile-size=8 tile-padding=none arrange=sheet sheet-width=72", 8, 8 },
  { "mode=authored tile-padding=none", 8, 8 },
  { "mode=authored tile-padding=none pixels=planar", 20, 12 },
};

/* The level is 7×5 cells, so it is mostly no whole number of tiles. */
START_TEST (the_manual_rebuilds_the_level)
{
  g_autoptr (BlProject) project =
      bl_random_project (_i, (BlRandomProject){ 7, 5, 16, layouts[_i].cell_width, layouts[_i].cell_height, 40,
                                                .scenery_layers = 3 });
  g_auto (BlDecoder) decoder = bl_raw_export (project, layouts[_i].is_dos, layouts[_i].flags);

  bl_raw_expect_level (&decoder, project, 0, FALSE);
}
END_TEST

START_TEST (a_small_tile_takes_a_byte_a_row_and_keeps_its_id)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 6, 4, 8, 8, 8 });
  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "tile-size=8 tile-padding=none");

  ck_assert_int_eq (g_bytes_get_size (bl_decoder_file (&decoder, "tiles.raw")), 24 * 8 * 3);
  ck_assert_int_eq (g_bytes_get_size (bl_decoder_file (&decoder, "tiles.msk")), 24 * 8);
  ck_assert_int_eq (g_bytes_get_size (bl_decoder_file (&decoder, "tiles.cls")), 24 * 8);
  for (int i = 0; i < 6 * 4; i++)
    ck_assert_int_eq (
        bl_decoder_cell (&decoder, bl_decoder_file (&decoder, "level1.map"), i % 6, i / 6, 6, 4),
        bl_grid_get (bl_raw_ground (project), i % 6, i / 6).tile);
}
END_TEST

static void
animate (BlTileset *tileset, guint id, guint first, guint second)
{
  bl_tileset_edit_tile (tileset, id)->frames =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (BlTileFrame)),
                           (BlTileFrame[]){ { first, 100 }, { second, 200 } }, 2);
}

/* Every cell of the ground has tile 5, but for tile 9 in the first. */
static BlProject *
make_sparse_project (void)
{
  BlProject *project = bl_raw_plain_project (16);

  for (int i = 0; i < 6 * 4; i++)
    bl_grid_set (bl_raw_ground (project), i % 6, i / 6, (BlCell){ i == 0 ? 9 : 5, 1 });
  return project;
}

/* In the later rounds the close terrain has parallax, and repeats every 40 pixels. */
START_TEST (animations_close_terrain_and_playfields_decode)
{
  static const char *const flags[] = { "tile-size=8", "tile-size=32 tiles=used", "tiles=used first-id=1",
                                       "tiles=used mode=authored" };
  g_autoptr (BlProject) project = make_sparse_project ();
  BlLevel *level = bl_project_edit_level (project, 0);
  BlLayer *top = bl_raw_add_scenery (project);
  BlTileset *tileset = bl_project_edit_tileset (project, 0);

  top->flags = BL_FLAG_CLOSE;
  if (_i >= 4)
    top->playfield = g_array_append_vals (level->playfields, &(BlPlayfield){ 2, 1, 40 }, 1)->len - 1;
  animate (tileset, 3, 3, 7);

  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, flags[_i % 4]);

  bl_raw_expect_level (&decoder, project, 4, FALSE);
  bl_tileset_edit_tile (tileset, 3)->box = bl_tileset_get_tile (tileset, 7)->box;
  bl_raw_expect_level (&decoder, project, 5, FALSE);
  bl_level_edit_layer (level, 0)->is_marker = TRUE;
  bl_raw_expect_level (&decoder, project, 14, TRUE);
}
END_TEST

static void
expect_words (const BlDecoder *decoder, const char *name, const guint16 *words, gsize count)
{
  GBytes *file = bl_decoder_file (decoder, "%s", name);

  ck_assert_uint_eq (g_bytes_get_size (file), 2 * count);
  for (gsize i = 0; i < count; i++)
    ck_assert_uint_eq (bl_decoder_number (decoder, file, 2 * i, 2), words[i]);
}

/* Tile 9 shows 20 and 2, and 20 has an animation of its own that no cell plays. */
START_TEST (frames_and_named_tiles_stay_and_everything_has_the_new_numbers)
{
  g_autoptr (BlProject) project = make_sparse_project ();
  BlTileset *tileset = bl_project_edit_tileset (project, 0);

  animate (tileset, 9, 20, 2);
  animate (tileset, 20, 21, 22);
  bl_properties_set (&bl_tileset_edit_tile (tileset, 11)->properties, "name", BL_PROPERTY_STRING,
                     "open door");
  bl_properties_set (&bl_tileset_edit_tile (tileset, 5)->properties, "damage", BL_PROPERTY_INT, "1");
  bl_properties_set (&bl_tileset_edit_tile (tileset, 4)->properties, "damage", BL_PROPERTY_INT, "2");
  bl_project_append_tileset (project, bl_tileset_new ("spare", tileset->sheet, 16, 16));
  bl_tileset_cut (bl_project_edit_tileset (project, project->tilesets->len - 1), NULL);

  g_auto (BlDecoder) decoder =
      bl_raw_export (project, _i, _i ? "tiles=used first-id=1 mode=authored" : "tiles=used first-id=1");
  GBytes *properties = bl_decoder_file (&decoder, "tiles.prp");

  expect_words (&decoder, "tiles.ids", (const guint16[]){ 2, 5, 9, 11, 20 }, 5);
  expect_words (&decoder, "tiles.ani", (const guint16[]){ 1, 3, 0, 2, 5, _i ? 7 : 5, 1, _i ? 14 : 10 }, 8);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "BANKS"), 1);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "TILES_COUNT"), 5);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "TILE_OPEN_DOOR"), 4);
  ck_assert (!bl_raw_has_constant (&decoder, "TILESET_SPARE"));
  ck_assert_int_eq (bl_decoder_number (&decoder, properties, 0, 2), 2);
  ck_assert_int_eq (bl_decoder_number (&decoder, properties, 4 + 2, 2), 2);
  ck_assert_int_eq (bl_decoder_number (&decoder, properties, 4 + 4, 2), 5);
  ck_assert_int_eq (bl_decoder_number (&decoder, properties, 4 + 16 + 2, 2), 4);
}
END_TEST

/* Tile 14 is only ever seen once the pickup over it is taken. */
START_TEST (what_a_pickup_hides_stays)
{
  g_autoptr (BlProject) project = make_sparse_project ();
  BlGrid *top = bl_raw_add_scenery (project)->grid;

  bl_grid_set (top, 1, 1, (BlCell){ 0 });
  bl_grid_set (top, 4, 2, (BlCell){ 3, 1, .flags = BL_FLAG_PICKUP });
  bl_grid_set (bl_raw_ground (project), 4, 2, (BlCell){ 14, 1 });

  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "tiles=used");
  g_auto (BlDecoder) large = bl_raw_export (project, FALSE, "tiles=used tile-size=32");

  expect_words (&decoder, "tiles.ids", (const guint16[]){ 3, 5, 9, 14 }, 4);
  expect_words (&decoder, "level1.alt", (const guint16[]){ 4, 2, 1, 4, 2, 0, 3, 0xffff }, 8);
  expect_words (&large, "level1.alt", (const guint16[]){ 2, 1, 1, 4, 2, 2, 3, 0xffff }, 8);
}
END_TEST

START_TEST (an_error_for_too_many_tiles_names_the_option_if_it_helps)
{
  static const char *const flags[] = { "cell-bits=8 first-id=250", "cell-bits=8 first-id=250 mode=authored",
                                       "first-id=65520", "preset=ace cell-bits=16 first-id=4080" };
  g_autoptr (BlProject) project = make_sparse_project ();
  g_autofree char *mended = g_strconcat (flags[_i], " tiles=used", NULL);
  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, mended);
  g_autoptr (GError) error = NULL;

  bl_raw_expect_failure (project, flags[_i], "--tiles used");
  ck_assert_ptr_null (bl_raw_try_export (project, FALSE, "cell-bits=8 first-id=255", NULL, &error));
  ck_assert_ptr_null (strstr (error->message, "--tiles used"));
}
END_TEST

START_TEST (aces_strip_has_the_kept_tiles_at_their_size)
{
  g_autoptr (BlProject) project = make_sparse_project ();
  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "preset=ace tiles=used tile-size=32");
  GBytes *bitmap = bl_decoder_file (&decoder, "tiles.bm");
  g_autoptr (GBytes) pixels = g_bytes_new_from_bytes (bitmap, 9, g_bytes_get_size (bitmap) - 9);

  ck_assert_int_eq (bl_decoder_number (&decoder, bitmap, 0, 4), 32 << 16 | 2 * 32);
  ck_assert (g_bytes_equal (pixels, bl_decoder_file (&decoder, "tiles.raw")));
}
END_TEST

static guint
read_flags (const BlDecoder *decoder, int column, int row)
{
  return bl_decoder_cell (decoder, bl_decoder_file (decoder, "level1.flg"), column, row, 6, 4);
}

START_TEST (a_byte_has_the_chosen_flags_and_loses_none_in_silence)
{
  g_autoptr (BlProject) project = make_sparse_project ();
  g_autoptr (BlTask) task = bl_task_new (NULL);
  guint16 user = bl_flag_from_name ("user-8");

  bl_grid_set (bl_raw_ground (project), 1, 2, (BlCell){ 5, 1, .flags = BL_FLAG_SOLID | BL_FLAG_HAZARD });

  g_auto (BlDecoder) plain = bl_raw_export (project, FALSE, "flag-bits=8 map-order=columns");

  ck_assert_int_eq (g_bytes_get_size (bl_decoder_file (&plain, "level1.flg")), 6 * 4);
  ck_assert_int_eq (read_flags (&plain, 1, 2), 0x82);
  bl_grid_set (bl_raw_ground (project), 4, 3, (BlCell){ 5, 1, .flags = user | BL_FLAG_SOLID });
  bl_raw_expect_failure (project, "flag-bits=8", "cell 4, 3: a byte has no bit for user-8");

  g_auto (BlDecoder) chosen = {
    bl_raw_try_export (project, FALSE, "flag-bits=8 flags=user-8,ladder,solid", task, NULL), ""
  };

  ck_assert_int_eq (read_flags (&chosen, 4, 3), 5);
  ck_assert_int_eq (read_flags (&chosen, 1, 2), 4);
  ck_assert_int_eq (bl_decoder_constant (&chosen, "FLAG_LADDER"), 2);
  ck_assert (!bl_raw_has_constant (&chosen, "FLAG_HAZARD"));
  bl_assert_contains (bl_task_get_warnings (task)[0], "cell 1, 2: hazard");
}
END_TEST

START_TEST (options_that_make_no_sense_are_refused_with_the_cause)
{
  static const char *const refusals[][2] = {
    { "mode=authored tile-size=8", "is for --mode baked" },
    { "preset=ace tile-size=8", "ACE copies whole words" },
    { "preset=scrolling-trick tile-size=32", "only tiles of 16×16" },
    { "preset=scrolling-trick palettes=level", "has one palette" },
    { "preset=ace mode=authored palettes=level", "one blank tile" },
    { "palettes=level tiles=all", "needs --tiles used" },
    { "flags=solid,wet", "“wet”, which is none of close,solid" },
    { "flags=solid,solid", "twice" },
    { "flag-bits=8 flags=solid,user-1,user-2,user-3,user-4,user-5,user-6,user-7,user-8", "has 9 flags" },
  };
  g_autoptr (BlProject) project = bl_raw_plain_project (8);

  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    bl_raw_expect_failure (project, refusals[i][0], refusals[i][1]);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_manual_rebuilds_the_level, 0, G_N_ELEMENTS (layouts));
  tcase_add_test (tests, a_small_tile_takes_a_byte_a_row_and_keeps_its_id);
  tcase_add_loop_test (tests, animations_close_terrain_and_playfields_decode, 0, 7);
  tcase_add_loop_test (tests, frames_and_named_tiles_stay_and_everything_has_the_new_numbers, 0, 2);
  tcase_add_test (tests, what_a_pickup_hides_stays);
  tcase_add_loop_test (tests, an_error_for_too_many_tiles_names_the_option_if_it_helps, 0, 4);
  tcase_add_test (tests, aces_strip_has_the_kept_tiles_at_their_size);
  tcase_add_test (tests, a_byte_has_the_chosen_flags_and_loses_none_in_silence);
  tcase_add_test (tests, options_that_make_no_sense_are_refused_with_the_cause);
}
