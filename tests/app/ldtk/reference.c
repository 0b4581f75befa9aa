/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/ldtk/reference.h"

#include <json-glib/json-glib.h>

#define INT(object, name) ((int) json_object_get_int_member (object, name))
#define LIST(object, name) json_object_get_array_member (object, name)
#define AT(object, name, index) ((int) json_array_get_int_element (LIST (object, name), index))

typedef struct
{
  const char *folder;
  JsonObject *definitions;
  GHashTable *sheets; /* BlTestPicture, by the tileset's JsonObject */
} Project;

static JsonObject *
load (JsonParser *parser, const char *path)
{
  ck_assert (json_parser_load_from_file (parser, path, NULL));
  return json_node_get_object (json_parser_get_root (parser));
}

static JsonObject *
find (JsonArray *list, const char *member, int value)
{
  for (guint i = 0; i < json_array_get_length (list); i++)
    if (INT (json_array_get_object_element (list, i), member) == value)
      return json_array_get_object_element (list, i);
  ck_abort_msg ("nothing has the %s %d", member, value);
  return NULL;
}

static guint32
get_colour (JsonObject *object, const char *name)
{
  return BL_TEST_OPAQUE
         | (guint32) g_ascii_strtoull (json_object_get_string_member (object, name) + 1, NULL, 16);
}

/* The "over" operator, with eight bits for each gun and for alpha. */
static void
lay (BlTestPicture *picture, int x, int y, guint32 colour, int alpha)
{
  if (colour == 0 || x < 0 || y < 0 || x >= picture->width || y >= picture->height)
    return;

  guint32 *pixel = &picture->pixels[y * picture->width + x];
  guint32 mixed = BL_TEST_OPAQUE;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (((colour >> shift & 255) * alpha + 127) / 255
              + ((*pixel >> shift & 255) * (255 - alpha) + 127) / 255)
             << shift;
  *pixel = mixed;
}

static const BlTestPicture *
provide_sheet (const Project *project, JsonObject *tileset)
{
  g_autofree char *path =
      g_build_filename (project->folder, json_object_get_string_member (tileset, "relPath"), NULL);

  if (!g_hash_table_contains (project->sheets, tileset))
    g_hash_table_insert (project->sheets, tileset, bl_test_picture_load_png (path));
  return g_hash_table_lookup (project->sheets, tileset);
}

static void
draw_tile (const Project *project, BlTestPicture *picture, JsonObject *layer, JsonObject *tile)
{
  JsonObject *tileset = find (LIST (project->definitions, "tilesets"), "uid", INT (layer, "__tilesetDefUid"));
  int side = INT (tileset, "tileGridSize");
  g_autoptr (BlTestPicture) art = bl_test_picture_cut (provide_sheet (project, tileset), AT (tile, "src", 0),
                                                       AT (tile, "src", 1), side, side, 1);
  double opacity =
      json_object_get_double_member (layer, "__opacity") * json_object_get_double_member (tile, "a");
  int left = AT (tile, "px", 0) + INT (layer, "__pxTotalOffsetX");
  int top = AT (tile, "px", 1) + INT (layer, "__pxTotalOffsetY");
  int last = INT (layer, "__gridSize") - 1;
  int flips = INT (tile, "f");

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      lay (picture, left + (flips & 1 ? last - x : x), top + (flips & 2 ? last - y : y),
           art->pixels[y * side + x], (int) (opacity * 255 + 0.5));
}

static void
draw_int_grid (const Project *project, BlTestPicture *picture, JsonObject *layer)
{
  JsonObject *definition = find (LIST (project->definitions, "layers"), "uid", INT (layer, "layerDefUid"));
  int side = INT (layer, "__gridSize");

  for (int i = 0; i < (int) json_array_get_length (LIST (layer, "intGridCsv")); i++)
    {
      int value = AT (layer, "intGridCsv", i);
      guint32 colour =
          value == 0 ? 0 : get_colour (find (LIST (definition, "intGridValues"), "value", value), "color");

      for (int pixel = 0; pixel < side * side; pixel++)
        lay (picture, i % INT (layer, "__cWid") * side + pixel % side,
             i / INT (layer, "__cWid") * side + pixel / side, colour, 255);
    }
}

static BlTestPicture *
draw_level (const Project *project, JsonObject *level)
{
  static const char *const kinds[] = { "gridTiles", "autoLayerTiles" };
  BlTestPicture *picture = bl_test_picture_new (INT (level, "pxWid"), INT (level, "pxHei"));
  JsonArray *layers = LIST (level, "layerInstances");
  guint32 background = get_colour (level, "__bgColor");
  guint drawn = 0;

  for (int i = 0; i < picture->width * picture->height; i++)
    picture->pixels[i] = background;
  for (guint i = json_array_get_length (layers); i-- > 0;)
    for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
      {
        JsonObject *layer = json_array_get_object_element (layers, i);
        JsonArray *tiles = LIST (layer, kinds[kind]);

        for (guint j = 0;
             json_object_get_boolean_member (layer, "visible") && j < json_array_get_length (tiles);
             j++, drawn++)
          draw_tile (project, picture, layer, json_array_get_object_element (tiles, j));
      }
  for (guint i = json_array_get_length (layers); drawn == 0 && i-- > 0;)
    draw_int_grid (project, picture, json_array_get_object_element (layers, i));
  return picture;
}

GPtrArray *
bl_reference_ldtk_levels (const char *path)
{
  GPtrArray *pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) bl_test_picture_free);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GHashTable) sheets =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) bl_test_picture_free);
  g_autofree char *folder = g_path_get_dirname (path);
  JsonObject *root = load (parser, path);
  Project project = { folder, json_object_get_object_member (root, "defs"), sheets };

  for (guint i = 0; i < json_array_get_length (LIST (root, "levels")); i++)
    {
      JsonObject *level = json_array_get_object_element (LIST (root, "levels"), i);
      const char *own_file = json_object_get_string_member_with_default (level, "externalRelPath", NULL);
      g_autofree char *own_path = g_build_filename (folder, own_file, NULL);
      g_autoptr (JsonParser) own_parser = json_parser_new ();

      g_ptr_array_add (pictures,
                       draw_level (&project, own_file == NULL ? level : load (own_parser, own_path)));
    }
  return pictures;
}
