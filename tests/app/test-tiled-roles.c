/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What import makes of a map's names, classes and templates, and of the files that it lacks. */
#include "core/edit/mapping/mapping.h"
#include "core/formats/import.h"
#include "exporters/targets.h"
#include "tests/app/tiled-check.h"
#include "tests/support/process.h"
#include "tests/support/reference.h"

#define RED TILESET (11, "name='Red' " EIGHTS, "red.png", "")
#define OWN_TILES "0,0,0,0,0,0,0,0,11,11,0,12"
#define SHARED_TILES "0,0,0,0,0,0,0,0,1,1,0,2"
#define OVERLAY(name) LAYER ("name='" name "'", OWN_TILES)

static guint16
get_flags (const BlProject *project, guint layer, int column, int row)
{
  return bl_project_cell_flags (project, bl_test_get_layer (project, layer),
                                bl_grid_get (bl_test_get_layer (project, layer)->grid, column, row));
}

static const char *
get_value (const BlProperties *properties, const char *name)
{
  const BlProperty *property = bl_properties_find (properties, name);

  ck_assert_msg (property != NULL, "there is no property %s", name);
  return property->value;
}

static void
write_map (const char *inside)
{
  bl_test_draw_colour ("red.png", 0xf00000);
  bl_test_write_map ("", inside);
}

static const struct
{
  const char *layer;
  gboolean is_marker;
  guint16 flags;
} overlays[] = {
  { OVERLAY ("collisions"), TRUE, BL_FLAG_SOLID },
  { OVERLAY ("WallCollider_2"), TRUE, BL_FLAG_SOLID },
  { OVERLAY ("background collision"), TRUE, BL_FLAG_SOLID },
  { OVERLAY ("walkMask"), TRUE, BL_FLAG_SOLID },
  { "<group name='Solids'>" OVERLAY ("1") "</group>", TRUE, BL_FLAG_SOLID },
  { LAYER ("name='SOLID' opacity='0.5'", SHARED_TILES), TRUE, BL_FLAG_SOLID },
  { LAYER ("name='Mask' tintcolor='#80ff0000'", SHARED_TILES), TRUE, BL_FLAG_SOLID },
  { LAYER ("name='Collision' visible='0'", SHARED_TILES), TRUE, BL_FLAG_SOLID },
  { LAYER ("name='Walls' opacity='0.5'", OWN_TILES), TRUE, BL_FLAG_SOLID },
  { TILESET (21, EIGHTS, "shadow.png", "") LAYER ("name='Walls'", "0,0,0,0,0,0,0,0,21,0,0,0"), TRUE,
    BL_FLAG_SOLID },
  { OVERLAY ("one-way collision"), TRUE, BL_FLAG_ONE_WAY },
  { LAYER_WITH ("name='Mask'", PROPERTIES (PROPERTY ("hazard", "bool", "true")), OWN_TILES), TRUE,
    BL_FLAG_HAZARD },
  { OVERLAY ("Editor icons"), TRUE },
  { OVERLAY ("spawn_points"), TRUE },
  { LAYER ("name='Sketch' visible='0'", OWN_TILES), TRUE },
  { LAYER ("name='Solid'", SHARED_TILES) },
  { LAYER_WITH ("name='Solid'", PROPERTIES (PROPERTY ("solid", "bool", "false")), OWN_TILES) },
  { TILESET (21, "tilewidth='4' tileheight='4'", "ramp.png", "")
        LAYER ("name='Solid'", "21,22,23,24,25,26,27,28,29,30,31,32") },
  { OVERLAY ("Walkable") },
  { OVERLAY ("Walls") },
  { OVERLAY ("Damask") },
  { OVERLAY ("Consolidated") },
  { OVERLAY ("Masked ball") },
  { OVERLAY ("non-solid") },
  { OVERLAY ("NoCollision") },
  { OVERLAY ("Solid colour") },
  { OVERLAY ("Shadow mask") },
  { OVERLAY ("Metal") },
};

START_TEST (an_overlay_is_known_by_its_name_and_its_tiles)
{
  g_autofree char *inside = g_strconcat (RED GROUND, overlays[_i].layer, NULL);

  bl_test_draw_shadow ("shadow.png");
  bl_test_expect_success (bl_test_run ("sh", "-ec", "pgmramp -lr 16 12 | pnmtopng > ramp.png"));
  write_map (inside);

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);
  gboolean is_hidden_anyway = strstr (inside, "Sketch") != NULL;

  ck_assert (!bl_test_get_layer (project, 0)->is_marker);
  ck_assert_int_eq (bl_test_get_layer (project, 1)->is_marker, overlays[_i].is_marker);
  ck_assert_int_eq (get_flags (project, 1, 0, 2), overlays[_i].flags);
  ck_assert_int_eq (get_flags (project, 1, 2, 2), 0);
  ck_assert_int_eq (strstr (bl_test_warnings, "=none") != NULL, overlays[_i].is_marker && !is_hidden_anyway);
}
END_TEST

/* In the second case the mapping is made after the import, as the editor does it. */
START_TEST (what_the_hero_meets_is_no_icon)
{
  g_autoptr (BlProperties) mappings = NULL;

  write_map (RED GROUND OBJECTS ("name='Spawns'", "<object type='Bat' gid='11' y='8'/>"));

  g_autoptr (BlProject) project = bl_test_import_map (_i == 0 ? "--map=type:Bat=hazard" : NULL);

  ck_assert_int_eq (bl_test_get_layer (project, 1)->is_marker, _i == 1);
  bl_properties_set (&mappings, "type:Bat", BL_PROPERTY_STRING, "hazard");
  g_strfreev (bl_project_apply_mappings (project, mappings, NULL));
  ck_assert (!bl_test_get_layer (project, 1)->is_marker);
}
END_TEST

START_TEST (an_object_whose_tile_has_properties_stays_an_object)
{
  write_map (
      TILESET (11, EIGHTS, "red.png",
               "<tile id='0'>" PROPERTIES (PROPERTY (
                   "coins", "int",
                   "5")) "</tile>"
                         "<tile id='1'><objectgroup><object width='8' height='8'/></objectgroup></tile>")
          OBJECTS ("", "<object id='7' gid='11' y='8'/><object id='8' gid='12' y='16'/>"));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);
  const BlLayer *objects = bl_test_get_layer (project, 1);

  ck_assert_int_eq (bl_grid_get (bl_test_get_layer (project, 0)->grid, 0, 1).tile, 1);
  ck_assert_uint_eq (objects->objects->len, 1);
  ck_assert (bl_layer_get_object (objects, 0)->id == 7 && bl_layer_get_object (objects, 0)->visible);
}
END_TEST

START_TEST (the_only_art_is_never_an_overlay)
{
  write_map (RED OVERLAY ("Solid"));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);

  ck_assert (!bl_test_get_layer (project, 0)->is_marker);
}
END_TEST

START_TEST (an_overlays_ladders_stay_ladders)
{
  write_map (RED GROUND OVERLAY ("Collision"));

  g_autoptr (BlProject) project = bl_test_import_map ("--map", "tiles:Red/1=ladder");

  ck_assert (get_flags (project, 1, 0, 2) == BL_FLAG_SOLID && get_flags (project, 1, 3, 2) == BL_FLAG_LADDER);
}
END_TEST

START_TEST (a_layer_of_collision_shapes_is_solid)
{
  write_map (GROUND OBJECTS ("name='Collision'", "<object x='8' y='16' width='16' height='8'/>"));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);

  for (int i = 0; i < 12; i++)
    ck_assert_int_eq (get_flags (project, 2, i % 4, i / 4), i == 9 || i == 10 ? BL_FLAG_SOLID : 0);
}
END_TEST

START_TEST (none_undoes_an_assumption_for_good)
{
  write_map (RED GROUND OVERLAY ("Collision") OBJECTS ("name='Trees'", "<object gid='1' y='8'/>"));
  bl_shared_unref (bl_test_import_map (NULL));
  bl_shared_unref (bl_test_import_map ("--map", "layer:collision=none", "--map", "layer:Trees=none"));

  g_autoptr (BlProject) project = bl_test_import_map (NULL);

  ck_assert_str_eq (bl_test_warnings, "");
  ck_assert (!bl_test_get_layer (project, 1)->is_marker && get_flags (project, 1, 0, 2) == 0);
  ck_assert_int_eq (bl_test_get_layer (project, 2)->kind, BL_LAYER_OBJECTS);
}
END_TEST

START_TEST (a_map_that_is_rendered_directly_hides_its_overlay)
{
  write_map (RED GROUND LAYER ("name='Collision' opacity='0.3'", OWN_TILES));
  bl_test_expect_success (bl_test_run_blitloom ("render", "map.tmx", "-o", "ours.png"));

  g_autoptr (BlTestPicture) ours = bl_test_picture_load_png ("ours.png");
  g_autoptr (BlTestPicture) tiled =
      bl_test_picture_from_tiled ("map.tmx", (const char *const[]){ "Collision", NULL });

  bl_assert_same_picture (ours, tiled, "the map");
}
END_TEST

/* The drawn layer is hidden in the editor, and the marker is shown. Importing the export must assume nothing
 * about either. */
START_TEST (an_export_keeps_markers_and_ignores_the_eye)
{
  write_map (RED GROUND OVERLAY ("Collision") OVERLAY ("Mask")
                 OBJECTS ("name='Trees'", "<object gid='1' y='8'/>"));

  g_autoptr (BlProject) project = bl_test_import_map ("--map", "layer:Collision=none", "--map",
                                                      "layer:Mask=marker", "--map", "layer:Trees=none");

  for (guint i = 0; i < 4; i++)
    bl_level_edit_layer (bl_project_edit_level (project, 0), i)->visible = i == 2;
  ck_assert (bl_target_export (&bl_tmx_target, &(BlExport){ project, BL_ALL_LEVELS }, "out.tmx", NULL, NULL));

  g_autoptr (BlProject) back = bl_test_import ("out.tmx", NULL);

  for (guint i = 0; i < 4; i++)
    {
      const BlLayer *layer = bl_test_get_layer (back, i);

      ck_assert (layer->is_marker == (i == 2) && layer->flags == 0
                 && bl_properties_count (layer->properties) == 0);
      ck_assert_int_eq (layer->kind, bl_test_get_layer (project, i)->kind);
    }
}
END_TEST

static const struct
{
  const char *layer;
  const char *mapping;
} unseen[] = {
  { "<imagelayer name='Other' visible='0'><image source='many.png'/></imagelayer>", "layer:Ground=solid" },
  { "<imagelayer name='Other'><image source='many.png'/></imagelayer>", "layer:Other=marker" },
  { TILESET (11, "name='Many' tilewidth='32' tileheight='24'", "many.png", "")
        LAYER ("", "0,0,0,0,0,0,0,0,11,0,0,0"),
    "tiles:Many/0=marker" },
  { TILESET (11, "tilewidth='32' tileheight='24'", "many.png", "")
        LAYER ("name='Collision'", "0,0,0,0,0,0,0,0,11,0,0,0"),
    "layer:Ground=solid" },
};

/* The ground has 250 colours, and the other layer hundreds more. */
START_TEST (what_is_not_drawn_costs_no_colour)
{
  write_map (GROUND);
  bl_test_expect_success (bl_test_run (
      "sh", "-ec",
      "ramp() { awk \"BEGIN { print \\\"P3 32 $1 255\\\"; for (i = 0; i < 32 * $1; i++) print $2 }\" | "
      "pnmtopng -force; };"
      "ramp 16 'i % 250, 9, 200' > sheet.png; ramp 24 '255, i % 256, int(i / 256) * 90' > many.png"));

  g_autoptr (BlTestPicture) expected = bl_test_picture_from_tiled ("map.tmx", NULL);
  g_autofree char *end = g_strconcat (unseen[_i].layer, "</map>", NULL);

  bl_test_replace_in ("map.tmx", "</map>", end);

  g_autoptr (BlProject) project = bl_test_import_map ("--map", unseen[_i].mapping);
  g_autoptr (BlTestPicture) ours = bl_reference_level (project, 0);

  bl_assert_same_picture (ours, expected, "the ground");
}
END_TEST

/* Its first tile has 8 colours, and its others the rest of 256. */
START_TEST (an_indexed_sheets_marker_tiles_cost_other_art_no_colour)
{
  write_map (TILESET (101, EIGHTS, "red.png", "") LAYER ("", "1,101,0,0,0,0,0,0,0,0,0,0")
                 LAYER ("visible='0'", "0,0,12,13,0,0,0,0,0,0,0,0"));
  bl_test_expect_success (
      bl_test_run ("sh", "-ec", "pgmramp -lr 256 8 | pgmtoppm cyan-magenta | pnmtopng > sheet.png"));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);

  bl_assert_looks_as_in_tiled (project, "map.tmx", NULL);
}
END_TEST

START_TEST (transparent_works_for_every_picture_of_a_map)
{
  write_map (RED LAYER (
      "", "1,11,0,0,0,0,0,0,0,0,0,0") "<imagelayer offsety='8'><image source='red.png'/></imagelayer>");

  g_autoptr (BlProject) project = bl_test_import_map ("--transparent", "f00000");
  g_autoptr (BlTestPicture) ours = bl_reference_level (project, 0);

  ck_assert_str_eq (bl_test_warnings, "");
  ck_assert (ours->pixels[0] != 0 && ours->pixels[8] == 0 && ours->pixels[(gsize) 8 * ours->width] == 0);
  ck_assert_int_eq (bl_project_get_tileset (project, 1)->transparency.colour, 0xf00000);
}
END_TEST

#define TILE(id, name, type, value) "<tile id='" #id "'>" PROPERTIES (PROPERTY (name, type, value)) "</tile>"

static void
write_scorpion_map (void)
{
  bl_test_draw_colour ("magenta.png", 0xff00ff);
  write_map (TILESET (11, EIGHTS, "magenta.png",
                      TILE (0, "IsSolid", "bool", "True") TILE (1, "IsPlatform", "bool", "True"))
                 TILESET (21, "name='actors' " EIGHTS, "red.png",
                          TILE (0, "Name", "string", "santa") TILE (1, "Name", "string", "elf"))
                     LAYER_WITH ("name='map'", PROPERTIES (PROPERTY ("amiga_ocs", "bool", "true")),
                                 "11,12,0,0,0,0,22,0,1,0,0,0")
                         LAYER_WITH ("name='console'", PROPERTIES (PROPERTY ("amiga_ocs", "bool", "false")),
                                     SHARED_TILES) LAYER ("name='actors'", "0,0,0,0,0,0,0,0,0,0,0,21"));
}

START_TEST (a_scorpion_map_brings_its_meaning)
{
  write_scorpion_map ();

  g_autoptr (BlProject) project = bl_test_import_map ("--map", "type:santa=platformer");
  g_autoptr (BlTestPicture) ours = bl_reference_level (project, 0);
  const BlObject *elf = bl_layer_get_object (bl_test_get_layer (project, 1), 0);
  const BlObject *santa = bl_layer_get_object (bl_test_get_layer (project, 3), 0);

  ck_assert (get_flags (project, 0, 0, 0) == BL_FLAG_SOLID
             && get_flags (project, 0, 1, 0) == BL_FLAG_ONE_WAY);
  ck_assert (ours->pixels[0] == 0 && ours->pixels[8 * 32 + 16] == 0);
  ck_assert (bl_test_get_layer (project, 0)->left_out == 0
             && bl_test_get_layer (project, 2)->left_out == 1u << BL_MACHINE_AMIGA);
  ck_assert (g_str_equal (elf->type, "elf") && elf->x == 16 && elf->y == 8 && !elf->visible);
  ck_assert (g_str_equal (santa->type, "hero") && santa->x == 24 && santa->y == 16 && santa->visible);
}
END_TEST

START_TEST (a_scorpion_maps_meaning_can_be_undone)
{
  write_scorpion_map ();

  g_autoptr (BlProject) project =
      bl_test_import_map ("--map", "property:IsSolid=none", "--map", "layer:actors=none", "--map",
                          "type:elf=pickup", "--transparent", "none");
  g_autoptr (BlTestPicture) ours = bl_reference_level (project, 0);

  ck_assert (get_flags (project, 0, 0, 0) == 0 && ours->pixels[0] == 0xffff00ff);
  ck_assert (bl_layer_get_object (bl_test_get_layer (project, 1), 0)->visible);
  ck_assert_int_eq (bl_test_get_layer (project, 3)->kind, BL_LAYER_TILES);
}
END_TEST

/* The project is in the folder above the map's. */
START_TEST (classes_give_their_defaults)
{
  bl_test_write_text (
      "game.tiled-project",
      "{'objectTypesFile':'types.xml','propertyTypes':["
      "{'name':'Wall','type':'class','useAs':['layer','tile'],'members':[{'name':'solid','type':'bool','"
      "value':true}]},"
      "{'name':'Kind','type':'enum','values':['a']},"
      "{'name':'Stats','type':'class','members':[{'name':'hits','type':'int','value':1},{'name':'pace','type'"
      ":'float','value':0.5}]},"
      "{'name':'Bat','type':'class','useAs':['object'],'members':[{'name':'speed','type':'int','value':40},"
      "{'name':'stats','type':'class','propertyType':'Stats','value':{'hits':3}},{'name':'self','type':'"
      "class','propertyType':'Other','value':{}}]}]}");
  bl_test_replace_in ("game.tiled-project", "'", "\"");
  bl_test_write_text ("types.xml", "<objecttypes><objecttype name='Old'><property name='age' type='int' "
                                   "default='9'/></objecttype></objecttypes>");
  write_map (
      TILESET (11, EIGHTS, "red.png",
               "<tile id='0' type='Wall'/><tile id='1' type='Bat'/>") LAYER ("class='Wall'", SHARED_TILES)
          LAYER_WITH ("class='Wall'", PROPERTIES (PROPERTY ("solid", "bool", "false")), OWN_TILES) OBJECTS (
              "class='Bat'",
              "<object gid='12' y='8'/><object type='Old'/><object type='Bat'>" PROPERTIES (
                  PROPERTY ("speed", "int", "7") "<property name='boss' type='class' "
                                                 "propertytype='Stats'>" PROPERTIES (PROPERTY (
                                                     "hits", "int", "20")) "</property>") "</object>"));
  bl_test_expect_success (bl_test_run ("sh", "-ec", "mkdir maps; mv map.tmx *.png maps"));

  g_autoptr (BlProject) project = bl_test_import ("maps/map.tmx", NULL);
  const BlLayer *objects = bl_test_get_layer (project, 2);
  const BlProperties *bat = bl_layer_get_object (objects, 0)->properties;
  const BlProperties *boss = bl_layer_get_object (objects, 2)->properties;

  ck_assert_str_eq (bl_test_warnings, "");
  ck_assert (get_flags (project, 0, 0, 2) == BL_FLAG_SOLID && get_flags (project, 1, 0, 2) == BL_FLAG_SOLID
             && get_flags (project, 1, 3, 2) == 0);
  ck_assert_ptr_null (bl_properties_find (objects->properties, "speed"));
  ck_assert_str_eq (get_value (bat, "speed"), "40");
  ck_assert_str_eq (get_value (bat, "stats.hits"), "3");
  ck_assert_str_eq (get_value (bat, "stats.pace"), "0.5");
  ck_assert_str_eq (get_value (bl_layer_get_object (objects, 1)->properties, "age"), "9");
  ck_assert_str_eq (get_value (boss, "speed"), "7");
  ck_assert_str_eq (get_value (boss, "boss.hits"), "20");
  ck_assert_str_eq (get_value (boss, "boss.pace"), "0.5");
}
END_TEST

static const char *const overrides[] = {
  "", "gid='0' width='8'", "width='8' height='24'", "gid='2147483651'", "rotation='0'", "visible='0'",
};

/* The template numbers its tile by a tileset of its own. */
START_TEST (a_template_is_overridden_as_in_tiled)
{
  g_autofree char *inside = g_strdup_printf (
      "<tileset firstgid='11' source='sheet.tsx'/>" OBJECTS ("", "<object template='a.tx' x='9' y='3' %s/>"),
      overrides[_i]);

  bl_test_write_text ("sheet.tsx", "<tileset " EIGHTS "><image source='sheet.png'/></tileset>");
  bl_test_write_text ("a.tx", "<template><tileset firstgid='1' source='sheet.tsx'/><object gid='6' "
                              "width='16' height='16' rotation='90'/></template>");
  write_map (inside);

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);

  /* tmxrasterizer reads no templates. */
  bl_test_expect_success (bl_test_run ("env", "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME=.", "HOME=.",
                                       "tiled", "--detach-templates", "--export-map", "tmx", "map.tmx",
                                       "whole.tmx"));
  bl_assert_looks_as_in_tiled (project, "whole.tmx", NULL);
}
END_TEST

#define CELLS_AS(attributes, data) "<layer width='4' height='3' " attributes ">" data "</layer>"

static const struct
{
  const char *inside;
  const char *warning;
} flaws[] = {
  { OBJECTS ("", "<object template='gone.tx'/><object template='map.tmx'/>"), "gone.tx is missing" },
  { "<tileset firstgid='11' source='gone.tsx'/>", "gone.tsx is missing" },
  { TILESET (11, EIGHTS, "gone.png", ""), "gone.png is missing" },
  { "<tileset firstgid='11'><tile id='0'><image source='gone.png'/></tile></tileset>",
    "gone.png is missing" },
  { "<imagelayer><image source='map.tmx'/></imagelayer>", "not a picture" },
  { LAYER ("opacity='1.5' tintcolor='' mode='unheard-of'", SHARED_TILES) },
  { LAYER ("opacity='0,5' offsetx='' parallaxx='x' visible='yes'", SHARED_TILES), "such values (4 in all)" },
  { "<layer width='0' height='0'/>", "“width” of <layer> is “0”" },
  { TILESET (
        11, EIGHTS " margin='0.0'", "red.png",
        "<tile id='0' probability='-1'><animation><frame tileid='1' duration='83.3'/></animation></tile>")
        LAYER ("", OWN_TILES),
    "such values (3 in all)" },
  { TILESET (11, EIGHTS, "sheet.png",
             "<tile id='0'>" PROPERTIES (PROPERTY ("animation-frame0", "string", "5") PROPERTY (
                 "animation-delay0", "string", "10")) "</tile>") LAYER ("", OWN_TILES) },
  { CELLS_AS ("", "<data encoding='csv'>\n</data>") },
  { CELLS_AS ("", "<data encoding='csv'>,2,,4,\n,,3, ,5,,,1</data>") },
  { TILESET (11, EIGHTS, "sheet.png", "<tile><animation><frame tileid='3' duration='90'/></animation></tile>")
        LAYER ("", OWN_TILES) },
  { CELLS_AS ("", "<data encoding='csv'><chunk x='1' y='1' width='2' height='1'>3,4</chunk></data>") },
};

START_TEST (what_tiled_opens_opens)
{
  g_autofree char *inside = g_strconcat (GROUND, flaws[_i].inside, NULL);

  write_map (inside);

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);
  const char *const shapes[] = { "", NULL };

  /* Tiled outlines the objects, which are on the layer without a name. */
  bl_assert_looks_as_in_tiled (project, "map.tmx", _i == 0 ? shapes : NULL);
  bl_assert_contains (bl_test_warnings, flaws[_i].warning == NULL ? "" : flaws[_i].warning);
  ck_assert_ptr_null (strchr (bl_test_warnings, '\n'));
}
END_TEST

START_TEST (the_cells_of_a_missing_picture_are_kept_unless_nothing_else_shows)
{
  g_autoptr (GError) error = NULL;

  write_map (TILESET (11, EIGHTS, "gone.png", "") GROUND OVERLAY ("Trees"));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);

  ck_assert_int_eq (bl_grid_get (bl_test_get_layer (project, 1)->grid, 3, 2).tile, 1);
  ck_assert (g_str_has_suffix (bl_project_get_tileset (project, 1)->source, "/gone.png"));
  write_map (TILESET (11, EIGHTS, "gone.png", "") OVERLAY ("Trees"));
  ck_assert_ptr_null (bl_import ("map.tmx", NULL, NULL, &error));
  bl_assert_contains (error->message, "gone.png is missing");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, an_overlay_is_known_by_its_name_and_its_tiles, 0, G_N_ELEMENTS (overlays));
  tcase_add_loop_test (tests, what_the_hero_meets_is_no_icon, 0, 2);
  tcase_add_test (tests, an_object_whose_tile_has_properties_stays_an_object);
  tcase_add_test (tests, the_only_art_is_never_an_overlay);
  tcase_add_test (tests, an_overlays_ladders_stay_ladders);
  tcase_add_test (tests, a_layer_of_collision_shapes_is_solid);
  tcase_add_test (tests, none_undoes_an_assumption_for_good);
  tcase_add_test (tests, a_map_that_is_rendered_directly_hides_its_overlay);
  tcase_add_test (tests, an_export_keeps_markers_and_ignores_the_eye);
  tcase_add_loop_test (tests, what_is_not_drawn_costs_no_colour, 0, G_N_ELEMENTS (unseen));
  tcase_add_test (tests, an_indexed_sheets_marker_tiles_cost_other_art_no_colour);
  tcase_add_test (tests, transparent_works_for_every_picture_of_a_map);
  tcase_add_test (tests, a_scorpion_map_brings_its_meaning);
  tcase_add_test (tests, a_scorpion_maps_meaning_can_be_undone);
  tcase_add_test (tests, classes_give_their_defaults);
  tcase_add_loop_test (tests, a_template_is_overridden_as_in_tiled, 0, G_N_ELEMENTS (overrides));
  tcase_add_loop_test (tests, what_tiled_opens_opens, 0, G_N_ELEMENTS (flaws));
  tcase_add_test (tests, the_cells_of_a_missing_picture_are_kept_unless_nothing_else_shows);
}
