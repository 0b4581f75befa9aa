/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits of the palette and of tilesets, and reloading. What must look the same is checked by the plain
 * redraw. */
#include "core/edit/art/art-import.h"
#include "core/edit/art/tileset-edits.h"
#include "core/edit/document.h"
#include "core/edit/layers/level-edits.h"
#include "core/edit/palette/palette-edits.h"
#include "core/formats/file-io.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/project/project-file.h"
#include "core/formats/reload.h"
#include "core/model/level/tile-use.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"

#include <glib/gstdio.h>

#define SIDE 8
#define MAGENTA 0xff00ff

static BlProject *
make_noise (guint32 seed)
{
  return bl_random_project (seed, (BlRandomProject){ 8, 6, .colours = 24, .scenery_layers = 1 });
}

static void
assert_looks_like (const BlProject *project, const BlProject *expected)
{
  g_autoptr (BlTestPicture) actual = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) wanted = bl_reference_level (expected, 0);

  bl_assert_same_picture (actual, wanted, "%s", "the level");
}

static void
assert_can_be_opened (const BlProject *project)
{
  g_autoptr (GError) error = NULL;

  ck_assert (bl_project_save (project, "saved.blitloom", NULL));

  g_autoptr (BlProject) again = bl_project_load ("saved.blitloom", NULL, &error);

  bl_assert_no_error (error);
  assert_looks_like (again, project);
}

/* Makes a true-colour sheet of plain tiles. */
static void
write_sheet (const char *path, int columns, int rows, const BlColour *tiles)
{
  g_autofree BlColour *pixels = g_new (BlColour, (gsize) columns * rows * SIDE * SIDE);

  for (int y = 0; y < rows * SIDE; y++)
    for (int x = 0; x < columns * SIDE; x++)
      pixels[y * columns * SIDE + x] = tiles[y / SIDE * columns + x / SIDE];

  g_autoptr (GBytes) png = bl_png_from_colours (pixels, columns * SIDE, rows * SIDE);

  ck_assert (bl_file_replace (path, png, NULL));
}

static void
add_sheet (BlProject *project, const char *path)
{
  g_autoptr (BlArt) art = bl_picture_load (path, NULL, NULL);
  BlArtOptions options = { BL_ART_AS_TILESET, SIDE, SIDE,
                           .transparency = { BL_TRANSPARENT_COLOUR, .colour = MAGENTA } };

  ck_assert (bl_project_add_art (project, art, &options, NULL, NULL));
}

static void
set_cell (BlProject *project, int column, BlCell cell)
{
  bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0)), column, 0,
               cell);
}

/* The level has one row of cells: red, green, blue, a transparent tile, and two empty ones. */
static BlProject *
make_row (void)
{
  BlProject *project = bl_project_new ();

  write_sheet ("sheet.png", 2, 2, (const BlColour[]){ 0xff0000, 0x00ff00, 0x0000ff, MAGENTA });
  add_sheet (project, "sheet.png");
  bl_project_add_first_level (project, 6, 1, SIDE, SIDE);
  for (int id = 0; id < 4; id++)
    set_cell (project, id, (BlCell){ .tileset = 1, .tile = id });
  return project;
}

/* A colour of 0 stands for nothing drawn. */
static BlColour
look_at (const BlProject *project, int column)
{
  g_autoptr (BlTestPicture) picture = bl_reference_level (project, 0);

  return picture->pixels[(gsize) column * SIDE] & ~BL_TEST_OPAQUE;
}

static int
find_entry (const BlProject *project, BlColour colour)
{
  for (int i = 0; i < project->palette.count; i++)
    if (project->palette.colours[i] == colour)
      return i;
  return -1;
}

START_TEST (reordering_keeps_the_art_cycles_and_reserved_entries)
{
  g_autoptr (BlProject) before = make_noise (_i);
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  before->palette.flags[2] = BL_ENTRY_RESERVED;
  ck_assert (bl_palette_set_cycle (&before->palette, 0, (BlCycle){ 8, 10, 100 }, NULL));
  bl_project_edit_level (before, 0)->gradients[0].entry = 5;
  bl_project_edit_level (before, 0)->gradient_count = 1;

  g_autoptr (BlProject) project = bl_shared_copy (before);
  const BlPalette *palette = &project->palette;

  for (int i = 0; i < 20; i++)
    {
      int from = g_rand_int_range (random, 3, palette->count);
      BlColour moved = palette->colours[from];
      int place = bl_project_move_colour (project, from, g_rand_int_range (random, 0, palette->count), NULL);

      ck_assert_int_ge (place, 0);
      ck_assert_uint_eq (palette->colours[place], moved);
    }
  ck_assert_mem_ne (palette->colours, before->palette.colours, sizeof palette->colours);
  assert_looks_like (project, before);
  ck_assert (bl_project_sort_colours (project, NULL));
  assert_looks_like (project, before);
  ck_assert_uint_eq (palette->flags[2], BL_ENTRY_RESERVED);
  ck_assert_int_eq (palette->cycles[0].last - palette->cycles[0].first, 2);
  ck_assert_mem_eq (palette->colours + palette->cycles[0].first, before->palette.colours + 8,
                    3 * sizeof (BlColour));
  ck_assert_uint_eq (palette->colours[bl_project_get_level (project, 0)->gradients[0].entry],
                     before->palette.colours[5]);
}
END_TEST

START_TEST (a_colour_lands_where_it_is_moved)
{
  g_autoptr (BlProject) project = make_noise (1);

  ck_assert_int_eq (bl_project_move_colour (project, 3, 9, NULL), 9);
  ck_assert_int_eq (bl_project_move_colour (project, 9, 0, NULL), 0);
}
END_TEST

START_TEST (removing_colours)
{
  g_autoptr (BlProject) before = make_row ();
  g_autoptr (BlProject) project = bl_shared_copy (before);
  BlPalette *palette = &project->palette;

  palette->flags[bl_palette_add_colour (palette, 0xee0000)] = BL_ENTRY_LOCKED;
  bl_palette_add_colour (palette, 0x123456);
  ck_assert_int_ge (bl_project_remove_unused_colours (project), 1);
  ck_assert_int_eq (palette->count, 4);
  assert_looks_like (project, before);

  ck_assert (!bl_project_remove_colour (project, find_entry (project, 0xee0000), NULL));
  ck_assert (bl_project_remove_colour (project, find_entry (project, 0xff0000), NULL));
  ck_assert_uint_eq (look_at (project, 0), 0xee0000);
  ck_assert_uint_eq (look_at (project, 1), 0x00ff00);
  assert_can_be_opened (project);

  palette->flags[2] = BL_ENTRY_RESERVED;
  ck_assert (!bl_project_remove_colour (project, 0, NULL));
}
END_TEST

START_TEST (taking_and_rounding_a_palette)
{
  const BlPalette other = { 4, { 0x0000f0, 0x777777, 0xf00000, 0x00f000 } };
  g_autoptr (BlProject) matched = make_row ();
  g_autoptr (BlProject) numbered = bl_shared_copy (matched);
  int red = find_entry (numbered, 0xff0000);

  bl_project_take_palette (matched, &other, TRUE);
  ck_assert_uint_eq (look_at (matched, 0), 0xf00000);
  ck_assert_uint_eq (look_at (matched, 2), 0x0000f0);
  ck_assert_uint_eq (look_at (matched, 3), 0);

  numbered->palette.flags[find_entry (numbered, 0x00ff00)] = BL_ENTRY_LOCKED;
  bl_project_take_palette (numbered, &other, FALSE);
  ck_assert_uint_eq (look_at (numbered, 0), other.colours[red]);
  ck_assert_uint_eq (look_at (numbered, 1), 0x00ff00);

  BlPalette palette = { 2, { 0x123456, 0x123456 }, { 0, BL_ENTRY_LOCKED } };

  bl_palette_round (&palette, bl_machine_hardware (BL_MACHINE_AMIGA));
  ck_assert_uint_eq (palette.colours[0], 0x113355);
  ck_assert_uint_eq (palette.colours[1], 0x123456);
}
END_TEST

START_TEST (cycles_do_not_overlap)
{
  BlPalette palette = { 8 };

  ck_assert (bl_palette_set_cycle (&palette, 0, (BlCycle){ 1, 3, 100 }, NULL));
  ck_assert (!bl_palette_set_cycle (&palette, 1, (BlCycle){ 3, 5, 100 }, NULL));
  ck_assert (!bl_palette_set_cycle (&palette, 1, (BlCycle){ 5, 5, 100 }, NULL));
  ck_assert (!bl_palette_set_cycle (&palette, 1, (BlCycle){ 5, 8, 100 }, NULL));
  ck_assert (bl_palette_set_cycle (&palette, 1, (BlCycle){ 4, 7, 100 }, NULL));
  bl_palette_remove_cycle (&palette, 0);
  ck_assert_int_eq (bl_palette_find_cycle (&palette, 2), -1);
  ck_assert_int_eq (bl_palette_find_cycle (&palette, 7), 0);
}
END_TEST

START_TEST (uses_are_counted_and_a_tileset_is_removed)
{
  g_autoptr (BlProject) project = make_row ();
  BlTileUse use;

  write_sheet ("other.png", 1, 1, (const BlColour[]){ 0xffff00 });
  add_sheet (project, "other.png");
  set_cell (project, 4, (BlCell){ .tileset = 1, .tile = 1, .flips = BL_FLIP_VERTICAL });
  set_cell (project, 5, (BlCell){ .tileset = 2 });

  g_autofree guint *counts = bl_tileset_count_uses (project, 0);

  ck_assert_mem_eq (counts, ((const guint[]){ 1, 2, 1, 1 }), 4 * sizeof (guint));
  ck_assert (bl_tile_find_use (project, 0, 1, 1, &use));
  ck_assert_int_eq (use.pixels.x / SIDE, 4);
  ck_assert (!bl_tile_find_use (project, 0, 1, 2, &use));

  bl_project_remove_tileset (project, 0);
  ck_assert_uint_eq (look_at (project, 0), 0);
  ck_assert_uint_eq (look_at (project, 5), 0xffff00);
  assert_can_be_opened (project);
}
END_TEST

START_TEST (another_grid_keeps_ids_in_their_places)
{
  g_autoptr (BlProject) project = make_row ();

  set_cell (project, 4, (BlCell){ .tileset = 1, .tile = 3, .offset_x = SIDE - 1 });
  ck_assert (bl_project_regrid_tileset (project, 0, (BlSheetGrid){ 6, 6, 1, 2 }, NULL));

  BlRect box = bl_tileset_get_tile (bl_project_get_tileset (project, 0), 3)->box;

  ck_assert (box.x == 9 && box.y == 9 && box.width == 6 && box.height == 6);
  ck_assert (bl_project_regrid_tileset (project, 0, (BlSheetGrid){ 12, 12 }, NULL));
  ck_assert (bl_rect_is_empty (bl_tileset_get_tile (bl_project_get_tileset (project, 0), 3)->box));
  assert_can_be_opened (project);
}
END_TEST

START_TEST (frames_play_for_their_durations)
{
  const BlTileFrame frames[] = { { 5, 100 }, { 6, 50 } };

  ck_assert_uint_eq (bl_tile_frames_at (frames, 2, 99), 5);
  ck_assert_uint_eq (bl_tile_frames_at (frames, 2, 100), 6);
  ck_assert_uint_eq (bl_tile_frames_at (frames, 2, 150), 5);
}
END_TEST

START_TEST (a_wider_sheet_leaves_the_map_the_same)
{
  g_autoptr (BlProject) before = make_row ();
  g_autoptr (BlProject) project = bl_shared_copy (before);

  ck_assert_uint_eq (bl_project_reload_sources (project, TRUE, NULL), 0);
  write_sheet ("sheet.png", 3, 2,
               (const BlColour[]){ 0xff0000, 0x00ff00, 0x111111, 0x0000ff, MAGENTA, 0x222222 });
  ck_assert_uint_eq (bl_project_reload_sources (project, FALSE, NULL), 1);
  assert_looks_like (project, before);
  set_cell (project, 5, (BlCell){ .tileset = 1, .tile = 5 });
  ck_assert_uint_eq (look_at (project, 5), 0x222222);
  assert_can_be_opened (project);
}
END_TEST

START_TEST (repainting_does_not_grow_the_palette)
{
  g_autoptr (BlProject) project = make_row ();
  int count = project->palette.count;

  for (BlColour colour = 1; colour < 10; colour++)
    {
      write_sheet ("sheet.png", 2, 2, (const BlColour[]){ colour, 0x00ff00, 0x0000ff, MAGENTA });
      ck_assert_uint_eq (bl_project_reload_sources (project, FALSE, NULL), 1);
      ck_assert_uint_eq (look_at (project, 0), colour);
      ck_assert_uint_eq (look_at (project, 3), 0);
      ck_assert_int_eq (project->palette.count, count);
    }
}
END_TEST

START_TEST (a_missing_damaged_or_smaller_source_only_warns)
{
  g_autoptr (BlProject) before = make_row ();
  g_autoptr (BlProject) project = bl_shared_copy (before);
  g_autoptr (BlTask) task = bl_task_new (NULL);

  ck_assert (g_remove ("sheet.png") == 0);
  assert_can_be_opened (project);
  ck_assert_uint_eq (bl_project_reload_sources (project, FALSE, task), 0);
  bl_test_write_text ("sheet.png", "half written");
  ck_assert_uint_eq (bl_project_reload_sources (project, FALSE, task), 0);
  assert_looks_like (project, before);

  write_sheet ("sheet.png", 2, 1, (const BlColour[]){ 0xff0000, 0x00ff00 });
  ck_assert_uint_eq (bl_project_reload_sources (project, FALSE, task), 1);
  ck_assert_uint_eq (look_at (project, 1), 0x00ff00);
  ck_assert_uint_eq (look_at (project, 2), 0);
  ck_assert_uint_eq (g_strv_length ((GStrv) bl_task_get_warnings (task)), 3);
}
END_TEST

START_TEST (a_saved_sheet_reloads_as_it_was)
{
  g_autoptr (BlProject) before = make_noise (3);
  g_autoptr (BlProject) project = bl_shared_copy (before);

  ck_assert (bl_tileset_save_source (project, 0, "out.png", NULL));
  ck_assert_uint_eq (bl_project_reload_sources (project, TRUE, NULL), 0);
  assert_looks_like (project, before);
}
END_TEST

START_TEST (keys_choose_the_transparent_pixels)
{
  g_autoptr (BlArt) art = bl_art_new (3, 1, FALSE);

  art->palette = (BlPalette){ 3, { 0, MAGENTA, MAGENTA } };
  memcpy (art->image->pixels, (const BlPixel[]){ BL_PIXEL_TRANSPARENT, 1, 2 }, 3 * sizeof (BlPixel));
  bl_art_apply_transparency (art, bl_art_transparency_at (art, 2, 0));
  ck_assert_mem_eq (art->image->pixels, ((const BlPixel[]){ 0, 1, 2 | BL_PIXEL_TRANSPARENT }),
                    3 * sizeof (BlPixel));
  bl_art_apply_transparency (art, (BlTransparency){ BL_TRANSPARENT_NONE });
  ck_assert_uint_eq (art->image->pixels[2], 2);
  bl_art_apply_transparency (art, (BlTransparency){ BL_TRANSPARENT_COLOUR, .colour = MAGENTA });
  ck_assert (art->image->pixels[1] & art->image->pixels[2] & BL_PIXEL_TRANSPARENT);
}
END_TEST

START_TEST (an_amended_command_is_one_step)
{
  g_autoptr (BlProject) project = make_noise (1);
  g_autoptr (BlDocument) document = bl_document_new (project);

  bl_document_begin (document, "Slide")->lives = 7;
  bl_document_commit (document);
  bl_document_mark_saved (document, bl_document_get_project (document));
  bl_document_amend (document)->lives = 8;
  bl_document_commit (document);
  ck_assert (bl_document_is_modified (document));
  bl_document_undo (document);
  ck_assert_ptr_eq (bl_document_get_project (document), project);
  bl_document_redo (document);
  ck_assert_int_eq (bl_document_get_project (document)->lives, 8);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, reordering_keeps_the_art_cycles_and_reserved_entries, 1, 6);
  tcase_add_test (tests, a_colour_lands_where_it_is_moved);
  tcase_add_test (tests, removing_colours);
  tcase_add_test (tests, taking_and_rounding_a_palette);
  tcase_add_test (tests, cycles_do_not_overlap);
  tcase_add_test (tests, uses_are_counted_and_a_tileset_is_removed);
  tcase_add_test (tests, another_grid_keeps_ids_in_their_places);
  tcase_add_test (tests, frames_play_for_their_durations);
  tcase_add_test (tests, a_wider_sheet_leaves_the_map_the_same);
  tcase_add_test (tests, repainting_does_not_grow_the_palette);
  tcase_add_test (tests, a_missing_damaged_or_smaller_source_only_warns);
  tcase_add_test (tests, a_saved_sheet_reloads_as_it_was);
  tcase_add_test (tests, keys_choose_the_transparent_pixels);
  tcase_add_test (tests, an_amended_command_is_one_step);
}
