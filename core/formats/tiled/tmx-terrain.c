/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads Wang sets, as Tiled has written them since 1.5 and before that, and its older terrains. */
#include "core/formats/tiled/tmx-parser.h"

#include <glib/gi18n.h>

#define CORNERS 4
#define GOLDEN_COLOUR_STEP 0x9e3779u

static BlWangSet *
get_last_set (const BlTiledTileset *tileset)
{
  return tileset->wang_sets->pdata[tileset->wang_sets->len - 1];
}

static gpointer
read_set (BlXml *xml, gpointer tileset)
{
  BlTmxReader *reader = bl_xml_get_data (xml);
  BlWangKind kind = bl_xml_choice_or (xml, "type", bl_wang_kind_names, BL_WANG_MIXED);

  g_ptr_array_add (((BlTiledTileset *) tileset)->wang_sets,
                   bl_wang_set_new (bl_xml_string (xml, "name", ""), kind));
  memset (reader->old_colours, 0, sizeof reader->old_colours);
  memset (reader->old_colour_counts, 0, sizeof reader->old_colour_counts);
  return tileset;
}

static gpointer
read_colour (BlXml *xml, gpointer parent)
{
  BlTiledTileset *tileset = parent;
  BlWangSet *set = get_last_set (tileset);
  BlColour unlike_the_others = (set->terrains->len + 1) * GOLDEN_COLOUR_STEP & 0xffffff;

  if (set->terrains->len == BL_MAX_TERRAINS)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("“%s” has more than %d terrains"), set->name, BL_MAX_TERRAINS);
  else
    bl_wang_set_add_terrain (set, bl_xml_string (xml, "name", ""),
                             bl_xml_colour_or (xml, "color", (gint32) unlike_the_others));
  if (bl_xml_double_or (xml, "probability", 0, BL_MAX_PROBABILITY, 1) != 1)
    tileset->part.losses |= BL_LOST_PROBABILITY;
  return tileset;
}

static gpointer
read_old_colour (BlXml *xml, gpointer tileset, gboolean is_corner)
{
  BlTmxReader *reader = bl_xml_get_data (xml);
  BlWangSet *set = get_last_set (tileset);
  guint *counts = reader->old_colour_counts;

  read_colour (xml, tileset);
  if (counts[is_corner] < BL_OLD_WANG_COLOURS)
    reader->old_colours[is_corner][++counts[is_corner]] = set->terrains->len;
  set->kind = is_corner ? BL_WANG_CORNERS : BL_WANG_EDGES;
  if (counts[!is_corner] > 0)
    set->kind = BL_WANG_MIXED;
  return tileset;
}

static gpointer
read_edge_colour (BlXml *xml, gpointer tileset)
{
  return read_old_colour (xml, tileset, FALSE);
}

static gpointer
read_corner_colour (BlXml *xml, gpointer tileset)
{
  return read_old_colour (xml, tileset, TRUE);
}

/* Before Tiled 1.5, XML had the id in hexadecimal, with the top edge in the lowest digit. */
static gboolean
parse_old_id (const BlTmxReader *reader, const char *text, BlWangId *id)
{
  guint64 digits;

  if (g_str_has_prefix (text, "0x")
      && g_ascii_string_to_unsigned (text + 2, 16, 0, G_MAXUINT32, &digits, NULL))
    for (int place = 0; place < BL_WANG_PLACES; place++)
      id->terrains[place] = digits >> 4 * place & BL_OLD_WANG_COLOURS;
  else if (!bl_wang_id_from_string (text, BL_OLD_WANG_COLOURS, id))
    return FALSE;
  for (int place = 0; place < BL_WANG_PLACES; place++)
    id->terrains[place] = reader->old_colours[place % 2][id->terrains[place]];
  return TRUE;
}

static gpointer
read_wang_tile (BlXml *xml, gpointer parent)
{
  const BlTmxReader *reader = bl_xml_get_data (xml);
  BlTiledTileset *tileset = parent;
  BlWangSet *set = get_last_set (tileset);
  const char *text = bl_xml_required (xml, "wangid");
  int tile = bl_xml_int (xml, "tileid", 0, BL_MAX_TILES - 1);
  gboolean is_old = reader->old_colour_counts[0] + reader->old_colour_counts[1] > 0;
  BlWangId id;

  if (bl_xml_bool_or (xml, "hflip", FALSE) || bl_xml_bool_or (xml, "vflip", FALSE)
      || bl_xml_bool_or (xml, "dflip", FALSE))
    tileset->part.losses |= BL_LOST_TERRAIN;
  else if (is_old ? parse_old_id (reader, text, &id) : bl_wang_id_from_string (text, set->terrains->len, &id))
    bl_wang_set_put_id (set, tile, id);
  else
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("tile %d of “%s” does not have eight of its terrains"), tile,
                 set->name);
  return NULL;
}

static gpointer
note_properties (BlXml *xml, gpointer tileset)
{
  ((BlTiledPart *) tileset)->losses |= BL_LOST_TERRAIN_PROPERTIES;
  return NULL;
}

/* A terrain keeps only its flags. */
static gpointer
read_colour_property (BlXml *xml, gpointer tileset)
{
  GArray *terrains = get_last_set (tileset)->terrains;
  guint16 flag = bl_flag_from_name (bl_xml_string (xml, "name", ""));

  if (flag == 0 || terrains->len == 0)
    return note_properties (xml, tileset);
  if (g_ascii_strcasecmp (bl_xml_string (xml, "value", ""), "true") == 0)
    g_array_index (terrains, BlWangTerrain, terrains->len - 1).flags |= flag;
  return NULL;
}

gpointer
bl_tmx_read_old_terrains (BlXml *xml, gpointer tileset)
{
  BlTmxReader *reader = bl_xml_get_data (xml);

  reader->old_terrains = bl_wang_set_new (_ ("Terrains"), BL_WANG_CORNERS);
  g_ptr_array_add (((BlTiledTileset *) tileset)->wang_sets, reader->old_terrains);
  return tileset;
}

/* The attribute has four terrains, counted from 0. A corner without one is blank in XML, and -1 in JSON. */
void
bl_tmx_read_old_corners (BlXml *xml, guint tile)
{
  static const BlWangPlace places[CORNERS] = { BL_WANG_TOP_LEFT, BL_WANG_TOP_RIGHT, BL_WANG_BOTTOM_LEFT,
                                               BL_WANG_BOTTOM_RIGHT };
  BlWangSet *set = ((BlTmxReader *) bl_xml_get_data (xml))->old_terrains;
  g_auto (GStrv) corners = g_strsplit (bl_xml_string (xml, "terrain", ""), ",", CORNERS);
  BlWangId id = { 0 };
  guint64 terrain;

  if (set == NULL || tile >= BL_MAX_TILES || g_strv_length (corners) != CORNERS)
    return;
  for (int i = 0; i < CORNERS; i++)
    if (g_ascii_string_to_unsigned (corners[i], 10, 0, BL_MAX_TERRAINS, &terrain, NULL)
        && terrain < set->terrains->len)
      id.terrains[places[i]] = terrain + 1;
  bl_wang_set_put_id (set, tile, id);
}

static const BlXmlElement properties_children[] = { { "property", note_properties }, { 0 } };
static const BlXmlElement colour_properties[] = { { "property", read_colour_property }, { 0 } };
static const BlXmlElement colour_children[] = { { "properties", .children = colour_properties }, { 0 } };

static const BlXmlElement set_children[] = {
  { "properties", .children = properties_children },
  { "wangcolor", read_colour, colour_children },
  { "wangedgecolor", read_edge_colour },
  { "wangcornercolor", read_corner_colour },
  { "wangtile", read_wang_tile },
  { 0 },
};

const BlXmlElement bl_tmx_wang_sets_children[] = { { "wangset", read_set, set_children }, { 0 } };
const BlXmlElement bl_tmx_old_terrains_children[] = { { "terrain", read_colour, colour_children }, { 0 } };
