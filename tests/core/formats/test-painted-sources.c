/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Painted pixels and added tiles, together with a source picture that changes too. netpbm makes the pictures,
 * and reads what is written back. */
#include "core/edit/palette/palette-edits.h"
#include "core/edit/pixels/new-tiles.h"
#include "core/edit/pixels/pixel-brush.h"
#include "core/formats/file-io.h"
#include "core/formats/game-import/game-import.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/project/project-file.h"
#include "core/formats/reimport/reimport.h"
#include "core/formats/reload.h"
#include "core/model/art/sheet-edits.h"
#include "tests/support/picture.h"
#include "tests/support/process.h"

#include <glib/gstdio.h>

#define TILE 16
#define WIDTH (2 * TILE)
#define SOURCE "sheet.pic"
#define INK (BL_TEST_OPAQUE | 0x0bad0f)
#define THEIRS (BL_TEST_OPAQUE | 0xf0e010)

typedef struct
{
  const char *writer;
  const char *reader; /* NULL if Blitloom does not write the format */
} Format;

static const Format formats[] = {
  { "pnmtopng", "pngtopam" },
  { "pnmtopng -force", "pngtopam" },
  { "ppmtoilbm", "ilbmtoppm" },
  { "ppmtopcx", "pcxtoppm" },
  { "ppmtobmp" },
};

/* Each tile has colours of its own. */
static BlTestPicture *
make_picture (int rows)
{
  BlTestPicture *picture = bl_test_picture_new (WIDTH, rows * TILE);

  for (int i = 0; i < WIDTH * rows * TILE; i++)
    picture->pixels[i] =
        BL_TEST_OPAQUE | BL_COLOUR (200 - i % 3 * 60, i % WIDTH / TILE * 90, i / WIDTH / TILE * 70);
  return picture;
}

static BlRunResult *
run_filter (const char *command, const char *path)
{
  g_autofree char *line = g_strdup_printf ("%s %s", command, path);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  BlRunResult *result = bl_test_runv ((const char *const *) words);

  ck_assert_msg (result->status == 0, "%s: %s", command, result->errors);
  return result;
}

static void
write_source (const BlTestPicture *picture, const Format *format)
{
  bl_test_picture_save_ppm (picture, "sheet.ppm");

  g_autoptr (BlRunResult) result = run_filter (format->writer, "sheet.ppm");

  ck_assert (bl_file_replace (SOURCE, result->output, NULL));
}

static BlProject *
import (BlArtUse use)
{
  BlImportOptions options = { .art = { use } };
  g_autoptr (GPtrArray) maps = bl_import_maps ((const char *const[]){ SOURCE, NULL }, &options, NULL, NULL);

  return bl_project_add_maps (NULL, maps, &options, NULL, NULL);
}

static void
reopen (BlProject **project)
{
  g_autoptr (GError) error = NULL;

  ck_assert (bl_project_save (*project, "game.blitloom", NULL));
  bl_shared_unref (*project);
  *project = bl_project_load ("game.blitloom", NULL, &error);
  bl_assert_no_error (error);
}

static const BlTileset *
get_tileset (const BlProject *project)
{
  return bl_project_get_tileset (project, 0);
}

static void
paint (BlProject *project, guint tile, int x, int y, BlPixel ink)
{
  BlPixelBrush brush = { { .tileset = get_tileset (project)->id,
                           .box = bl_tileset_get_tile (get_tileset (project), tile)->box },
                         ink };

  ck_assert (bl_pixel_brush_line (&brush, project, (BlPoint){ x, y }, (BlPoint){ x, y }, NULL));
}

static guint32
colour_at (const BlProject *project, guint tile, int x, int y)
{
  BlRect box = bl_tileset_get_tile (get_tileset (project), tile)->box;
  BlPixel pixel = bl_image_row (get_tileset (project)->sheet, box.y + y)[box.x + x];

  return pixel & BL_PIXEL_TRANSPARENT ? 0 : BL_TEST_OPAQUE | project->palette.colours[pixel];
}

/* Paints two pixels of tile 0 and one of tile 1, and adds tile 2 with one pixel, all in a new colour. */
static void
paint_and_add_tile (BlProject *project)
{
  BlPixel ink = bl_palette_add_colour (&project->palette, INK & ~BL_TEST_OPAQUE);

  paint (project, 0, 0, 0, ink);
  paint (project, 0, 5, 5, ink);
  paint (project, 1, 7, 7, ink);
  ck_assert_int_eq (bl_tileset_add_blank_tile (bl_project_edit_tileset (project, 0), NULL), 2);
  paint (project, 2, 3, 4, ink);
}

static void
assert_tile_is (const BlProject *project, guint tile, const BlTestPicture *picture, int column, int row)
{
  for (int i = 0; i < TILE * TILE; i++)
    ck_assert_uint_eq (colour_at (project, tile, i % TILE, i / TILE),
                       picture->pixels[(row * TILE + i / TILE) * WIDTH + column * TILE + i % TILE]);
}

static void
reimport (BlProject **project, BlArtUse use, BlTask *task)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BlProject) imported = import (use);
  g_autoptr (BlProject) old = *project;

  *project = bl_project_reimport (old, 0, imported, task, &error);
  bl_assert_no_error (error);
}

/* The artist changes another pixel of tile 0, the very pixel of tile 1, and adds a row where tile 2 is. */
START_TEST (neither_side_loses_its_changes)
{
  g_autoptr (BlTestPicture) first = make_picture (1);
  g_autoptr (BlTestPicture) second = make_picture (2);
  g_autoptr (BlTask) task = bl_task_new (NULL);

  write_source (first, &formats[_i % 2]);

  g_autoptr (BlProject) project = import (BL_ART_AS_TILESET);
  BlSprite *sprite = bl_sprite_new ("Added");

  paint_and_add_tile (project);
  g_array_append_vals (bl_sprite_add_animation (sprite, "idle")->frames,
                       &(BlFrame){ 1, bl_tileset_get_tile (get_tileset (project), 2)->box, 100 }, 1);
  bl_project_append_sprite (project, sprite);
  ck_assert (bl_project_sort_colours (project, NULL));
  reopen (&project);
  second->pixels[9 * WIDTH + 9] = second->pixels[7 * WIDTH + TILE + 7] = THEIRS;
  write_source (second, &formats[_i % 2]);
  if (_i < 2)
    ck_assert_uint_eq (bl_project_reload_sources (project, FALSE, task), 1);
  else
    reimport (&project, BL_ART_AS_TILESET, task);
  reopen (&project);
  ck_assert_uint_eq (bl_project_reload_sources (project, TRUE, NULL), 0);

  ck_assert_uint_eq (get_tileset (project)->tiles->len, 6);
  bl_assert_contains (bl_task_get_warnings (task)[0], "from tile 5 on");
  assert_tile_is (project, 5, second, 1, 0);
  assert_tile_is (project, 3, second, 0, 1);
  assert_tile_is (project, 4, second, 1, 1);
  second->pixels[0] = second->pixels[5 * WIDTH + 5] = second->pixels[7 * WIDTH + TILE + 7] = INK;
  assert_tile_is (project, 0, second, 0, 0);
  assert_tile_is (project, 1, second, 1, 0);
  ck_assert_uint_eq (colour_at (project, 2, 3, 4), INK);
  ck_assert_uint_eq (colour_at (project, 2, 4, 4), 0);
  ck_assert_int_eq (
      g_array_index (bl_sprite_get_animation (bl_project_get_sprite (project, 0), 0)->frames, BlFrame, 0)
          .box.y,
      bl_tileset_get_tile (get_tileset (project), 2)->box.y);
}
END_TEST

/* A picture that became a level has no sheet of its own, so a tile that the artist changes is a new one. */
START_TEST (a_reimport_keeps_painted_tiles_that_nothing_shows)
{
  g_autoptr (BlTestPicture) picture = make_picture (1);

  write_source (picture, &formats[0]);

  g_autoptr (BlProject) project = import (BL_ART_AS_LEVEL);

  paint_and_add_tile (project);
  reopen (&project);
  picture->pixels[9 * WIDTH + 9] = THEIRS;
  write_source (picture, &formats[0]);
  reimport (&project, BL_ART_AS_LEVEL, NULL);
  reopen (&project);
  assert_tile_is (project, 3, picture, 0, 0);
  ck_assert_uint_eq (colour_at (project, 0, 5, 5), INK);
  ck_assert_uint_eq (colour_at (project, 1, 7, 7), INK);
  ck_assert_uint_eq (colour_at (project, 2, 3, 4), INK);
}
END_TEST

/* The project has changed one colour, which must not reach the file, and the artist has changed a pixel. */
START_TEST (paint_goes_back_in_the_pictures_own_format)
{
  g_autoptr (BlTestPicture) picture = make_picture (1);
  g_autoptr (GError) error = NULL;

  write_source (picture, &formats[_i]);

  g_autoptr (BlProject) project = import (BL_ART_AS_TILESET);
  BlPixel red = get_tileset (project)->sheet->pixels[0];

  project->palette.colours[red] = 0xffffff;
  paint (project, 1, 1, 0, red);
  paint (project, 0, 0, 0, bl_palette_add_colour (&project->palette, INK & ~BL_TEST_OPAQUE));
  picture->pixels[9 * WIDTH + 9] = THEIRS;
  write_source (picture, &formats[_i]);

  g_autoptr (GBytes) before = bl_test_read (SOURCE);
  gboolean is_written = bl_tileset_write_back (project, 0, NULL, &error);
  g_autoptr (GBytes) after = bl_test_read (SOURCE);

  if (formats[_i].reader == NULL)
    {
      ck_assert (!is_written && g_bytes_equal (before, after));
      bl_assert_contains (error->message, SOURCE);
      return;
    }
  bl_assert_no_error (error);

  g_autoptr (BlRunResult) netpbm = run_filter (formats[_i].reader, SOURCE);
  g_autoptr (BlTestPicture) written = bl_test_picture_from_netpbm (netpbm->output);

  picture->pixels[TILE + 1] = picture->pixels[0];
  picture->pixels[0] = INK;
  bl_assert_same_picture (written, picture, "the file");
  ck_assert_ptr_null (get_tileset (project)->edits);
  ck_assert_uint_eq (bl_project_reload_sources (project, TRUE, NULL), 0);
}
END_TEST

/* The project that still has the tile as an added one stands for an undo, or for one that was not saved. */
START_TEST (an_added_tile_goes_into_the_picture_once)
{
  g_autoptr (BlTestPicture) picture = make_picture (1);

  write_source (picture, &formats[_i]);

  g_autoptr (BlProject) project = import (BL_ART_AS_TILESET);

  paint_and_add_tile (project);
  paint (project, 0, 1, 1, BL_PIXEL_TRANSPARENT);

  g_autoptr (BlProject) saved = bl_shared_copy (project);

  ck_assert (bl_tileset_write_back (saved, 0, NULL, NULL));

  g_autoptr (BlTestPicture) written = bl_test_picture_load_png (SOURCE);

  ck_assert_int_eq (written->height, 2 * TILE);
  bl_project_reload_sources (project, FALSE, NULL);
  for (int tile = 0; tile < 3; tile++)
    assert_tile_is (project, tile, written, tile % 2, tile / 2);
  ck_assert_uint_eq (colour_at (project, 0, 1, 1), 0);
  ck_assert_uint_eq (colour_at (project, 2, 3, 4), INK);
  ck_assert_int_eq (get_tileset (project)->sheet->height, 2 * TILE);
}
END_TEST

/* The project has made the picture's first colour white, and paints with a new entry of the old colour. */
START_TEST (saved_paint_keeps_its_entry_through_later_reloads)
{
  g_autoptr (BlTestPicture) picture = make_picture (1);

  write_source (picture, &formats[_i % 4]);

  g_autoptr (BlProject) project = import (BL_ART_AS_TILESET);
  BlPixel red = get_tileset (project)->sheet->pixels[0];
  BlPixel ink = project->palette.count++;

  project->palette.colours[ink] = project->palette.colours[red];
  project->palette.colours[red] = 0xffffff;
  paint (project, 0, _i < 4 ? 0 : 7, 0, ink);

  g_autoptr (BlImage) painted = bl_shared_ref (get_tileset (project)->sheet);

  ck_assert (bl_tileset_write_back (project, 0, NULL, NULL));
  reopen (&project);
  bl_project_reload_sources (project, TRUE, NULL);
  ck_assert_mem_eq (get_tileset (project)->sheet->pixels, painted->pixels, sizeof (BlPixel) * WIDTH * TILE);
}
END_TEST

/* Each pixel has a colour of its own, so the project has fewer, and two are translucent. */
START_TEST (unpainted_pixels_keep_their_true_colours_and_alpha)
{
  const int count = WIDTH * TILE;
  g_autoptr (BlImage) opaque = bl_image_new (WIDTH, TILE);
  BlColour colours[WIDTH * TILE];
  guint8 alphas[WIDTH * TILE] = { [3] = 200, [4] = 30 };

  bl_pixels_fill (opaque->pixels, count, 0);
  for (int i = 0; i < count; i++)
    colours[i] = BL_COLOUR (i % WIDTH * 8, i / WIDTH * 16, i % 7 * 40);

  g_autoptr (GBytes) png = bl_png_from_colours_and_alphas (colours, opaque, alphas);

  ck_assert (bl_file_replace (SOURCE, png, NULL));

  g_autoptr (BlRunResult) before = run_filter ("pngtopam -alphapam", SOURCE);
  g_autoptr (BlProject) project = import (BL_ART_AS_TILESET);

  paint (project, 1, TILE - 1, TILE - 1, get_tileset (project)->sheet->pixels[0]);
  ck_assert (bl_tileset_write_back (project, 0, NULL, NULL));

  g_autoptr (BlRunResult) after = run_filter ("pngtopam -alphapam", SOURCE);

  ck_assert (!g_bytes_equal (before->output, after->output));
  ck_assert_mem_eq (g_bytes_get_data (before->output, NULL), g_bytes_get_data (after->output, NULL),
                    g_bytes_get_size (before->output) - 4);
  ck_assert_uint_eq (bl_project_reload_sources (project, TRUE, NULL), 0);
}
END_TEST

/* The first picture is read-only, and the second is a PCX, which has no transparency. */
START_TEST (a_picture_that_cannot_take_the_paint_stays)
{
  g_autoptr (BlTestPicture) picture = make_picture (1);
  g_autoptr (GError) error = NULL;

  write_source (picture, &formats[3 * _i]);

  g_autoptr (BlProject) project = import (BL_ART_AS_TILESET);
  g_autoptr (GBytes) before = bl_test_read (SOURCE);

  g_chmod (SOURCE, _i == 0 ? 0444 : 0644);
  paint (project, 0, 1, 1, BL_PIXEL_TRANSPARENT);
  ck_assert (!bl_tileset_write_back (project, 0, NULL, &error));
  bl_assert_contains (error->message, _i == 0 ? "read-only" : "transparent");

  g_autoptr (GBytes) after = bl_test_read (SOURCE);

  ck_assert (g_bytes_equal (before, after));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, neither_side_loses_its_changes, 0, 4);
  tcase_add_test (tests, a_reimport_keeps_painted_tiles_that_nothing_shows);
  tcase_add_loop_test (tests, paint_goes_back_in_the_pictures_own_format, 0, G_N_ELEMENTS (formats));
  tcase_add_loop_test (tests, an_added_tile_goes_into_the_picture_once, 0, 2);
  tcase_add_loop_test (tests, saved_paint_keeps_its_entry_through_later_reloads, 0, 8);
  tcase_add_test (tests, unpainted_pixels_keep_their_true_colours_and_alpha);
  tcase_add_loop_test (tests, a_picture_that_cannot_take_the_paint_stays, 0, 2);
}
