/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Decides which palettes there are, and which playfields, sprites and named tiles each is for. */
#include "core/bake/cell-flags.h"
#include "exporters/raw/raw.h"

typedef struct
{
  const BlProject *project;
  GHashTable *art;
} CellSearch;

static void
add_painted_tile (BlCell cell, gpointer data)
{
  const CellSearch *search = data;
  const BlTile *tile = bl_project_cell_tile (search->project, cell);

  if (tile != NULL && tile->properties != NULL)
    g_hash_table_add (search->art, (gpointer) tile);
}

static void
add_sprite (const BlRaw *raw, const BlObject *object, GHashTable *art)
{
  g_hash_table_add (
      art, (gpointer) bl_project_find_sprite (raw->project, bl_object_sprite (raw->project, object)));
}

typedef struct
{
  const BlRuleSurvey *survey;
  GHashTable *art;
} RuleSearch;

static void
add_set_tiles (const BlRuleOwner *owner, gpointer data)
{
  const RuleSearch *search = data;
  const GArray *rules = bl_rule_survey_get_rules (search->survey, owner);

  for (guint i = 0; i < rules->len; i++)
    for (guint j = 0; j < g_array_index (rules, BlRule, i).clauses->len; j++)
      {
        const BlClause *clause = bl_rule_get_clause (&g_array_index (rules, BlRule, i), j);

        if (clause->verb != BL_DO_SET_TILE)
          continue;

        BlCell cell =
            bl_project_find_tile_named (owner->project, bl_rule_owner_read_name (owner, clause->arguments));

        g_hash_table_add (search->art, (gpointer) bl_project_cell_tile (owner->project, cell));
      }
}

/* Adds what the level's rules can spawn and set. Returns FALSE if they have a mistake. */
static gboolean
add_art_of_rules (const BlRaw *raw, const BlLevel *level, GHashTable *art)
{
  g_autoptr (BlObject) actor = bl_object_new (0, BL_SHAPE_POINT);
  BlRuleSurvey survey;
  RuleSearch search = { &survey, art };
  gboolean is_sound = bl_rule_survey_init (&survey, raw->project, level, raw->machine, FALSE, NULL, NULL);

  if (is_sound)
    bl_level_foreach_rule_owner (raw->project, level, add_set_tiles, &search);
  for (guint i = 0; is_sound && i < survey.spawned->len; i++)
    {
      const BlActorType *type = survey.spawned->pdata[i];

      bl_set_string (&actor->type, type->name);
      add_sprite (raw, actor, art);
      add_set_tiles (&(BlRuleOwner){ raw->project, level, .type = type }, &search);
    }
  for (guint i = 0; is_sound && i < survey.tiles->len; i++)
    add_set_tiles (&(BlRuleOwner){ raw->project, level, .tile = g_array_index (survey.tiles, BlCell, i) },
                   &search);
  bl_rule_survey_clear (&survey);
  return is_sound;
}

/* Returns the set for BlRawPalette.art, and adds all that the level shows to `placed_art`. */
static GHashTable *
find_level_art (BlRaw *raw, const BlLevel *level)
{
  g_autoptr (GHashTable) art = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer each;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);
      CellSearch search = { raw->project,
                            bl_layer_gives_flags (level, layer, raw->machine) ? art : raw->placed_art };

      if (!bl_layer_is_for (layer, raw->machine))
        continue;
      if (layer->kind == BL_LAYER_TILES)
        bl_raw_foreach_painted_cell (layer->grid, add_painted_tile, &search);
      for (guint j = 0; layer->kind == BL_LAYER_OBJECTS && j < layer->objects->len; j++)
        add_sprite (raw, bl_layer_get_object (layer, j), art);
    }

  gboolean is_known = add_art_of_rules (raw, level, art);

  for (g_hash_table_iter_init (&iter, art); g_hash_table_iter_next (&iter, &each, NULL);)
    g_hash_table_add (raw->placed_art, each);
  return is_known ? g_steal_pointer (&art) : NULL;
}

static void
add_level (BlRaw *raw, guint number, GHashTable *art)
{
  guint main_index;
  g_autoptr (GArray) playfields = bl_raw_list_playfields (raw, number, &main_index);

  for (guint i = 0; i < playfields->len; i++)
    {
      gboolean is_main = i == main_index;

      if (!is_main && raw->layout.palettes != BL_PALETTE_FOR_PLAYFIELD)
        continue;

      BlRawPalette palette = {
        .level = number,
        .playfield = g_array_index (playfields, BlPlannedPlayfield, i).first,
        .has_actors = is_main,
        .art = is_main && art != NULL ? g_hash_table_ref (art) : NULL,
        .map_name = bl_raw_playfield_name (number, i, main_index),
      };

      g_snprintf (palette.prefix, sizeof palette.prefix, "PALETTE%u_", raw->palettes->len + 1);
      g_array_append_val (raw->palettes, palette);
    }
  for (guint i = 0; i < playfields->len; i++)
    {
      g_autofree char *name = bl_raw_playfield_name (number, i, main_index);

      bl_raw_name_palette (
          raw, name,
          bl_raw_find_palette (raw, number, g_array_index (playfields, BlPlannedPlayfield, i).first));
    }
}

void
bl_raw_plan_palettes (BlRaw *raw)
{
  if (bl_raw_shares_palette (raw))
    {
      g_array_append_vals (raw->palettes, &(BlRawPalette){ .has_actors = TRUE }, 1);
      return;
    }
  /* All levels count, so that --level brings in no other level's sprites. */
  for (guint i = 0; i < raw->project->levels->len; i++)
    {
      g_autoptr (GHashTable) art = find_level_art (raw, bl_project_get_level (raw->project, i));

      if (i >= raw->first_level && i < raw->first_level + raw->level_count)
        add_level (raw, i - raw->first_level + 1, art);
    }
  bl_constants_add (raw->constants, raw->palettes->len, "PALETTES");
}

void
bl_raw_palette_clear (gpointer data)
{
  BlRawPalette *palette = data;

  g_clear_pointer (&palette->art, g_hash_table_unref);
  g_free (palette->map_name);
}

guint
bl_raw_find_palette (const BlRaw *raw, guint level, guint playfield)
{
  guint found = 0;

  for (guint i = 0; i < raw->palettes->len; i++)
    {
      const BlRawPalette *palette = bl_raw_palette (raw, i);

      if (palette->level == level && palette->playfield == playfield)
        return i;
      if (palette->level == level && palette->has_actors)
        found = i;
    }
  return found;
}

gboolean
bl_raw_palette_needs (const BlRaw *raw, guint index, gconstpointer sprite_or_tile)
{
  const BlRawPalette *palette = bl_raw_palette (raw, index);

  return palette->has_actors
         && (palette->art == NULL || g_hash_table_contains (palette->art, sprite_or_tile)
             || !g_hash_table_contains (raw->placed_art, sprite_or_tile));
}
