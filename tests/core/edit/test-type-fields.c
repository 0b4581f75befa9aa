/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Placing objects of a type, and what the Properties panel shows and stores for them and for the type. */
#include "core/edit/layers/level-edits.h"
#include "core/edit/objects/hero-edits.h"
#include "core/edit/objects/object-types.h"
#include "core/edit/properties/fields.h"
#include "core/edit/rules/rule-edits.h"
#include "tests/support/random-project.h"
#include "tests/support/suite.h"

static BlProject *
make_project (void)
{
  return bl_random_project (1, (BlRandomProject){ 10, 10, .colours = 8 });
}

static BlOwner
place (BlProject *project, const char *type)
{
  guint id = bl_project_add_typed_object (project, 0, 0, type);

  bl_project_put_object (project, 0, id, (BlPoint){ 40, 64 }, (BlRect){ 16, 32, 80, 48 });
  return (BlOwner){ BL_OWNER_OBJECT, 0, id };
}

static BlObject *
object_of (BlProject *project, BlOwner owner)
{
  return bl_level_edit_object (bl_project_edit_level (project, 0), owner.id);
}

/* The field is valid until the next call. */
static const BlField *
find (const BlProject *project, BlOwner owner, const char *label)
{
  static GPtrArray *fields;

  g_clear_pointer (&fields, g_ptr_array_unref);
  fields = bl_owner_list_fields (owner, project);
  for (guint i = 0; i < fields->len; i++)
    if (g_str_equal (((BlField *) fields->pdata[i])->label, label))
      return fields->pdata[i];
  return NULL;
}

static void
set (BlProject *project, BlOwner owner, const char *label, const char *value)
{
  const BlField *field = find (project, owner, label);

  ck_assert_msg (field != NULL, "there is no %s", label);
  bl_owner_set_field (owner, project, field, value);
}

static void
assert_field (const BlProject *project, BlOwner owner, const char *label, const char *value,
              BlFieldOrigin origin)
{
  ck_assert_str_eq (find (project, owner, label)->value, value);
  ck_assert_int_eq (find (project, owner, label)->origin, origin);
}

START_TEST (an_actor_stores_only_what_differs_from_its_type)
{
  g_autoptr (BlProject) project = make_project ();
  BlOwner first = place (project, "walker"), second = place (project, "walker");

  ck_assert (project->types->len == 1 && object_of (project, first)->sprite == 0);
  set (project, first, "Speed", "55");
  set (project, first, "bounce", "99");
  set (project, bl_owner_of_type ("walker"), "Speed", "70");
  assert_field (project, first, "Speed", "55", BL_FIELD_IS_OVERRIDDEN);
  assert_field (project, first, "bounce", "99", BL_FIELD_IS_OVERRIDDEN);
  assert_field (project, second, "Speed", "70", BL_FIELD_IS_INHERITED);
  ck_assert_ptr_null (find (project, first, "rules"));
  set (project, first, "Speed", "70");
  bl_owner_reset_field (first, project, find (project, first, "bounce"));
  set (project, first, "Movement", "walk");
  assert_field (project, first, "bounce", "180", BL_FIELD_IS_INHERITED);
  ck_assert_uint_eq (bl_properties_count (object_of (project, first)->properties), 0);
}
END_TEST

START_TEST (the_first_edit_adds_a_stock_type_and_its_sprite_sizes_its_actors)
{
  g_autoptr (BlProject) project = make_project ();
  BlOwner type = bl_owner_of_type ("moving-platform");

  assert_field (project, type, "Speed", "40", BL_FIELD_IS_PLAIN);
  ck_assert_uint_eq (project->types->len, 0);
  set (project, type, "Speed", "41");
  ck_assert_uint_ne (bl_project_get_type (project, 0)->sprite, 0);

  BlOwner lift = place (project, "moving-platform");
  g_autofree char *figure = g_strdup_printf ("%u", bl_project_add_stand_in (project));

  ck_assert_int_gt (object_of (project, lift)->width, 16);
  set (project, type, "Sprite", figure);

  const BlObject *object = object_of (project, lift);

  ck_assert (object->x == 32 && object->y == 48 && object->width == 16 && object->height == 16);
}
END_TEST

START_TEST (a_type_without_a_picture_is_a_region_and_a_level_keeps_one_hero)
{
  g_autoptr (BlProject) project = make_project ();
  const BlObject *lock = object_of (project, place (project, "camera-lock"));

  ck_assert (lock->x == 16 && lock->y == 32 && lock->width == 80 && lock->height == 48);

  BlOwner hero = place (project, "hero");

  ck_assert (bl_object_is_actor (project, object_of (project, hero)));
  assert_field (project, hero, "Platformer", "true", BL_FIELD_IS_INHERITED);
  ck_assert_uint_eq (place (project, "hero").id, hero.id);
}
END_TEST

START_TEST (flipping_and_paths_go_by_the_movement)
{
  g_autoptr (BlProject) project = make_project ();
  BlOwner lift = place (project, "moving-platform"), walker = place (project, "walker");
  g_autoptr (BlIds) ids = bl_ids_new (lift.id);
  BlLevel *level = bl_project_edit_level (project, 0);
  g_autoptr (GArray) points = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (BlPoint)),
                                                   (BlPoint[]){ { 8, 8 }, { 90, 8 } }, 2);

  bl_ids_add (ids, walker.id);
  bl_objects_flip (project, level, ids, BL_FLIP_HORIZONTAL);
  assert_field (project, lift, "Distance", "-64", BL_FIELD_IS_OVERRIDDEN);
  ck_assert_str_eq (find (project, walker, "Mirrored")->value, "true");

  const BlObject *path =
      bl_level_add_line (level, bl_level_edit_object_layer (level, 0), BL_SHAPE_POLYLINE, points);

  bl_level_set_path (project, level, lift.id, path->id);
  bl_objects_move (project, level, ids, (BlPoint){ 5, 0 });
  ck_assert_int_eq (path->x, 13);
  set (project, lift, "Movement", "fly");
  bl_objects_move (project, level, ids, (BlPoint){ 5, 0 });
  ck_assert_int_eq (path->x, 13);
}
END_TEST

START_TEST (an_inert_property_is_the_users_own_and_stays_inert)
{
  g_autoptr (BlProject) project = make_project ();
  BlOwner walker = place (project, "walker");

  bl_properties_set (&object_of (project, walker)->properties, "health", BL_PROPERTY_INT, "50");
  bl_properties_make_inert (&object_of (project, walker)->properties, "health");
  set (project, walker, "health", "60");
  assert_field (project, walker, "health", "60", BL_FIELD_IS_REMOVABLE);
  assert_field (project, walker, "Health", "1", BL_FIELD_IS_INHERITED);
}
END_TEST

START_TEST (exits_levels_and_layers_have_their_settings)
{
  g_autoptr (BlProject) project = make_project ();
  BlOwner exit = place (project, "exit"), level = { BL_OWNER_LEVEL };
  BlOwner layer = { BL_OWNER_LAYER, 0, bl_level_get_layer (bl_project_get_level (project, 0), 0)->id };

  set (project, place (project, "sign"), "Name", "Porch");
  ck_assert_uint_eq (find (project, exit, "Entrance")->values->len, 1);
  set (project, exit, "Leads to", bl_project_get_level (project, 0)->name);
  ck_assert_str_eq (find (project, exit, "Entrance")->values->pdata[1], "Porch");
  set (project, level, "Scrolls across", "-20");
  set (project, layer, "Starts hidden", "true");
  ck_assert_int_eq (
      bl_properties_parameter (bl_project_get_level (project, 0)->properties, BL_PARAMETER_SCROLL_X), -20);
  ck_assert (bl_layer_starts_hidden (bl_level_get_layer (bl_project_get_level (project, 0), 0)));
  set (project, level, "Scrolls across", "0");
  ck_assert_uint_eq (bl_properties_count (bl_project_get_level (project, 0)->properties), 0);
}
END_TEST

START_TEST (an_exit_that_leads_elsewhere_drops_a_missing_entrance)
{
  g_autoptr (BlProject) project = make_project ();
  BlOwner exit = place (project, "exit");

  set (project, place (project, "sign"), "Name", "Porch");
  ck_assert (bl_project_duplicate_level (project, 0, NULL)
             && bl_project_rename_level (project, 1, "Cave", NULL));
  set (project, exit, "Entrance", "Porch");
  set (project, exit, "Leads to", "Cave");
  ck_assert_str_eq (find (project, exit, "Entrance")->value, "Porch");
  ck_assert_str_eq (find (project, exit, "Leads to")->values->pdata[3], "ending");
  if (_i == 0)
    set (project, exit, "Leads to", "ending");
  else
    bl_project_remove_level (project, 1);
  ck_assert_str_eq (find (project, exit, "Entrance")->value, "");
}
END_TEST

START_TEST (rules_follow_a_tiles_name)
{
  g_autoptr (BlProject) project = make_project ();
  BlOwner tile = { BL_OWNER_TILE, 0, 2 };

  set (project, tile, "Name", "box");
  bl_owner_set_rules (tile, project, "when touched by hero do set tile box");
  set (project, tile, "Name", "empty box");
  ck_assert_str_eq (find (project, tile, "Name")->value, "empty box");
  ck_assert_str_eq (bl_properties_find (*bl_owner_get_properties (tile, project), "rules")->value,
                    "when touched by hero do set tile \"empty box\"");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, an_actor_stores_only_what_differs_from_its_type);
  tcase_add_test (tests, the_first_edit_adds_a_stock_type_and_its_sprite_sizes_its_actors);
  tcase_add_test (tests, a_type_without_a_picture_is_a_region_and_a_level_keeps_one_hero);
  tcase_add_test (tests, flipping_and_paths_go_by_the_movement);
  tcase_add_test (tests, an_inert_property_is_the_users_own_and_stays_inert);
  tcase_add_test (tests, exits_levels_and_layers_have_their_settings);
  tcase_add_loop_test (tests, an_exit_that_leads_elsewhere_drops_a_missing_entrance, 0, 2);
  tcase_add_test (tests, rules_follow_a_tiles_name);
}
