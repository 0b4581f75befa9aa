/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What an LDtk project's worlds, IntGrids, entities and fields become, and which files are refused. */
#include "core/edit/blockout/materials.h"
#include "core/edit/mapping/mapping.h"
#include "core/formats/import.h"
#include "core/formats/project/project-file.h"
#include "core/formats/reimport/reimport.h"
#include "core/model/game/behaviour.h"
#include "tests/app/tiled-check.h"
#include "tests/support/process.h"

#include <json-glib/json-glib.h>

#define GAME "game.ldtk"
#define IMPORT(...) bl_test_import_by_command ((const char *const[]){ __VA_ARGS__, NULL })

static void
copy_features (void)
{
  bl_test_expect_success (bl_test_run ("cp", bl_test_source_path ("tests/app/ldtk/features.ldtk"), GAME));
  bl_test_draw_noise ("sheet.png", 36, 16);
}

static int
find_layer_index (const BlLevel *level, const char *name)
{
  for (guint i = 0; i < level->layers->len; i++)
    if (g_str_equal (bl_level_get_layer (level, i)->name, name))
      return (int) i;
  return -1;
}

static const BlLayer *
find_layer (const BlProject *project, guint index, const char *name)
{
  const BlLevel *level = bl_project_get_level (project, index);

  ck_assert_msg (find_layer_index (level, name) >= 0, "there is no layer %s", name);
  return bl_level_get_layer (level, find_layer_index (level, name));
}

static guint16
get_flags (const BlProject *project, const char *layer_name, int column, int row)
{
  const BlLayer *layer = find_layer (project, 0, layer_name);

  return bl_project_cell_flags (project, layer, bl_grid_get (layer->grid, column, row));
}

static const BlObject *
get_thing (const BlProject *project, guint index)
{
  const BlLayer *things = find_layer (project, 0, "Things");

  ck_assert_uint_lt (index, things->objects->len);
  return bl_layer_get_object (things, index);
}

static void
assert_property (const BlProperties *properties, const char *name, BlPropertyType type, const char *value)
{
  const BlProperty *property = bl_properties_find (properties, name);

  ck_assert_msg (property != NULL, "there is no property %s", name);
  ck_assert_str_eq (property->value, value);
  ck_assert_int_eq (property->type, type);
}

static void
assert_link (const BlObject *from, const char *name, const BlObject *to)
{
  g_autofree char *id = g_strdup_printf ("%u", to->id);

  assert_property (from->properties, name, BL_PROPERTY_OBJECT, id);
}

static void
assert_box (const BlObject *object, BlShape shape, const char *box)
{
  g_autofree char *text =
      g_strdup_printf ("%d,%d %dx%d", object->x, object->y, object->width, object->height);

  ck_assert_str_eq (text, box);
  ck_assert_int_eq (object->shape, shape);
}

START_TEST (worlds_become_levels_with_their_layers)
{
  copy_features ();

  g_autoptr (BlProject) project = bl_test_import (GAME, NULL);
  const BlLevel *level = bl_project_get_level (project, 0);
  const BlLayer *hills = find_layer (project, 0, "Hills");
  BlCell hill = bl_grid_get (hills->grid, 3, 1);
  BlCell scattered = bl_grid_get (find_layer (project, 0, "Ground tiles")->grid, 1, 2);
  const BlTile *ice = bl_tileset_get_tile (bl_project_get_tileset (project, 0), 4);

  ck_assert_uint_eq (project->levels->len, 2);
  ck_assert_str_eq (level->name, "Over Start");
  ck_assert_str_eq (bl_project_get_level (project, 1)->name, "Under Start");
  ck_assert (level->width == 4 && level->height == 3 && level->cell_width == 8
             && level->backdrop == 0x102030);
  assert_property (level->properties, "world-x", BL_PROPERTY_INT, "-64");
  assert_property (level->properties, "scroll-x", BL_PROPERTY_INT, "0");
  assert_property (level->properties, "camera", BL_PROPERTY_STRING, "3,1");
  /* Its pivot puts the tile at 20,8, in the middle of the bottom of its larger cell. */
  ck_assert (hill.tile == 7 && hill.offset_x == -4 && hill.offset_y == 0 && hills->offset_x == 3);
  ck_assert (bl_level_get_playfield (level, hills->playfield)->parallax_x == 0.25);
  ck_assert (scattered.tile == 2 && scattered.offset_x == 2 && scattered.offset_y == -3);
  ck_assert_int_eq (get_flags (project, "Ground tiles", 0, 2), BL_FLAG_ONE_WAY);
  ck_assert (
      bl_project_cell_tile (project, bl_grid_get (find_layer (project, 0, "Ground tiles 2")->grid, 0, 2))
      == ice);
  assert_property (ice->properties, "Ice", BL_PROPERTY_BOOL, "true");
  assert_property (ice->properties, "data", BL_PROPERTY_STRING, "<cold> & \"wet\"");
  bl_assert_contains (bl_test_warnings, "layer “Hills”: it has parallax, but is not scaled");
  bl_assert_contains (bl_test_warnings, "auto-layer rules");
}
END_TEST

START_TEST (an_int_grid_becomes_a_blockout)
{
  copy_features ();

  g_autoptr (BlProject) project = bl_test_import (GAME, NULL);
  BlCell water = bl_grid_get (find_layer (project, 0, "Ground")->grid, 2, 2);
  int index = bl_project_tileset_index (project, water.tileset);
  BlMaterial material;

  ck_assert (bl_project_get_tileset (project, index)->is_blockout);
  ck_assert (bl_properties_has_value (find_layer (project, 0, "Ground")->properties, "blockout", "true"));
  ck_assert (bl_project_get_material (project, index, water.tile, &material));
  ck_assert (g_str_equal (material.name, "water") && material.colour == 0x0000ff && material.flags == 0);
  ck_assert (bl_project_get_material (project, index, 1, &material));
  ck_assert_str_eq (material.name, "Ground_2");
  ck_assert (find_layer (project, 0, "Ground")->is_marker && !find_layer (project, 1, "Ground")->is_marker);
  ck_assert (bl_cell_equal (bl_grid_get (find_layer (project, 1, "Ground")->grid, 0, 0), water));
  ck_assert_int_eq (get_flags (project, "Ground", 0, 2), BL_FLAG_SOLID);
  bl_assert_contains (bl_test_warnings, "“rock”: assumed to be solid");
}
END_TEST

START_TEST (a_coarser_int_grid_fills_several_cells)
{
  copy_features ();
  bl_test_replace_in (
      GAME, "\"intGridCsv\": [5,1] }",
      "\"intGridCsv\": [5,1] }, { \"__identifier\": \"Fine\", \"__type\": \"IntGrid\", \"layerDefUid\": 1,"
      "\"__gridSize\": 4, \"__cWid\": 4, \"__cHei\": 2, \"intGridCsv\": [0,0,0,0,0,0,0,0] }");

  g_autoptr (BlProject) project = bl_test_import (GAME, NULL);
  const BlGrid *grid = find_layer (project, 1, "Ground")->grid;

  ck_assert (grid->width == 4 && grid->height == 2);
  for (int i = 0; i < 8; i++)
    ck_assert_int_eq (bl_grid_get (grid, i % 4, i / 4).tile, i % 4 < 2 ? 2 : 0);
}
END_TEST

START_TEST (an_int_grids_flags_follow_its_offset)
{
  copy_features ();
  bl_test_replace_in (GAME, "\"__cWid\": 4,",
                      "\"__cWid\": 4, \"__pxTotalOffsetX\": 7, \"__pxTotalOffsetY\": -8,");

  g_autoptr (BlProject) project = bl_test_import (GAME, NULL);
  const BlLayer *ground = find_layer (project, 0, "Ground");

  for (int i = 0; i < 12; i++)
    ck_assert_int_eq (get_flags (project, "Ground", i % 4, i / 4), i == 5 || i == 6 ? BL_FLAG_SOLID : 0);
  ck_assert (ground->offset_x == -1 && ground->offset_y == 0);
  bl_assert_contains (bl_test_warnings, "its offset is part of a cell");
}
END_TEST

START_TEST (entities_become_objects_with_their_fields)
{
  copy_features ();

  g_autoptr (BlProject) project = bl_test_import (GAME, NULL);
  const BlObject *player = get_thing (project, 0);
  const BlObject *lever = get_thing (project, 1);
  const BlObject *bat = get_thing (project, 2);
  const BlObject *path = get_thing (project, 3);

  assert_box (player, BL_SHAPE_RECTANGLE, "8,0 8x16");
  ck_assert_str_eq (player->type, "Player");
  ck_assert_int_eq (bl_project_cell_tile (project, player->tile)->box.height, 16);
  assert_property (player->properties, "box-width", BL_PROPERTY_INT, "20");
  assert_property (player->properties, "friendly", BL_PROPERTY_BOOL, "true");
  assert_property (player->properties, "jump-height", BL_PROPERTY_INT, "55");
  assert_property (player->properties, "top_speed", BL_PROPERTY_FLOAT, "1.25");
  assert_property (player->properties, "awake", BL_PROPERTY_BOOL, "true");
  assert_property (player->properties, "motto", BL_PROPERTY_STRING, "a <b>\né");
  assert_property (player->properties, "tint", BL_PROPERTY_COLOUR, "#ff8000");
  assert_property (player->properties, "voice", BL_PROPERTY_FILE, "voices/hero.wav");
  assert_property (player->properties, "items.3", BL_PROPERTY_STRING, "Lamp");
  assert_property (player->properties, "face", BL_PROPERTY_STRING, "Sheet/0,8,8,8");
  ck_assert_ptr_null (bl_properties_find (player->properties, "unset"));
  ck_assert_str_eq (lever->type, "switch");
  assert_link (lever, "target", bat);
  assert_property (lever->properties, "level", BL_PROPERTY_STRING, "Under Start");
  assert_box (bat, BL_SHAPE_ELLIPSE, "25,2 6x4");
  assert_link (bat, "path", path);
  assert_link (bat, "nest", get_thing (project, 4));
  assert_box (get_thing (project, 4), BL_SHAPE_POINT, "12,20 0x0");
  assert_box (path, BL_SHAPE_POLYGON, "28,6 0x0");
  ck_assert_uint_eq (path->points->len, 3);
  ck_assert_mem_eq (path->points->data, ((BlPoint[]){ { 0, 0 }, { -24, 0 }, { 0, 16 } }),
                    3 * sizeof (BlPoint));
  bl_assert_contains (bl_test_warnings, "tileset “Icons”: its picture is built into LDtk");
}
END_TEST

/* The entity has 20×16 pixels, and stands on 12,16. Its tile has 8×16. */
static const char *const fits[][2] = {
  { "Stretch", "2,0 20x16" },
  { "Cover", "2,0 20x16" },
  { "FullSizeUncropped", "8,0 8x16" },
  { "NineSlice", "2,0 20x16" },
};

START_TEST (an_entity_shows_its_tile_as_its_mode_says)
{
  copy_features ();
  bl_test_replace_in (GAME, "FitInside", fits[_i][0]);

  g_autoptr (BlProject) project = bl_test_import (GAME, NULL);
  const BlObject *player = get_thing (project, 0);

  assert_box (player, BL_SHAPE_RECTANGLE, fits[_i][1]);
  ck_assert_int_eq (bl_project_cell_tile (project, player->tile)->box.width, player->width);
  ck_assert_int_eq (strstr (bl_test_warnings, "nine slices") != NULL, g_str_equal (fits[_i][0], "NineSlice"));
}
END_TEST

START_TEST (names_can_be_mapped_and_layers_skipped)
{
  copy_features ();

  g_autoptr (BlProject) project = IMPORT (
      GAME, "--map", "type:water=hazard", "--map", "property:intgrid=2=ladder", "--map", "type:rock=none",
      "--map", "layer:Ground tiles=close", "--map", "type:Player=hero", "--skip-layer", "Hills");

  ck_assert_int_eq (get_flags (project, "Ground", 2, 2), BL_FLAG_HAZARD);
  ck_assert_int_eq (get_flags (project, "Ground", 3, 1), BL_FLAG_LADDER);
  ck_assert_int_eq (get_flags (project, "Ground", 0, 2), 0);
  ck_assert_int_eq (get_flags (project, "Ground tiles 2", 0, 2), BL_FLAG_CLOSE);
  ck_assert_str_eq (get_thing (project, 0)->type, "hero");
  ck_assert_int_eq (find_layer_index (bl_project_get_level (project, 0), "Hills"), -1);
}
END_TEST

static gboolean
is_offered (const BlProject *project, BlSubjectKind kind, const char *name)
{
  g_autoptr (GPtrArray) names = bl_project_list_names (project, kind);

  return g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL);
}

START_TEST (the_editor_is_offered_names_that_work_and_can_undo_an_assumption)
{
  g_autoptr (BlProperties) mappings = NULL;

  copy_features ();

  g_autoptr (BlProject) project = IMPORT (GAME);

  ck_assert (is_offered (project, BL_SUBJECT_LAYER, "Ground tiles"));
  ck_assert (!is_offered (project, BL_SUBJECT_LAYER, "Ground tiles 2"));
  ck_assert (!is_offered (project, BL_SUBJECT_LAYER, "Walls"));
  ck_assert (is_offered (project, BL_SUBJECT_PROPERTY, "group=Walls"));
  ck_assert_uint_eq (bl_project_find_assumed_roles (project, BL_SUBJECT_TYPE, "rock"), BL_FLAG_SOLID);
  bl_properties_set (&mappings, "type:rock", BL_PROPERTY_STRING, "one-way");
  g_strfreev (bl_project_map_names (project, mappings, NULL));
  ck_assert_int_eq (get_flags (project, "Ground", 0, 2), BL_FLAG_ONE_WAY);
  ck_assert (bl_project_save (project, "map.blitloom", NULL));

  g_autoptr (BlProject) again = IMPORT (GAME);

  ck_assert_int_eq (get_flags (again, "Ground", 0, 2), BL_FLAG_ONE_WAY);
}
END_TEST

/* Each is a change to the features, and the cause that the error must name. */
static const char *const faults[][3] = {
  { "\"1.5.3\"", "\"0.9.3\"", "Save it again with LDtk 1.0" },
  { "\"levels\": [],", "\n<<<<<<< HEAD\n=======\n>>>>>>> other\n", "unresolved git merge conflict" },
  { "sheet.png\", \"pxWid\": 36", "sheet.png\", \"pxWid\": 36000",
    "“pxWid” is 36000, but must be from 0 to 16384" },
  { "\"pxWid\": 32,", "\"pxWid\": 40000,", "level “Over Start”: it spans 5000×3 cells" },
  { "\"pxWid\": 32,", "\"pxWid\": \"32\",", "“pxWid” lacks a number" },
  { "[5,1]", "[5]",
    "level “Under Start”: layer “Ground”: “intGridCsv” does not have a number for each cell" },
  { "[5,1]", "[5,1,1]", "more numbers than the layer has cells" },
  { "#102030", "blue", "“__bgColor” is not a colour" },
  { "\"layerDefUid\": 3", "\"layerDefUid\": 4", "layer “Hills”: the project has no definition" },
  { "\"pxHei\": 8, \"layerInstances\"", "\"externalRelPath\": \"game/cave.ldtkl\", \"x\"",
    "game/cave.ldtkl is missing" },
  { "\"pxHei\": 8, \"layerInstances\"", "\"externalRelPath\": \"game.ldtk\", \"x\"",
    "it has no “layerInstances”" },
};

static void
assert_refused (const char *cause)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (bl_import (GAME, NULL, NULL, &error));
  bl_assert_contains (error->message, cause);
}

START_TEST (a_fault_is_named)
{
  copy_features ();
  bl_test_replace_in (GAME, faults[_i][0], faults[_i][1]);
  assert_refused (faults[_i][2]);
}
END_TEST

#define TILES                                                                                                \
  "{'__type':'Tiles','layerDefUid':1,'__gridSize':1,'__tilesetDefUid':2,'gridTiles':[{'px':[0,0],'src':[0,"  \
  "0]}]}"
#define DEFS(picture)                                                                                        \
  "{'jsonVersion':'1','defs':{'layers':[{'uid':1}],'tilesets':[{'uid':2," picture                            \
  ",'pxWid':8,'pxHei':8,'tileGridSize':8}]},"
#define LEVEL(side) "'levels':[{'pxWid':" #side ",'pxHei':" #side ",'layerInstances':["

static const struct
{
  const char *start;
  const char *repeated;
  int count;
  const char *end;
  const char *cause;
} projects[] = {
  { DEFS ("'relPath':'gone.png'") LEVEL (8), TILES, 1, "]}]}", "gone.png is missing" },
  { DEFS ("'embedAtlas':'LdtkIcons'") LEVEL (8), TILES, 1, "]}]}", "built into LDtk" },
  { DEFS ("'relPath':'gone.png'") LEVEL (8), TILES, 65, "]}]}", "more than 64 layers" },
  { DEFS ("'relPath':'gone.png'") LEVEL (4096), TILES, 5, "]}]}", "more than 67108864 cells" },
  { "{'jsonVersion':'1','defs':{},'levels':[", "{}", 1025, "]}", "more than 1024 levels" },
  { "{'jsonVersion':'1','defs':{'tilesets':[", "{'uid':2,'relPath':'a','pxWid':8,'pxHei':8,'tileGridSize':8}",
    256, "]}}", "255 tilesets" },
  { "{'jsonVersion':'1','defs':", "[0", 500, "", "nested more than 400 deep" },
  { "{'jsonVersion':'1','defs':{}", "", 1, "}", "has no levels" },
};

START_TEST (a_project_without_art_or_past_a_limit_is_refused)
{
  g_autoptr (GString) json = g_string_new (projects[_i].start);

  for (int i = 0; i < projects[_i].count; i++)
    g_string_append_printf (json, "%s%s", i > 0 ? "," : "", projects[_i].repeated);
  g_string_append (json, projects[_i].end);
  bl_test_write_text (GAME, g_strdelimit (json->str, "'", '"'));
  assert_refused (projects[_i].cause);
}
END_TEST

START_TEST (a_huge_file_is_refused_unread)
{
  copy_features ();
  bl_test_expect_success (bl_test_run ("truncate", "-s", "201M", GAME));
  assert_refused ("over 200 MB");
}
END_TEST

START_TEST (a_byte_order_mark_and_windows_line_ends_are_read)
{
  copy_features ();
  bl_test_replace_in (GAME, "{\n  \"jsonVersion", "\xef\xbb\xbf{\n  \"jsonVersion");
  bl_test_replace_in (GAME, "0,0,0,2, ", "0,0,0,2,\n");
  bl_test_replace_in (GAME, "\n", "\r\n");

  g_autoptr (BlProject) project = bl_test_import (GAME, NULL);

  ck_assert_int_eq (get_flags (project, "Ground", 3, 2), BL_FLAG_SOLID);
}
END_TEST

static void
edit_imported_project (void)
{
  g_autoptr (BlProject) project = IMPORT (GAME);
  BlLevel *first = bl_project_edit_level (project, 0);
  BlLevel *second = bl_project_edit_level (project, 1);
  BlCell water = bl_grid_get (find_layer (project, 0, "Ground")->grid, 2, 2);
  guint blockout = bl_project_tileset_index (project, water.tileset);

  bl_set_string (
      &bl_layer_edit_object (bl_level_edit_layer (first, find_layer_index (first, "Things")), 2)->name,
      "Boris");
  bl_grid_set (bl_level_insert_layer (second, -1, bl_layer_new_tiles ("Mine", 2, 1))->grid, 1, 0,
               (BlCell){ 3, 1 });
  bl_project_set_material (project, blockout, water.tile, (BlMaterial){ "water", 0x0000ff, BL_FLAG_HAZARD });
  ck_assert (bl_project_save (project, "map.blitloom", NULL));
}

START_TEST (importing_again_keeps_the_work_in_every_level)
{
  copy_features ();
  edit_imported_project ();
  /* A second bat comes before the first, which moves. Both levels' cells change, a value is
   * added, and the water gets another colour. */
  bl_test_replace_in (GAME, "\"entityInstances\": [",
                      "\"entityInstances\": [{ \"__identifier\": \"Bat\", \"iid\": \"new\", \"px\": [4, 4],"
                      "\"__grid\": [0, 0], \"__pivot\": [0, 0], \"width\": 6, \"height\": 4 },");
  bl_test_replace_in (GAME, "[28, 4]", "[28, 6]");
  bl_test_replace_in (GAME, "{ \"value\": 1,",
                      "{ \"value\": 3, \"identifier\": \"lava\", \"color\": \"#FF0000\" }, { \"value\": 1,");
  bl_test_replace_in (GAME, "#0000FF", "#0040FF");
  bl_test_replace_in (GAME, "[5,1]", "[3,5]");
  bl_test_replace_in (GAME, "[0,0,0,0, ", "[5,0,0,0, ");

  g_autoptr (BlProject) project = IMPORT (GAME);
  const BlLayer *things = find_layer (project, 0, "Things");
  BlCell lava = bl_grid_get (find_layer (project, 1, "Ground")->grid, 0, 0);
  guint named = 0;
  BlMaterial material;

  ck_assert_uint_eq (project->levels->len, 2);
  ck_assert_uint_eq (things->objects->len, 6);
  while (!g_str_equal (get_thing (project, named)->name, "Boris"))
    named++;
  assert_box (get_thing (project, named), BL_SHAPE_ELLIPSE, "25,4 6x4");
  ck_assert_int_eq (bl_grid_get (find_layer (project, 1, "Mine")->grid, 1, 0).tile, 3);
  ck_assert_int_eq (get_flags (project, "Ground", 0, 0), BL_FLAG_HAZARD);
  ck_assert (bl_project_get_material (project, bl_project_tileset_index (project, lava.tileset), lava.tile,
                                      &material));
  ck_assert (g_str_equal (material.name, "lava") && material.colour == 0xff0000 && material.flags == 0);
  ck_assert (
      bl_project_get_material (project, bl_project_tileset_index (project, lava.tileset), 2, &material));
  ck_assert (g_str_equal (material.name, "water") && material.colour == 0x0040ff);
}
END_TEST

static BlColour
get_colour (const BlProject *project, int column, int row)
{
  BlCell cell = bl_grid_get (find_layer (project, 0, "Ground")->grid, column, row);
  BlMaterial material;

  ck_assert (bl_project_get_material (project, bl_project_tileset_index (project, cell.tileset), cell.tile,
                                      &material));
  return material.colour;
}

START_TEST (a_material_keeps_the_users_colour_or_else_follows_the_source)
{
  copy_features ();

  g_autoptr (BlProject) edited = IMPORT (GAME);
  BlCell water = bl_grid_get (find_layer (edited, 0, "Ground")->grid, 2, 2);

  bl_project_set_material (edited, bl_project_tileset_index (edited, water.tileset), water.tile,
                           (BlMaterial){ "water", 0x00ffff });
  ck_assert (bl_project_save (edited, "map.blitloom", NULL));
  /* The rock takes a colour that the source had for another value. */
  bl_test_replace_in (GAME, "#0000FF", "#0040FF");
  bl_test_replace_in (GAME, "#808080", "#00FF00");

  g_autoptr (BlProject) project = IMPORT (GAME);

  ck_assert_uint_eq (get_colour (project, 2, 2), 0x00ffff);
  ck_assert_uint_eq (get_colour (project, 0, 2), 0x00ff00);
  bl_test_replace_in (GAME, "\"rock\", \"color\": \"#00FF00", "\"rock\", \"color\": \"#123456");

  g_autoptr (BlProject) again = IMPORT (GAME);

  ck_assert_uint_eq (get_colour (again, 0, 2), 0x123456);
  ck_assert_uint_eq (get_colour (again, 3, 1), 0x00ff00);
}
END_TEST

/* Each is a mapping, a change to the bat, and the sprite that it then shows. */
static const char *const stand_ins[][4] = {
  { "type:Bat=pickup", "Ellipse", "Ellipse", "Stand-in pickup" },
  { "type:Bat=patrol", "Ellipse", "Cross", "Stand-in patrol" },
  { "type:Bat=hazard", "Ellipse", "Rectangle", "Stand-in hazard" },
  { "type:Bat=exit", "Ellipse", "Ellipse", "Stand-in exit" },
  { "type:Bat=exit,marker", "Ellipse", "Ellipse", NULL },
  { "type:Bat=exit", "\"Ellipse\"", "\"Ellipse\", \"hollow\": true", NULL },
  { "type:Bat=hazard", "\"width\": 6,", "\"width\": 65,", NULL },
  { "type:Bat=none", "Ellipse", "Ellipse", NULL },
};

static const char *
get_bats_sprite (const BlProject *project)
{
  const BlSprite *sprite =
      bl_project_find_sprite (project, bl_object_sprite (project, get_thing (project, 2)));

  return sprite == NULL ? NULL : sprite->name;
}

START_TEST (an_entity_without_a_tile_is_seen_unless_it_is_a_region)
{
  copy_features ();
  bl_test_replace_in (GAME, stand_ins[_i][1], stand_ins[_i][2]);

  g_autoptr (BlProject) project = IMPORT (GAME, "--map", stand_ins[_i][0]);

  ck_assert_pstr_eq (get_bats_sprite (project), stand_ins[_i][3]);
}
END_TEST

START_TEST (a_stand_in_follows_a_later_mapping)
{
  static const char *const roles[][2] = { { "hazard", "Stand-in hazard" }, { "walker", "Stand-in walker" } };
  g_autoptr (BlProperties) mappings = NULL;

  copy_features ();

  g_autoptr (BlProject) project = IMPORT (GAME, "--map", "type:Bat=pickup");

  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    {
      bl_properties_set (&mappings, "type:Bat", BL_PROPERTY_STRING, roles[i][0]);
      g_strfreev (bl_project_apply_mappings (project, mappings, NULL));
      ck_assert_pstr_eq (get_bats_sprite (project), roles[i][1]);
    }
}
END_TEST

/* Returns what `replay` prints. */
static JsonNode *
replay (const char *script)
{
  bl_test_write_text ("script.txt", script);

  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("replay", "map.blitloom", "--script", "script.txt");

  ck_assert_msg (result->status == 0, "%s", result->errors);
  return json_from_string (result->text, NULL);
}

static gint64
get_number (JsonNode *state, const char *owner, const char *name)
{
  return json_object_get_int_member (json_object_get_object_member (json_node_get_object (state), owner),
                                     name);
}

/* By the IntGrid, the chest stands on the floor at y = 288, and the ladder of column 25 enters a shaft at
 * y = 240. That is narrower than the hero's picture. */
START_TEST (the_platformer_sample_is_a_game)
{
  bl_shared_unref (IMPORT (bl_test_corpus_path ("ldtk/Typical_2D_platformer_example.ldtk"), "--map",
                           "type:Player=platformer", "--map", "type:Mob=walker", "--map", "type:Chest=key",
                           "--map", "type:Door=scenery"));

  g_autoptr (JsonNode) at_chest = replay ("rate 50\n160 right\n");
  g_autoptr (JsonNode) on_ladder = replay ("rate 50\n112 right\n90 up\n");

  ck_assert_int_eq (get_number (at_chest, "counters", "keys"), 1);
  ck_assert_int_eq (get_number (at_chest, "hero", "y"), 288);
  ck_assert_int_lt (get_number (on_ladder, "hero", "y"), 240);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, worlds_become_levels_with_their_layers);
  tcase_add_test (tests, an_int_grid_becomes_a_blockout);
  tcase_add_test (tests, a_coarser_int_grid_fills_several_cells);
  tcase_add_test (tests, an_int_grids_flags_follow_its_offset);
  tcase_add_test (tests, entities_become_objects_with_their_fields);
  tcase_add_loop_test (tests, an_entity_shows_its_tile_as_its_mode_says, 0, G_N_ELEMENTS (fits));
  tcase_add_test (tests, names_can_be_mapped_and_layers_skipped);
  tcase_add_test (tests, the_editor_is_offered_names_that_work_and_can_undo_an_assumption);
  tcase_add_loop_test (tests, a_fault_is_named, 0, G_N_ELEMENTS (faults));
  tcase_add_loop_test (tests, a_project_without_art_or_past_a_limit_is_refused, 0, G_N_ELEMENTS (projects));
  tcase_add_test (tests, a_huge_file_is_refused_unread);
  tcase_add_test (tests, a_byte_order_mark_and_windows_line_ends_are_read);
  tcase_add_test (tests, importing_again_keeps_the_work_in_every_level);
  tcase_add_test (tests, a_material_keeps_the_users_colour_or_else_follows_the_source);
  tcase_add_loop_test (tests, an_entity_without_a_tile_is_seen_unless_it_is_a_region, 0,
                       G_N_ELEMENTS (stand_ins));
  tcase_add_test (tests, a_stand_in_follows_a_later_mapping);
  if (bl_test_has_corpus ())
    tcase_add_test (tests, the_platformer_sample_is_a_game);
}
