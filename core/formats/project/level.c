/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes levels. Layers are nested in their playfields, so a file cannot have them out of order. */
#include "core/formats/project/parts.h"
#include "core/model/level/playfield-bands.h"

#include <glib/gi18n.h>
#include <math.h>

G_STATIC_ASSERT (BL_MAX_LEVEL_SIDE *BL_MAX_CELL_SIDE <= BL_MAX_POSITION);

static void
write_layer (BlXmlWriter *out, const BlProject *project, const BlLevel *level, const BlLayer *layer)
{
  bl_xml_open (out, layer->kind == BL_LAYER_TILES ? "tile-layer" : "object-layer");
  bl_xml_put_int (out, "id", layer->id);
  bl_write_text (out, "name", layer->name);
  bl_xml_put_bool_or (out, "visible", layer->visible, TRUE);
  bl_xml_put_bool_or (out, "marker", layer->is_marker, FALSE);
  bl_xml_put_bool_or (out, "locked", layer->locked, FALSE);
  bl_xml_put_set (out, "left-out", layer->left_out, bl_machine_ids ());
  bl_write_flags (out, layer->flags);
  bl_xml_put_int_or (out, "offset-x", layer->offset_x, 0);
  bl_xml_put_int_or (out, "offset-y", layer->offset_y, 0);
  bl_write_properties (out, layer->properties);
  bl_write_auto_layer (out, project, level, layer);
  if (layer->kind == BL_LAYER_TILES)
    bl_write_cells (out, project, level, layer->grid);
  else
    for (guint i = 0; i < layer->objects->len; i++)
      bl_write_object (out, bl_layer_get_object (layer, i));
  bl_xml_close (out);
}

static gpointer
read_layer (BlXml *xml, BlLevel *level, BlLayer *layer)
{
  const BlProjectReader *reader = bl_xml_get_data (xml);

  layer->id = bl_xml_int (xml, "id", 1, G_MAXINT);
  if (bl_level_find_layer (level, layer->id) >= 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("two layers of level “%s” have the id %u"), level->name,
                 layer->id);
  if (level->layers->len == BL_MAX_LAYERS)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("level “%s” has more than %d layers"), level->name, BL_MAX_LAYERS);
  g_ptr_array_add (level->layers, layer);
  layer->playfield = level->playfields->len - 1;
  bl_read_text (xml, "name", &layer->name);
  layer->visible = bl_xml_bool_or (xml, "visible", TRUE);
  /* Version 1 had no markers, and its games did not draw hidden layers. */
  layer->is_marker = bl_xml_bool_or (xml, "marker", reader->version == 1 && !layer->visible);
  layer->locked = bl_xml_bool_or (xml, "locked", FALSE);
  layer->left_out = bl_xml_set (xml, "left-out", bl_machine_ids ());
  layer->flags = bl_read_flags (xml);
  layer->offset_x = bl_read_position (xml, "offset-x");
  layer->offset_y = bl_read_position (xml, "offset-y");
  return layer;
}

static gpointer
read_tile_layer (BlXml *xml, gpointer parent)
{
  BlProjectReader *reader = bl_xml_get_data (xml);
  BlLevel *level = parent;

  reader->next_row = 0;
  reader->cells += level->width * level->height;
  if (reader->cells > BL_MAX_PROJECT_CELLS)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("the project has more than %d cells"), BL_MAX_PROJECT_CELLS);
  return read_layer (xml, level, bl_layer_new_tiles ("", level->width, level->height));
}

static gpointer
read_object_layer (BlXml *xml, gpointer level)
{
  return read_layer (xml, level, bl_layer_new_objects (""));
}

static void
write_band (BlXmlWriter *out, const BlScrollBand *band)
{
  bl_xml_open (out, "band");
  bl_xml_put_int (out, "top", band->top);
  bl_xml_put_int (out, "height", band->height);
  bl_xml_put_double_or (out, "factor", band->factor, NAN);
  bl_xml_put_double_or (out, "last-factor", band->last_factor, band->factor);
  bl_xml_close (out);
}

static gpointer
read_band (BlXml *xml, gpointer parent)
{
  GArray *playfields = ((BlLevel *) parent)->playfields;
  g_autoptr (GError) error = NULL;
  BlScrollBand band;

  band.top = bl_xml_int (xml, "top", 0, BL_MAX_POSITION - 1);
  band.height = bl_xml_int (xml, "height", 1, BL_MAX_POSITION - band.top);
  bl_xml_required (xml, "factor");
  band.factor = bl_xml_double_or (xml, "factor", -BL_MAX_PARALLAX, BL_MAX_PARALLAX, 1);
  band.last_factor = bl_xml_double_or (xml, "last-factor", -BL_MAX_PARALLAX, BL_MAX_PARALLAX, band.factor);
  if (!bl_playfield_insert_band (&g_array_index (playfields, BlPlayfield, playfields->len - 1), band, &error))
    bl_xml_fail (xml, error->code, "%s", error->message);
  return parent;
}

static void
write_playfield (BlXmlWriter *out, const BlProject *project, const BlLevel *level, guint index)
{
  const BlPlayfield *playfield = bl_level_get_playfield (level, index);

  bl_xml_open (out, "playfield");
  bl_xml_put_double_or (out, "parallax-x", playfield->parallax_x, 1);
  bl_xml_put_double_or (out, "parallax-y", playfield->parallax_y, 1);
  bl_xml_put_int_or (out, "repeat-width", playfield->repeat_width, 0);
  bl_xml_put_int_or (out, "repeat-height", playfield->repeat_height, 0);
  for (int i = 0; i < playfield->bands.count; i++)
    write_band (out, &playfield->bands.bands[i]);
  for (guint i = 0; i < level->layers->len; i++)
    if (MIN (bl_level_get_layer (level, i)->playfield, level->playfields->len - 1) == index)
      write_layer (out, project, level, bl_level_get_layer (level, i));
  bl_xml_close (out);
}

static gpointer
read_playfield (BlXml *xml, gpointer parent)
{
  BlLevel *level = parent;
  BlPlayfield playfield = {
    .parallax_x = bl_xml_double_or (xml, "parallax-x", -BL_MAX_PARALLAX, BL_MAX_PARALLAX, 1),
    .parallax_y = bl_xml_double_or (xml, "parallax-y", -BL_MAX_PARALLAX, BL_MAX_PARALLAX, 1),
    .repeat_width = bl_xml_int_or (xml, "repeat-width", 0, BL_MAX_POSITION, 0),
    .repeat_height = bl_xml_int_or (xml, "repeat-height", 0, BL_MAX_POSITION, 0),
  };

  if (level->playfields->len == BL_MAX_LAYERS)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("level “%s” has more than %d playfields"), level->name,
                 BL_MAX_LAYERS);
  g_array_append_val (level->playfields, playfield);
  return level;
}

void
bl_write_level (BlXmlWriter *out, const BlProject *project, const BlLevel *level)
{
  bl_xml_open (out, "level");
  bl_write_text (out, "name", level->name);
  bl_xml_put_int (out, "width", level->width);
  bl_xml_put_int (out, "height", level->height);
  bl_xml_put_int (out, "cell-width", level->cell_width);
  bl_xml_put_int (out, "cell-height", level->cell_height);
  if (level->backdrop != 0)
    bl_xml_put_colour (out, "backdrop", level->backdrop);
  bl_xml_put_int_or (out, "last-imported-layer", level->last_imported_layer, 0);
  bl_xml_put_int_or (out, "last-imported-object", level->last_imported_object, 0);
  bl_xml_put_int_or (out, "import-id", level->import_id, level->last_imported_layer != 0);
  bl_write_properties (out, level->properties);
  for (int i = 0; i < level->gradient_count; i++)
    bl_write_gradient (out, &level->gradients[i]);
  for (guint i = 0; i < level->playfields->len; i++)
    write_playfield (out, project, level, i);
  bl_xml_close (out);
}

BlLevel *
bl_read_level_into (BlXml *xml, GPtrArray *levels)
{
  BlProjectReader *reader = bl_xml_get_data (xml);
  BlLevel *level = bl_level_new ("", 1, 1, 1, 1);

  g_ptr_array_add (levels, level);
  reader->level = level;
  g_hash_table_remove_all (reader->object_ids);
  g_array_set_size (level->playfields, 0);
  bl_read_text (xml, "name", &level->name);
  level->width = bl_xml_int (xml, "width", 1, BL_MAX_LEVEL_SIDE);
  level->height = bl_xml_int (xml, "height", 1, BL_MAX_LEVEL_SIDE);
  level->cell_width = bl_xml_int (xml, "cell-width", 1, BL_MAX_CELL_SIDE);
  level->cell_height = bl_xml_int (xml, "cell-height", 1, BL_MAX_CELL_SIDE);
  level->backdrop = bl_xml_colour_or (xml, "backdrop", 0);
  level->last_imported_layer = bl_xml_int_or (xml, "last-imported-layer", 0, G_MAXINT, 0);
  level->last_imported_object = bl_xml_int_or (xml, "last-imported-object", 0, G_MAXINT, 0);
  level->import_id = bl_xml_int_or (xml, "import-id", 0, BL_MAX_ID, level->last_imported_layer != 0);
  return level;
}

gpointer
bl_read_level (BlXml *xml, gpointer parent)
{
  return bl_read_level_into (xml, bl_reader_project (xml)->levels);
}

void
bl_check_level (BlXml *xml, gpointer part)
{
  const BlLevel *level = part;

  if (level->playfields->len == 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("level “%s” has no playfield"), level->name);
  bl_check_auto_layers (xml, level);
}

static const BlXmlElement tile_layer_children[] = {
  BL_PROPERTIES_OF (BlLayer),
  { "auto-layer", bl_read_auto_layer, bl_auto_layer_children },
  { "cells", bl_start_cells, .text = bl_read_cells, .end = bl_read_last_cells },
  { 0 },
};

static const BlXmlElement object_layer_children[] = {
  BL_PROPERTIES_OF (BlLayer),
  { "object", bl_read_object, bl_object_children },
  { 0 },
};

static const BlXmlElement playfield_children[] = {
  { "band", read_band },
  { "tile-layer", read_tile_layer, tile_layer_children },
  { "object-layer", read_object_layer, object_layer_children },
  { 0 },
};

const BlXmlElement bl_level_children[] = {
  BL_PROPERTIES_OF (BlLevel),
  { "gradient", bl_read_gradient, bl_gradient_children, bl_check_gradient },
  { "playfield", read_playfield, playfield_children },
  { 0 },
};
