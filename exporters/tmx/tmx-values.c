/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes what several elements have: text, properties, global tile ids, and a layer's attributes. */
#include "core/formats/tiled/tiled-bands.h"
#include "exporters/tmx/tmx-export.h"

#include <glib/gi18n.h>

void
bl_tmx_put_text (BlXmlWriter *out, const char *name, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) kept = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    g_string_append_unichar (kept, bl_xml_can_hold (g_utf8_get_char (at)) ? g_utf8_get_char (at) : '?');
  if (kept->len > 0)
    bl_xml_put_string (out, name, kept->str);
}

void
bl_tmx_set_number (BlProperties **properties, const char *name, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  if (value != 0)
    bl_properties_set (properties, name, BL_PROPERTY_INT, text);
}

void
bl_tmx_write_properties (BlXmlWriter *out, const BlProperties *properties, guint16 flags)
{
  g_autoptr (BlProperties) all = bl_shared_ref (properties);
  g_autoptr (GString) inert = g_string_new (NULL);

  for (guint i = 0; i < bl_properties_count (properties); i++)
    if (bl_properties_get (properties, i)->is_inert)
      g_string_append_printf (inert, "%s%s", inert->len > 0 ? " " : "",
                              bl_properties_get (properties, i)->name);
  if (inert->len > 0)
    bl_properties_set (&all, BL_TILED_INERT, BL_PROPERTY_STRING, inert->str);
  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    if (flags & 1 << bit)
      bl_properties_set (&all, bl_flag_name (bit), BL_PROPERTY_BOOL, "true");
  if (bl_properties_count (all) == 0)
    return;
  bl_xml_open (out, "properties");
  for (guint i = 0; i < bl_properties_count (all); i++)
    {
      const BlProperty *property = bl_properties_get (all, i);

      bl_xml_open (out, "property");
      bl_tmx_put_text (out, "name", property->name);
      if (property->type != BL_PROPERTY_STRING)
        bl_xml_put_string (out, "type", bl_tiled_property_types[property->type]);
      bl_tmx_put_text (out, "value", property->value);
      bl_xml_close (out);
    }
  bl_xml_close (out);
}

guint32
bl_tmx_gid (const BlTmxExport *export, BlCell cell)
{
  const BlTile *tile = bl_project_cell_tile (export->project, cell);

  if (tile == NULL || bl_rect_is_empty (tile->box))
    return 0;
  return (export->first_gids[bl_project_tileset_index (export->project, cell.tileset)] + cell.tile)
         | (cell.flips & BL_FLIP_HORIZONTAL ? BL_GID_HORIZONTAL : 0)
         | (cell.flips & BL_FLIP_VERTICAL ? BL_GID_VERTICAL : 0)
         | (cell.flips & BL_FLIP_DIAGONAL ? BL_GID_DIAGONAL : 0);
}

static void
write_layer_properties (BlXmlWriter *out, const BlLayer *layer, const BlPlayfield *playfield,
                        const char *role)
{
  g_autoptr (BlProperties) properties = role == NULL ? bl_shared_ref (layer->properties) : NULL;
  g_autoptr (GString) machines = g_string_new (NULL);

  for (int machine = 0; machine < BL_MACHINE_COUNT; machine++)
    if (!bl_layer_is_for (layer, machine))
      g_string_append_printf (machines, "%s%s", machines->len > 0 ? " " : "", bl_machine_info (machine)->id);
  if (machines->len > 0)
    bl_properties_set (&properties, BL_TILED_LEFT_OUT, BL_PROPERTY_STRING, machines->str);
  if (role != NULL)
    bl_properties_set (&properties, BL_TILED_ROLE, BL_PROPERTY_STRING, role);
  else if (bl_tiled_could_mistake (layer))
    bl_properties_set (&properties, BL_TILED_AS_STATED, BL_PROPERTY_BOOL, "true");
  bl_tmx_set_number (&properties, BL_TILED_REPEAT_WIDTH, playfield->repeat_width);
  bl_tmx_set_number (&properties, BL_TILED_REPEAT_HEIGHT, playfield->repeat_height);
  if (playfield->bands.count > 0)
    {
      g_autofree char *bands = bl_tiled_bands_to_text (&playfield->bands);

      bl_properties_set (&properties, BL_TILED_SCROLL_BANDS, BL_PROPERTY_STRING, bands);
    }
  bl_tmx_write_properties (out, properties, role == NULL ? layer->flags : 0);
}

void
bl_tmx_open_layer (BlTmxExport *export, const BlLayer *layer, const char *role)
{
  const BlLevel *level = export->level;
  const BlPlayfield *playfield =
      bl_level_get_playfield (level, MIN (layer->playfield, level->playfields->len - 1));
  gboolean is_flags = g_strcmp0 (role, BL_TILED_ROLE_FLAGS) == 0;
  gboolean is_tiles = layer->kind == BL_LAYER_TILES && role == NULL;
  g_autofree char *name =
      role == NULL ? g_strdup (layer->name)
                   : g_strdup_printf (is_flags ? _ ("%s: flags") : _ ("%s: offset cells"), layer->name);
  BlXmlWriter *out = export->out;

  bl_xml_open (out, is_tiles ? "layer" : "objectgroup");
  bl_xml_put_int (out, "id", ++export->last_layer_id);
  bl_tmx_put_text (out, "name", name);
  bl_xml_put_int_or (out, "width", is_tiles ? level->width : 0, 0);
  bl_xml_put_int_or (out, "height", is_tiles ? level->height : 0, 0);
  if (!is_tiles)
    bl_xml_put_string (out, "draworder", "index");
  bl_xml_put_int_or (out, "visible", !layer->is_marker && !is_flags, 1);
  bl_xml_put_int_or (out, "locked", layer->locked != FALSE, 0);
  bl_xml_put_int_or (out, "offsetx", layer->offset_x, 0);
  bl_xml_put_int_or (out, "offsety", layer->offset_y, 0);
  bl_xml_put_double_or (out, "parallaxx", playfield->parallax_x, 1);
  bl_xml_put_double_or (out, "parallaxy", playfield->parallax_y, 1);
  write_layer_properties (out, layer, playfield, role);
}
