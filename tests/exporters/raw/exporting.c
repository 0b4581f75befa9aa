/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/raw/exporting.h"

#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"

BlOutput *
bl_raw_try_export (const BlProject *project, gboolean is_dos, const char *flags, BlTask *task, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (flags, " =", -1);
  g_autoptr (BlProperties) options = NULL;
  BlExport export = { project, BL_ALL_LEVELS };

  for (GStrv word = words; *word != NULL; word += 2)
    if (g_str_equal (word[0], "depth"))
      export.settings.depth = word[1][0] - '0';
    else if (g_str_equal (word[0], "chipset"))
      export.settings.chipset = g_str_equal (word[1], "aga") ? BL_CHIPSET_AGA : BL_CHIPSET_OCS;
    else
      bl_properties_set (&options, word[0], BL_PROPERTY_STRING, word[1]);
  export.options = options;
  return bl_target_build (bl_target_find (is_dos ? "raw-dos" : "raw-amiga"), &export, task, error);
}

BlDecoder
bl_raw_export (const BlProject *project, gboolean is_dos, const char *flags)
{
  g_autoptr (GError) error = NULL;
  BlOutput *files = bl_raw_try_export (project, is_dos, flags, NULL, &error);

  bl_assert_no_error (error);
  return (BlDecoder){ files, flags, is_dos };
}

void
bl_raw_clear (BlDecoder *decoder)
{
  g_array_unref ((BlOutput *) decoder->files);
}

void
bl_raw_expect_failure (const BlProject *project, const char *flags, const char *message)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (bl_raw_try_export (project, FALSE, flags, NULL, &error));
  bl_assert_contains (error->message, message);
}

void
bl_raw_round_opaque (BlTestPicture *picture, gboolean is_dos)
{
  g_autoptr (BlTestPicture) before = bl_test_picture_cut (picture, 0, 0, picture->width, picture->height, 1);

  bl_test_picture_round (picture, is_dos ? 6 : 4);
  for (int i = 0; i < picture->width * picture->height; i++)
    if (before->pixels[i] == 0)
      picture->pixels[i] = 0;
}

/* Lays the plain redraw of one playfield over a picture of the level, period after period. */
static void
add_playfield (BlTestPicture *picture, const BlProject *project, guint level_index, guint index,
               BlMachine machine)
{
  g_autoptr (BlProject) alone = bl_shared_copy (project);
  BlLevel *level = bl_project_edit_level (alone, level_index);
  const BlPlayfield *playfield = bl_level_get_playfield (level, index);
  int width = playfield->repeat_width > 0 ? playfield->repeat_width : picture->width;
  int height = playfield->repeat_height > 0 ? playfield->repeat_height : picture->height;

  for (guint i = 0; i < level->layers->len; i++)
    if (bl_level_get_layer (level, i)->playfield != index
        || !bl_layer_is_for (bl_level_get_layer (level, i), machine))
      bl_level_edit_layer (level, i)->is_marker = TRUE;

  g_autoptr (BlTestPicture) drawn = bl_reference_level (alone, level_index);

  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      if (drawn->pixels[y % height * drawn->width + x % width] != 0)
        picture->pixels[y * picture->width + x] = drawn->pixels[y % height * drawn->width + x % width];
}

void
bl_raw_expect_level (const BlDecoder *decoder, const BlProject *project, guint frame, gboolean close)
{
  const BlLevel *level = bl_project_get_level (project, decoder->levels_skipped);
  g_autoptr (BlTestPicture) actual = bl_decoder_level (decoder, frame, close);
  g_autoptr (BlTestPicture) expected =
      bl_test_picture_new (bl_level_bounds (level).width, bl_level_bounds (level).height);

  for (guint i = 0; i < level->playfields->len; i++)
    add_playfield (expected, project, decoder->levels_skipped, i,
                   decoder->is_dos ? BL_MACHINE_DOS : BL_MACHINE_AMIGA);
  if (strstr (decoder->flags, "chipset=aga") == NULL)
    bl_raw_round_opaque (expected, decoder->is_dos);
  bl_assert_same_picture (actual, expected, "%s", decoder->flags);
}

BlTestPicture *
bl_raw_add_sprite (BlProject *project)
{
  BlRect box = { 3, 2, 21, 9 };
  BlSprite *sprite = bl_sprite_new ("Knight");
  const BlImage *sheet = bl_project_get_tileset (project, 1)->sheet;
  BlTestPicture *picture = bl_test_picture_new (box.width, box.height);

  g_array_append_vals (bl_sprite_add_animation (sprite, "idle")->frames, &(BlFrame){ 2, box, 100 }, 1);
  bl_project_append_sprite (project, sprite);
  for (int i = 0; i < box.width * box.height; i++)
    {
      BlPixel pixel = bl_image_row (sheet, box.y + i / box.width)[box.x + i % box.width];

      picture->pixels[i] =
          pixel & BL_PIXEL_TRANSPARENT ? 0 : BL_TEST_OPAQUE | project->palette.colours[pixel];
    }
  return picture;
}

BlProject *
bl_raw_plain_project (int colours)
{
  return bl_random_project (1, (BlRandomProject){ 6, 4, colours });
}

BlGrid *
bl_raw_ground (BlProject *project)
{
  return bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0));
}

BlLayer *
bl_raw_add_scenery (BlProject *project)
{
  BlLayer *layer =
      bl_level_insert_layer (bl_project_edit_level (project, 0), -1, bl_layer_new_tiles ("Top", 6, 4));

  bl_grid_set (layer->grid, 1, 1, (BlCell){ 3, 1, .offset_x = 5, .offset_y = -3 });
  bl_grid_set (layer->grid, 4, 2, (BlCell){ 3, 1 });
  return layer;
}

gboolean
bl_raw_has_constant (const BlDecoder *decoder, const char *name)
{
  GBytes *file = bl_decoder_file (decoder, "assets.i");
  g_autofree char *line = g_strdup_printf ("\nBL_%s equ ", name);

  return g_strstr_len (g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file), line) != NULL;
}

void
bl_raw_run_shell (const char *script)
{
  bl_test_expect_success (bl_test_run ("sh", "-ec", script));
}

BlProject *
bl_raw_holed_project (int colours, int side)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 6, 4, colours, side, side });
  BlTileset *second = bl_shared_copy (bl_project_get_tileset (project, 0));

  bl_tileset_edit_tile (second, 0)->box = bl_tileset_get_tile (second, 9)->box;
  bl_project_append_tileset (project, second);
  bl_project_edit_level (project, 0)->backdrop = project->palette.colours[2];
  for (int i = 0; i < 6 * 4; i++)
    bl_grid_set (bl_raw_ground (project), i % 6, i / 6, (BlCell){ i, 1 });
  bl_grid_set (bl_raw_ground (project), 1, 2, (BlCell){ 0 });
  bl_grid_set (bl_raw_ground (project), 3, 1, (BlCell){ 0, project->tilesets->len });
  return project;
}
