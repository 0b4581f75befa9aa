/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/kit/yard.h"

#include "core/model/game/actor-type.h"
#include "tests/support/scene-tour.h"

#define SPRITE 1
#define ICE 3

static void
set (BlProperties **properties, const char *name, BlPropertyType type, const char *value)
{
  bl_properties_set (properties, name, type, value);
}

static void
refer (BlProperties **properties, const char *name, const BlObject *object)
{
  g_autofree char *id = g_strdup_printf ("%u", object->id);

  set (properties, name, BL_PROPERTY_OBJECT, id);
}

static void
add_types (BlProject *project, gboolean has_rules)
{
  BlActorType *grunt = bl_actor_type_new ("Grunt");
  BlActorType *dart = bl_actor_type_new ("Dart");

  grunt->sprite = dart->sprite = SPRITE;
  set (&grunt->properties, "score", BL_PROPERTY_INT, "50");
  set (&grunt->properties, "anger", BL_PROPERTY_INT, "2");
  set (&grunt->properties, "cry", BL_PROPERTY_STRING, "Grüße");
  set (&dart->properties, "movement", BL_PROPERTY_STRING, "fly");
  set (&dart->properties, "speed", BL_PROPERTY_INT, "250");
  set (&dart->properties, "box-width", BL_PROPERTY_INT, "4");
  g_ptr_array_add (project->types, grunt);
  g_ptr_array_add (project->types, dart);
  if (!has_rules)
    return;
  set (&grunt->properties, "movement", BL_PROPERTY_STRING, "walk");
  set (&grunt->properties, "speed", BL_PROPERTY_INT, "50");
  set (&grunt->properties, "health", BL_PROPERTY_INT, "3");
  set (&grunt->properties, "rules", BL_PROPERTY_STRING, "when hit do add 10 to anger");
}

static void
fill (BlLayer *layer, BlRect cells, BlCell cell)
{
  for (int i = 0; i < cells.width * cells.height; i++)
    bl_grid_set (bl_layer_edit_grid (layer), cells.x + i % cells.width, cells.y + i / cells.width, cell);
}

/* From the left, the floor has a wall, a ceiling, a one-way platform, and a slope up to a block. */
static void
add_ground (BlLevel *level, guint named_tile)
{
  BlLayer *ground =
      bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Ground", level->width, level->height));

  fill (ground, (BlRect){ 0, 12, 60, 1 }, (BlCell){ .flags = BL_FLAG_SOLID });
  fill (ground, (BlRect){ 2, 8, 1, 4 }, (BlCell){ .flags = BL_FLAG_SOLID });
  fill (ground, (BlRect){ 4, 8, 2, 1 }, (BlCell){ .flags = BL_FLAG_SOLID });
  fill (ground, (BlRect){ 7, 10, 2, 1 }, (BlCell){ .flags = BL_FLAG_ONE_WAY });
  fill (ground, (BlRect){ 11, 11, 1, 1 }, (BlCell){ .flags = BL_FLAG_SLOPE_UP });
  fill (ground, (BlRect){ 12, 11, 2, 1 }, (BlCell){ .flags = BL_FLAG_SOLID });
  fill (ground, (BlRect){ 20, 3, 3, 1 }, (BlCell){ ICE, 1 });
  fill (ground, (BlRect){ 23, 3, 1, 1 }, (BlCell){ named_tile, 1 });
}

static BlObject *
add (BlLevel *level, const char *name, const char *type, guint sprite, BlRect box)
{
  BlObject *object = bl_test_add_object (level, type, sprite, box);

  object->id += 100 * level->layers->len;
  bl_set_string (&object->name, name);
  return object;
}

static const BlObject *
add_markers (BlLevel *level)
{
  BlLayer *layer = bl_level_insert_layer (level, -1, bl_layer_new_objects ("Markers"));
  BlObject *way = add (level, "Way", "", 0, (BlRect){ 300, 50 });

  layer->offset_x = 5;
  layer->offset_y = -7;
  way->shape = BL_SHAPE_POLYLINE;
  g_array_append_vals (way->points, (BlPoint[]){ { 0, 0 }, { 40, -60 }, { -20, 10 } }, 3);
  add (level, "Gate", "", 0, (BlRect){ 100, 20, 30, 40 })->shape = BL_SHAPE_RECTANGLE;
  add (level, "Gate", "", 0, (BlRect){ 1, 2 })->shape = BL_SHAPE_POINT;
  add (level, "*/ \"a\"\n#error é", "", 0, (BlRect){ 100000, 9 })->shape = BL_SHAPE_POINT;
  return way;
}

static void
add_actors (BlLevel *level, const BlObject *way, guint named_tile, gboolean has_rules)
{
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  refer (&add (level, "Guard", "patrol", SPRITE, (BlRect){ 300, 30, 16, 16 })->properties, "path", way);

  BlObject *hero = add (level, "Me", "hero", SPRITE, (BlRect){ 256, 176, 16, 16 });
  BlObject *boss = add (level, "Boss", "grunt", SPRITE, (BlRect){ 892, 176, 16, 16 });

  set (&hero->properties, "platformer", BL_PROPERTY_BOOL, has_rules ? "true" : "false");
  bl_test_tune (hero, "box-width", 12);
  bl_test_tune (hero, "box-height", 14);
  bl_test_tune (boss, "score", 75);
  set (&boss->properties, "weight", BL_PROPERTY_FLOAT, "-1.75");
  set (&boss->properties, "shy", BL_PROPERTY_BOOL, "true");
  set (&boss->properties, "tint", BL_PROPERTY_COLOUR, "#80102030");
  set (&boss->properties, "Health", BL_PROPERTY_INT, "-40000");
  refer (&boss->properties, "foe", hero);
  refer (&level->properties, "foe", boss);
  set (&add (level, "Crate", "scenery", SPRITE, (BlRect){ 384, 176, 16, 16 })->properties, "solid",
       BL_PROPERTY_BOOL, has_rules ? "true" : "false");

  BlObject *lift = add (level, "Lift", "patrol", SPRITE, (BlRect){ 300, 30, 16, 16 });

  refer (&lift->properties, "path", way);
  set (&lift->properties, "one-way", BL_PROPERTY_BOOL, has_rules ? "true" : "false");
  add (level, "Statue", "Grunt", 0, (BlRect){ 792, 176, 16, 16 })->tile = (BlCell){ named_tile, 1 };
}

void
bl_test_add_yard (BlProject *project, guint named_tile, gboolean has_rules)
{
  BlLevel *level = bl_level_new ("Yard", 60, 16, 16, 16);
  BlTileset *tileset = bl_project_edit_tileset (project, 0);

  set (&bl_tileset_edit_tile (tileset, ICE)->properties, "grip", BL_PROPERTY_FLOAT, "0.25");
  set (&bl_tileset_edit_tile (tileset, named_tile)->properties, "score", BL_PROPERTY_INT, "60");
  set (&level->properties, "record", BL_PROPERTY_INT, "2000000000");
  set (&level->properties, "has-rules", BL_PROPERTY_BOOL, has_rules ? "true" : "false");
  set (&level->properties, "kit-art", BL_PROPERTY_STRING, "Bat, wall");
  set (&level->properties, "kit-types", BL_PROPERTY_STRING, has_rules ? "dart, Grunt" : "");
  add_types (project, has_rules);
  add_ground (level, named_tile);
  /* This gives the other actors other numbers on each machine. */
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Only on DOS"))->left_out = 1 << BL_MACHINE_AMIGA;
  add (level, "Extra", "scenery", SPRITE, (BlRect){ 400, 20, 16, 16 });
  add_actors (level, add_markers (level), named_tile, has_rules);
  g_ptr_array_add (project->levels, level);
}
