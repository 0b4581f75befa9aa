/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules behind the object tools, the Properties panel and the Game menu. */
#include "core/canvas/actor-picture.h"
#include "core/edit/art/sprite-edits.h"
#include "core/edit/art/title-import.h"
#include "core/edit/objects/hero-edits.h"
#include "core/edit/palette/gradient-edits.h"
#include "core/edit/properties/fields.h"
#include "core/formats/project/project-file.h"
#include "core/model/level/tile-placement.h"
#include "tests/support/random-project.h"
#include "tests/support/suite.h"

#define CELLS 10
#define SIDE (CELLS * 16)

#define assert_point(point, across, down)                                                                    \
  ck_assert_msg ((point).x == (across) && (point).y == (down), "%d, %d", (point).x, (point).y)

/* Makes one level of opaque tiles, with the stand-in as sprite 1. */
static BlProject *
make_project (void)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ CELLS, CELLS, .colours = 8 });
  BlGrid *grid = bl_level_edit_layer (bl_project_edit_level (project, 0), 0)->grid;

  for (int i = 0; i < CELLS * CELLS; i++)
    bl_grid_set (grid, i % CELLS, i / CELLS, (BlCell){ .tileset = 1, .ignores_defaults = TRUE });
  ck_assert_uint_eq (bl_project_add_stand_in (project), 1);
  return project;
}

static BlLevel *
level_of (BlProject *project)
{
  return bl_project_edit_level (project, 0);
}

static BlLayer *
objects_of (BlProject *project)
{
  return bl_level_edit_object_layer (level_of (project), 0);
}

static guint
add_actor (BlProject *project, guint sprite, int x, int y)
{
  g_autoptr (BlObject) actor = bl_actor_new (project, sprite, (BlCell){ .tileset = 1, .tile = 1 });

  return bl_level_add_actor (level_of (project), objects_of (project), actor, (BlPoint){ x, y })->id;
}

static guint
add_region (BlProject *project, BlShape shape, BlRect box)
{
  return bl_level_add_shape (level_of (project), objects_of (project), shape, box)->id;
}

/* The path goes from 40, 48 to 100, 48. */
static guint
add_path (BlProject *project)
{
  g_autoptr (GArray) points = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (BlPoint)),
                                                   (BlPoint[]){ { 40, 48 }, { 100, 48 } }, 2);

  return bl_level_add_line (level_of (project), objects_of (project), BL_SHAPE_POLYLINE, points)->id;
}

static BlObjectGeometry
geometry_of (BlProject *project, guint id)
{
  const BlLayer *layer;
  const BlObject *object = bl_level_find_object (level_of (project), id, &layer);

  ck_assert_ptr_nonnull (object);
  return bl_object_geometry_of (project, layer, object);
}

static BlPoint
foot_of (BlProject *project, guint id)
{
  BlObjectGeometry geometry = geometry_of (project, id);

  return bl_object_foot (geometry.layer, geometry.object);
}

static BlLeg
first_leg (BlProject *project, guint id)
{
  BlObjectGeometry geometry = geometry_of (project, id);
  g_autoptr (GArray) legs = bl_object_route (project, level_of (project), geometry.layer, geometry.object);

  return legs->len == 0 ? (BlLeg){ 0 } : g_array_index (legs, BlLeg, 0);
}

static void
assert_loads_again (const BlProject *project)
{
  g_autoptr (GError) error = NULL;

  ck_assert (bl_project_save (project, "saved.blitloom", NULL));
  bl_shared_unref (bl_project_load ("saved.blitloom", NULL, &error));
  bl_assert_no_error (error);
}

START_TEST (paths_go_with_their_actors)
{
  g_autoptr (BlProject) project = make_project ();

  objects_of (project)->offset_x = 5;

  guint actor = add_actor (project, 1, 8, 16);
  guint path = add_path (project);
  g_autoptr (BlIds) ids = bl_ids_new (actor);

  assert_point (foot_of (project, actor), 8, 16);
  bl_level_set_path (project, level_of (project), actor, path);
  assert_point (foot_of (project, actor), 40, 48);
  bl_objects_move (project, level_of (project), ids, (BlPoint){ 30, 2 });
  assert_point (foot_of (project, actor), 70, 50);
  assert_point (first_leg (project, actor).to, 130, 50);
  bl_objects_flip (project, level_of (project), ids, BL_FLIP_HORIZONTAL);
  assert_point (first_leg (project, actor).to, 10, 50);

  g_autoptr (GPtrArray) copies = bl_objects_copy (project, level_of (project), ids);
  g_autoptr (BlIds) pasted =
      bl_objects_paste (level_of (project), objects_of (project), copies, (BlPoint){ 0, 20 });
  g_autoptr (BlIds) old_path = bl_ids_new (path);

  ck_assert_uint_eq (g_hash_table_size (pasted), 2);
  bl_objects_delete (level_of (project), old_path);
  ck_assert_int_eq (bl_object_parameter (project, geometry_of (project, actor).object, BL_PARAMETER_PATH), 0);
  assert_point (first_leg (project, path + 1).to, 10, 70);

  objects_of (project)->locked = TRUE;
  bl_objects_delete (level_of (project), ids);
  assert_point (foot_of (project, actor), 70, 50);
  assert_loads_again (project);
}
END_TEST

static guint
pick (BlProject *project, int x, int y)
{
  g_autoptr (GArray) geometries = bl_level_object_geometries (project, level_of (project));
  const BlObjectGeometry *geometry = bl_object_geometries_pick (geometries, (BlPoint){ x, y }, 2);

  return geometry == NULL ? 0 : geometry->object->id;
}

START_TEST (geometries_are_picked_and_reshaped)
{
  g_autoptr (BlProject) project = make_project ();
  guint front = add_actor (project, 1, 20, 24);
  guint behind = add_actor (project, 1, 20, 20);
  guint small = add_region (project, BL_SHAPE_ELLIPSE, (BlRect){ 60, 60, 40, 40 });
  guint large = add_region (project, BL_SHAPE_RECTANGLE, (BlRect){ 0, 0, 120, 120 });
  guint path = add_path (project);

  ck_assert_uint_eq (pick (project, 20, 15), front);
  ck_assert_uint_eq (pick (project, 20, 5), behind);
  ck_assert_uint_eq (pick (project, 80, 80), small);
  ck_assert_uint_eq (pick (project, 61, 61), large);
  ck_assert_uint_eq (pick (project, 70, 50), path);
  ck_assert_uint_eq (pick (project, 130, 50), 0);

  BlObjectGeometry geometry = geometry_of (project, small);

  /* This drags the top left corner past the right edge. */
  bl_object_geometry_drag_handle (&geometry, level_of (project), 0, (BlPoint){ 110, 50 });
  ck_assert_mem_eq (&(BlRect[]){ geometry_of (project, small).bounds }, (&(BlRect){ 100, 50, 10, 50 }),
                    sizeof (BlRect));
  geometry = geometry_of (project, path);
  bl_object_geometry_drag_handle (&geometry, level_of (project), 1, (BlPoint){ 70, 10 });
  assert_point (bl_object_point (geometry.layer, geometry.object, 1), 70, 10);
  ck_assert (bl_level_remove_point (project, level_of (project), path, 0));
  ck_assert (!bl_level_remove_point (project, level_of (project), path, 0));
  geometry = geometry_of (project, front);
  assert_point (bl_object_geometry_snap_move (&geometry, level_of (project), (BlPoint){ 5, 5 }), 4, 8);
}
END_TEST

/* Returns whether the object has a field with that label. */
static gboolean
set (BlProject *project, guint id, const char *label, const char *value)
{
  BlOwner owner = { BL_OWNER_OBJECT, 0, id };
  g_autoptr (GPtrArray) fields = bl_owner_list_fields (owner, project);

  for (guint i = 0; i < fields->len; i++)
    if (g_str_equal (((BlField *) fields->pdata[i])->label, label))
      {
        bl_owner_set_field (owner, project, fields->pdata[i], value);
        return TRUE;
      }
  return FALSE;
}

START_TEST (fields_follow_the_behaviour)
{
  g_autoptr (BlProject) project = make_project ();
  guint id = add_actor (project, 1, 20, 32);
  g_autoptr (BlProject) snapshot = bl_shared_copy (project);

  ck_assert (!set (project, id, "Distance", "-30"));
  ck_assert (set (project, id, "Type", "patrol") && set (project, id, "Distance", "-30"));
  assert_point (first_leg (project, id).to, -10, 32);
  assert_point (first_leg (project, add_actor (project, 1, 50, 64)).to, 20, 64);
  ck_assert (set (project, id, "Type", "hero") && !set (project, id, "Gravity", "50"));
  ck_assert (set (project, id, "Platformer", "true") && set (project, id, "Gravity", "50"));
  ck_assert_str_eq (bl_properties_find (geometry_of (project, id).object->properties, "gravity")->value,
                    "50");
  ck_assert (!set (project, id, "gravity", "60"));
  ck_assert_ptr_nonnull (bl_owner_why_not_add ((BlOwner){ BL_OWNER_OBJECT, 0, id }, project, "speed"));
  ck_assert_ptr_null (bl_owner_why_not_add ((BlOwner){ BL_OWNER_LEVEL }, project, "speed"));
  ck_assert (set (project, id, "Speed", "500"));
  ck_assert_int_eq (bl_hero_outruns_camera (project, geometry_of (project, id).object,
                                            BL_PARAMETER_HERO_SPEED, BL_MACHINE_AMIGA),
                    400);
  ck_assert_int_eq (bl_hero_outruns_camera (project, geometry_of (project, id).object,
                                            BL_PARAMETER_HERO_SPEED, BL_MACHINE_DOS),
                    0);
  ck_assert_str_eq (geometry_of (snapshot, id).object->type, "");
  assert_loads_again (project);
}
END_TEST

static const struct
{
  BlPropertyType type;
  const char *typed;
  const char *value;
} typings[] = {
  { BL_PROPERTY_INT, " -07 ", "-7" },  { BL_PROPERTY_INT, "1.5" },
  { BL_PROPERTY_FLOAT, "1,5", "1.5" }, { BL_PROPERTY_FLOAT, "inf" },
  { BL_PROPERTY_OBJECT, "-1" },        { BL_PROPERTY_COLOUR, "#A0B1C2", "#a0b1c2" },
  { BL_PROPERTY_COLOUR, "#abc" },      { BL_PROPERTY_STRING, " <a> ", " <a> " },
};

START_TEST (typed_text_becomes_a_value)
{
  g_autofree char *value = bl_property_parse (typings[_i].type, typings[_i].typed);

  ck_assert_pstr_eq (value, typings[_i].value);
}
END_TEST

START_TEST (a_hero_starts_on_the_ground)
{
  g_autoptr (BlProject) project = make_project ();
  g_autoptr (BlObject) actor = bl_actor_new (project, 1, (BlCell){ 0 });

  ck_assert (!bl_level_has_ground (project, level_of (project)));
  ck_assert (bl_level_add_floor (level_of (project)));

  g_autoptr (BlObject) first = bl_project_new_hero (project, level_of (project), actor, TRUE);
  guint id = bl_project_add_hero (project, 0, first, (BlPoint){ 50, 20 });

  assert_point (foot_of (project, id), 56, SIDE - 16);
  ck_assert (set (project, id, "Speed", "77"));

  g_autoptr (BlObject) second = bl_project_new_hero (project, level_of (project), actor, FALSE);

  id = bl_project_add_hero (project, 0, second, (BlPoint){ 50, 20 });
  assert_point (foot_of (project, id), 56, 32);
  ck_assert_uint_eq (objects_of (project)->objects->len, 1);
  ck_assert_int_eq (bl_object_parameter (project, geometry_of (project, id).object, BL_PARAMETER_HERO_SPEED),
                    77);
  assert_loads_again (project);
}
END_TEST

START_TEST (actors_follow_their_sprite)
{
  g_autoptr (BlProject) project = make_project ();
  guint second = bl_project_add_sprite (project, bl_project_get_sprite (project, 0));
  guint orphan = add_actor (project, 1, 20, 20);
  guint id = add_actor (project, second + 1, 40, 40);
  g_autoptr (BlSprite) sprite = bl_shared_copy (bl_project_get_sprite (project, second));
  BlAnimation *walk = bl_sprite_edit_animation (sprite, 1);
  g_autoptr (GArray) boxes = bl_sheet_boxes (bl_project_get_tileset (project, 1), (BlPoint){ 24, 8 },
                                             (BlPoint){ 99, 9 }, (BlPoint){ -5, 12 });

  ck_assert_str_eq (sprite->name, "Stand-in 2");
  ck_assert (set (project, id, "Animation", "2"));
  g_array_set_size (walk->frames, 0);
  bl_animation_add_frames (walk, 2, boxes);
  ck_assert_uint_eq (walk->frames->len, 2);
  assert_point (g_array_index (walk->frames, BlFrame, 1).box, 24, 8);
  g_array_index (walk->frames, BlFrame, 0).milliseconds = 50;
  ck_assert (bl_animation_frame_at (walk, 49) == 0 && bl_animation_frame_at (walk, 169) == 1
             && bl_animation_frame_at (walk, 170) == 0);
  bl_set_string (&walk->name, "Jump");

  g_autofree char *problem = bl_sprite_find_problem (sprite, project);

  ck_assert_ptr_nonnull (problem);
  bl_set_string (&walk->name, "crawl");
  bl_project_replace_sprite (project, second, sprite);
  bl_project_remove_sprite (project, 0);
  ck_assert (!geometry_of (project, orphan).is_actor);
  ck_assert_uint_eq (geometry_of (project, id).object->animation, walk->id);
  ck_assert_int_eq (geometry_of (project, id).object->width, 24);
  assert_point (foot_of (project, id), 40, 40);
  assert_loads_again (project);
}
END_TEST

START_TEST (actors_are_faint_behind_close_terrain)
{
  g_autoptr (BlProject) project = make_project ();
  const BlTileset *tileset = bl_project_get_tileset (project, 0);
  BlRect box = bl_tileset_get_tile (tileset, 1)->box;
  g_autofree guint32 *pixels = g_new0 (guint32, 64UL * 64);

  add_actor (project, 0, 16, 16);
  bl_grid_set (bl_level_edit_layer (level_of (project), 0)->grid, 1, 0,
               (BlCell){ .tileset = 1, .flags = BL_FLAG_CLOSE });

  g_autoptr (GArray) geometries = bl_level_object_geometries (project, level_of (project));

  bl_actors_compose (geometries, project, level_of (project), NULL, (BlRect){ 0, 0, 64, 64 }, 2, pixels);
  for (int i = 0; i < 64 * 64; i++)
    {
      BlPoint at = { i % 64 / 2 - 8, i / 64 / 2 };
      gboolean is_inside = bl_rect_contains ((BlRect){ 0, 0, 16, 16 }, at.x, at.y);

      if (is_inside && at.x < 8)
        ck_assert_uint_eq (
            pixels[i],
            0xff000000 | project->palette.colours[bl_image_row (tileset->sheet, box.y + at.y)[box.x + at.x]]);
      else
        ck_assert_uint_eq (pixels[i] >> 24, is_inside ? 127 : 0);
    }
}
END_TEST

START_TEST (gradient_stops_stay_in_order)
{
  g_autoptr (BlProject) project = make_project ();
  g_autoptr (BlImage) screen = bl_level_draw (project, level_of (project), (BlRect){ 0, 0, 320, 256 });
  BlGradient gradient =
      bl_gradient_sky (bl_level_suggest_gradient_entry (project, level_of (project), screen), 256);

  ck_assert_int_eq (gradient.entry, BL_GRADIENT_BACKDROP);
  ck_assert_int_eq (bl_gradient_add_stop (&gradient, 10, bl_machine_hardware (BL_MACHINE_AMIGA)), 1);
  ck_assert_int_eq (bl_gradient_move_stop (&gradient, 1, 200), 2);
  bl_gradient_stretch (&gradient, 256, 511);
  ck_assert (gradient.stops[2].y == 400 && gradient.stops[3].y == 510);
  while (bl_gradient_add_stop (&gradient, 99, bl_machine_hardware (BL_MACHINE_AMIGA)) >= 0)
    ;
  ck_assert_int_eq (gradient.stop_count, BL_MAX_GRADIENT_STOPS);
  level_of (project)->gradients[level_of (project)->gradient_count++] = gradient;
  ck_assert_int_ne (bl_level_suggest_gradient_entry (project, level_of (project), screen),
                    BL_GRADIENT_BACKDROP);
  assert_loads_again (project);
  for (int i = 0; i < BL_MAX_GRADIENT_STOPS; i++)
    bl_gradient_remove_stop (&gradient, 0);
  ck_assert_int_eq (gradient.stop_count, 1);
}
END_TEST

START_TEST (a_large_title_keeps_its_middle)
{
  g_autoptr (BlArt) art = bl_art_new (400, 100, TRUE);

  art->image->pixels[40] = 0;
  art->colours[40] = 0x123456;

  g_autoptr (BlTitle) title = bl_title_from_art (art);

  ck_assert (title->image->width == 320 && title->image->height == 100
             && title->image->pixels[0] < BL_PIXEL_TRANSPARENT);
  ck_assert_uint_eq (title->palette.colours[title->image->pixels[0]], 0x123456);
}
END_TEST

START_TEST (only_a_hero_holds_a_frame_of_the_walk_to_stand)
{
  g_autoptr (BlProject) project = make_project ();
  BlSprite *sprite = bl_shared_edit (&project->sprites->pdata[0]);
  guint id = add_actor (project, 1, 40, 48);

  g_ptr_array_remove_index (sprite->animations, 0);
  for (int is_hero = 0; is_hero < 2; is_hero++)
    {
      ck_assert (!is_hero || set (project, id, "Type", "hero"));

      const BlObject *actor = bl_layer_get_object (objects_of (project), 0);
      g_autoptr (GArray) standing = bl_object_poses (project, actor, BL_MOTION_IDLE, BL_FACING_RIGHT);
      g_autoptr (GArray) walking = bl_object_poses (project, actor, BL_MOTION_WALK, BL_FACING_RIGHT);

      ck_assert_uint_eq (standing->len, is_hero ? 1 : 2);
      ck_assert_uint_eq (walking->len, 2);
    }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, only_a_hero_holds_a_frame_of_the_walk_to_stand);
  tcase_add_test (tests, paths_go_with_their_actors);
  tcase_add_test (tests, geometries_are_picked_and_reshaped);
  tcase_add_test (tests, fields_follow_the_behaviour);
  tcase_add_loop_test (tests, typed_text_becomes_a_value, 0, G_N_ELEMENTS (typings));
  tcase_add_test (tests, a_hero_starts_on_the_ground);
  tcase_add_test (tests, actors_follow_their_sprite);
  tcase_add_test (tests, actors_are_faint_behind_close_terrain);
  tcase_add_test (tests, gradient_stops_stay_in_order);
  tcase_add_test (tests, a_large_title_keeps_its_middle);
}
