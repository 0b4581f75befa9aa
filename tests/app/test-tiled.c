/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Importing Tiled's maps, against Tiled's own programs. */
#include "core/bake/bake.h"
#include "core/formats/import.h"
#include "core/preview/simulator.h"
#include "tests/app/tiled-check.h"
#include "tests/support/process.h"
#include "tests/support/reference.h"

static const struct
{
  const char *path;
  const char *skipped[4];
  const char *warning; /* of a loss that changes colours */
  int error;           /* the most that a gun may then be off, on average, of 255 */
  BlPoint corner;      /* of the level in Tiled's picture, which makes room for layers' offsets */
} maps[] = {
  { "castle/metatilemaps/level_01.tmx", { "Entities", "StandingEvents", "Targets" } },
  { "castle/metatilemaps/level_03.tmx", { "Entities", "StandingEvents", "Targets" } },
  { "rstiled/tiled_base64_external.tmx", { "Object group" } },
  { "rstiled/tiled_base64_gzip.tmx", { "Object group" } },
  { "rstiled/tiled_base64_zlib_infinite.tmx", { "Object group" } },
  { "rstiled/tiled_base64_zstandard.tmx", { "Object group" } },
  { "rstiled/tiled_flipped.tmx" },
  { "rstiled/tiled_group_layers.tmx" },
  { "rstiled/tiled_parallax.tmx" },
  { "rstiled/tiled_xml.tmx" },
  { "tiled/derived-desert.tmj", .warning = "was reduced", 2 },
  { "tiled/derived-offset.tmx", { "Objects" }, .corner = { 0, 4 } },
  { "tiled/desert.tmx", .warning = "was reduced", 2 },
  { "tiled/orthogonal-outside.tmx", { "Objects" } },
  { "tiled/sewers.tmx", .warning = "was reduced", 2 },
  { "ubox/map.json", { "Entities" } },
  { "xmas/maps/level04.tmx", { "blocks", "actors" } },
  { "xmas/maps/level09.tmx", { "blocks", "actors" }, "Scorpion", 2 },
};

static const char *
find_map (const char *name)
{
  g_autofree char *relative = g_build_filename ("maps", name, NULL);

  return bl_test_corpus_path (relative);
}

START_TEST (a_real_map_looks_as_in_tiled)
{
  g_autoptr (BlProject) project = bl_test_import (find_map (maps[_i].path), maps[_i].skipped);
  g_autoptr (BlTestPicture) ours = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) whole = bl_test_picture_from_tiled (find_map (maps[_i].path), maps[_i].skipped);
  g_autoptr (BlTestPicture) cut =
      bl_test_picture_cut (whole, maps[_i].corner.x, maps[_i].corner.y, ours->width, ours->height, 1);
  gint64 error = 0;

  if (maps[_i].warning == NULL)
    {
      bl_assert_same_picture (ours, maps[_i].corner.y == 0 ? whole : cut, "%s", maps[_i].path);
      return;
    }
  bl_assert_contains (bl_test_warnings, maps[_i].warning);
  for (int i = 0; i < ours->width * ours->height; i++)
    for (int shift = 0; shift < 24; shift += 8)
      error += ABS ((int) (ours->pixels[i] >> shift & 0xff) - (int) (cut->pixels[i] >> shift & 0xff));
  ck_assert_int_lt (error, (gint64) maps[_i].error * 3 * ours->width * ours->height);
}
END_TEST

START_TEST (other_orientations_are_refused)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (
      bl_import (find_map (_i == 0 ? "tiled/isometric_grass_and_water.tmx" : "tiled/hexagonal-mini.tmx"),
                 NULL, NULL, &error));
  bl_assert_contains (error->message, _i == 0 ? "is isometric" : "is hexagonal");
}
END_TEST

/* Tiled 1.8 cannot draw it. Its last backdrop is the part of squirrel.png at 521,1, four times over. */
START_TEST (the_forest_is_cut_from_one_picture)
{
  static const char *const others[] = { "bg0", "bg1", "platforms", NULL };
  g_autoptr (BlProject) project = bl_test_import (find_map ("tiled/forest/forest.tmx"), others);
  g_autoptr (BlTestPicture) level = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) sheet = bl_test_picture_load_png (find_map ("tiled/forest/squirrel.png"));
  g_autoptr (BlTestPicture) actual = bl_test_picture_cut (level, 320, 256 - 112, 160, 112, 1);
  g_autoptr (BlTestPicture) expected = bl_test_picture_cut (sheet, 521, 1, 160, 112, 1);

  bl_assert_same_picture (actual, expected, "the backdrop");
  ck_assert_int_eq (bl_layer_get_object (bl_test_get_layer (project, 1), 0)->tile.tile, 13);
}
END_TEST

/* The hero starts at the top of a shaft, whose floor is row 42 and whose left wall is column 2. */
START_TEST (the_castle_can_be_played_once_mapped)
{
  bl_test_expect_success (bl_test_run_blitloom (
      "import", find_map ("castle/metatilemaps/level_03.tmx"), "-o", "castle.blitloom", "--map",
      "tiles:48-51,64-67,80-83,112,116-118,128-129=solid", "--map", "type:Player=platformer"));

  g_autoptr (BlProject) project = bl_test_import ("castle.blitloom", NULL);
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, _i, NULL, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), _i);
  const BlBody *hero = &bl_simulator_get_world (simulator)->hero.actor->body;

  for (int frame = 0; frame < 300; frame++)
    bl_simulator_step (simulator, BL_KEY_LEFT);
  ck_assert_int_eq (hero->y, 42 * 16);
  ck_assert_int_eq (bl_body_box (hero).left, 3 * 16);
}
END_TEST

START_TEST (every_feature_is_read)
{
  const char *path = _i == 1 ? "features.tmj" : "features.tmx";

  bl_test_copy_features ();

  g_autoptr (BlTestPicture) whole = bl_test_picture_from_tiled ("features.tmx", bl_test_feature_objects);
  g_autoptr (BlTestPicture) expected = bl_test_picture_cut (whole, 0, 0, 48, 40, 1);

  if (_i == 1)
    {
      bl_test_run_tiled ("--export-map", "features.tmx", path);
      bl_test_run_tiled ("--export-tileset", "sheet.tsx", "sheet.tsj");
      bl_test_replace_in (path, "sheet.tsx", "sheet.tsj");
      bl_test_replace_in (path, "coin.tx", "coin.tj");
      bl_test_write_text (
          "coin.tj", "{\"tileset\":{\"firstgid\":1,\"source\":\"sheet.tsj\"},\"object\":{\"name\":\"Coin\","
                     "\"type\":\"pickup\",\"gid\":7,\"properties\":[{\"name\":\"value\",\"type\":\"int\","
                     "\"value\":2}]}}");
    }
  if (_i > 0)
    {
      /* Make the map look as if it came from Windows. */
      bl_test_expect_success (bl_test_run (
          "sh", "-c", "mkdir Été && mv wide.png Été && sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' *.t??"));
      bl_test_replace_in (path, "wide.png", _i == 1 ? "éTÉ\\\\WIDE.PNG" : "éTÉ\\WIDE.PNG");
    }

  g_autoptr (BlProject) project = bl_test_import (path, NULL);
  g_autoptr (BlTestPicture) actual = bl_reference_level (project, 0);

  bl_assert_same_picture (actual, expected, "%s", path);
  bl_assert_features (project);
}
END_TEST

START_TEST (an_image_layer_repeats)
{
  bl_test_draw_noise ("sky.png", 12, 6);
  bl_test_write_text (
      "map", "<map width='7' height='4' tilewidth='8' tileheight='8'><imagelayer repeatx='1' "
             "offsetx='-5' offsety='11' parallaxx='0.5'><image source='sky.png'/></imagelayer></map>");

  g_autoptr (BlProject) project = bl_test_import ("map", NULL);
  g_autoptr (BlTestPicture) level = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) sky = bl_test_picture_load_png ("sky.png");

  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      ck_assert_uint_eq (level->pixels[y * level->width + x],
                         y < 11 || y >= 17 ? 0 : sky->pixels[(y - 11) * 12 + (x + 5) % 12]);
  ck_assert_int_eq (bl_level_get_playfield (bl_project_get_level (project, 0), 0)->repeat_width, 24);
}
END_TEST

START_TEST (ids_stay_when_the_sheet_has_grown)
{
  bl_test_copy_features ();
  bl_test_draw_noise ("sheet.png", 40, 16);

  g_autoptr (BlProject) project = bl_test_import ("sheet.tsx", NULL);
  const BlTileset *sheet = bl_project_get_tileset (project, 0);

  bl_assert_contains (bl_test_warnings, "saved with 4 columns");
  ck_assert (bl_tileset_get_tile (sheet, 4)->box.x == 0 && bl_tileset_get_tile (sheet, 4)->box.y == 8);
  ck_assert (sheet->tiles->len == 10 && bl_tileset_get_tile (sheet, 8)->box.x == 32);
}
END_TEST

START_TEST (old_terrains_become_wang_sets)
{
  bl_test_draw_noise ("sheet.png", 16, 8);
  bl_test_write_text (
      "old",
      "<tileset tilewidth='8' tileheight='8'><image source='sheet.png'/><terraintypes><terrain name='A'/>"
      "<terrain name='B'/></terraintypes><tile id='1' terrain='1,,0,'/><wangsets><wangset><wangedgecolor "
      "name='Road'/>"
      "<wangcornercolor name='Sand'/><wangtile tileid='0' "
      "wangid='0x10000001'/></wangset></wangsets></tileset>");

  g_autoptr (BlProject) project = bl_test_import ("old", NULL);
  const GPtrArray *sets = bl_project_get_tileset (project, 0)->wang_sets;
  g_autofree char *corners = bl_wang_id_to_string (bl_wang_set_get_id (sets->pdata[0], 1));
  g_autofree char *mixed = bl_wang_id_to_string (bl_wang_set_get_id (sets->pdata[1], 0));

  ck_assert_str_eq (corners, "0,0,0,0,0,1,0,2");
  ck_assert_str_eq (mixed, "1,0,0,0,0,0,0,2");
}
END_TEST

#define MAP(size, inside) "<map " size " tilewidth='8' tileheight='8'>" inside "</map>"
#define SMALL "width='2' height='1'"
#define LARGEST "width='4096' height='4096'"
#define CHUNK(x) "<chunk x='" x "' y='0' width='1' height='1'>1</chunk>"
#define JSON(layer) "{\"width\":2,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"layers\":[" layer "]}"

START_TEST (each_kind_of_loss_is_told_once_with_a_count)
{
  bl_test_write_text (
      "map",
      MAP (SMALL, "<objectgroup name='A'><object x='0.5'/><object y='0.5'><text/></object></objectgroup>"
                  "<objectgroup name='B'><object x='0.5'/></objectgroup><objectgroup name='C'><object "
                  "x='0.5'/></objectgroup>"
                  "<objectgroup name='D'><object x='0.5'/></objectgroup>"));
  bl_shared_unref (bl_test_import ("map", NULL));
  ck_assert_str_eq (
      bl_test_warnings,
      "map: layer “A”, layer “B”, layer “C”, …: positions were rounded to whole pixels (5 in all)\n"
      "map: layer “A”: text objects became rectangles");
}
END_TEST

static const struct
{
  const char *cause;
  const char *text;
} faults[] = {
  { "1 to 4096", MAP ("width='4097' height='1'", "") },
  { "more than 67108864 cells", MAP (LARGEST, "<layer/><layer/><layer/><layer/><layer/>") },
  { "more than 67108864 cells", MAP (LARGEST, "<imagelayer/><layer/><layer/><layer/><layer/>") },
  { "spans 5008×16",
    MAP ("infinite='1'", "<layer><data encoding='csv'>" CHUNK ("0") CHUNK ("5000") "</data></layer>") },
  { "declared size",
    MAP (SMALL, "<layer><data encoding='base64' compression='zstd'>KLUv/SBAAwIAAA==</data></layer>") },
  { "more than 65535 tiles", MAP (SMALL, "<tileset firstgid='1' tilewidth='1' tileheight='1'><tile "
                                         "id='65535'><image source='a'/></tile></tileset>") },
  { "no “tilewidth”", MAP (SMALL, "<tileset firstgid='1'><image source='a'/></tileset>") },
  { "template for objects", "<template/>" },
  { "truncated", "{\"layers\":[{\"data\":[1,2" },
  { "not a Tiled map", "{\"name\":\"package\"}" },
  { "cell 1,0: the data ends", JSON ("{\"type\":\"tilelayer\",\"data\":[1]}") },
  { "followed by a comma", MAP (SMALL, "<layer><data encoding='csv'>,,,,,,</data></layer>") },
  { "followed by a comma", JSON ("{\"type\":\"tilelayer\",\"data\":[1 2]}") },
  { "followed by a comma", JSON ("{\"type\":\"tilelayer\",\"data\":[,2]}") },
  { "list of tiles", JSON ("{\"type\":\"tilelayer\",\"data\":[1,-2]}") },
  { "encoding", "<?xml version='1.0' encoding='US-ASCII'?>" MAP (SMALL, "<layer name='é'/>") },
  { "encoding", "<?xml version='1.0' encoding='Shift_JIS'?>" MAP (SMALL, "<a>\xff\xff</a>") },
  { "truncated", "<?xml version='1.0' encoding='windows-1252'?><map width='1' name='é" },
  { "not a JSON object", JSON ("7") },
};

START_TEST (a_bad_map_names_its_cause)
{
  g_autoptr (GError) error = NULL;

  bl_test_write_text ("bad", faults[_i].text);
  ck_assert_ptr_null (bl_import ("bad", NULL, NULL, &error));
  bl_assert_contains (error->message, faults[_i].cause);
}
END_TEST

START_TEST (endless_nesting_and_layers_are_refused)
{
  g_autoptr (GString) text =
      g_string_new (_i == 0 ? "{\"layers\":" : "<map " SMALL " tilewidth='8' tileheight='8'>");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < (_i == 0 ? 100000 : BL_MAX_LAYERS + 1); i++)
    g_string_append (text, _i == 0 ? "[" : "<layer/>");
  bl_test_write_text ("bad", g_string_append (text, "</map>")->str);
  ck_assert_ptr_null (bl_import ("bad", NULL, NULL, &error));
  bl_assert_contains (error->message, _i == 0 ? "deep" : "more than 64 layers");
}
END_TEST

/* libxml2 stops at text of 10 MB unless it is told otherwise. */
START_TEST (a_long_text_is_no_limit)
{
  g_autofree char *zeros = g_strnfill (1536 * 1536 * 4 / 3 * 4, 'A');
  g_autofree char *text = g_strdup_printf (
      MAP ("width='1536' height='1536'", "<layer><data encoding='base64'>%s</data></layer>"), zeros);

  bl_test_write_text ("map", text);

  g_autoptr (BlProject) project = bl_test_import ("map", NULL);

  ck_assert_int_eq (bl_test_get_layer (project, 0)->grid->height, 1536);
}
END_TEST

#define MAP_OF_IMAGE(image)                                                                                  \
  MAP (SMALL " orientation='orthogonal'",                                                                    \
       "<tileset firstgid='1' tilewidth='8' tileheight='8'>" image                                           \
       "</tileset><layer width='2' height='1'><data encoding='csv'>2,1</data></layer>")

START_TEST (an_embedded_picture_is_read)
{
  bl_test_draw_noise ("sheet.png", 16, 8);

  g_autoptr (GBytes) png = bl_test_read ("sheet.png");
  g_autofree char *code = g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png));
  g_autofree char *text = g_strdup_printf (
      MAP_OF_IMAGE ("<image format='png'><data encoding='base64'>\n %s\n</data></image>"), code);

  bl_test_write_text ("map.tmx", text);

  /* Tiled 1.8 does not draw an embedded sheet. */
  bl_test_write_text ("linked.tmx", MAP_OF_IMAGE ("<image source='sheet.png'/>"));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);

  bl_assert_looks_as_in_tiled (project, "linked.tmx", NULL);
  ck_assert_ptr_null (bl_project_get_tileset (project, 0)->source);
}
END_TEST

/* Before Tiled 1.2, properties and tiles were members of objects. */
START_TEST (old_json_is_read)
{
  bl_test_draw_noise ("sheet.png", 16, 8);
  bl_test_write_text (
      "map.json",
      "{'version':1,'orientation':'orthogonal','width':2,'height':1,'tilewidth':8,'tileheight':8,"
      "'properties':{'speed':3},'propertytypes':{'speed':'int'},'tilesets':[{'firstgid':1,'name':'Old',"
      "'image':'sheet.png','tilewidth':8,'tileheight':8,'tileproperties':{'1':{'solid':true,'cost':4}},"
      "'tilepropertytypes':{'1':{'solid':'bool','cost':'int'}},'tiles':{'1':{'animation':[{'tileid':1,"
      "'duration':50},{'tileid':0,'duration':70}]}}}],'layers':[{'type':'tilelayer','name':'L','width':2,"
      "'height':1,'x':0,'y':0,'opacity':1,'visible':true,'data':[2,1]}]}");
  bl_test_replace_in ("map.json", "'", "\"");

  g_autoptr (BlProject) project = bl_test_import ("map.json", NULL);
  const BlTile *tile = bl_tileset_get_tile (bl_project_get_tileset (project, 0), 1);

  ck_assert_int_eq (bl_grid_get (bl_test_get_layer (project, 0)->grid, 0, 0).tile, 1);
  ck_assert_int_eq (bl_properties_find (bl_project_get_level (project, 0)->properties, "speed")->type,
                    BL_PROPERTY_INT);
  ck_assert_int_eq (tile->flags, BL_FLAG_SOLID);
  ck_assert_int_eq (bl_properties_find (tile->properties, "cost")->type, BL_PROPERTY_INT);
  ck_assert_int_eq (g_array_index (tile->frames, BlTileFrame, 1).milliseconds, 70);
}
END_TEST

START_TEST (mappings_apply_and_are_remembered)
{
  bl_test_copy_features ();
  if (_i == 1)
    bl_test_expect_success (
        bl_test_run_blitloom ("import", "sheet.tsx", "-o", "map.blitloom", "--map", "layer:Sky=close"));
  bl_test_expect_success (bl_test_run_blitloom (
      "import", "features.tmx", "-o", "map.blitloom", "--map", "layer:front=one-way", "--map",
      "layer:Sky=marker", "--map", "type:Wall=solid", "--map", "type:Rock=hazard,marker", "--map",
      "type:start=hero", "--map", "property:value=9=exit"));
  if (_i == 1)
    bl_test_expect_success (bl_test_run_blitloom ("import", "features.tmx", "-o", "map.blitloom"));

  g_autoptr (BlProject) project = bl_test_import ("map.blitloom", NULL);
  const BlLayer *objects = bl_test_get_layer (project, 2);
  const BlLayer *markers = bl_test_get_layer (project, 3);
  const BlLayer *collisions = bl_test_get_layer (project, 4);

  ck_assert (!bl_test_get_layer (project, 0)->visible && bl_test_get_layer (project, 0)->flags == 0);
  ck_assert_int_eq (bl_test_get_layer (project, 1)->flags, BL_FLAG_CLOSE | BL_FLAG_ONE_WAY);
  ck_assert_str_eq (bl_layer_get_object (objects, 0)->type, "pickup");
  ck_assert_str_eq (bl_layer_get_object (objects, 1)->type, "exit");
  ck_assert (g_str_equal (bl_layer_get_object (objects, 3)->type, "hero")
             && bl_layer_get_object (objects, 3)->sprite == 1);
  ck_assert (!markers->visible
             && bl_cell_is_empty (bl_grid_get (bl_test_get_layer (project, 1)->grid, 0, 4)));
  ck_assert (bl_project_cell_flags (project, markers, bl_grid_get (markers->grid, 0, 4)) & BL_FLAG_HAZARD);
  for (int row = 0; row < 5; row++)
    for (int column = 0; column < 6; column++)
      ck_assert_int_eq (bl_grid_get (collisions->grid, column, row).flags,
                        row > 0 && column > 0 && row + column <= 4 ? BL_FLAG_SOLID : 0);
}
END_TEST

static const struct
{
  int status;
  const char *message;
  const char *output;
  const char *mapping;
} slips[] = {
  { 2, "not a project", "features.tmx", "layer:Tiles=solid" },
  { 2, "no role “hard”", "new", "layer:Tiles=hard" },
  { 2, "does not start with layer:", "new", "Tiles=solid" },
  { 2, "not a list of tiles", "new", "tiles:9-3=solid" },
  { 0, "nothing matches “layer:Tils”", "new", "layer:Tils=solid" },
};

START_TEST (a_slip_is_named_and_spares_the_map)
{
  bl_test_copy_features ();

  g_autoptr (BlRunResult) result =
      bl_test_run_blitloom ("import", "sheet.tsx", "-o", slips[_i].output, "--map", slips[_i].mapping);

  bl_assert_contains (result->errors, slips[_i].message);
  ck_assert_int_eq (result->status, slips[_i].status);
  bl_test_expect_success (
      bl_test_run ("cmp", "features.tmx", bl_test_source_path ("tests/app/tiled/features.tmx")));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_feature_is_read, 0, 3);
  tcase_add_test (tests, an_image_layer_repeats);
  tcase_add_test (tests, ids_stay_when_the_sheet_has_grown);
  tcase_add_test (tests, old_terrains_become_wang_sets);
  tcase_add_test (tests, each_kind_of_loss_is_told_once_with_a_count);
  tcase_add_loop_test (tests, a_bad_map_names_its_cause, 0, G_N_ELEMENTS (faults));
  tcase_add_loop_test (tests, endless_nesting_and_layers_are_refused, 0, 2);
  tcase_add_test (tests, a_long_text_is_no_limit);
  tcase_add_test (tests, an_embedded_picture_is_read);
  tcase_add_test (tests, old_json_is_read);
  tcase_add_loop_test (tests, mappings_apply_and_are_remembered, 0, 2);
  tcase_add_loop_test (tests, a_slip_is_named_and_spares_the_map, 0, G_N_ELEMENTS (slips));
  if (!bl_test_has_corpus ())
    return;
  tcase_add_loop_test (tests, a_real_map_looks_as_in_tiled, 0, G_N_ELEMENTS (maps));
  tcase_add_loop_test (tests, other_orientations_are_refused, 0, 2);
  tcase_add_test (tests, the_forest_is_cut_from_one_picture);
  tcase_add_loop_test (tests, the_castle_can_be_played_once_mapped, 0, BL_MACHINE_COUNT);
}
