/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Joins maps to a project, with the tilesets, sprites and types that it lacks. */
#include "core/edit/art/sprite-edits.h"
#include "core/edit/capacity.h"
#include "core/edit/mapping/mapping.h"
#include "core/edit/objects/object-iterator.h"
#include "core/edit/palette/palette-edits.h"
#include "core/edit/types/stand-ins.h"
#include "core/edit/types/type-edits.h"
#include "core/formats/game-import/parts.h"
#include "core/model/game/behaviour.h"
#include "core/model/game/type-order.h"

#include <glib/gi18n.h>

typedef struct
{
  BlProject *game;
  BlTask *task;
  BlNewSheets sheets;
  guint next_import_id;
  GPtrArray *stand_ins; /* by the index of a new type, the name of the stock type whose stand-in it needs */
} Join;

static BlColouredTileset
get_coloured (const Join *join, guint index)
{
  const BlTileset *tileset = bl_project_get_tileset (join->game, index);
  const BlPalette *own = join->sheets.palettes[tileset->id];

  return (BlColouredTileset){ tileset, own != NULL ? own : &join->game->palette };
}

/* Sheets of one picture differ where a full palette has reduced their colours, each for its own tiles. */
static void
note_reduction (Join *join, BlColouredTileset own, BlColouredTileset other)
{
  if (own.palette->count < BL_MAX_COLOURS || bl_tilesets_have_same_pixels (own, other))
    return;
  if (own.palette != &join->game->palette)
    join->sheets.is_reduced = TRUE;
  else
    bl_task_warn (
        join->task,
        _ ("tileset “%s” keeps the colours that it has in the project, which are not all its picture’s"),
        own.tileset->name);
}

/* Returns the id that the tileset has in the game, or 0. Two of one map stay apart, as its record needs. */
static guint
share_tileset (Join *join, BlColouredTileset other, gboolean *is_taken, GError **error)
{
  BlProject *game = join->game;

  for (guint i = 0; i < game->tilesets->len; i++)
    {
      BlColouredTileset own = get_coloured (join, i);

      if (is_taken[i] || !bl_tilesets_have_same_art (own, other)
          || !bl_merge_can_share (game, own.tileset, other.tileset))
        continue;
      note_reduction (join, own, other);
      is_taken[i] = TRUE;
      if (own.tileset->wang_sets->len == 0 && other.tileset->wang_sets->len > 0)
        g_ptr_array_extend_and_steal (bl_project_edit_tileset (game, i)->wang_sets,
                                      bl_shared_list_copy (other.tileset->wang_sets));
      return bl_project_get_tileset (game, i)->id;
    }

  const BlTileset *copy = bl_project_append_tileset_copy (game, other.tileset, error);

  if (copy == NULL)
    return 0;
  is_taken[game->tilesets->len - 1] = TRUE;
  join->sheets.palettes[copy->id] = other.palette;
  return copy->id;
}

/* Returns the id that the sprite has in the game, and notes it. */
static guint
share_sprite (BlProject *game, const BlSprite *original, BlNewIds *ids)
{
  g_autoptr (BlSprite) sprite = bl_shared_copy (original);
  g_autoptr (GList) taken = g_hash_table_get_values (ids->sprites);
  guint index = 0;

  bl_new_ids_apply_to_sprite (ids, sprite);
  while (index < game->sprites->len
         && (!bl_sprites_are_equal (bl_project_get_sprite (game, index), sprite)
             || g_list_find (taken, GUINT_TO_POINTER (bl_project_get_sprite (game, index)->id)) != NULL))
    index++;
  if (index == game->sprites->len)
    bl_project_add_sprite (game, sprite);

  guint id = bl_project_get_sprite (game, index)->id;

  g_hash_table_insert (ids->sprites, GUINT_TO_POINTER (original->id), GUINT_TO_POINTER (id));
  return id;
}

/* The game's type of that name counts. A stock type as it comes has nothing to lose by that. */
static void
warn_of_other_type (const Join *join, const BlActorType *own, const BlActorType *other, const char *source)
{
  const BlActorType *stock = bl_stock_type_find (other->name);

  if (!bl_merge_types_agree (own, other) && (stock == NULL || !bl_merge_types_agree (stock, other)))
    bl_task_warn (join->task, _ ("%s: the game has another type “%s” already, which these objects get"),
                  source, own->name);
}

static gboolean
add_types (Join *join, const BlProject *map, BlNewIds *ids, GError **error)
{
  for (guint i = 0; i < map->types->len; i++)
    {
      const BlActorType *other = bl_project_get_type (map, i);
      const BlSprite *sprite = bl_project_find_sprite (map, other->sprite);
      const char *stand_in = bl_merge_get_stand_in (map, other);
      int index = bl_project_type_index (join->game, other->name);

      if (index >= 0)
        {
          warn_of_other_type (join, bl_project_get_type (join->game, index), other, bl_map_get_source (map));
          continue;
        }
      if (!bl_project_has_capacity_for_type (join->game, error))
        return FALSE;

      BlActorType *type = bl_shared_copy (other);

      type->sprite = sprite == NULL || stand_in != NULL ? 0 : share_sprite (join->game, sprite, ids);
      g_ptr_array_set_size (join->stand_ins, (int) join->game->types->len);
      g_ptr_array_add (join->stand_ins, g_strdup (stand_in));
      g_ptr_array_add (join->game->types, type);
    }
  return TRUE;
}

/* Objects that the map made mere scenery must not come to life because another map has that stock type. */
static void
keep_scenery (const BlProject *game, const BlProject *map, BlLevel *level)
{
  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (level, &at); at.index++)
    {
      const char *type = bl_object_iterator_get (level, at)->type;

      if (bl_stock_type_role (type) != 0 && bl_project_type_index (map, type) < 0
          && bl_project_type_index (game, type) >= 0)
        bl_object_set_mapped_type (bl_layer_edit_object (bl_level_edit_layer (level, at.layer), at.index),
                                   bl_behaviour_info (BL_BEHAVIOUR_SCENERY)->type);
    }
}

/* `names` is empty if the level is left out. */
static gboolean
add_levels (Join *join, const BlProject *map, const BlNewIds *ids, const GPtrArray *names, GError **error)
{
  for (guint i = 0; i < names->len; i++)
    {
      if (!bl_project_has_capacity_for_cells (join->game,
                                              bl_level_count_cells (bl_project_get_level (map, i)), error))
        return FALSE;

      BlLevel *level = bl_shared_copy (bl_project_get_level (map, i));

      bl_set_string (&level->name, names->pdata[i]);
      bl_new_ids_apply_to_level (ids, level);
      keep_scenery (join->game, map, level);
      g_ptr_array_add (join->game->levels, level);
    }
  return TRUE;
}

/* A type gives way to the game's scenery of its name. */
static void
rename_clashing_types (const BlProject *game, BlProject *map)
{
  for (guint i = 0; i < map->types->len; i++)
    {
      g_autofree char *name = g_strdup (bl_project_get_type (map, i)->name);
      g_autofree char *free = bl_project_name_incoming_type (game, name);

      if (g_ascii_strcasecmp (name, free) != 0)
        bl_project_rename_type (map, name, free, NULL);
    }
}

static gboolean
add_map (Join *join, const BlProject *original, const BlLevelNames *all_names, const GPtrArray *names,
         GError **error)
{
  g_autoptr (BlProject) map = bl_shared_copy (original);
  g_autoptr (GHashTable) sprite_ids = g_hash_table_new (NULL, NULL);
  BlNewIds ids = { .sprites = sprite_ids };
  gboolean is_taken[BL_MAX_TILESETS] = { 0 };

  bl_level_names_resolve (all_names, map);
  rename_clashing_types (join->game, map);
  bl_merge_record_import (map, original->imports->pdata[0], join->next_import_id);
  join->next_import_id += map->levels->len;

  g_autoptr (BlProject) art = bl_merge_leave_out_type_sprites (map);

  for (guint i = 0; i < art->tilesets->len; i++)
    {
      BlColouredTileset other = { bl_project_get_tileset (art, i), &original->palette };

      if ((ids.tilesets[other.tileset->id] = share_tileset (join, other, is_taken, error)) == 0)
        return FALSE;
    }
  for (guint i = 0; i < art->sprites->len; i++)
    share_sprite (join->game, bl_project_get_sprite (art, i), &ids);
  g_ptr_array_add (join->game->imports, bl_new_ids_apply_to_record (&ids, map->imports->pdata[0]));
  return add_types (join, map, &ids, error) && add_levels (join, map, &ids, names, error);
}

/* Returns the maps that the game has no level of. It forgets those whose levels have all been removed. */
static GPtrArray *
choose_new_maps (BlProject *game, const GPtrArray *maps, BlTask *task)
{
  g_autofree int *sources = bl_project_find_sources (game, maps, TRUE);
  g_autoptr (GPtrArray) records = bl_shared_list_copy (game->imports);
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; i < maps->len; i++)
    {
      const BlImportRecord *record = sources[i] < 0 ? NULL : records->pdata[sources[i]];
      g_autoptr (GArray) levels = bl_merge_find_levels (game, record);

      if (levels->len > 0)
        {
          bl_task_warn (task,
                        _ ("%s is level “%s” already, and is not added again. Importing it into the project "
                           "updates that level"),
                        bl_map_get_source (maps->pdata[i]),
                        bl_project_get_level (game, g_array_index (levels, guint, 0))->name);
          continue;
        }
      g_ptr_array_remove (game->imports, (gpointer) record);
      g_ptr_array_add (chosen, maps->pdata[i]);
    }
  return chosen;
}

/* A picture that is imported as a tileset or as sprites comes with an empty level, which a game need not
 * have. */
static gboolean
brings_only_art (const BlProject *map, const BlImportOptions *options)
{
  return options->art.use != BL_ART_AS_LEVEL && map->levels->len == 1
         && bl_level_is_blank (bl_project_get_level (map, 0));
}

/* Returns for each map the list of its levels' names. */
static GPtrArray *
plan_names (BlLevelNames *names, const BlProject *game, const GPtrArray *maps, const BlImportOptions *options)
{
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  gboolean has_level = game->levels->len > 0;

  for (guint i = 0; i < maps->len; i++)
    has_level |= !brings_only_art (maps->pdata[i], options);
  for (guint i = 0; i < maps->len; i++, has_level = TRUE)
    g_ptr_array_add (lists, has_level && brings_only_art (maps->pdata[i], options)
                                ? g_ptr_array_new ()
                                : bl_level_names_plan (names, maps->pdata[i], TRUE));
  return lists;
}

/* A single map needs no joining, and stays exactly as it was imported. */
static BlProject *
take_alone (const BlProject *map, BlLevelNames *names)
{
  BlProject *game = bl_shared_copy (map);

  bl_level_names_resolve (names, game);
  bl_merge_record_import (game, map->imports->pdata[0], 1);
  return game;
}

BlProject *
bl_project_add_maps (const BlProject *project, const GPtrArray *maps, const BlImportOptions *options,
                     BlTask *task, GError **error)
{
  g_autoptr (BlProject) game = project == NULL ? bl_project_new () : bl_shared_copy (project);
  g_autoptr (GPtrArray) stand_ins = g_ptr_array_new_with_free_func (g_free);
  Join join = { game, task, .next_import_id = bl_project_next_import_id (game), .stand_ins = stand_ins };
  g_autoptr (GPtrArray) chosen = choose_new_maps (game, maps, task);
  g_autoptr (BlLevelNames) names = bl_level_names_new (game);
  g_autoptr (GPtrArray) planned = plan_names (names, game, chosen, options);

  if (chosen->len == 0)
    return g_steal_pointer (&game);

  const BlProject *first = chosen->pdata[0];

  if (project == NULL && chosen->len == 1)
    return take_alone (first, names);
  bl_project_keep_type_order (game);
  bl_project_find_spare_colours (game, -1, join.sheets.is_spare);
  for (guint i = 0; i < chosen->len; i++)
    {
      if (!bl_task_advance (task, i, chosen->len, error))
        return NULL;
      if (add_map (&join, chosen->pdata[i], names, planned->pdata[i], error))
        continue;
      g_prefix_error (error, "%s: ", bl_map_get_source (chosen->pdata[i]));
      return NULL;
    }
  join.sheets.matches_palette = options->art.matches_palette;
  bl_project_fit_sheets (game, &join.sheets, project == NULL ? &first->palette : NULL, task);
  /* Stand-ins come last, because they take the colours that all levels show. */
  for (guint i = 0; i < stand_ins->len; i++)
    if (stand_ins->pdata[i] != NULL)
      bl_project_edit_type (game, i)->sprite = bl_project_provide_stand_in (game, stand_ins->pdata[i]);
  bl_shared_set (&game->mappings, first->mappings);
  return g_steal_pointer (&game);
}
