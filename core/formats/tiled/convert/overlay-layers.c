/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Guesses which layers are not meant to be drawn: collision overlays, and editor icons. A name is not enough,
 * as "Solid" can be the art itself. The layer must also be see-through, or have tiles that no art uses. */
#include "core/edit/mapping/mapping.h"
#include "core/formats/tiled/convert/convert.h"
#include "core/model/game/behaviour.h"

#include <glib/gi18n.h>

#define SOLID_MARKER (BL_FLAG_SOLID | BL_ROLE_MARKER)
#define COLLISION_FLAGS ((BL_FLAG_USER_1 - 1) & ~BL_FLAG_CLOSE)

/* An overlay is a few plain shapes. An opaque layer with this many different tiles and colours is art. */
#define TERRAIN_TILES 12
#define TERRAIN_COLOURS 8

typedef struct
{
  guint roles;
  /* The name is also common for art, so an overlay must both be see-through and have tilesets of its own. */
  gboolean is_often_art;
} Guess;

typedef struct
{
  const char *pattern; /* for a name's words, in lower case with spaces between them */
  Guess guess;
} Hint;

/* The first that matches counts. */
static const Hint hints[] = {
  { "\\b(no|non|not|without|un) ?(colli|solid|block|mask)" },
  { "colli(sion|de|dab)|\\b(colision\\w*|kollision\\w*|coll|hit "
    "?box(es)?|physics|impassable|unwalkable|block(ed|ing|ers?))\\b",
    { SOLID_MARKER } },
  { "\\b(back ?ground|backdrop|bg|colou?rs?|shadows?|light(s|ing)?|fog|alpha|sky|fill)\\b" },
  { "\\b(solids?|masks?)(layer|map|tiles)?\\b", { SOLID_MARKER } },
  { "\\b(walls?|obstacles?|barriers?|bounds)\\b", { SOLID_MARKER, TRUE } },
  { "\\b(markers?|icons?|editor|meta(data)?|triggers?|spawn(s|ers?|points?)?|events?|logic|debug|guides?|"
    "regions?)\\b",
    { BL_ROLE_MARKER } },
  { "\\b(walkable|passable)\\b", { BL_ROLE_MARKER, TRUE } },
};

/* These give a collision overlay another flag than solid, if its name says so. */
static const Hint other_flags[] = {
  { "\\bladders?\\b", { BL_FLAG_LADDER } },
  { "\\b(one ?way|semi ?solids?|jump ?through)\\b", { BL_FLAG_ONE_WAY } },
  { "\\b(hazards?|damage|spikes?)\\b", { BL_FLAG_HAZARD } },
};

static const char actor_words[] = "\\b(actors?|characters?|entit(y|ies)|enem(y|ies)|monsters?|mobs?|npcs?|"
                                  "players?|hero(es)?|items?|pickups?|coins?|collect[ai]bles?|spawns?)\\b";

static const Hint *
find_hint (const Hint *table, guint count, const char *words)
{
  for (guint i = 0; i < count; i++)
    if (g_regex_match_simple (table[i].pattern, words, 0, 0))
      return &table[i];
  return NULL;
}

/* "CollisionLayer_2" has the words "collision layer". */
static char *
split_words (const char *name)
{
  g_autoptr (GRegex) gaps = g_regex_new ("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})", 0, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *spaced = g_regex_replace_literal (gaps, valid, -1, 0, " ", 0, NULL);

  return g_utf8_strdown (spaced, -1);
}

gboolean
bl_tiled_names_actors (const char *name)
{
  g_autofree char *words = split_words (name);

  return g_regex_match_simple (actor_words, words, 0, 0);
}

static Guess
guess_from_name (const char *name)
{
  g_autofree char *words = split_words (name);
  const Hint *hint = find_hint (hints, G_N_ELEMENTS (hints), words);
  Guess guess = hint == NULL ? (Guess){ 0 } : hint->guess;
  const Hint *other =
      guess.roles & BL_FLAG_SOLID ? find_hint (other_flags, G_N_ELEMENTS (other_flags), words) : NULL;

  if (other != NULL)
    guess.roles = other->guess.roles | BL_ROLE_MARKER;
  return guess;
}

guint16
bl_tiled_guess_flag (const char *name)
{
  g_autofree char *words = split_words (name);
  const Hint *other = find_hint (other_flags, G_N_ELEMENTS (other_flags), words);

  return (other != NULL ? other->guess : guess_from_name (name)).roles & COLLISION_FLAGS;
}

static Guess
guess_layer (const BlLayer *layer)
{
  const BlProperty *group = bl_properties_find (layer->properties, "group");
  Guess guess = guess_from_name (layer->name);

  return guess.roles == 0 && group != NULL ? guess_from_name (group->value) : guess;
}

static gboolean
has_tile_objects (const BlLayer *layer)
{
  for (guint i = 0; layer->kind == BL_LAYER_OBJECTS && i < layer->objects->len; i++)
    if (bl_layer_get_object (layer, i)->tile.tileset != 0 || bl_layer_get_object (layer, i)->sprite != 0)
      return TRUE;
  return FALSE;
}

gboolean
bl_tiled_could_mistake (const BlLayer *layer)
{
  return has_tile_objects (layer) || guess_layer (layer).roles != 0;
}

void
bl_tiled_assume_marker (BlLayer *layer, guint16 flags)
{
  g_autofree char *roles =
      bl_roles_to_string ((flags & ~layer->flags) | (layer->is_marker ? 0 : BL_ROLE_MARKER));

  layer->flags |= flags;
  bl_layer_make_hidden_marker (layer);
  if (bl_properties_count (layer->properties) < BL_MAX_PROPERTIES)
    bl_properties_set (&layer->properties, BL_ASSUMED_ROLES, BL_PROPERTY_STRING, roles);
}

/* The tilesets that some layers use, by their numbers in cells. */
typedef struct
{
  gboolean has_any;
  gboolean uses[BL_MAX_TILESETS + 1];
} UsedTilesets;

static void
add_used_tilesets (UsedTilesets *art, const BlLayer *layer)
{
  g_autoptr (GArray) cells = bl_tiled_list_cells (layer);

  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, BlCell, i).tileset != 0)
      art->has_any = art->uses[g_array_index (cells, BlCell, i).tileset] = TRUE;
}

static gboolean
has_only_translucent_tiles (const BlTiledConverter *converter, const BlLayer *layer)
{
  g_autoptr (GArray) cells = bl_tiled_list_cells (layer);

  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, BlCell, i).tileset != 0
        && !bl_tiled_is_translucent (converter, g_array_index (cells, BlCell, i)))
      return FALSE;
  return TRUE;
}

static gboolean
is_see_through (const BlTiledConverter *converter, const BlLayer *layer)
{
  return layer->is_marker || bl_tiled_get_origin (converter, layer)->style.opacity < 1
         || has_only_translucent_tiles (converter, layer);
}

static gboolean
looks_like_terrain (const BlTiledConverter *converter, const BlLayer *layer)
{
  g_autoptr (GArray) cells = bl_tiled_list_cells (layer);
  g_autoptr (GHashTable) tiles = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < cells->len; i++)
    {
      BlCell cell = g_array_index (cells, BlCell, i);
      const BlTile *tile = bl_project_cell_tile (converter->project, cell);

      if (tile != NULL && g_hash_table_add (tiles, bl_cell_tile_key (cell)))
        bl_tiled_add_colours (converter->art->pdata[cell.tileset - 1], tile->box, colours);
    }
  return g_hash_table_size (tiles) >= TERRAIN_TILES && g_hash_table_size (colours) >= TERRAIN_COLOURS;
}

/* What the hero collects, meets or runs from must be seen, whatever its layer is called. */
static gboolean
has_things_to_meet (const BlTiledConverter *converter, const BlLayer *layer)
{
  const BlProject *project = converter->project;
  g_autoptr (GArray) cells = bl_tiled_list_cells (layer);

  for (guint i = 0; i < cells->len; i++)
    {
      BlCell cell = g_array_index (cells, BlCell, i);
      const BlObject *object = layer->kind == BL_LAYER_OBJECTS ? bl_layer_get_object (layer, i) : NULL;

      if (cell.tileset != 0
          && (bl_project_cell_flags (project, layer, cell) & BL_FLAG_PICKUP
              || (object != NULL && bl_tiled_takes_part (converter, object)
                  && !bl_object_is_played (project, object))))
        return TRUE;
    }
  return FALSE;
}

/* Returns whether the layer's tiles show that its name misleads. */
static gboolean
is_art_after_all (const BlTiledConverter *converter, const BlLayer *layer, Guess guess)
{
  if (!(guess.roles & COLLISION_FLAGS))
    return has_things_to_meet (converter, layer);
  return bl_tiled_get_origin (converter, layer)->kind != BL_TILED_IMAGE && !is_see_through (converter, layer)
         && looks_like_terrain (converter, layer);
}

static gboolean
looks_like_overlay (const BlTiledConverter *converter, const BlLayer *layer, Guess guess,
                    const UsedTilesets *art)
{
  gboolean has_own_tiles = art->has_any;
  UsedTilesets own = { 0 };

  /* Shapes are no art, so their name is enough. */
  if (layer->kind == BL_LAYER_OBJECTS && !has_tile_objects (layer))
    return layer->objects->len > 0 && !guess.is_often_art && guess.roles & COLLISION_FLAGS;
  add_used_tilesets (&own, layer);
  for (guint number = 1; number <= BL_MAX_TILESETS; number++)
    has_own_tiles &= !(own.uses[number] && art->uses[number]);
  return own.has_any
         && (guess.is_often_art ? has_own_tiles && is_see_through (converter, layer)
                                : has_own_tiles || is_see_through (converter, layer));
}

static gboolean
has_collision (const BlProject *project, const BlLayer *layer, BlCell cell)
{
  return (bl_project_cell_flags (project, layer, cell) & COLLISION_FLAGS) != 0;
}

/* Gives the overlay its collision flags, and returns those that the whole layer can take. If some tiles have
 * their own, as ladders do, only the other cells get them, and it returns 0. */
static guint16
flag_cells (const BlProject *project, BlLayer *layer, guint16 flags)
{
  g_autoptr (GArray) cells = bl_tiled_list_cells (layer);
  guint plain = 0;

  while (plain < cells->len && !has_collision (project, layer, g_array_index (cells, BlCell, plain)))
    plain++;
  if (plain == cells->len)
    return flags;
  for (int row = 0; row < layer->grid->height; row++)
    for (int column = 0; column < layer->grid->width; column++)
      {
        BlCell cell = bl_grid_get (layer->grid, column, row);

        if (cell.tileset == 0 || has_collision (project, layer, cell))
          continue;
        cell.flags |= flags;
        bl_grid_set (bl_layer_edit_grid (layer), column, row, cell);
      }
  return 0;
}

/* Returns the roles that it gave. */
static guint
assume (BlTiledConverter *converter, BlLayer *layer, guint roles)
{
  BlTiledLayerKind kind = bl_tiled_get_origin (converter, layer)->kind;
  /* Every cell of a picture has a tile, so its cells say nothing of where the walls are. */
  guint16 flags = kind == BL_TILED_IMAGE || layer->flags & COLLISION_FLAGS ? 0 : roles & COLLISION_FLAGS;

  if (layer->is_marker && flags == 0)
    return 0;
  if (kind != BL_TILED_OBJECTS)
    {
      bl_tiled_assume_marker (layer, flag_cells (converter->project, layer, flags));
      return flags | BL_ROLE_MARKER;
    }
  flags = roles & COLLISION_FLAGS;
  if (flags != 0)
    bl_level_flag_shapes (converter->project, converter->level, layer, flags, converter->task);
  if (!has_tile_objects (layer))
    return flags;
  bl_tiled_assume_marker (layer, 0);
  return flags | BL_ROLE_MARKER;
}

/* Gives one warning for each set of roles. It names every layer, since any guess can be wrong. */
static void
report_assumptions (const BlTiledConverter *converter, const GPtrArray *layers, guint *roles)
{
  for (guint first = 0; first < layers->len; first++)
    {
      g_autoptr (GString) names = g_string_new (NULL);
      const char *name = ((const BlLayer *) layers->pdata[first])->name;
      guint told = roles[first];
      g_autofree char *meaning = bl_roles_to_string (told);
      guint count = 0;

      for (guint i = first; told != 0 && i < layers->len; i++)
        if (roles[i] == told)
          {
            g_string_append_printf (names, "%s“%s”", count++ > 0 ? ", " : "",
                                    ((const BlLayer *) layers->pdata[i])->name);
            roles[i] = 0;
          }
      if (count == 1)
        bl_task_warn (
            converter->task,
            _ ("%s: layer %s is assumed to be %s, by its name; --map \"layer:%s=none\" undoes that"),
            converter->map->path, names->str, meaning, name);
      else if (count > 1)
        bl_task_warn (
            converter->task,
            _ ("%s: %u layers are assumed to be %s, by their names: %s; --map layer:NAME=none undoes that"),
            converter->map->path, count, meaning, names->str);
    }
}

void
bl_tiled_assume_roles (BlTiledConverter *converter)
{
  BlLevel *level = converter->level;
  g_autoptr (GPtrArray) candidates = g_ptr_array_new ();
  Guess guesses[BL_MAX_LAYERS] = { 0 };
  guint roles[BL_MAX_LAYERS] = { 0 };
  UsedTilesets art = { 0 };

  for (guint i = 0; i < converter->set_count; i++)
    if (converter->sets[i].uses & BL_USE_SKIPPED)
      art.has_any = art.uses[converter->sets[i].number] = TRUE;
  for (guint i = 0; i < level->layers->len; i++)
    {
      BlLayer *layer = bl_level_edit_layer (level, i);
      const BlTiledOrigin *origin = bl_tiled_get_origin (converter, layer);
      Guess guess = guess_layer (layer);
      BlRoles mapped;

      if (origin == NULL || origin->is_as_stated
          || bl_mappings_match (converter->options->mappings, layer->name, layer->properties, &mapped)
          || (guess.roles != 0 && is_art_after_all (converter, layer, guess)))
        guess.roles = 0;
      if (!layer->is_marker
          && (guess.roles == 0 || (guess.is_often_art && !is_see_through (converter, layer))))
        add_used_tilesets (&art, layer);
      if (guess.roles == 0)
        continue;
      guesses[candidates->len] = guess;
      g_ptr_array_add (candidates, layer);
    }
  for (guint i = 0; i < candidates->len; i++)
    roles[i] = looks_like_overlay (converter, candidates->pdata[i], guesses[i], &art)
                   ? assume (converter, candidates->pdata[i], guesses[i].roles)
                   : 0;
  report_assumptions (converter, candidates, roles);
}
