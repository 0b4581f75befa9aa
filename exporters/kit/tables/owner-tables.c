/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/kit/tables/owner-tables.h"

#include "core/bake/actors/object-box.h"
#include "core/bake/kit-names.h"
#include "core/engine/pack/pack-kit.h"
#include "exporters/kit/player/blitloom.h"
#include "exporters/kit/tables/cell-runs.h"
#include "exporters/kit/tables/owner-names.h"
#include "exporters/kit/tables/property-sets.h"

G_STATIC_ASSERT (BL_KIT_NO_TYPE + 1 == BL_KIT_FIRST_TYPE);
G_STATIC_ASSERT (KIT_POLYGON - KIT_POINT == BL_SHAPE_POLYGON && KIT_ELLIPSE - KIT_POINT == BL_SHAPE_ELLIPSE);

typedef struct
{
  const BlProject *project;
  BlKitTables *tables;
  BlKitNames kit_names;
  BlKitSets sets;
  BlByteStore *names;
  GHashTable *tiles; /* see bl_kit_add_cell_runs() */
} Maker;

typedef struct
{
  const BlLayer *layer;
  const BlObject *object;
} Placed;

/* A level's objects on one machine. */
typedef struct
{
  GArray *placed;         /* Placed */
  GHashTable *references; /* see BlKitOwner */
} Objects;

static const BlRuleSurvey *
get_survey (const BlBake *bake)
{
  return bl_bake_get_display_plan (bake)->survey;
}

static guint
count_owners (const Maker *maker)
{
  return maker->tables->owner_name->len;
}

static void
start_group (const Maker *maker)
{
  bl_kit_table_add (maker->tables->group_start, count_owners (maker));
}

/* Its set is added apart, since a level's can refer to objects that come later. */
static void
add_owner (Maker *maker, const char *name, const BlObject *object, BlRect bounds)
{
  BlKitTables *tables = maker->tables;
  guint type = object == NULL ? 0 : bl_kit_names_find_type (&maker->kit_names, object);

  bl_kit_table_add (tables->owner_set, 0);
  bl_kit_table_add (tables->owner_name, bl_kit_strings_add (maker->names, name));
  bl_kit_table_add (tables->owner_type, type == 0 ? 0 : type - BL_KIT_NO_TYPE);
  bl_kit_table_add (tables->owner_shape, object == NULL ? 0 : KIT_POINT + object->shape);
  bl_kit_table_add (tables->owner_x, bounds.x);
  bl_kit_table_add (tables->owner_y, bounds.y);
  bl_kit_table_add (tables->owner_width, bounds.width);
  bl_kit_table_add (tables->owner_height, bounds.height);
  bl_kit_table_add (tables->point_start, tables->point_x->len);
}

static void
set_properties (Maker *maker, guint owner, BlKitOwner source)
{
  g_array_index (maker->tables->owner_set, gint32, owner) = (gint32) bl_kit_sets_add (&maker->sets, &source);
}

static void
add_type (Maker *maker, const char *name, const GPtrArray *values, GHashTable *references)
{
  g_autoptr (BlObject) object = bl_object_new (0, BL_SHAPE_POINT);

  bl_set_string (&object->type, name);

  BlRect box = bl_object_box (maker->project, &(BlLayer){ 0 }, object);

  add_owner (maker, name, NULL, (BlRect){ 0, 0, box.width, box.height });
  set_properties (maker, count_owners (maker) - 1, (BlKitOwner){ NULL, object, values, references });
}

static void
add_tile (Maker *maker, BlCell cell, const char *name)
{
  const BlTile *tile = bl_project_cell_tile (maker->project, cell);

  add_owner (maker, name, NULL, (BlRect){ 0, 0, tile->box.width, tile->box.height });
  set_properties (maker, count_owners (maker) - 1, (BlKitOwner){ tile->properties });
  g_hash_table_insert (maker->tiles, bl_cell_tile_key (cell),
                       GUINT_TO_POINTER (g_hash_table_size (maker->tiles) + 1));
}

static void
add_other_tiles (Maker *maker, const BlTileset *tileset)
{
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      const BlProperties *properties = bl_tileset_get_tile (tileset, id)->properties;
      const BlProperty *name = bl_properties_find (properties, "name");
      BlCell cell = { id, tileset->id };

      if (bl_properties_count (properties) > 0
          && !g_hash_table_contains (maker->tiles, bl_cell_tile_key (cell)))
        add_tile (maker, cell, name == NULL ? "" : name->value);
    }
}

static void
add_types_and_tiles (Maker *maker)
{
  const BlKitNames *names = &maker->kit_names;

  start_group (maker);
  for (guint i = 0; i < names->types->len; i++)
    add_type (maker, names->types->pdata[i], NULL, NULL);
  start_group (maker);
  for (guint i = 0; i < names->tiles->len; i++)
    add_tile (maker, g_array_index (names->tiles, BlKitTile, i).cell,
              g_array_index (names->tiles, BlKitTile, i).name);
  start_group (maker);
  for (guint i = 0; i < maker->project->tilesets->len; i++)
    add_other_tiles (maker, bl_project_get_tileset (maker->project, i));
}

static void
list_objects (Objects *objects, const BlRuleSurvey *survey, guint first_owner)
{
  for (guint i = 0; i < survey->level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (survey->level, i);

      if (layer->kind != BL_LAYER_OBJECTS || !bl_layer_is_for (layer, survey->machine))
        continue;
      for (guint j = 0; j < layer->objects->len; j++)
        {
          Placed placed = { layer, bl_layer_get_object (layer, j) };

          g_hash_table_insert (
              objects->references, GUINT_TO_POINTER (placed.object->id),
              GINT_TO_POINTER (BL_KIT_FLIP_OWNER ((int) (first_owner + objects->placed->len))));
          g_array_append_val (objects->placed, placed);
        }
    }
}

static void
add_object (Maker *maker, const Placed *placed)
{
  const BlObject *object = placed->object;
  BlPoint origin = { placed->layer->offset_x + object->x, placed->layer->offset_y + object->y };
  BlRect shape = bl_object_shape_bounds (object);

  add_owner (maker, object->name, object,
             (BlRect){ origin.x + shape.x, origin.y + shape.y, shape.width, shape.height });
  for (guint i = 0; i < object->points->len; i++)
    {
      bl_kit_table_add (maker->tables->point_x, origin.x + g_array_index (object->points, BlPoint, i).x);
      bl_kit_table_add (maker->tables->point_y, origin.y + g_array_index (object->points, BlPoint, i).y);
    }
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer names)
{
  return ((const gint32 *) names)[*(const gint32 *) a] - ((const gint32 *) names)[*(const gint32 *) b];
}

/* The placed actors come in the order of their objects. The sort keeps that of objects with the same name. */
static void
index_objects (Maker *maker, const BlBake *bake, const GArray *placed, guint first_owner)
{
  BlKitTables *tables = maker->tables;
  g_autoptr (GArray) named = g_array_new (FALSE, FALSE, sizeof (gint32));
  guint actors = 0;
  guint hero = 0;

  bl_kit_table_add (tables->actor_start, tables->actor_object->len);
  bl_kit_table_add (tables->named_start, tables->named_object->len);
  for (guint i = 0; i < placed->len; i++)
    {
      const BlObject *object = g_array_index (placed, Placed, i).object;

      if (object == get_survey (bake)->hero)
        hero = i;
      if (*object->name != '\0')
        bl_kit_table_add (named, i);
      if (object != bl_bake_get_placed_object (bake, actors))
        continue;
      bl_kit_table_add (tables->actor_object, i);
      actors++;
    }
  bl_kit_table_add (tables->hero_object, hero);
  g_array_sort_with_data (named, compare_names, &g_array_index (tables->owner_name, gint32, first_owner));
  g_array_append_vals (tables->named_object, named->data, named->len);
}

static void
add_level (Maker *maker, const BlBake *bake, guint number)
{
  const BlRuleSurvey *survey = get_survey (bake);
  g_autoptr (GArray) placed = g_array_new (FALSE, FALSE, sizeof (Placed));
  g_autoptr (GHashTable) references = g_hash_table_new (NULL, NULL);
  guint first = count_owners (maker);

  list_objects (&(Objects){ placed, references }, survey, first);
  set_properties (maker, number, (BlKitOwner){ survey->level->properties, .references = references });
  start_group (maker);
  for (guint i = 0; i < placed->len; i++)
    {
      const BlObject *object = g_array_index (placed, Placed, i).object;

      add_object (maker, &g_array_index (placed, Placed, i));
      set_properties (maker, first + i,
                      (BlKitOwner){ NULL, object, bl_bake_find_actor_values (bake, object), references });
    }
  index_objects (maker, bake, placed, first);
  start_group (maker);
  for (guint i = 0; i < survey->spawned->len; i++)
    {
      const BlActorType *type = survey->spawned->pdata[i];

      add_type (maker, type->name, bl_bake_find_actor_values (bake, type), references);
    }
  bl_kit_table_add (maker->tables->row_start, maker->tables->run_start->len);
  bl_kit_add_cell_runs (maker->tables, bake, maker->tiles);
}

static void
finish (Maker *maker)
{
  BlKitTables *tables = maker->tables;

  start_group (maker);
  bl_kit_table_add (tables->point_start, tables->point_x->len);
  bl_kit_table_add (tables->actor_start, tables->actor_object->len);
  bl_kit_table_add (tables->named_start, tables->named_object->len);
  bl_kit_table_add (tables->row_start, tables->run_start->len);
  bl_kit_table_add (tables->run_start, tables->run_tile->len);
  bl_kit_table_add_strings (tables->name_start, tables->name_byte, maker->names);
  bl_kit_sets_finish (&maker->sets);
}

BlKitTables *
bl_kit_make_tables (const BlProject *project, const GPtrArray *bakes)
{
  const BlPack *first = bl_bake_get_pack (bakes->pdata[0]);
  const BlPackKit *layout = bl_pack_table (first, first->header->kit);
  g_autoptr (BlByteStore) names = bl_kit_list_object_names (project);
  g_autoptr (GHashTable) tiles = g_hash_table_new (NULL, NULL);
  Maker maker = { project, bl_kit_tables_new (), .names = names, .tiles = tiles };

  bl_kit_names_init (&maker.kit_names, project);
  bl_kit_sets_init (&maker.sets, project, maker.tables);
  start_group (&maker);
  for (guint i = 0; i < layout->level_count; i++)
    {
      const BlLevel *level = get_survey (bakes->pdata[i])->level;

      add_owner (&maker, level->name, NULL, bl_level_bounds (level));
    }
  add_types_and_tiles (&maker);
  for (guint i = 0; i < layout->level_count; i++)
    add_level (&maker, bakes->pdata[i], i);
  finish (&maker);
  bl_kit_sets_clear (&maker.sets);
  bl_kit_names_clear (&maker.kit_names);
  return maker.tables;
}
