/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/tiled-check.h"

#include "core/formats/file-io.h"
#include "core/formats/import.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/project/project-file.h"
#include "tests/support/process.h"
#include "tests/support/reference.h"

char *bl_test_warnings;

BlProject *
bl_test_import (const char *path, const char *const *skipped)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlProject) project =
      bl_import (path, &(BlImportOptions){ .skipped_layers = skipped }, task, &error);

  bl_assert_no_error (error);
  g_free (bl_test_warnings);
  bl_test_warnings = g_strjoinv ("\n", (char **) bl_task_get_warnings (task));
  ck_assert (bl_project_save (project, "saved", NULL));

  BlProject *loaded = bl_project_load ("saved", NULL, &error);

  bl_assert_no_error (error);
  return loaded;
}

BlProject *
bl_test_import_by_command (const char *const *arguments)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;

  g_strv_builder_add_many (builder, bl_test_build_path ("app/blitloom"), "import", "-o", "map.blitloom",
                           NULL);
  g_strv_builder_addv (builder, (const char **) arguments);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_autoptr (BlRunResult) result = bl_test_runv ((const char *const *) argv);

  ck_assert_msg (result->status == 0, "%s", result->errors);
  bl_set_string (&bl_test_warnings, result->errors);

  BlProject *project = bl_project_load ("map.blitloom", NULL, &error);

  bl_assert_no_error (error);
  return project;
}

void
bl_test_write_map (const char *attributes, const char *inside)
{
  g_autofree char *text =
      g_strdup_printf ("<map orientation='orthogonal' width='4' height='3' tilewidth='8' tileheight='8' %s>"
                       "<tileset firstgid='1' name='Sheet' tilewidth='8' tileheight='8'><image "
                       "source='sheet.png'/></tileset>%s</map>",
                       attributes, inside);

  bl_test_draw_noise ("sheet.png", 32, 16);
  bl_test_write_text ("map.tmx", text);
}

void
bl_test_draw_colour (const char *path, BlColour colour)
{
  g_autoptr (BlImage) image = bl_image_new (16, 8);

  bl_pixels_fill (image->pixels, (gsize) image->width * image->height, 0);

  g_autoptr (GBytes) png = bl_png_from_image (image, &(BlPalette){ 1, { colour } });

  ck_assert (bl_file_replace (path, png, NULL));
}

void
bl_test_draw_shadow (const char *path)
{
  bl_test_expect_success (bl_test_run (
      "sh", "-ec", "pgmmake 0.4 16 8 > alpha; ppmmake navy 16 8 | pnmtopng -alpha alpha > $0", path));
}

const BlLayer *
bl_test_get_layer (const BlProject *project, guint index)
{
  ck_assert_uint_lt (index, bl_project_get_level (project, 0)->layers->len);
  return bl_level_get_layer (bl_project_get_level (project, 0), index);
}

void
bl_assert_looks_as_in_tiled (const BlProject *project, const char *map, const char *const *hidden)
{
  g_autoptr (BlTestPicture) ours = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) tiled = bl_test_picture_from_tiled (map, hidden);

  bl_assert_same_picture (ours, tiled, "%s", map);
}

void
bl_test_draw_noise (const char *path, int width, int height)
{
  const BlPalette palette = { 5, { 0x102030, 0xff0000, 0x0000ff, 0xffff00, 0x808080 } };
  g_autoptr (BlImage) image = bl_image_new (width, height);
  g_autoptr (GRand) random = g_rand_new_with_seed (width);

  for (int i = 0; i < width * height; i++)
    image->pixels[i] = g_rand_int_range (random, 0, palette.count);

  g_autoptr (GBytes) png = bl_png_from_image (image, &palette);

  ck_assert (bl_file_replace (path, png, NULL));
}

void
bl_test_copy_features (void)
{
  bl_test_expect_success (bl_test_run ("cp", "-rT", bl_test_source_path ("tests/app/tiled"), "."));
  bl_test_draw_noise ("sheet.png", 32, 16);
  bl_test_draw_noise ("wide.png", 13, 6);
  bl_test_draw_noise ("tall.png", 5, 19);
}

void
bl_test_replace_in (const char *path, const char *old, const char *new)
{
  g_autoptr (GBytes) bytes = bl_test_read (path);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  ck_assert_msg (g_string_replace (text, old, new, 0) > 0, "%s has no %s", path, old);
  bl_test_write_text (path, text->str);
}

void
bl_assert_features (const BlProject *project)
{
  const BlLevel *level = bl_project_get_level (project, 0);
  const BlTileset *sheet = bl_project_get_tileset (project, 0);
  const BlTile *rock = bl_tileset_get_tile (sheet, 4);
  const BlObject *coin = bl_layer_get_object (bl_test_get_layer (project, 2), 0);
  const BlObject *big = bl_layer_get_object (bl_test_get_layer (project, 2), 1);
  const BlWangSet *land = sheet->wang_sets->pdata[0];

  ck_assert_str_eq (bl_test_warnings, "");
  ck_assert_str_eq (bl_properties_find (level->properties, "note")->value, "\"A\" <&\né");
  ck_assert (level->playfields->len == 2 && bl_level_get_playfield (level, 0)->parallax_x == 0.5);
  ck_assert_int_eq (bl_test_get_layer (project, 1)->flags, BL_FLAG_CLOSE);
  ck_assert (rock->flags == BL_FLAG_SOLID && rock->probability == 0.5);
  ck_assert_int_eq (g_array_index (bl_tileset_get_tile (sheet, 6)->frames, BlTileFrame, 1).milliseconds, 250);
  ck_assert (land->kind == BL_WANG_CORNERS
             && bl_wang_set_get_id (land, 1).terrains[BL_WANG_BOTTOM_RIGHT] == 1);
  ck_assert (g_str_equal (coin->name, "Coin") && coin->tile.tileset == 1 && coin->tile.tile == 6
             && coin->y == 8);
  ck_assert (g_str_equal (big->name, "Big") && g_str_equal (big->type, "pickup"));
  ck_assert_str_eq (bl_properties_find (coin->properties, "value")->value, "2");
  ck_assert_str_eq (bl_properties_find (big->properties, "value")->value, "9");
  ck_assert_int_eq (
      g_array_index (bl_layer_get_object (bl_test_get_layer (project, 2), 2)->points, BlPoint, 1).x, 25);
  ck_assert_int_eq (bl_layer_get_object (bl_test_get_layer (project, 2), 3)->shape, BL_SHAPE_POINT);
}

const char *const bl_test_feature_objects[] = { "Things", NULL };

void
bl_test_run_tiled (const char *what, const char *from, const char *to)
{
  bl_test_expect_success (bl_test_run ("env", "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME=.", "HOME=.",
                                       "tiled", what, "json", from, to));
}
