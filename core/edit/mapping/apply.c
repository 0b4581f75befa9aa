/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Applies mappings: gives tiles, layers and objects the flags and behaviours that their names stand for. */
#include "core/edit/capacity.h"
#include "core/edit/mapping/mapping.h"
#include "core/edit/types/plain-properties.h"
#include "core/edit/types/stock-types.h"
#include "core/model/game/behaviour.h"

#include <glib/gi18n.h>

#define FLAGS ((1u << BL_FLAG_COUNT) - 1)
#define HEROES (BL_ROLE_HERO | BL_ROLE_PLATFORMER)

/* These are added to the roles of a part that some mapping matches, even one that gives no role: the first
 * for any mapping, and the second for one of its type. */
#define MATCHED ((BlRoles) 1 << 63)
#define TYPE_MATCHED ((BlRoles) 1 << 62)

#define STOCK_TYPES (TYPE_MATCHED - ((BlRoles) 1 << BL_FIRST_STOCK_ROLE))
#define ONLY_ACTORS (BL_ROLE_EXIT | BL_ROLE_PATROL | STOCK_TYPES) /* no cell can be one of these */
#define BEHAVIOURS (HEROES | ONLY_ACTORS | BL_FLAG_PICKUP | BL_FLAG_HAZARD)

typedef struct
{
  BlMapping mapping;
  gboolean has_matched;
} Rule;

/* An object that is to be of a stock type. It has no type until all are known, since the name that the type
 * gets depends on the objects that are not. */
typedef struct
{
  BlObject *object;
  const BlActorType *stock;
  char *old_type;
} Claim;

typedef struct
{
  BlProject *project;
  BlTask *task;
  GArray *rules;         /* Rule */
  GPtrArray *tile_roles; /* for each tileset, an array of BlRoles */
  GHashTable *classed;   /* or NULL */
  GArray *claims;        /* Claim */
  BlRoles all_tile_roles;
  /* These belong to the level that is being mapped. */
  BlLevel *level;
  gboolean has_hero;
  guint last_object_id;
} Mapper;

/* `layer` is a layer's name and `type` an object's type. Each is NULL for other parts. */
static BlRoles
find_roles (const Mapper *mapper, const BlProperties *properties, const char *layer, const char *type)
{
  BlRoles roles = 0;

  for (guint i = 0; i < mapper->rules->len; i++)
    {
      Rule *rule = &g_array_index (mapper->rules, Rule, i);

      if (!bl_mapping_matches (&rule->mapping, properties, layer, type))
        continue;
      rule->has_matched = TRUE;
      roles |= rule->mapping.roles | MATCHED | (rule->mapping.kind == BL_SUBJECT_TYPE ? TYPE_MATCHED : 0);
    }
  return roles;
}

static void
add_listed_roles (Rule *rule, const BlTileset *tileset, BlRoles *roles)
{
  g_autofree guint8 *is_listed = g_malloc0 (tileset->tiles->len + 1);

  if (!bl_mapping_list_tiles (&rule->mapping, tileset, is_listed))
    return;
  for (guint id = 0; id < tileset->tiles->len; id++)
    if (is_listed[id])
      {
        roles[id] |= rule->mapping.roles;
        rule->has_matched = TRUE;
      }
}

/* A list of tiles that names no tileset means this one, wherever it has been moved to. */
static gboolean
is_oldest_tileset (const BlProject *project, const BlTileset *tileset)
{
  for (guint id = 1; id < tileset->id; id++)
    if (bl_project_find_tileset (project, id) != NULL)
      return FALSE;
  return TRUE;
}

static void
map_tileset (Mapper *mapper, guint index)
{
  BlTileset *tileset = bl_project_edit_tileset (mapper->project, index);
  BlRoles *roles = g_new0 (BlRoles, tileset->tiles->len + 1);
  BlRoles shared = find_roles (mapper, tileset->properties, NULL, NULL);

  g_ptr_array_add (mapper->tile_roles, roles);
  for (guint i = 0; i < mapper->rules->len; i++)
    {
      Rule *rule = &g_array_index (mapper->rules, Rule, i);

      if (rule->mapping.kind == BL_SUBJECT_TILES
          && (is_oldest_tileset (mapper->project, tileset) || strchr (rule->mapping.name, '/') != NULL))
        add_listed_roles (rule, tileset, roles);
    }
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlTile *tile = bl_tileset_edit_tile (tileset, id);

      roles[id] |= shared | find_roles (mapper, tile->properties, NULL, NULL);
      tile->flags |= roles[id] & FLAGS;
      if (roles[id] & BL_ROLE_SCENERY)
        bl_tile_keep_properties_plain (tile);
      mapper->all_tile_roles |= roles[id];
    }
}

static BlRoles
get_tile_roles (const Mapper *mapper, BlCell cell)
{
  guint index = bl_project_tileset_index (mapper->project, cell.tileset);

  if (index >= mapper->tile_roles->len || bl_project_cell_tile (mapper->project, cell) == NULL)
    return 0;
  return ((const BlRoles *) mapper->tile_roles->pdata[index])[cell.tile];
}

/* Returns the layer of that name and kind in the playfield of `beside`, and adds it if need be. A new tile
 * layer is a marker. Returns NULL if the level is full. */
static BlLayer *
provide_layer (const Mapper *mapper, const char *name, BlLayerKind kind, const BlLayer *beside)
{
  BlLevel *level = mapper->level;
  guint index = 0;

  for (; index < level->layers->len && bl_level_get_layer (level, index)->playfield <= beside->playfield;
       index++)
    {
      const BlLayer *layer = bl_level_get_layer (level, index);

      if (layer->playfield == beside->playfield && layer->kind == kind && g_str_equal (layer->name, name))
        return bl_level_edit_layer (level, index);
    }
  if (!bl_project_has_capacity_for_layer (mapper->project, level, kind, NULL))
    {
      bl_task_warn (mapper->task, _ ("level “%s” has no room for a layer “%s”"), level->name, name);
      return NULL;
    }

  BlLayer *layer = kind == BL_LAYER_TILES ? bl_layer_new_tiles (name, level->width, level->height)
                                          : bl_layer_new_objects (name);

  layer->playfield = beside->playfield;
  if (kind == BL_LAYER_TILES)
    bl_layer_make_hidden_marker (layer);
  return bl_level_insert_layer (level, (int) index, layer);
}

void
bl_object_set_mapped_type (BlObject *object, const char *type)
{
  if (g_ascii_strcasecmp (object->type, type) != 0 && *object->type != '\0')
    bl_properties_set_default (&object->properties, "class", BL_PROPERTY_STRING, object->type);
  bl_set_string (&object->type, type);
}

static void
set_behaviour (BlObject *object, BlBehaviour behaviour)
{
  bl_object_set_mapped_type (object, bl_behaviour_info (behaviour)->type);
}

static void
claim (Mapper *mapper, BlObject *object, const BlActorType *stock)
{
  g_array_append_vals (mapper->claims, &(Claim){ object, stock, object->type }, 1);
  object->type = g_strdup ("");
}

/* Adding a type can copy parts of the project, so all objects are changed before that. */
static void
settle_claims (Mapper *mapper)
{
  const GPtrArray *stock = bl_stock_types ();
  g_autoptr (GHashTable) names = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Claim *claims = (Claim *) mapper->claims->data;

  for (guint i = 0; i < mapper->claims->len; i++)
    if (!g_hash_table_contains (names, claims[i].stock))
      g_hash_table_insert (names, (gpointer) claims[i].stock,
                           bl_project_name_stock_type (mapper->project, claims[i].stock));
  for (guint i = 0; i < mapper->claims->len; i++)
    {
      g_free (claims[i].object->type);
      claims[i].object->type = claims[i].old_type;
      bl_object_set_mapped_type (claims[i].object, g_hash_table_lookup (names, claims[i].stock));
    }
  for (guint i = 0; i < stock->len; i++)
    if (g_hash_table_contains (names, stock->pdata[i]))
      bl_project_append_stock_type (mapper->project, stock->pdata[i],
                                    g_hash_table_lookup (names, stock->pdata[i]));
  if (mapper->classed != NULL || mapper->claims->len > 0)
    bl_project_add_types_named_in_rules (mapper->project);
}

/* Only a mapping of its type takes a built-in type from an object, so that a hero stays one. */
static void
make_scenery (const Mapper *mapper, BlObject *object, BlRoles roles)
{
  if (bl_built_in_type_find (object->type) != NULL
          ? (roles & TYPE_MATCHED) != 0
          : bl_project_type_index (mapper->project, object->type) >= 0)
    set_behaviour (object, BL_BEHAVIOUR_SCENERY);
}

static void
give_behaviour (Mapper *mapper, BlObject *object, BlRoles roles)
{
  if (roles & BL_ROLE_SCENERY)
    bl_object_keep_properties_plain (object);
  else if (roles & STOCK_TYPES)
    bl_object_activate_properties (object);

  gboolean is_played = bl_object_is_played (mapper->project, object);

  if (roles & HEROES && (!mapper->has_hero || is_played))
    {
      mapper->has_hero = TRUE;
      if (!is_played || bl_project_type_index (mapper->project, object->type) < 0)
        set_behaviour (object, BL_BEHAVIOUR_HERO);
      if (!bl_object_is_played (mapper->project, object))
        bl_properties_make_inert (&object->properties, bl_parameter_info (BL_PARAMETER_MOVEMENT)->property);
      if (roles & BL_ROLE_PLATFORMER && bl_properties_count (object->properties) < BL_MAX_PROPERTIES)
        bl_properties_set (&object->properties, bl_parameter_info (BL_PARAMETER_PLATFORMER)->property,
                           BL_PROPERTY_BOOL, "true");
    }
  else if (roles & STOCK_TYPES)
    claim (mapper, object, bl_roles_get_stock_type (roles));
  else if (roles & BL_ROLE_PATROL)
    set_behaviour (object, BL_BEHAVIOUR_PATROL);
  else if (roles & BL_ROLE_EXIT)
    set_behaviour (object, BL_BEHAVIOUR_EXIT);
  else if (roles & BL_FLAG_HAZARD)
    set_behaviour (object, BL_BEHAVIOUR_HAZARD);
  else if (roles & BL_FLAG_PICKUP)
    set_behaviour (object, BL_BEHAVIOUR_PICKUP);
  else if (roles & BL_ROLE_SCENERY)
    make_scenery (mapper, object, roles);
}

void
bl_object_inherit_from_tile (BlObject *object, const BlTile *tile)
{
  for (guint i = 0; i < bl_properties_count (tile->properties); i++)
    {
      const BlProperty *property = bl_properties_get (tile->properties, i);

      if (g_str_equal (property->name, "class"))
        {
          if (*object->type == '\0')
            bl_set_string (&object->type, property->value);
        }
      else
        bl_properties_set_default (&object->properties, property->name, property->type, property->value);
    }
}

static gboolean
make_actor (Mapper *mapper, const BlLayer *layer, BlPoint place, BlCell cell, BlRoles roles)
{
  BlLayer *actors = provide_layer (mapper, _ ("Actors"), BL_LAYER_OBJECTS, layer);
  BlRect box = bl_project_cell_tile (mapper->project, cell)->box;

  if (actors == NULL)
    return FALSE;

  BlObject *object = bl_object_new (++mapper->last_object_id, BL_SHAPE_RECTANGLE);

  object->tile = (BlCell){ .tileset = cell.tileset, .tile = cell.tile, .flips = cell.flips };
  object->width = box.width;
  object->height = box.height;
  object->x = place.x * mapper->level->cell_width + cell.offset_x + layer->offset_x - actors->offset_x;
  object->y = (place.y + 1) * mapper->level->cell_height - box.height + cell.offset_y + layer->offset_y
              - actors->offset_y;
  object->visible = (roles & HEROES) || !(roles & BL_ROLE_MARKER);
  g_ptr_array_add (actors->objects, object);
  if (roles & STOCK_TYPES)
    bl_object_inherit_from_tile (object, bl_project_cell_tile (mapper->project, cell));
  give_behaviour (mapper, object, roles);
  return TRUE;
}

/* A marker among the scenery moves to a hidden layer, with its flags. */
static gboolean
hide_cell (const Mapper *mapper, const BlLayer *layer, BlPoint place, BlCell cell)
{
  g_autofree char *name = g_strdup_printf (_ ("%s: markers"), layer->name);
  BlLayer *markers = provide_layer (mapper, name, BL_LAYER_TILES, layer);

  if (markers == NULL)
    return FALSE;
  cell.flags |= cell.ignores_defaults ? 0 : layer->flags;
  bl_grid_set (bl_layer_edit_grid (markers), place.x, place.y, cell);
  return TRUE;
}

static void
map_cells (Mapper *mapper, BlLayer *layer, BlRoles layer_roles)
{
  BlRoles moving = HEROES | ONLY_ACTORS | (layer->is_marker ? 0 : BL_ROLE_MARKER);

  layer->flags |= layer_roles & FLAGS;
  if (((layer_roles | mapper->all_tile_roles) & moving) == 0)
    return;
  for (int row = 0; row < mapper->level->height; row++)
    for (int column = 0; column < mapper->level->width; column++)
      {
        BlCell cell = bl_grid_get (layer->grid, column, row);
        BlRoles roles = layer_roles | get_tile_roles (mapper, cell);
        gboolean has_moved = FALSE;

        if (bl_project_cell_tile (mapper->project, cell) == NULL)
          continue;
        if ((roles & HEROES && !mapper->has_hero) || roles & ONLY_ACTORS)
          has_moved = make_actor (mapper, layer, (BlPoint){ column, row }, cell, roles);
        else if (roles & BL_ROLE_MARKER && !layer->is_marker)
          has_moved = hide_cell (mapper, layer, (BlPoint){ column, row }, cell);
        if (has_moved)
          bl_grid_set (bl_layer_edit_grid (layer), column, row, (BlCell){ 0 });
      }
}

/* These two take a point relative to the object. */

static gboolean
polygon_contains (const GArray *points, double x, double y)
{
  gboolean is_inside = FALSE;

  for (guint i = 0; i < points->len; i++)
    {
      BlPoint a = g_array_index (points, BlPoint, i);
      BlPoint b = g_array_index (points, BlPoint, (i + 1) % points->len);

      if ((a.y > y) != (b.y > y) && x < a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y))
        is_inside = !is_inside;
    }
  return is_inside;
}

static gboolean
shape_contains (const BlObject *object, double x, double y)
{
  if (object->shape == BL_SHAPE_POLYGON)
    return polygon_contains (object->points, x, y);
  if (object->shape != BL_SHAPE_ELLIPSE || object->width == 0 || object->height == 0)
    return TRUE;
  x = 2 * x / object->width - 1;
  y = 2 * y / object->height - 1;
  return x * x + y * y <= 1;
}

/* Finds the cells whose centres lie in a span of pixels, or else the one cell that holds the span's centre.
 */
static void
find_span (int start, int length, int cell_side, int *first, int *count)
{
  *first = bl_floor_div (start + (cell_side - 1) / 2, cell_side);
  *count = bl_floor_div (start + length + (cell_side - 1) / 2, cell_side) - *first;
  if (*count > 0)
    return;
  *first = bl_floor_div (start + length / 2, cell_side);
  *count = 1;
}

static void
add_flags (BlLayer *layer, int column, int row, guint flags)
{
  BlCell cell = bl_grid_get (layer->grid, column, row);

  cell.flags |= flags;
  bl_grid_set (bl_layer_edit_grid (layer), column, row, cell);
}

/* Close terrain is a matter of the pixels, so it goes to the tile that is seen there. */
static void
bring_close (BlLevel *level, guint playfield, int column, int row)
{
  for (guint i = level->layers->len; i-- > 0;)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind == BL_LAYER_TILES && !layer->is_marker && layer->playfield == playfield
          && bl_grid_get (layer->grid, column, row).tileset != 0)
        {
          add_flags (bl_level_edit_layer (level, i), column, row, BL_FLAG_CLOSE);
          return;
        }
    }
}

/* `bounds` are relative to the object. */
static void
flag_cells (const Mapper *mapper, const BlLayer *layer, const BlObject *object, BlRect bounds, guint flags)
{
  BlLevel *level = mapper->level;
  BlLayer *target =
      flags == BL_FLAG_CLOSE ? NULL : provide_layer (mapper, _ ("Collisions"), BL_LAYER_TILES, layer);
  BlPoint origin = { object->x + layer->offset_x, object->y + layer->offset_y };
  BlRect cells;

  find_span (origin.x + bounds.x, bounds.width, level->cell_width, &cells.x, &cells.width);
  find_span (origin.y + bounds.y, bounds.height, level->cell_height, &cells.y, &cells.height);
  cells = bl_rect_intersect (cells, (BlRect){ 0, 0, level->width, level->height });
  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      {
        if (!shape_contains (object, (column + 0.5) * level->cell_width - origin.x,
                             (row + 0.5) * level->cell_height - origin.y))
          continue;
        if (target != NULL)
          add_flags (target, column, row, flags & ~BL_FLAG_CLOSE);
        if (flags & BL_FLAG_CLOSE)
          bring_close (level, layer->playfield, column, row);
      }
}

static void
flag_shape (const Mapper *mapper, const BlLayer *layer, const BlObject *object, guint flags)
{
  BlRect bounds = { 0, 0, object->width, object->height };

  if (object->shape == BL_SHAPE_POLYLINE)
    {
      bl_task_warn (mapper->task,
                    _ ("level “%s”, layer “%s”: polylines cover no cells, so they give no flags"),
                    mapper->level->name, layer->name);
      return;
    }
  for (guint i = 0; i < object->points->len; i++)
    {
      BlPoint point = g_array_index (object->points, BlPoint, i);

      bounds = bl_rect_union (bounds, (BlRect){ point.x, point.y, 1, 1 });
    }
  flag_cells (mapper, layer, object, bounds, flags);
}

static void
take_back_assumption (BlLayer *layer)
{
  BlRoles assumed = bl_properties_get_assumed_roles (layer->properties);

  layer->flags &= ~(assumed & FLAGS);
  if (assumed & BL_ROLE_MARKER)
    {
      layer->is_marker = FALSE;
      layer->visible = TRUE;
    }
  bl_properties_remove (&layer->properties, BL_ASSUMED_ROLES);
}

/* Returns the role of the stock type that the object's class names, unless `roles` say what it is. */
static BlRoles
find_role_of_class (const Mapper *mapper, const BlObject *object, BlRoles roles)
{
  return mapper->classed != NULL && g_hash_table_contains (mapper->classed, GUINT_TO_POINTER (object->id))
                 && (roles & ~(MATCHED | BL_ROLE_MARKER | BL_FLAG_CLOSE)) == 0
             ? bl_stock_type_role (object->type)
             : 0;
}

static void
map_objects (Mapper *mapper, BlLayer *layer, BlRoles layer_roles)
{
  for (guint i = 0; i < layer->objects->len; i++)
    {
      BlObject *object = bl_layer_edit_object (layer, i);
      BlRoles roles = layer_roles | get_tile_roles (mapper, object->tile)
                      | find_roles (mapper, object->properties, NULL,
                                    *object->type != '\0' ? object->type : object->name);
      gboolean is_unnamed = *object->name == '\0' && *object->type == '\0' && !(roles & STOCK_TYPES);
      BlRoles of_class = find_role_of_class (mapper, object, roles);

      if (of_class != 0)
        claim (mapper, object, bl_roles_get_stock_type (of_class));
      else
        give_behaviour (mapper, object, roles);
      if (bl_object_is_played (mapper->project, object))
        {
          object->visible = object->visible || (roles & HEROES);
          continue;
        }
      /* Import hid the object as a mere editor's icon, but the mapping makes it an actor. */
      if (roles & BEHAVIOURS && bl_properties_get_assumed_roles (object->properties) & BL_ROLE_MARKER)
        {
          object->visible = TRUE;
          bl_properties_remove (&object->properties, BL_ASSUMED_ROLES);
        }
      if (roles & BEHAVIOURS && object->tile.tileset != 0)
        take_back_assumption (layer);
      if (roles & BL_ROLE_MARKER)
        object->visible = FALSE;
      /* Import turns such scenery into cells, and those must become close terrain, not the ground behind
       * them. */
      if (object->tile.tileset != 0 && is_unnamed && *object->type == '\0')
        {
          layer->flags |= layer_roles & BL_FLAG_CLOSE;
          roles &= ~BL_FLAG_CLOSE;
        }
      if (roles & FLAGS & ~BEHAVIOURS)
        flag_shape (mapper, layer, object, roles & FLAGS & ~BEHAVIOURS);
    }
}

void
bl_level_flag_shapes (BlProject *project, BlLevel *level, const BlLayer *layer, guint16 flags, BlTask *task)
{
  const Mapper mapper = { project, task, .level = level };

  for (guint i = 0; i < layer->objects->len; i++)
    if (bl_project_type_index (project, bl_layer_get_object (layer, i)->type) < 0)
      flag_shape (&mapper, layer, bl_layer_get_object (layer, i), flags);
}

/* Scenery is the only role that a level can have. */
static gboolean
is_plain (const Mapper *mapper, const BlProperties *properties)
{
  gboolean has_matched = FALSE;

  for (guint i = 0; i < mapper->rules->len; i++)
    {
      Rule *rule = &g_array_index (mapper->rules, Rule, i);

      if (rule->mapping.roles & BL_ROLE_SCENERY
          && bl_mapping_matches (&rule->mapping, properties, NULL, NULL))
        has_matched = rule->has_matched = TRUE;
    }
  return has_matched;
}

static void
map_level (Mapper *mapper, BlLevel *level)
{
  guint ids[BL_MAX_LAYERS];
  guint count = MIN (level->layers->len, BL_MAX_LAYERS);

  mapper->level = level;
  mapper->has_hero = FALSE;
  mapper->last_object_id = level->last_imported_object;
  for (guint i = 0; i < count; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      ids[i] = layer->id;
      for (guint number = 0; layer->kind == BL_LAYER_OBJECTS && number < layer->objects->len; number++)
        {
          mapper->has_hero |= bl_object_is_played (mapper->project, bl_layer_get_object (layer, number));
          mapper->last_object_id = MAX (mapper->last_object_id, bl_layer_get_object (layer, number)->id);
        }
    }
  if (is_plain (mapper, level->properties))
    bl_level_keep_properties_plain (level);
  /* Layers are added on the way. */
  for (guint i = 0; i < count; i++)
    {
      BlLayer *layer = bl_level_edit_layer (level, bl_level_find_layer (level, ids[i]));
      BlRoles roles = find_roles (mapper, layer->properties, layer->name, NULL);

      if (roles & MATCHED)
        take_back_assumption (layer);
      if (roles & BL_ROLE_SCENERY)
        bl_layer_keep_properties_plain (layer);
      if (layer->kind == BL_LAYER_OBJECTS)
        map_objects (mapper, layer, roles);
      else
        {
          if (roles & BL_ROLE_MARKER && !layer->is_marker)
            bl_layer_make_hidden_marker (layer);
          map_cells (mapper, layer, roles);
        }
    }
}

GStrv
bl_project_give_roles (BlProject *project, const BlProperties *mappings, GHashTable *classed, BlTask *task)
{
  g_autoptr (BlProperties) snapshot = bl_shared_ref (mappings); /* they may be the project's own */
  g_autoptr (GArray) rules = g_array_new (FALSE, FALSE, sizeof (Rule));
  g_autoptr (GPtrArray) tile_roles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GStrvBuilder) unmatched = g_strv_builder_new ();
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (Claim));
  Mapper mapper = { project, task, rules, tile_roles, classed, claims };

  for (guint i = 0; i < bl_properties_count (snapshot); i++)
    {
      const BlProperty *property = bl_properties_get (snapshot, i);
      Rule rule = { 0 };

      bl_properties_remove (&project->mappings, property->name);
      if (!bl_mapping_parse (property->name, property->value, &rule.mapping, NULL))
        continue;
      g_array_append_val (rules, rule);
      if (bl_properties_count (project->mappings) < BL_MAX_PROPERTIES)
        bl_properties_set (&project->mappings, property->name, BL_PROPERTY_STRING, property->value);
    }
  for (guint i = 0; rules->len > 0 && i < project->tilesets->len; i++)
    map_tileset (&mapper, i);
  for (guint i = 0; (rules->len > 0 || classed != NULL) && i < project->levels->len; i++)
    map_level (&mapper, bl_project_edit_level (project, i));
  settle_claims (&mapper);
  for (guint i = 0; i < rules->len; i++)
    {
      const Rule *rule = &g_array_index (rules, Rule, i);
      g_autofree char *subject = bl_mapping_subject (rule->mapping.kind, rule->mapping.name);

      if (!rule->has_matched)
        g_strv_builder_add (unmatched, subject);
    }
  return g_strv_builder_end (unmatched);
}

GStrv
bl_project_apply_mappings (BlProject *project, const BlProperties *mappings, BlTask *task)
{
  g_autoptr (BlProperties) snapshot = bl_shared_ref (mappings);
  guint first_type = project->types->len;
  GStrv unmatched = bl_project_give_roles (project, snapshot, NULL, task);

  bl_project_add_placeholders (project, snapshot, first_type, task);
  return unmatched;
}
