/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What tilesets, layers and objects all need. */
#include "core/edit/capacity.h"
#include "core/formats/tiled/convert/convert.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct
{
  BlTiledLoss loss;
  const char *text;
} loss_texts[] = {
  { BL_LOST_TEXT, N_ ("text objects became rectangles") },
  { BL_LOST_CAPSULE, N_ ("capsules became rectangles") },
  { BL_LOST_FRACTIONS, N_ ("positions were rounded to whole pixels") },
  { BL_LOST_TERRAIN, N_ ("the terrains of flipped tiles are not kept") },
  { BL_LOST_TERRAIN_PROPERTIES, N_ ("the properties of terrains are not kept") },
  { BL_LOST_PROBABILITY, N_ ("the probabilities of terrains are not kept") },
  { BL_LOST_COLLISION,
    N_ ("collision shapes are not kept; map the property “collision-shape” to make those tiles solid") },
  { BL_LOST_LIST_PROPERTY, N_ ("properties that are lists are not kept") },
  { BL_LOST_PARALLAX_ORIGIN, N_ ("the parallax origin is not kept: playfields line up at the top left") },
  { BL_LOST_OVERHANG, N_ ("what lies outside the map is not kept") },
  { BL_LOST_FRAMES, N_ ("animation frames of tiles that the picture does not have are not kept") },
};

void
bl_tiled_note_losses (const BlTiledConverter *converter, guint losses, const char *subject, ...)
{
  va_list arguments;

  if (losses == 0)
    return;
  va_start (arguments, subject);
  g_autofree char *name = g_strdup_vprintf (subject, arguments);
  va_end (arguments);

  for (guint i = 0; i < G_N_ELEMENTS (loss_texts); i++)
    if (losses & loss_texts[i].loss)
      bl_tiled_warn (converter->map->warnings, _ (loss_texts[i].text), 1, "%s", name);
}

void
bl_tiled_warn_of_layer (const BlTiledConverter *converter, const BlLayer *layer, const char *text,
                        gsize count)
{
  bl_tiled_warn (converter->map->warnings, text, count, _ ("layer “%s”"), layer->name);
}

gboolean
bl_tiled_go_on_without (const BlTiledConverter *converter, GError *problem, const char *what, GError **error)
{
  BlTiledMap *map = converter->map;

  if (!bl_tiled_can_do_without (problem))
    {
      g_propagate_error (error, problem);
      return FALSE;
    }
  bl_tiled_warn (map->warnings, _ ("the tiles of such a file are blank"), 1, "%s %s", what, problem->message);
  if (map->missing_art == NULL)
    g_propagate_prefixed_error (&map->missing_art, problem, "%s: %s ", map->path, what);
  else
    g_error_free (problem);
  return TRUE;
}

const BlTiledOrigin *
bl_tiled_get_origin (const BlTiledConverter *converter, const BlLayer *layer)
{
  return g_hash_table_lookup (converter->origins, GUINT_TO_POINTER (layer->id));
}

BlLayer *
bl_tiled_add_twin (BlTiledConverter *converter, guint index, BlLayerKind kind, guint place)
{
  BlLevel *level = converter->level;
  const BlLayer *layer = bl_level_get_layer (level, index);

  if (!bl_project_has_capacity_for_layer (converter->project, level, kind, NULL))
    return NULL;

  BlLayer *twin = kind == BL_LAYER_TILES ? bl_layer_new_tiles (layer->name, level->width, level->height)
                                         : bl_layer_new_objects (layer->name);

  twin->playfield = layer->playfield;
  twin->visible = layer->visible;
  twin->is_marker = layer->is_marker;
  twin->locked = layer->locked;
  twin->left_out = layer->left_out;
  twin->flags = layer->flags;
  bl_shared_set (&twin->properties, layer->properties);
  bl_level_insert_layer (level, (int) place, twin);
  /* Its id may be that of a layer that has been removed. */
  g_hash_table_remove (converter->origins, GUINT_TO_POINTER (twin->id));
  return twin;
}

/* A layer that is as it was read has its different cells in its dictionary, which spares going through them.
 */
static gboolean
is_as_read (const BlGrid *grid)
{
  for (int i = 0; i < grid->chunk_columns * grid->chunk_rows; i++)
    if (bl_grid_chunk_span (grid, i).cells != NULL && bl_grid_chunk_span (grid, i).numbers == NULL)
      return FALSE;
  return grid->dictionary != NULL;
}

static void
list_grid (const BlGrid *grid, GArray *cells)
{
  g_autoptr (BlDictionary) seen = bl_dictionary_new ();

  for (int i = 0; i < grid->chunk_columns * grid->chunk_rows; i++)
    {
      BlSpan span = bl_grid_chunk_span (grid, i);

      for (int index = 0; span.cells != NULL && index < BL_CHUNK_CELLS; index++)
        {
          BlCell cell = bl_span_get (span, index);
          guint count = seen->count;

          if (bl_dictionary_number (seen, bl_cell_bits (cell)) == BL_UNNUMBERED || seen->count > count)
            g_array_append_val (cells, cell);
        }
    }
}

GArray *
bl_tiled_list_cells (const BlLayer *layer)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (BlCell));

  if (layer->kind == BL_LAYER_OBJECTS)
    for (guint i = 0; i < layer->objects->len; i++)
      g_array_append_vals (cells, &bl_layer_get_object (layer, i)->tile, 1);
  else if (is_as_read (layer->grid))
    g_array_append_vals (cells, layer->grid->dictionary->values, layer->grid->dictionary->count);
  else
    list_grid (layer->grid, cells);
  return cells;
}

BlColour
bl_tiled_tint (BlColour a, BlColour b)
{
  BlColour product = 0;

  for (int shift = 0; shift < 24; shift += 8)
    product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + G_MAXUINT8 / 2) / G_MAXUINT8 << shift;
  return product;
}

int
bl_tiled_get_number (const BlProperties *properties, const char *name, int most)
{
  const BlProperty *property = bl_properties_find (properties, name);
  gint64 value = 0;

  if (property != NULL)
    g_ascii_string_to_signed (property->value, 10, -most, most, &value, NULL);
  return (int) value;
}

int
bl_tiled_round (double pixels, guint *losses)
{
  double whole = floor (pixels + 0.5);

  if (whole != pixels)
    *losses |= BL_LOST_FRACTIONS;
  return (int) CLAMP (whole, -BL_MAX_POSITION, BL_MAX_POSITION);
}

BlTiledSet *
bl_tiled_find_set (const BlTiledConverter *converter, guint32 gid)
{
  for (guint i = converter->set_count; i-- > 0;)
    if (converter->sets[i].tiled->first_gid <= (gid & BL_GID_TILE))
      return &converter->sets[i];
  return NULL;
}

BlCell
bl_tiled_cell (const BlTiledSet *set, guint32 gid)
{
  const BlTile *tile = set == NULL || set->tileset == NULL
                           ? NULL
                           : bl_tileset_get_tile (set->tileset, (gid & BL_GID_TILE) - set->tiled->first_gid);

  if (tile == NULL || bl_rect_is_empty (tile->box))
    return (BlCell){ 0 };
  return (BlCell){
    .tileset = set->number,
    .tile = (gid & BL_GID_TILE) - set->tiled->first_gid,
    .flips = (gid & BL_GID_HORIZONTAL ? BL_FLIP_HORIZONTAL : 0)
             | (gid & BL_GID_VERTICAL ? BL_FLIP_VERTICAL : 0)
             | (gid & BL_GID_DIAGONAL ? BL_FLIP_DIAGONAL : 0),
  };
}

/* Before Tiled 0.16 every property was a string. */
static gboolean
is_boolean (const BlProperty *property)
{
  return g_ascii_strcasecmp (property->value, "true") == 0
         || g_ascii_strcasecmp (property->value, "false") == 0;
}

static void
add_property (BlProperties **properties, const char *name, BlPropertyType type, const char *value)
{
  if (bl_properties_count (*properties) < BL_MAX_PROPERTIES)
    bl_properties_set (properties, name, type, value);
}

void
bl_tiled_take_properties (const BlTiledPart *part, BlProperties **properties, guint16 *flags)
{
  for (guint i = 0; i < bl_properties_count (part->properties); i++)
    {
      const BlProperty *property = bl_properties_get (part->properties, i);
      g_autofree char *name = g_ascii_strdown (property->name, -1);
      guint16 flag = flags != NULL && is_boolean (property) ? bl_flag_from_name (name) : 0;

      /* Scorpion Engine's name, which it gives to every layer. */
      if (flags != NULL && g_str_equal (name, "foreground")
          && g_ascii_strcasecmp (property->value, "true") == 0)
        flag = BL_FLAG_CLOSE;
      if (flag == 0)
        add_property (properties, property->name, property->type, property->value);
      else if (g_ascii_strcasecmp (property->value, "true") == 0)
        *flags |= flag;
      else
        *flags &= ~flag;
    }
  if (part->losses & BL_LOST_COLLISION)
    add_property (properties, BL_TILED_COLLISION_SHAPE, BL_PROPERTY_BOOL, "true");
  if (*part->class != '\0' && bl_properties_find (part->properties, "class") == NULL)
    add_property (properties, "class", BL_PROPERTY_STRING, part->class);
}
