/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Importing again: objects, and the roles that mappings give them. */
#include "core/edit/layers/layer-edits.h"
#include "core/edit/objects/object-edits.h"
#include "core/formats/reimport/reimport.h"
#include "tests/app/reimport/steps.h"

START_TEST (new_objects_on_both_sides_keep_apart)
{
  BlProject *old = bl_test_import_cave ();
  BlLayer *things = bl_test_edit_layer (old, 0, 1);
  BlObject *guard = bl_object_new (3, BL_SHAPE_POINT);

  g_ptr_array_add (things->objects, bl_object_new (2, BL_SHAPE_ELLIPSE));
  g_ptr_array_add (things->objects, guard);
  bl_properties_set (&guard->properties, "path", BL_PROPERTY_OBJECT, "2");

  g_autoptr (BlProject) game = bl_test_import_again (
      old, LAYER ("Ground", "1,2,3,0") OBJECTS ("<object id='2' name='rat' x='1' y='1'/>"));

  things = bl_test_edit_layer (game, 0, 1);
  ck_assert_uint_eq (things->objects->len, 3);
  ck_assert (bl_layer_get_object (things, 1)->shape == BL_SHAPE_ELLIPSE
             && bl_layer_get_object (things, 1)->id == 4);
  ck_assert_str_eq (bl_properties_find (bl_layer_get_object (things, 2)->properties, "path")->value, "4");
  ck_assert_str_eq (bl_layer_get_object (things, 0)->name, "rat");
}
END_TEST

START_TEST (what_takes_the_place_of_a_removed_part_is_the_users_own)
{
  BlProject *old = bl_test_import_with (CAVE LAYER ("Top", "3,0,0,0"), "");
  BlLevel *level = bl_project_edit_level (old, 0);

  bl_level_remove_layer (level, bl_test_edit_layer (old, 0, 2)->id);
  bl_test_paint (bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Mine", 4, 1)), 3, 3);
  g_ptr_array_set_size (bl_test_edit_layer (old, 0, 1)->objects, 0);
  g_ptr_array_add (bl_test_edit_layer (old, 0, 1)->objects,
                   bl_object_new (bl_level_next_object_id (level), BL_SHAPE_POINT));

  g_autoptr (BlProject) game =
      bl_test_import_again (old, LAYER ("Ground", "1,2,3,0") OBJECTS ("<object id='1' name='bat' x='9'/>")
                                     LAYER ("Top", "0,3,0,0"));

  ASSERT_ROW (game, 0, RED, GREEN, BLUE, YELLOW);
  bl_assert_objects (game, 1, "@0");
}
END_TEST

START_TEST (work_stays_with_objects_that_were_cells)
{
  BlProject *old = bl_test_import_with (LAYER ("Ground", "0,2,2,1"), "--map tiles:0=hero --map tiles:1=exit");

  bl_set_string (&bl_layer_edit_object (bl_test_edit_layer (old, 0, 1), 0)->name, "A");
  bl_set_string (&bl_layer_edit_object (bl_test_edit_layer (old, 0, 1), 1)->name, "B");
  bl_set_string (&bl_layer_edit_object (bl_test_edit_layer (old, 0, 1), 2)->name, "C");

  BlProject *game = bl_test_import_again (old, LAYER ("Ground", "2,2,2,1"));

  bl_assert_objects (game, 1, "exit@0 exitA@16 exitB@32 heroC@48");
  game = bl_test_import_again (game, LAYER ("Ground", "1,2,2,0"));
  bl_assert_objects (game, 1, "heroC@0 exitA@16 exitB@32");
  bl_shared_unref (game);
}
END_TEST

START_TEST (objects_take_the_sources_order)
{
  g_autoptr (BlProject) game = bl_test_import_again (
      bl_test_import_cave (), LAYER ("Ground", "1,2,3,0") OBJECTS (
                                  "<object id='2' name='rat' y='1'/><object id='1' name='bat' y='6'/>"));

  bl_assert_objects (game, 1, "rat@0 bat@0");
}
END_TEST

START_TEST (names_that_are_mapped_in_the_editor_count_as_imported)
{
  BlProject *old = bl_test_import_with (LAYER ("Ground", "1,2,3,4") WALL ("0"), "");
  g_autoptr (BlProperties) mappings = NULL;

  bl_test_paint (bl_level_insert_layer (bl_project_edit_level (old, 0), 1, bl_layer_new_tiles ("Mine", 4, 1)),
                 2, 3);
  bl_properties_set (&mappings, "type:Wall", BL_PROPERTY_STRING, "solid");
  bl_properties_set (&mappings, "type:Player", BL_PROPERTY_STRING, "hero");
  if (_i == 1)
    bl_properties_set (&mappings, "tiles:3", BL_PROPERTY_STRING, "exit");
  g_strfreev (bl_project_map_names (old, mappings, NULL));

  g_autoptr (BlProject) game = bl_test_import_again (old, LAYER ("Ground", "2,2,3,4") WALL ("16"));
  const BlGrid *collisions = bl_test_edit_layer (game, 0, 3 + _i)->grid;

  bl_assert_layers (game, _i == 0 ? "Ground Mine Things Collisions" : "Ground Mine Things Actors Collisions");
  ck_assert (bl_grid_get (collisions, 0, 0).flags == 0
             && bl_grid_get (collisions, 1, 0).flags == BL_FLAG_SOLID);
  ck_assert (game->tilesets->len == 2 && game->sprites->len == 1);
  bl_assert_objects (game, 2, "Wall@16 hero@16");
  if (_i == 1)
    bl_assert_objects (game, 3, "exit@48 exit@32");
}
END_TEST

START_TEST (a_hero_with_a_stand_in_can_leave_the_source)
{
  g_autoptr (BlProject) game = bl_test_import_again (
      bl_test_import_with (LAYER ("Ground", "1,2,3,4") WALL ("0"), "--map type:Player=hero"),
      LAYER ("Ground", "1,2,3,4") OBJECTS (""));

  bl_assert_objects (game, 1, "");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, new_objects_on_both_sides_keep_apart);
  tcase_add_test (tests, what_takes_the_place_of_a_removed_part_is_the_users_own);
  tcase_add_test (tests, work_stays_with_objects_that_were_cells);
  tcase_add_test (tests, objects_take_the_sources_order);
  tcase_add_loop_test (tests, names_that_are_mapped_in_the_editor_count_as_imported, 0, 2);
  tcase_add_test (tests, a_hero_with_a_stand_in_can_leave_the_source);
}
