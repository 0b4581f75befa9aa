/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests how a picture becomes a level, a tileset or a sprite. */
#include "core/edit/palette/palette-merge.h"
#include "core/formats/file-io.h"
#include "core/formats/import.h"
#include "core/formats/pictures/ilbm-writer.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/project/project-file.h"
#include "core/formats/reload.h"
#include "core/model/level/tile-placement.h"
#include "tests/core/formats/pictures/art-check.h"
#include "tests/support/reference.h"

#include <glib/gstdio.h>

/* Each digit is an index and each dot is transparent; slashes part the rows. Entries 1 and 2 are equal. */
static BlArt *
draw (const char *rows)
{
  int width = (int) strcspn (rows, "/");
  BlArt *art = bl_art_new (width, (int) (strlen (rows) + 1) / (width + 1), FALSE);

  bl_set_string (&art->name, "folder/art.iff");
  art->palette = (BlPalette){ 6, { 0x000001, 0x111111, 0x111111, 0x333333, 0x444444, 0xff00ff } };
  for (BlPixel *pixel = art->image->pixels; *rows != '\0'; rows++)
    if (*rows != '/')
      *pixel++ = *rows == '.' ? BL_PIXEL_TRANSPARENT : *rows - '0';
  return art;
}

static BlProject *
import (const BlArt *art, BlArtOptions options, const char *warning)
{
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;
  BlProject *project = bl_project_new_from_art (art, &options, task, &error);

  bl_assert_no_error (error);
  bl_assert_warning (task, warning);
  return project;
}

static void
assert_level (const BlProject *project, const char *pixels)
{
  const BlLevel *level = bl_project_get_level (project, 0);
  g_autoptr (BlImage) image = bl_level_draw (project, level, bl_level_bounds (level));

  bl_assert_pixels (&(BlArt){ .image = image }, pixels);
}

START_TEST (a_level_merges_flips_but_not_equal_colours)
{
  g_autoptr (BlArt) art = draw ("011003..025/344314..345");
  g_autoptr (BlProject) project = import (art, (BlArtOptions){ .tile_width = 2, .tile_height = 2 }, NULL);

  assert_level (project, "0 1 1 0 0 3 .0 .0 0 2 5 .0 / 3 4 4 3 1 4 .0 .0 3 4 5 .0");
  ck_assert_int_eq (bl_project_get_tileset (project, 0)->tiles->len, 3);
  ck_assert_int_eq (project->palette.count, 6);
  ck_assert_str_eq (bl_project_get_level (project, 0)->name, "art");
}
END_TEST

START_TEST (every_flip_of_a_tile_is_found)
{
  g_autoptr (BlArt) art = draw ("0110344303301441/3443011014410330");
  g_autoptr (BlProject) project = import (art, (BlArtOptions){ .tile_width = 2, .tile_height = 2 }, NULL);
  g_autoptr (BlTestPicture) actual = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) expected = bl_test_picture_from_art (art);

  bl_assert_same_picture (actual, expected, "eight flips");
  ck_assert_int_eq (bl_project_get_tileset (project, 0)->tiles->len, 1);
}
END_TEST

static const struct
{
  BlTransparency key;
  const char *pixels;
} keys[] = {
  { { BL_TRANSPARENT_AS_FILE }, ".0 0 1 2" },
  { { BL_TRANSPARENT_NONE }, "0 0 1 2" },
  { { BL_TRANSPARENT_INDEX, 2 }, "0 0 1 .0" },
  { { BL_TRANSPARENT_COLOUR, .colour = 0x111111 }, ".0 0 .0 .0" },
};

START_TEST (any_index_can_be_the_transparent_one)
{
  g_autoptr (BlArt) art = draw (".012");
  g_autoptr (BlProject) project =
      import (art, (BlArtOptions){ .tile_width = 4, .tile_height = 1, .transparency = keys[_i].key }, NULL);

  assert_level (project, keys[_i].pixels);
}
END_TEST

START_TEST (margin_and_spacing_are_left_out)
{
  g_autoptr (BlArt) art = draw ("55555555/50155345/55555555");
  g_autoptr (BlProject) level = import (art, (BlArtOptions){ BL_ART_AS_LEVEL, 2, 1, 1, 2 }, NULL);
  g_autoptr (BlProject) sheet = import (art, (BlArtOptions){ BL_ART_AS_TILESET, 2, 1, 1, 2 }, NULL);
  g_autoptr (BlProject) askew = import (art, (BlArtOptions){ BL_ART_AS_TILESET, 3, 3 }, "edge out");
  const BlTileset *tileset = bl_project_get_tileset (sheet, 0);

  assert_level (level, "0 1 3 4");
  ck_assert_int_eq (tileset->tiles->len, 2);
  ck_assert_mem_eq (&bl_tileset_get_tile (tileset, 1)->box, (&(BlRect){ 5, 1, 2, 1 }), sizeof (BlRect));
}
END_TEST

/* True-colour art in one row, of which a level shows all or nothing. */
static BlArt *
new_ramp (int count, BlColour first, BlColour step, gboolean is_shown)
{
  BlArt *art = bl_art_new (count, 1, TRUE);

  for (int i = 0; i < count; i++)
    {
      art->image->pixels[i] = 0;
      art->colours[i] = first + i / 64 * 0x000400 + i % 64 * step;
    }
  if (is_shown)
    g_array_append_vals (art->shown, &(BlRect){ 0, 0, count, 1 }, 1);
  return art;
}

START_TEST (art_that_is_not_shown_costs_no_colour)
{
  int count = _i % 2 == 0 ? 30 : 1000;
  g_autoptr (BlArt) alone = new_ramp (count, 0x400080, 0x020000, TRUE);
  g_autoptr (BlArt) shown = bl_art_copy (alone);
  g_autoptr (BlArt) sketch = new_ramp (BL_MAX_COLOURS, 0x00c000, 0x000003, FALSE);
  BlPalette palettes[3] = { 0 };

  if (_i / 2 == 1)
    bl_palette_merge (&palettes[2], &sketch, 1, NULL); /* which makes it indexed */
  bl_palette_merge (&palettes[0], &alone, 1, NULL);
  bl_palette_merge (&palettes[1], (BlArt *[]){ sketch, shown }, 2, NULL);
  for (int i = 0; i < count; i++)
    ck_assert_uint_eq (bl_art_colour_at (shown, i), bl_art_colour_at (alone, i));
}
END_TEST

START_TEST (a_reduction_keeps_white_and_black)
{
  g_autoptr (BlArt) art = new_ramp (2048, 0x304090, 0x030000, TRUE);
  BlPalette palette = { .count = BL_MAX_COLOURS - 7 };

  for (int i = 0; i < palette.count; i++)
    palette.colours[i] = 0x0000ff;
  art->colours[0] = 0xffffff;
  art->colours[1] = 0x000000;
  bl_palette_merge (&palette, &art, 1, NULL);
  ck_assert_uint_eq (bl_art_colour_at (art, 0), 0xffffff);
  ck_assert_uint_eq (bl_art_colour_at (art, 1), 0x000000);
}
END_TEST

START_TEST (each_row_of_a_sheet_is_an_animation)
{
  g_autoptr (BlArt) art = draw ("013/.../4.4");
  g_autoptr (BlProject) project = import (art, (BlArtOptions){ BL_ART_AS_SPRITES, 1, 1 }, NULL);
  const BlSprite *sprite = bl_project_get_sprite (project, 0);

  ck_assert_int_eq (sprite->animations->len, 2);
  ck_assert_int_eq (bl_sprite_find_animation (sprite, "idle")->frames->len, 3);
  ck_assert_int_eq (bl_sprite_find_animation (sprite, "row-2")->frames->len, 2);
}
END_TEST

START_TEST (an_animation_becomes_a_sprite_or_animated_tiles)
{
  g_autoptr (BlArt) art = draw ("0103");

  art->sprite = bl_sprite_new ("");
  art->frame_width = 2;
  art->frame_height = 1;
  g_array_append_vals (bl_sprite_add_animation (art->sprite, "walk")->frames,
                       (BlFrame[]){ { 0, { 0, 0, 2, 1 }, 40 }, { 0, { 2, 0, 2, 1 }, 70 } }, 2);

  g_autoptr (BlProject) sprites = import (art, (BlArtOptions){ BL_ART_AS_SPRITES }, NULL);
  g_autoptr (BlProject) tiles = import (art, (BlArtOptions){ BL_ART_AS_TILESET, 1, 1 }, NULL);
  g_autoptr (BlProject) level = import (art, (BlArtOptions){ BL_ART_AS_LEVEL, 1, 1 }, "first frame");
  const GArray *frames = bl_sprite_find_animation (bl_project_get_sprite (sprites, 0), "walk")->frames;
  const BlTileset *tileset = bl_project_get_tileset (tiles, 0);

  ck_assert_int_eq (g_array_index (frames, BlFrame, 1).milliseconds, 70);
  ck_assert_ptr_null (bl_tileset_get_tile (tileset, 0)->frames);
  ck_assert_mem_eq (bl_tileset_get_tile (tileset, 1)->frames->data, ((BlTileFrame[]){ { 1, 40 }, { 3, 70 } }),
                    2 * sizeof (BlTileFrame));
  assert_level (level, "0 1");
}
END_TEST

START_TEST (added_art_keeps_its_looks_and_stays_out_of_cycles)
{
  g_autoptr (BlArt) first = draw ("012345");
  g_autoptr (BlArt) second = draw ("0123");
  BlArtOptions options = { .tile_width = 1, .tile_height = 1 };

  first->palette.cycles[first->palette.cycle_count++] = (BlCycle){ 3, 4, 100 };
  second->palette = (BlPalette){ 4, { 0x111111, 0x111111, 0xabcdef, 0x333333 } };

  g_autoptr (BlProject) project = import (first, options, NULL);

  ck_assert (bl_project_add_art (project, second, &options, NULL, NULL));
  assert_level (project, "0 1 2 3 4 5");
  bl_assert_pixels (&(BlArt){ .image = bl_project_get_tileset (project, 1)->sheet }, "1 2 6 7");
  ck_assert_uint_eq (project->palette.colours[6], 0xabcdef);
  ck_assert_uint_eq (project->palette.colours[7], 0x333333);
  ck_assert_int_eq (project->palette.cycle_count, 1);
  ck_assert_str_eq (bl_project_get_level (project, 1)->name, "art 2");
}
END_TEST

static const struct
{
  BlArtOptions options;
  const char *cause;
} refusals[] = {
  { { BL_ART_AS_TILESET }, "too small for a tile of 16×16" },
  { { BL_ART_AS_SPRITES, 65, 1 }, "limit is 64" },
  { { BL_ART_AS_LEVEL, 1025, 1 }, "limit is 1024" },
  { { .margin = 2 }, "leaves nothing" },
  { { .transparency = { BL_TRANSPARENT_INDEX, 6 } }, "no index 6" },
};

START_TEST (options_that_do_not_fit_change_nothing)
{
  g_autoptr (BlArt) art = draw ("01/34");
  g_autoptr (BlProject) project = bl_project_new ();
  g_autoptr (GError) error = NULL;

  ck_assert (!bl_project_add_art (project, art, &refusals[_i].options, NULL, &error));
  bl_assert_contains (error->message, refusals[_i].cause);
  ck_assert_int_eq (project->palette.count + project->tilesets->len + project->levels->len, 0);
}
END_TEST

static void
save_art (const char *rows)
{
  g_autoptr (BlArt) art = draw (rows);
  g_autoptr (GBytes) file = bl_ilbm_from_image (art->image, &art->palette, 0);

  ck_assert (bl_file_replace ("brush", file, NULL));
}

START_TEST (ids_outlast_a_sheet_that_grows_and_one_that_is_gone)
{
  g_autoptr (BlTask) task = bl_task_new (NULL);

  save_art ("01/23");

  g_autoptr (BlProject) project =
      bl_import ("brush", &(BlImportOptions){ .art = { BL_ART_AS_TILESET, 1, 1 } }, task, NULL);

  save_art ("014/235");
  ck_assert_int_eq (bl_project_reload_sources (project, FALSE, task), 1);
  ck_assert_int_eq (bl_project_get_tileset (project, 0)->tiles->len, 6);
  ck_assert_mem_eq (&bl_tileset_get_tile (bl_project_get_tileset (project, 0), 2)->box,
                    (&(BlRect){ 0, 1, 1, 1 }), sizeof (BlRect));
  ck_assert (bl_project_save (project, "saved", NULL));
  ck_assert_int_eq (g_remove ("brush"), 0);

  g_autoptr (BlProject) loaded = bl_project_load ("saved", task, NULL);

  bl_assert_warning (task, NULL);
  ck_assert_int_eq (bl_project_reload_sources (loaded, TRUE, task), 0);
  bl_assert_warning (task, "brush");

  g_autoptr (GBytes) before = bl_test_read ("saved");
  g_autoptr (GBytes) after = bl_project_to_xml (loaded, ".");

  ck_assert (g_bytes_equal (before, after));
}
END_TEST

static const struct
{
  const char *path;
  int mean_error; /* of a gun; above 0 where there are too many colours */
  BlArtOptions guess;
} corpus[] = {
  { "pictures/amos/Logo.iff", 0, { BL_ART_AS_LEVEL, 16, 16 } },
  { "pictures/aqb/hope.iff", 0, { BL_ART_AS_LEVEL, 16, 16 } },
  { "pictures/openhv/Bullet.1.lbm", 0, { BL_ART_AS_SPRITES, 31, 31 } },
  { "maps/tiled/buch-outdoor.png", 0, { BL_ART_AS_TILESET, 16, 16 } },
  { "pictures/kde/ham8.iff", 1, { BL_ART_AS_TILESET, 16, 16 } },
  { "maps/tiled/tmw_desert_spacing.png", 1, { BL_ART_AS_TILESET, 32, 32, 1, 1 } },
  { "maps/tiled/sewer_tileset.png", 3, { BL_ART_AS_TILESET, 24, 24 } },
};

START_TEST (a_real_picture_comes_back_from_its_level)
{
  g_autoptr (BlArt) art = bl_picture_load (bl_test_corpus_path (corpus[_i].path), NULL, NULL);
  g_autoptr (BlProject) project =
      import (art, (BlArtOptions){ 0 }, corpus[_i].mean_error > 0 ? "reduced" : NULL);
  g_autoptr (BlTestPicture) actual = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) original = bl_test_picture_from_art (art);
  g_autoptr (BlTestPicture) padded = bl_test_picture_cut (original, 0, 0, (original->width + 15) / 16 * 16,
                                                          (original->height + 15) / 16 * 16, 1);
  BlArtOptions guess = bl_art_guess_options (art, (BlPoint){ 0 });
  gint64 error = 0;

  ck_assert (actual->width == padded->width && actual->height == padded->height);
  for (int i = 0; i < padded->width * padded->height; i++)
    for (int shift = 0; shift < 32; shift += 8)
      error += ABS ((int) (actual->pixels[i] >> shift & 0xff) - (int) (padded->pixels[i] >> shift & 0xff));
  ck_assert_int_le (error, corpus[_i].mean_error * 3 * original->width * original->height);
  ck_assert_int_eq (project->palette.cycle_count, art->palette.cycle_count);
  ck_assert_mem_eq (&guess, &corpus[_i].guess, G_STRUCT_OFFSET (BlArtOptions, transparency));
}
END_TEST

static const struct
{
  const char *path;
  BlPoint cell;
  BlPoint tile;
} sheets[] = {
  { "maps/tiled/buch-outdoor.png", { 8, 16 }, { 8, 16 } },
  { "maps/tiled/buch-outdoor.png", { 20, 20 }, { 16, 16 } },
  { "maps/tiled/tmw_desert_spacing.png", { 16, 16 }, { 32, 32 } },
  { "maps/tiled/sewer_tileset.png", { 16, 16 }, { 24, 24 } },
};

START_TEST (a_sheet_is_cut_into_the_levels_cells_if_it_suits_them)
{
  g_autoptr (BlArt) art = bl_picture_load (bl_test_corpus_path (sheets[_i].path), NULL, NULL);
  BlArtOptions guess = bl_art_guess_options (art, sheets[_i].cell);

  ck_assert_int_eq (guess.tile_width, sheets[_i].tile.x);
  ck_assert_int_eq (guess.tile_height, sheets[_i].tile.y);
}
END_TEST

/* The grid of 24 pixels fits these six rows too. */
START_TEST (the_levels_cells_beat_a_grid_that_fits_by_chance)
{
  g_autoptr (BlArt) art = bl_picture_load (bl_test_source_path ("data/samples/woods.png"), NULL, NULL);

  art->image->height = 6 * 16;
  ck_assert_int_eq (bl_art_guess_options (art, (BlPoint){ 16, 16 }).tile_width, 16);
}
END_TEST

void
bl_add_art_import_tests (TCase *tests)
{
  tcase_add_test (tests, a_level_merges_flips_but_not_equal_colours);
  tcase_add_test (tests, every_flip_of_a_tile_is_found);
  tcase_add_loop_test (tests, any_index_can_be_the_transparent_one, 0, G_N_ELEMENTS (keys));
  tcase_add_test (tests, margin_and_spacing_are_left_out);
  tcase_add_loop_test (tests, art_that_is_not_shown_costs_no_colour, 0, 4);
  tcase_add_test (tests, a_reduction_keeps_white_and_black);
  tcase_add_test (tests, each_row_of_a_sheet_is_an_animation);
  tcase_add_test (tests, an_animation_becomes_a_sprite_or_animated_tiles);
  tcase_add_test (tests, added_art_keeps_its_looks_and_stays_out_of_cycles);
  tcase_add_loop_test (tests, options_that_do_not_fit_change_nothing, 0, G_N_ELEMENTS (refusals));
  tcase_add_test (tests, ids_outlast_a_sheet_that_grows_and_one_that_is_gone);
  tcase_add_test (tests, the_levels_cells_beat_a_grid_that_fits_by_chance);
  if (!bl_test_has_corpus ())
    return;
  tcase_add_loop_test (tests, a_real_picture_comes_back_from_its_level, 0, G_N_ELEMENTS (corpus));
  tcase_add_loop_test (tests, a_sheet_is_cut_into_the_levels_cells_if_it_suits_them, 0,
                       G_N_ELEMENTS (sheets));
}
