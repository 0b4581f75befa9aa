/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes a tileset's Wang sets. */
#include "core/formats/project/parts.h"

#include <glib/gi18n.h>

void
bl_write_wang_set (BlXmlWriter *out, const BlWangSet *set)
{
  bl_xml_open (out, "wang-set");
  bl_write_text (out, "name", set->name);
  bl_xml_put_string (out, "kind", bl_wang_kind_names[set->kind]);
  for (guint i = 0; i < set->terrains->len; i++)
    {
      const BlWangTerrain *terrain = &g_array_index (set->terrains, BlWangTerrain, i);

      bl_xml_open (out, "terrain");
      bl_write_text (out, "name", terrain->name);
      bl_xml_put_colour (out, "colour", terrain->colour);
      bl_write_flags (out, terrain->flags);
      bl_xml_close (out);
    }
  for (guint tile = 0; tile < set->ids->len; tile++)
    if (!bl_wang_id_is_empty (bl_wang_set_get_id (set, tile)))
      {
        g_autofree char *terrains = bl_wang_id_to_string (bl_wang_set_get_id (set, tile));

        bl_xml_open (out, "wang-tile");
        bl_xml_put_int (out, "tile", tile);
        bl_xml_put_string (out, "terrains", terrains);
        bl_xml_close (out);
      }
  bl_xml_close (out);
}

gpointer
bl_read_wang_set (BlXml *xml, gpointer tileset)
{
  BlWangSet *set = bl_wang_set_new ("", bl_xml_choice_or (xml, "kind", bl_wang_kind_names, BL_WANG_CORNERS));

  g_ptr_array_add (((BlTileset *) tileset)->wang_sets, set);
  bl_read_text (xml, "name", &set->name);
  return set;
}

static gpointer
read_terrain (BlXml *xml, gpointer parent)
{
  BlWangSet *set = parent;
  guint number = bl_wang_set_add_terrain (set, "", bl_xml_colour_or (xml, "colour", 0));

  bl_read_text (xml, "name", &g_array_index (set->terrains, BlWangTerrain, number - 1).name);
  g_array_index (set->terrains, BlWangTerrain, number - 1).flags = bl_read_flags (xml);
  if (number > BL_MAX_TERRAINS)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("Wang set “%s” has more than %d terrains"), set->name,
                 BL_MAX_TERRAINS);
  return NULL;
}

static gpointer
read_wang_tile (BlXml *xml, gpointer parent)
{
  BlWangSet *set = parent;
  int tile = bl_xml_int (xml, "tile", 0, (int) bl_reader_tileset (xml)->tiles->len - 1);
  BlWangId id;

  if (bl_wang_id_from_string (bl_xml_required (xml, "terrains"), set->terrains->len, &id))
    bl_wang_set_put_id (set, tile, id);
  else
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("tile %d does not name eight terrains of Wang set “%s”"), tile,
                 set->name);
  return NULL;
}

const BlXmlElement bl_wang_set_children[] = {
  { "terrain", read_terrain },
  { "wang-tile", read_wang_tile },
  { 0 },
};
