/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An LDtk project's levels look as they do in LDtk, pixel for pixel. */
#include "core/formats/file-io.h"
#include "core/formats/pictures/png-writer.h"
#include "tests/app/ldtk/reference.h"
#include "tests/app/tiled-check.h"
#include "tests/support/process.h"
#include "tests/support/reference.h"

#define RANDOM_PROJECTS 24
#define SHEET_SIDE 45

static const struct
{
  const char *path;
  guint levels;
} samples[] = {
  { "ldtk/AutoLayers_1_basic.ldtk", 1 },
  { "ldtk/AutoLayers_2_stamps.ldtk", 1 },
  { "ldtk/SeparateLevelFiles.ldtk", 3 },
  { "ldtk/Typical_2D_platformer_example.ldtk", 4 },
};

static void
assert_looks_as_in_ldtk (const BlProject *project, const char *path)
{
  g_autoptr (GPtrArray) expected = bl_reference_ldtk_levels (path);

  ck_assert_uint_eq (project->levels->len, expected->len);
  for (guint i = 0; i < expected->len; i++)
    {
      g_autoptr (BlTestPicture) ours = bl_reference_level (project, i);

      for (int pixel = 0; pixel < ours->width * ours->height; pixel++)
        if (ours->pixels[pixel] == 0)
          ours->pixels[pixel] = BL_TEST_OPAQUE | bl_project_get_level (project, i)->backdrop;
      bl_assert_same_picture (ours, expected->pdata[i], "level %u of %s", i, path);
    }
}

START_TEST (a_sample_looks_as_in_ldtk)
{
  const char *path = bl_test_corpus_path (samples[_i].path);
  g_autoptr (BlProject) project = bl_test_import (path, NULL);

  ck_assert_uint_eq (project->levels->len, samples[_i].levels);
  assert_looks_as_in_ldtk (project, path);
}
END_TEST

/* It has so few colours that their blends fit in a palette, and holes that show the order of tiles. */
static void
draw_sheet (GRand *random)
{
  g_autoptr (BlImage) image = bl_image_new (SHEET_SIDE, SHEET_SIDE);

  for (int i = 0; i < SHEET_SIDE * SHEET_SIDE; i++)
    image->pixels[i] =
        g_rand_int_range (random, 0, 3) == 0 ? BL_PIXEL_TRANSPARENT : g_rand_int_range (random, 0, 2);

  g_autoptr (GBytes) png = bl_png_from_image (image, &(BlPalette){ 2, { 0x202020, 0xd0d0d0 } });

  ck_assert (bl_file_replace ("sheet.png", png, NULL));
}

typedef struct
{
  int side;
  int padding;
  int spacing;
} Sheet;

static int
pick (GRand *random, int usual, int least, int most)
{
  return g_rand_int_range (random, 0, 3) > 0 ? usual : g_rand_int_range (random, least, most + 1);
}

/* Tiles are stacked, flipped, off the grid, partly outside the level, and cut short by the picture's edge. */
static void
add_random_layer (GString *json, GRand *random, Sheet sheet, int uid)
{
  int grid = 4 << pick (random, 1, 0, 2);
  int count = g_rand_int_range (random, 1, pick (random, 40, 100, 400));
  int scatter = pick (random, 0, 1, 9);
  gboolean has_alpha = pick (random, 0, 0, 1);
  gboolean is_auto = g_rand_boolean (random);
  int step = sheet.side + sheet.spacing;

  g_string_append_printf (
      json,
      "%s{'__identifier':'L%d','layerDefUid':%d,'__type':'%s','__gridSize':%d,'__tilesetDefUid':9,"
      "'visible':%s,'__opacity':%s,'__pxTotalOffsetX':%d,'__pxTotalOffsetY':%d,'%s':[],'%s':[",
      uid > 0 ? "," : "", uid, uid, is_auto ? "AutoLayer" : "Tiles", grid,
      uid == 0 || pick (random, 1, 0, 1) ? "true" : "false",
      !has_alpha && pick (random, 0, 0, 1) ? "0.4" : "1", pick (random, 0, -9, 9), pick (random, 0, -9, 9),
      is_auto ? "gridTiles" : "autoLayerTiles", is_auto ? "autoLayerTiles" : "gridTiles");
  for (int i = 0; i < count; i++)
    {
      int numbers[4];

      for (int axis = 0; axis < 2; axis++)
        {
          numbers[axis] =
              g_rand_int_range (random, 0, 48 / grid) * grid + pick (random, 0, -scatter, scatter);
          numbers[2 + axis] =
              sheet.padding
              + g_rand_int_range (random, 0, (SHEET_SIDE - sheet.padding + step - 1) / step) * step;
        }
      g_string_append_printf (json, "%s{'px':[%d,%d],'src':[%d,%d],'f':%d,'a':%s}", i > 0 ? "," : "",
                              numbers[0], numbers[1], numbers[2], numbers[3], g_rand_int_range (random, 0, 4),
                              has_alpha && pick (random, 0, 0, 1) ? "0.2" : "1");
    }
  g_string_append (json, "]}");
}

START_TEST (a_random_project_looks_as_in_ldtk)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  g_autoptr (GString) json = g_string_new (NULL);
  Sheet sheet = { .side = pick (random, 8, 4, 16) };

  sheet.padding = pick (random, 0, 1, 3);
  sheet.spacing = pick (random, 0, 1, 3);
  draw_sheet (random);
  g_string_printf (
      json,
      "{'jsonVersion':'1.5.3','defs':{'layers':[{'uid':0},{'uid':1},{'uid':2}],'tilesets':[{'uid':9,"
      "'identifier':'Sheet','relPath':'sheet.png','pxWid':%d,'pxHei':%d,'tileGridSize':%d,'padding':%d,"
      "'spacing':%d}]},'levels':[",
      SHEET_SIDE, SHEET_SIDE, sheet.side, sheet.padding, sheet.spacing);
  for (int level = 0; level < 3; level++)
    {
      g_string_append_printf (json, "%s{'pxWid':48,'pxHei':48,'__bgColor':'%s','layerInstances':[",
                              level > 0 ? "," : "", level == 1 ? "#808080" : "#000000");
      for (int uid = 0; uid < 3; uid++)
        add_random_layer (json, random, sheet, uid);
      g_string_append (json, "]}");
    }
  g_string_append (json, "]}");
  bl_test_write_text ("random.ldtk", g_strdelimit (json->str, "'", '"'));

  g_autoptr (BlProject) project = bl_test_import ("random.ldtk", NULL);

  assert_looks_as_in_ldtk (project, "random.ldtk");
}
END_TEST

/* The right answer for each is a netpbm command. The level has 32×16 pixels, and the picture 12×8. */
static const struct
{
  const char *place;
  const char *command;
} backgrounds[] = {
  { "'bgPos':'Unscaled','__bgPos':{'topLeftPx':[10,4],'scale':[1,1],'cropRect':[0,0,12,8]}",
    "pnmpad -black -left 10 -right 10 -top 4 -bottom 4" },
  { "'bgPos':'Cover','__bgPos':{'topLeftPx':[0,0],'scale':[4,4],'cropRect':[2,3,8,4]}",
    "pamcut 2 3 8 4 | pamenlarge 4" },
  { "'bgPos':'Repeat','__bgPos':{'topLeftPx':[0,0],'scale':[1,1],'cropRect':[0,0,12,8]}", "pnmtile 32 16" },
};

START_TEST (a_background_picture_is_placed_and_shared)
{
  g_autofree char *level = g_strdup_printf (
      "{'pxWid':32,'pxHei':16,'bgRelPath':'sky.png',%s,'layerInstances':[]}", backgrounds[_i].place);
  g_autofree char *json =
      g_strdup_printf ("{'jsonVersion':'1.5.3','defs':{},'levels':[%s,%s]}", level, level);
  g_autofree char *command = g_strconcat ("pngtopam sky.png | ", backgrounds[_i].command, NULL);

  bl_test_draw_noise ("sky.png", 12, 8);
  bl_test_write_text ("sky.ldtk", g_strdelimit (json, "'", '"'));

  g_autoptr (BlProject) project = bl_test_import ("sky.ldtk", NULL);
  g_autoptr (BlRunResult) netpbm = bl_test_run ("sh", "-ec", command);
  g_autoptr (BlTestPicture) expected = bl_test_picture_from_netpbm (netpbm->output);
  g_autoptr (BlTestPicture) ours = bl_reference_level (project, 1);

  bl_test_picture_round (ours, 6);
  bl_test_picture_round (expected, 6);
  bl_assert_same_picture (ours, expected, "%s", command);
  ck_assert_uint_eq (project->tilesets->len, 1);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_random_project_looks_as_in_ldtk, 0,
                       bl_test_is_long () ? 40 * RANDOM_PROJECTS : RANDOM_PROJECTS);
  tcase_add_loop_test (tests, a_background_picture_is_placed_and_shared, 0, G_N_ELEMENTS (backgrounds));
  if (bl_test_has_corpus ())
    tcase_add_loop_test (tests, a_sample_looks_as_in_ldtk, 0, G_N_ELEMENTS (samples));
}
