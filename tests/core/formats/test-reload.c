/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reloading a sheet changes what the artist changed, and none of the designer's work on the palette. */
#include "core/edit/palette/palette-edits.h"
#include "core/formats/file-io.h"
#include "core/formats/import.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/project/project-file.h"
#include "core/formats/reload.h"
#include "tests/support/suite.h"

#define SIDE 32
#define PIXELS (SIDE * SIDE)
#define NEW_COLOUR 0x0badf0

typedef struct
{
  gboolean is_indexed;
  BlPalette palette; /* for more colours than it holds, only `count` is used */
  BlColour colours[PIXELS];
  BlPixel indices[PIXELS];
} Sheet;

static void
write_sheet (const Sheet *sheet)
{
  BlImage image = { .width = SIDE, .height = SIDE, .pixels = (BlPixel *) sheet->indices };
  g_autoptr (GBytes) png = sheet->is_indexed ? bl_png_from_image (&image, &sheet->palette)
                                             : bl_png_from_colours (sheet->colours, SIDE, SIDE);

  ck_assert (bl_file_replace ("sheet.png", png, NULL));
}

static BlProject *
import_noise (Sheet *sheet, GRand *dice, int colours)
{
  g_autofree BlColour *inks = g_new (BlColour, colours);

  for (int i = 0; i < colours; i++)
    inks[i] = sheet->palette.colours[i % BL_MAX_COLOURS] = g_rand_int (dice) >> 8;
  sheet->palette.count = MIN (colours, BL_MAX_COLOURS);
  for (int i = 0; i < PIXELS; i++)
    {
      sheet->indices[i] = g_rand_int_range (dice, 0, colours);
      sheet->colours[i] = inks[sheet->indices[i]];
    }
  write_sheet (sheet);
  return bl_import ("sheet.png", &(BlImportOptions){ .art = { BL_ART_AS_TILESET } }, NULL, NULL);
}

static BlProject *
save_and_open (BlProject *project)
{
  ck_assert (bl_project_save (project, "game.blitloom", NULL));
  bl_shared_unref (project);
  return bl_project_load ("game.blitloom", NULL, NULL);
}

static void
forget_source_colours (BlProject *project)
{
  g_clear_pointer (&bl_project_edit_tileset (project, 0)->source_colours, g_array_unref);
}

static const BlPixel *
get_pixels (const BlProject *project)
{
  return bl_project_get_tileset (project, 0)->sheet->pixels;
}

static void
assert_only_one_changed (const BlProject *before, const BlProject *after, int changed)
{
  for (int i = 0; i < PIXELS; i++)
    if (i != changed)
      {
        BlPixel pixel = get_pixels (before)[i];

        ck_assert_int_eq (get_pixels (after)[i], pixel);
        ck_assert_uint_eq (after->palette.colours[pixel], before->palette.colours[pixel]);
      }
}

START_TEST (one_changed_pixel_changes_one_pixel)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (_i);
  Sheet sheet = { .is_indexed = _i % 3 == 0 };
  BlProject *edited = import_noise (&sheet, dice, _i % 3 == 2 ? 600 : 24);
  gboolean is_new_colour = _i / 3 % 2;

  for (int step = 0; step < 6; step++)
    {
      edited->palette.colours[g_rand_int_range (dice, 0, edited->palette.count)] = g_rand_int (dice) >> 8;
      ck_assert (bl_project_remove_colour (edited, g_rand_int_range (dice, 0, edited->palette.count), NULL));
    }
  ck_assert (bl_project_sort_colours (edited, NULL));
  /* As a version 1 project that is opened before its source changes. */
  if (_i / 6 % 2 == 1)
    {
      forget_source_colours (edited);
      bl_project_note_source_colours (edited);
    }

  g_autoptr (BlProject) before = save_and_open (edited);
  g_autoptr (BlProject) after = bl_shared_copy (before);
  int changed = g_rand_int_range (dice, 0, PIXELS);
  int model = g_rand_int_range (dice, 0, PIXELS);

  sheet.palette.colours[24] = NEW_COLOUR;
  sheet.palette.count++;
  sheet.indices[changed] = is_new_colour ? 24 : sheet.indices[model];
  sheet.colours[changed] = is_new_colour ? NEW_COLOUR : sheet.colours[model];
  write_sheet (&sheet);
  bl_project_reload_sources (after, TRUE, NULL);
  assert_only_one_changed (before, after, changed);
  ck_assert_uint_eq (after->palette.colours[get_pixels (after)[changed]],
                     is_new_colour ? NEW_COLOUR : before->palette.colours[get_pixels (before)[model]]);
  ck_assert_int_le (after->palette.count, before->palette.count + is_new_colour);
}
END_TEST

/* As a version 1 project whose source has changed before it is opened. */
START_TEST (without_the_old_colours_the_work_is_guessed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (_i);
  Sheet sheet = { 0 };
  g_autoptr (BlProject) before = import_noise (&sheet, dice, 12);

  ck_assert (bl_project_remove_colour (before, 11, NULL));
  before->palette.colours[3] ^= 0x010203;
  forget_source_colours (before);

  g_autoptr (BlProject) after = bl_shared_copy (before);

  sheet.colours[100] = _i % 2 == 0 ? NEW_COLOUR : sheet.colours[100] ^ 1;
  write_sheet (&sheet);
  ck_assert_uint_eq (bl_project_reload_sources (after, FALSE, NULL), 1);
  assert_only_one_changed (before, after, 100);
  ck_assert_uint_eq (after->palette.colours[get_pixels (after)[100]], sheet.colours[100]);
}
END_TEST

START_TEST (a_colour_that_the_artist_changes_comes_through)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  Sheet sheet = { .is_indexed = TRUE };
  g_autoptr (BlProject) project = import_noise (&sheet, dice, 12);

  if (_i == 1)
    forget_source_colours (project);
  sheet.palette.colours[5] = NEW_COLOUR;
  write_sheet (&sheet);
  ck_assert_uint_eq (bl_project_reload_sources (project, FALSE, NULL), 1);
  ck_assert_mem_eq (get_pixels (project), sheet.indices, sizeof sheet.indices);
  ck_assert_mem_eq (project->palette.colours, sheet.palette.colours, sizeof sheet.palette.colours);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, one_changed_pixel_changes_one_pixel, 0, 24);
  tcase_add_loop_test (tests, without_the_old_colours_the_work_is_guessed, 0, 6);
  tcase_add_loop_test (tests, a_colour_that_the_artist_changes_comes_through, 0, 2);
}
