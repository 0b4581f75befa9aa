/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Actor types and rules on their way from a Tiled map, into a project that has been edited, and out again. */
#include "core/edit/objects/object-edits.h"
#include "core/edit/types/stock-types.h"
#include "core/edit/types/type-edits.h"
#include "core/formats/project/project-file.h"
#include "core/formats/reimport/reimport.h"
#include "core/model/game/rules/rule-check.h"
#include "tests/app/tiled-check.h"
#include "tests/support/process.h"
#include "tests/support/random-rules.h"

#define OBJECT(id, attributes, inside) "<object id='" #id "' " attributes ">" inside "</object>"
#define BOX "x='8' y='16' width='8' height='8' "
#define RULES(text) "<property name='rules'>" text "</property>"
#define DOOR OBJECT (1, BOX "class='door'", PROPERTIES (PROPERTY ("health", "int", "4")))
#define WALKER OBJECT (9, "type='walker' x='20' y='24'", "<point/>")

static void
write_objects (const char *objects)
{
  g_autofree char *inside = g_strdup_printf (GROUND OBJECTS ("name='Things'", "%s"), objects);

  bl_test_write_map ("", inside);
}

static const BlObject *
get_object (const BlProject *project, guint id)
{
  const BlLayer *layer;
  const BlObject *object = bl_level_find_object (bl_project_get_level (project, 0), id, &layer);

  ck_assert_msg (object != NULL, "there is no object %u", id);
  return object;
}

static int
get (const BlProject *project, guint id, BlParameter parameter)
{
  return bl_object_parameter (project, get_object (project, id), parameter);
}

static void
assert_types (const BlProject *project, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GArray) mistakes = bl_project_check_rules (project);

  for (guint i = 0; i < project->types->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "", bl_project_get_type (project, i)->name);
  ck_assert_str_eq (names->str, expected);
  ck_assert_msg (mistakes->len == 0, "%s",
                 bl_rule_mistake_describe (&g_array_index (mistakes, BlRuleMistake, 0)));
}

/* Saves and frees the project, and imports the map into it. */
static BlProject *
import_again (BlProject *project, const char *mapping)
{
  ck_assert (bl_project_save (project, "map.blitloom", NULL));
  bl_shared_unref (project);
  return bl_test_import_map (mapping == NULL ? NULL : "--map", mapping);
}

START_TEST (a_class_gives_a_stock_type)
{
  write_objects (DOOR WALKER OBJECT (2, BOX "class='Turret' gid='3'", "")
                     OBJECT (3, BOX "class='camera-lock'", "")
                         OBJECT (4, BOX "class='switch'", PROPERTIES (PROPERTY ("target", "object", "1")))
                             OBJECT (5, BOX "class='hero' gid='2'",
                                     PROPERTIES (PROPERTY ("movement", "string", "8-way") RULES (
                                         "when fire is pressed do shoot shot\nwhen hit do spawn chaser"))));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);
  const BlObject *walker = get_object (project, 9);
  const BlSprite *turret = bl_project_find_sprite (project, bl_project_find_type (project, "turret")->sprite);

  assert_types (project, "walker turret door switch camera-lock bullet shot chaser");
  ck_assert (get (project, 1, BL_PARAMETER_SOLID) && get (project, 1, BL_PARAMETER_HEALTH) == 4);
  ck_assert (get_object (project, 1)->height == 8 && bl_object_is_actor (project, get_object (project, 1)));
  ck_assert (walker->x == 12 && walker->y == 8 && walker->width == 16 && walker->height == 16);
  ck_assert (get_object (project, 2)->tile.tile == 2
             && bl_object_sprite (project, get_object (project, 2)) == 0);
  ck_assert_int_eq (g_array_index (bl_sprite_get_animation (turret, 0)->frames, BlFrame, 0).box.x, 16);
  ck_assert (!bl_object_is_actor (project, get_object (project, 3)));
  ck_assert_str_eq (bl_object_property (project, get_object (project, 4), "target")->value, "1");
  ck_assert (bl_object_is_played (project, get_object (project, 5)));
  ck_assert (bl_project_find_type (project, "shot")->sprite != 0);
}
END_TEST

START_TEST (mappings_give_and_withhold_stock_types)
{
  write_objects (DOOR OBJECT (2, BOX "class='Gate'", "") OBJECT (3, BOX "class='key'", "")
                     OBJECT (4, BOX "name='Bat'", ""));

  g_autoptr (BlProject) project =
      bl_test_import_map ("--map", "type:door=scenery", "--map", "type:Gate=door", "--map", "type:key=pickup",
                          "--map", "tiles:4=crate", "--map", "type:Bat=patrol");

  assert_types (project, "door-2 crate");
  ck_assert_str_eq (get_object (project, 1)->type, "door");
  ck_assert (!get (project, 1, BL_PARAMETER_SOLID) && !get (project, 1, BL_PARAMETER_HEALTH));
  ck_assert (get (project, 2, BL_PARAMETER_SOLID)
             && get (project, 4, BL_PARAMETER_MOVEMENT) == BL_MOVES_PATH);
  ck_assert_str_eq (get_object (project, 3)->type, "pickup");
  ck_assert_str_eq (get_object (project, 5)->type, "crate");
  ck_assert (bl_cell_is_empty (bl_grid_get (bl_test_get_layer (project, 0)->grid, 0, 1)));

  g_strfreev (bl_project_map_names (project, project->mappings, NULL));
  assert_types (project, "door-2 crate");
  ck_assert (get (project, 2, BL_PARAMETER_SOLID) && !get (project, 1, BL_PARAMETER_SOLID));
}
END_TEST

START_TEST (rules_come_through_tiles_classes_and_templates)
{
  bl_test_write_text (
      "game.tiled-project",
      "{\"propertyTypes\": [{\"type\": \"class\", \"name\": \"Trap\", \"members\": [{\"name\": "
      "\"rules\", \"type\": \"string\", \"value\": \"when touched by hero do hurt other\"}]}]}");
  bl_test_write_text ("nest.tx", "<template><object>" PROPERTIES (
                                     RULES ("when every 2 do spawn walker")) "</object></template>");
  bl_test_write_map (
      "", PROPERTIES (RULES ("when it starts do remove Rock")) TILESET (
              11, EIGHTS, "sheet.png",
              "<tile id='0'>" PROPERTIES (RULES ("when beaten do fade")) "</tile><tile id='1'>" PROPERTIES (
                  RULES ("when touched by hero do clear tile")) "</tile>")
              LAYER ("name='Ground'", "12,2,3,4,5,6,7,8,1,2,3,4")
                  OBJECTS ("name='Things'",
                           OBJECT (1, BOX "class='Trap'", "") OBJECT (2, "template='nest.tx'", "")
                               OBJECT (3, "gid='11' y='80' width='80' height='80'", "")
                                   OBJECT (4, "name='Rock' gid='1' y='80' width='80' height='80'", "")
                                       OBJECT (5, "name='Tree' gid='1' y='80' width='80' height='80'", "")));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);

  assert_types (project, "walker");
  bl_assert_contains (bl_object_property (project, get_object (project, 1), "rules")->value, "hurt other");
  bl_assert_contains (bl_object_property (project, get_object (project, 3), "rules")->value, "beaten");
  bl_assert_contains (bl_rule_owner_text (&(BlRuleOwner){ project, .tile = { 1, 2 } }), "clear tile");
  ck_assert (get_object (project, 3)->visible && get_object (project, 4)->visible
             && !get_object (project, 5)->visible);
}
END_TEST

START_TEST (mistakes_are_warned_of_with_their_places)
{
  bl_test_write_map ("", PROPERTIES (RULES ("No running")) GROUND OBJECTS (
                             "", OBJECT (7, "name='Imp'", PROPERTIES (RULES ("\nwhen hit do spawn imp")))));
  bl_shared_unref (bl_test_import_map (NULL));
  bl_assert_contains (bl_test_warnings, "level “map”, object 7 “Imp”, rules, line 2, column 19: ");
  bl_assert_contains (bl_test_warnings, "line 1, column 1: “when” should come in place of “No”");

  g_autoptr (BlProject) project = bl_test_import_map ("--map", "property:rules=scenery");

  assert_types (project, "");
  ck_assert_str_eq (bl_test_warnings, "");
}
END_TEST

START_TEST (importing_again_keeps_edited_types)
{
  write_objects (DOOR);

  BlProject *project = bl_test_import_map (NULL);
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_set_string (
      &bl_level_add_shape (level, bl_level_edit_layer (level, 1), BL_SHAPE_POINT, (BlRect){ 0 })->type,
      "key");
  bl_properties_set (&bl_project_edit_type (project, 0)->properties, "one-way", BL_PROPERTY_BOOL, "true");
  bl_project_add_stock_type (project, "walker", NULL);
  write_objects (DOOR WALKER OBJECT (10, BOX "class='key'", "") OBJECT (11, BOX "class='crate' gid='2'", ""));
  for (int i = 0; i < 2; i++)
    {
      project = import_again (project, NULL);
      assert_types (project, "door walker key-2 crate");
      ck_assert (project->sprites->len == 4 && project->tilesets->len == 4);
      ck_assert (get (project, 1, BL_PARAMETER_ONE_WAY)
                 && bl_object_is_actor (project, get_object (project, 10)));
      ck_assert_str_eq (get_object (project, 2)->type, "key");
    }
  project = import_again (project, "type:door=scenery");
  assert_types (project, "door-2 walker key-2 crate");
  ck_assert (!get (project, 1, BL_PARAMETER_SOLID) && !get (project, 1, BL_PARAMETER_HEALTH));
  project = import_again (project, "type:door=door");
  ck_assert (get (project, 1, BL_PARAMETER_SOLID) && get (project, 1, BL_PARAMETER_HEALTH) == 4);
  bl_shared_unref (project);
}
END_TEST

START_TEST (an_old_projects_scenery_stays_so_when_imported_again)
{
  write_objects (DOOR WALKER OBJECT (2, "", PROPERTIES (PROPERTY ("solid", "bool", "true"))));

  BlProject *project = bl_test_import_map ("--map", "layer:Things=scenery");

  g_ptr_array_set_size (project->imports, 0);
  bl_shared_set (&project->mappings, NULL);
  project = import_again (project, NULL);
  bl_assert_contains (bl_test_warnings, "--map type:door=door");
  write_objects (
      DOOR WALKER OBJECT (2, "", PROPERTIES (PROPERTY ("solid", "bool", "true") PROPERTY ("a", "int", "1"))));
  project = import_again (project, NULL);
  assert_types (project, "");
  ck_assert (!get (project, 1, BL_PARAMETER_HEALTH) && !get (project, 2, BL_PARAMETER_SOLID));
  ck_assert (bl_object_property (project, get_object (project, 2), "a") != NULL);
  bl_shared_unref (project);
}
END_TEST

START_TEST (the_side_that_changed_says_whether_a_property_is_only_data)
{
#define SOLID PROPERTY ("solid", "bool", "true")
  write_objects (OBJECT (1, BOX, PROPERTIES (SOLID)) OBJECT (2, BOX, PROPERTIES (SOLID)));

  BlProject *project = bl_test_import_map ("--map", "property:solid=scenery");

  bl_object_set_parameter (bl_level_edit_object (bl_project_edit_level (project, 0), 1), BL_PARAMETER_SOLID,
                           TRUE);
  project = import_again (project, NULL);
  ck_assert (get (project, 1, BL_PARAMETER_SOLID) && !get (project, 2, BL_PARAMETER_SOLID));
  write_objects (OBJECT (1, BOX, PROPERTIES (SOLID PROPERTY ("a", "int", "1")))
                     OBJECT (2, BOX, PROPERTIES (SOLID)));
  project = import_again (project, NULL);
  ck_assert (get (project, 1, BL_PARAMETER_SOLID) && !get (project, 2, BL_PARAMETER_SOLID));
  project = import_again (project, "property:solid=none");
  ck_assert (get (project, 1, BL_PARAMETER_SOLID) && get (project, 2, BL_PARAMETER_SOLID));
  bl_shared_unref (project);
}
END_TEST

START_TEST (rules_that_do_nothing_are_warned_of)
{
#define FADE "when touched by hero do fade"
  bl_test_write_map ("", PROPERTIES (PROPERTY ("Rules", "string", "No running")) GROUND OBJECTS (
                             "name='Things'", PROPERTIES (RULES (FADE)) OBJECT (
                                                  7, BOX, PROPERTIES (PROPERTY ("Rules", "string", FADE)))));
  bl_shared_unref (bl_test_import_map (NULL));
  bl_assert_contains (bl_test_warnings, "layer “Things”: rules do nothing here");
  bl_assert_contains (bl_test_warnings, "map.tmx: object 7: rules do nothing unless");
}
END_TEST

static BlProject *
make_game (void)
{
  write_objects (DOOR WALKER OBJECT (2, "class='turret' x='8' y='8'", "")
                     OBJECT (3, BOX "class='camera-lock'", "")
                         OBJECT (4, BOX "class='key'", PROPERTIES (RULES ("Mine")))
                             OBJECT (5, BOX "class='hero' gid='2'", ""));

  BlProject *project = bl_test_import_map ("--map", "type:key=scenery");

  ck_assert (bl_project_rename_type (project, "walker", "beetle", NULL));
  bl_properties_set (&bl_project_edit_type_named (project, "beetle")->properties, "speed", BL_PROPERTY_INT,
                     "77");
  bl_level_edit_object (bl_project_edit_level (project, 0), 9)->tile.flips = BL_FLIP_HORIZONTAL;
  ck_assert (bl_project_save (project, "map.blitloom", NULL));
  return project;
}

static char *
replay (const char *path)
{
  bl_test_write_text ("script", "rate 50\n40 right\n90 down\n");

  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("replay", path, "--script", "script");

  ck_assert_msg (result->status == 0, "%s", result->errors);
  return g_strdup (result->text);
}

START_TEST (an_export_comes_back_with_its_types)
{
  g_autoptr (BlProject) project = make_game ();

  g_mkdir_with_parents ("out", 0777);
  bl_test_expect_success (
      bl_test_run_blitloom ("export", "map.blitloom", "--target", "tmx", "-o", "out/map.tmx"));
  bl_test_run_tiled ("--export-map", "out/map.tmx", "out/tiled.json");

  g_autoptr (BlProject) back = bl_test_import ("out/tiled.json", NULL);
  g_autofree char *expected = replay ("map.blitloom");
  g_autofree char *actual = replay ("out/map.tmx");

  assert_types (back, "beetle turret door camera-lock bullet");
  ck_assert (get (back, 9, BL_PARAMETER_SPEED) == 77 && get_object (back, 9)->properties == NULL);
  ck_assert (bl_object_facing (back, get_object (back, 9)) == BL_FACING_LEFT);
  ck_assert (get (back, 1, BL_PARAMETER_SOLID) && get (back, 1, BL_PARAMETER_BOX_HEIGHT) == 8);
  ck_assert (!bl_object_is_actor (back, get_object (back, 3))
             && !bl_object_is_actor (back, get_object (back, 4)));
  ck_assert_str_eq (actual, expected);
}
END_TEST

START_TEST (an_export_of_a_random_game_plays_the_same)
{
  g_autoptr (BlProject) project = bl_random_game (
      _i, (BlRandomScene){ 30, 20, 4, 1, .hero = BL_SCENE_TOP_DOWN + _i % 2, .actors = 4 }, 24);
  g_autofree char *map = g_strconcat (bl_project_get_level (project, 0)->name, ".tmx", NULL);

  project->lives = BL_DEFAULT_LIVES;
  ck_assert (bl_project_save (project, "game.blitloom", NULL));
  /* Tiled has no place for the animations that rules name. */
  bl_test_expect_success (
      bl_test_run ("sed", "-Ei", "s/animate [a-z-]+( once)?/look as usual/g", "game.blitloom"));
  bl_test_expect_success (bl_test_run_blitloom ("export", "game.blitloom", "--target", "tmx", "-o", map));

  g_autofree char *expected = replay ("game.blitloom");
  g_autofree char *actual = replay (map);

  bl_test_write_text ("expected", expected);
  bl_test_write_text ("actual", actual);
  ck_assert (g_str_equal (actual, expected));
}
END_TEST

START_TEST (raw_objects_have_their_types_sprites_and_properties)
{
  g_autoptr (BlProject) project = make_game ();

  bl_test_expect_success (
      bl_test_run_blitloom ("export", "map.blitloom", "--target", "raw-amiga", "-o", "typed"));
  for (guint id = 1; id <= 9; id++)
    {
      BlObject *object = bl_level_edit_object (bl_project_edit_level (project, 0), id);
      int type = object == NULL ? -1 : bl_project_type_index (project, object->type);

      for (guint i = 0;
           type >= 0 && i < bl_properties_count (bl_project_get_type (project, type)->properties); i++)
        {
          const BlProperty *property = bl_properties_get (bl_project_get_type (project, type)->properties, i);

          bl_properties_set_default (&object->properties, property->name, property->type, property->value);
        }
      if (type >= 0)
        object->sprite = bl_project_get_type (project, type)->sprite;
    }
  g_ptr_array_set_size (project->types, 0);
  ck_assert (bl_project_save (project, "map.blitloom", NULL));
  bl_test_expect_success (
      bl_test_run_blitloom ("export", "map.blitloom", "--target", "raw-amiga", "-o", "plain"));
  bl_test_expect_success (bl_test_run ("cmp", "typed/level1.obj", "plain/level1.obj"));
  bl_test_expect_success (bl_test_run ("cmp", "typed/bobs.ani", "plain/bobs.ani"));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_class_gives_a_stock_type);
  tcase_add_test (tests, mappings_give_and_withhold_stock_types);
  tcase_add_test (tests, rules_come_through_tiles_classes_and_templates);
  tcase_add_test (tests, mistakes_are_warned_of_with_their_places);
  tcase_add_test (tests, importing_again_keeps_edited_types);
  tcase_add_test (tests, an_old_projects_scenery_stays_so_when_imported_again);
  tcase_add_test (tests, the_side_that_changed_says_whether_a_property_is_only_data);
  tcase_add_test (tests, rules_that_do_nothing_are_warned_of);
  tcase_add_test (tests, an_export_comes_back_with_its_types);
  tcase_add_loop_test (tests, an_export_of_a_random_game_plays_the_same, 0, 4);
  tcase_add_test (tests, raw_objects_have_their_types_sprites_and_properties);
}
