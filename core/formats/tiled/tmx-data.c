/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a tile layer's cells, in each of their encodings. */
#include "core/formats/tiled/tmx-parser.h"

#include <glib/gi18n.h>

#define MAX_CHUNK_POSITION (1 << 20)

static BlTiledChunk *
get_last_chunk (const BlTiledLayer *layer)
{
  return &g_array_index (layer->chunks, BlTiledChunk, layer->chunks->len - 1);
}

static gsize
count_cells (const BlTiledLayer *layer)
{
  return bl_tiled_count_cells (get_last_chunk (layer));
}

void
bl_tmx_count_cells (BlXml *xml, BlRect cells)
{
  BlTiledMap *map = ((BlTmxReader *) bl_xml_get_data (xml))->map;

  map->cell_count += (gint64) cells.width * cells.height;
  if (map->cell_count > BL_MAX_PROJECT_CELLS)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("the map has more than %d cells"), BL_MAX_PROJECT_CELLS);
}

static void
refuse_cell (BlXml *xml, const BlTiledLayer *layer, gsize index, const char *problem)
{
  BlRect cells = get_last_chunk (layer)->cells;

  bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("layer “%s”, cell %d,%d: %s"), layer->part.name,
               cells.x + (int) index % cells.width, cells.y + (int) index / cells.width, problem);
}

static gpointer
add_chunk (BlXml *xml, BlTiledLayer *layer, BlRect cells)
{
  BlTmxReader *reader = bl_xml_get_data (xml);
  BlTiledChunk chunk = { cells };

  reader->is_in_chunk = TRUE;
  reader->cells_read = 0;
  reader->csv_state = BL_CSV_BEFORE_NUMBER;
  if (!bl_xml_failed (xml))
    chunk.numbers = g_new0 (guint16, bl_tiled_count_cells (&chunk) + BL_RUN_SLACK);
  g_array_append_val (layer->chunks, chunk);
  return layer;
}

/* Cells outside any <chunk> go into one that covers the layer, which is made when the first of them comes. */
static gboolean
provide_chunk (BlXml *xml, BlTiledLayer *layer)
{
  const BlTmxReader *reader = bl_xml_get_data (xml);

  if (reader->is_in_chunk)
    return TRUE;
  if (reader->map->is_infinite || layer->chunks->len > 0)
    bl_tmx_count_cells (xml, layer->cells);
  add_chunk (xml, layer, layer->cells);
  return !bl_xml_failed (xml);
}

static gpointer
start_data (BlXml *xml, gpointer parent)
{
  static const char *const encodings[] = { [BL_TMX_CSV] = "csv", [BL_TMX_BASE64] = "base64", NULL };
  BlTmxReader *reader = bl_xml_get_data (xml);
  BlTiledLayer *layer = parent;

  reader->encoding = bl_xml_choice_or (xml, "encoding", encodings, BL_TMX_ELEMENTS);
  if (reader->encoding == BL_TMX_ELEMENTS && *bl_xml_string (xml, "encoding", "") != '\0')
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the encoding “%s” is unknown"),
                 bl_xml_string (xml, "encoding", ""));
  bl_set_string (&reader->compression, bl_xml_string (xml, "compression", ""));
  g_clear_pointer (&reader->field_cache, g_free);
  if (layer->chunks->len > 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("layer “%s” has its data twice"), layer->part.name);
  return layer;
}

static gpointer
start_chunk (BlXml *xml, gpointer layer)
{
  BlRect cells = { bl_xml_int (xml, "x", -MAX_CHUNK_POSITION, MAX_CHUNK_POSITION),
                   bl_xml_int (xml, "y", -MAX_CHUNK_POSITION, MAX_CHUNK_POSITION),
                   bl_xml_int (xml, "width", 1, BL_MAX_LEVEL_SIDE),
                   bl_xml_int (xml, "height", 1, BL_MAX_LEVEL_SIDE) };

  bl_tmx_count_cells (xml, cells);
  return add_chunk (xml, layer, cells);
}

static gpointer
read_tile (BlXml *xml, gpointer parent)
{
  BlTmxReader *reader = bl_xml_get_data (xml);
  BlTiledLayer *layer = parent;

  if (!provide_chunk (xml, layer))
    return NULL;
  if (reader->encoding != BL_TMX_ELEMENTS || reader->cells_read == count_cells (layer))
    refuse_cell (xml, layer, reader->cells_read, _ ("there are more cells than the layer’s size allows"));
  else
    bl_tiled_set_gid (layer, get_last_chunk (layer), reader->cells_read++,
                      bl_xml_int_or (xml, "gid", 0, G_MAXUINT32, 0));
  return NULL;
}

/* Tiled reads an empty field of CSV as an empty cell. In a JSON list, it is a fault. */
static gboolean
can_end_field (const BlTmxReader *reader, const BlTiledLayer *layer)
{
  return reader->csv_state != BL_CSV_BEFORE_NUMBER
         || (!reader->is_json && reader->cells_read < count_cells (layer));
}

static void
end_field (BlTmxReader *reader, BlTiledLayer *layer)
{
  bl_tiled_set_gid (layer, get_last_chunk (layer), reader->cells_read++,
                    reader->csv_state == BL_CSV_BEFORE_NUMBER ? 0 : reader->number);
  reader->csv_state = BL_CSV_BEFORE_NUMBER;
}

/* Goes on to just past the next comma, unless the text ends first. Returns NULL at a fault. */
static const char *
read_field (BlTmxReader *reader, BlTiledLayer *layer, const char *text, const char *end)
{
  for (; text < end; text++)
    {
      guint digit = (guint) (*text - '0');

      if (digit < 10 && reader->csv_state != BL_CSV_AFTER_NUMBER)
        {
          reader->number = (reader->csv_state == BL_CSV_IN_NUMBER ? reader->number * 10 : 0) + digit;
          reader->csv_state = BL_CSV_IN_NUMBER;
          if (reader->number > G_MAXUINT32 || reader->cells_read == count_cells (layer))
            return NULL;
        }
      else if (*text == ',' && can_end_field (reader, layer))
        {
          end_field (reader, layer);
          return text + 1;
        }
      else if (!g_ascii_isspace (*text))
        return NULL;
      else if (reader->csv_state == BL_CSV_IN_NUMBER)
        reader->csv_state = BL_CSV_AFTER_NUMBER;
    }
  return end;
}

/* The text comes in pieces that can end inside a number. */
static void
read_csv (BlXml *xml, BlTiledLayer *layer, const char *text, const char *end)
{
  BlTmxReader *reader = bl_xml_get_data (xml);
  BlRuns runs = { get_last_chunk (layer)->numbers, .limit = count_cells (layer), .are_single = TRUE };

  if (reader->field_cache == NULL)
    reader->field_cache = bl_field_cache_new (',');
  bl_field_cache_start (reader->field_cache, text, end);
  if (reader->csv_state != BL_CSV_BEFORE_NUMBER)
    text = read_field (reader, layer, text, end);
  while (text != NULL && text < end)
    {
      runs.count = reader->cells_read;

      const char *field = bl_field_cache_take (reader->field_cache, text, &runs);

      reader->cells_read = runs.count++;
      text = read_field (reader, layer, field, end);
      if (reader->cells_read == runs.count)
        bl_field_cache_learn (reader->field_cache, field, text, &runs, 1);
    }
  if (text == NULL)
    refuse_cell (xml, layer, reader->cells_read,
                 reader->cells_read == runs.limit && reader->csv_state == BL_CSV_IN_NUMBER
                     ? _ ("there are more cells than the layer’s size allows")
                     : _ ("this is not a tile’s number followed by a comma"));
}

static void
read_text (BlXml *xml, gpointer layer, const char *text, gsize length)
{
  const BlTmxReader *reader = bl_xml_get_data (xml);
  gsize blanks = 0;

  while (blanks < length && g_ascii_isspace (text[blanks]))
    blanks++;
  if (blanks < length ? !provide_chunk (xml, layer) : !reader->is_in_chunk)
    return;
  if (reader->encoding == BL_TMX_CSV)
    read_csv (xml, layer, text, text + length);
  else if (reader->encoding == BL_TMX_BASE64)
    bl_xml_collect (xml, layer, text, length);
  else if (blanks < length)
    refuse_cell (xml, layer, reader->cells_read, _ ("the data does not name its encoding"));
}

static void
end_data (BlXml *xml, gpointer part)
{
  BlTmxReader *reader = bl_xml_get_data (xml);
  BlTiledLayer *layer = part;
  g_autoptr (GError) error = NULL;

  if (!reader->is_in_chunk)
    return;
  reader->is_in_chunk = FALSE;
  if (reader->csv_state != BL_CSV_BEFORE_NUMBER)
    end_field (reader, layer);
  if (reader->encoding == BL_TMX_BASE64)
    {
      if (!bl_tiled_decode_base64 (layer, get_last_chunk (layer), bl_xml_get_text (xml), reader->compression,
                                   &error))
        bl_xml_fail (xml, error->code, _ ("layer “%s”: %s"), layer->part.name, error->message);
    }
  /* Tiled takes a short list of <tile> elements, but no short CSV. */
  else if (reader->encoding == BL_TMX_CSV && reader->cells_read > 0
           && reader->cells_read < count_cells (layer))
    refuse_cell (xml, layer, reader->cells_read, _ ("the data ends before this cell"));
}

static const BlXmlElement chunk_children[] = { { "tile", read_tile }, { 0 } };

static const BlXmlElement data_children[] = {
  { "tile", read_tile },
  { "chunk", start_chunk, chunk_children, end_data, read_text },
  { 0 },
};

const BlXmlElement bl_tmx_tile_layer_children[] = {
  BL_TMX_PROPERTIES,
  { "data", start_data, data_children, end_data, read_text },
  { 0 },
};
