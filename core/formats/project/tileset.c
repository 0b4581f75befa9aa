/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes tilesets and their tiles. */
#include "core/edit/palette/source-colours.h"
#include "core/formats/project/parts.h"
#include "core/model/art/sheet-edits.h"

#include <glib/gi18n.h>

static const char *const transparency_kinds[] = { "as-file", "opaque", "index", "colour", NULL };

/* Returns where a tile is unless its element says otherwise. */
static BlRect
grid_box (const BlTileset *tileset, guint id, guint columns)
{
  gint64 x = tileset->margin + (gint64) (id % columns) * (tileset->tile_width + tileset->spacing);
  gint64 y = tileset->margin + (gint64) (id / columns) * (tileset->tile_height + tileset->spacing);

  return (BlRect){ MIN (x, BL_MAX_PICTURE_SIDE), MIN (y, BL_MAX_PICTURE_SIDE), tileset->tile_width,
                   tileset->tile_height };
}

static guint
count_columns (const BlTileset *tileset)
{
  guint columns = 1;

  while (columns < tileset->tiles->len && bl_tileset_get_tile (tileset, columns)->box.y == tileset->margin)
    columns++;
  return columns;
}

static void
write_tile (BlXmlWriter *out, const BlTile *tile, guint id, BlRect usual)
{
  guint frames = tile->frames == NULL ? 0 : tile->frames->len;

  if (memcmp (&tile->box, &usual, sizeof usual) == 0 && tile->flags == 0 && frames == 0
      && tile->probability == 1 && bl_properties_count (tile->properties) == 0)
    return;
  bl_xml_open (out, "tile");
  bl_xml_put_int (out, "id", id);
  bl_xml_put_int_or (out, "x", tile->box.x, usual.x);
  bl_xml_put_int_or (out, "y", tile->box.y, usual.y);
  bl_xml_put_int_or (out, "width", tile->box.width, usual.width);
  bl_xml_put_int_or (out, "height", tile->box.height, usual.height);
  bl_write_flags (out, tile->flags);
  bl_xml_put_double_or (out, "probability", tile->probability, 1);
  bl_write_properties (out, tile->properties);
  for (guint i = 0; i < frames; i++)
    {
      bl_xml_open (out, "frame");
      bl_xml_put_int (out, "tile", g_array_index (tile->frames, BlTileFrame, i).tile);
      bl_xml_put_int (out, "milliseconds", g_array_index (tile->frames, BlTileFrame, i).milliseconds);
      bl_xml_close (out);
    }
  bl_xml_close (out);
}

static gpointer
read_tile (BlXml *xml, gpointer parent)
{
  BlTileset *tileset = parent;
  int id = bl_xml_int (xml, "id", 0, (int) tileset->tiles->len - 1);

  if (bl_xml_failed (xml))
    return NULL;

  BlTile *tile = bl_tileset_edit_tile (tileset, id);

  tile->box.x = bl_xml_int_or (xml, "x", 0, BL_MAX_PICTURE_SIDE, tile->box.x);
  tile->box.y = bl_xml_int_or (xml, "y", 0, BL_MAX_PICTURE_SIDE, tile->box.y);
  tile->box.width = bl_xml_int_or (xml, "width", 0, tileset->tile_width, tile->box.width);
  tile->box.height = bl_xml_int_or (xml, "height", 0, tileset->tile_height, tile->box.height);
  tile->flags = bl_read_flags (xml);
  tile->probability = bl_xml_double_or (xml, "probability", 0, BL_MAX_PROBABILITY, 1);
  return tile;
}

static gpointer
read_frame (BlXml *xml, gpointer parent)
{
  BlTile *tile = parent;
  const BlTileset *tileset = bl_reader_tileset (xml);
  BlTileFrame frame;

  frame.tile = bl_xml_int (xml, "tile", 0, (int) tileset->tiles->len - 1);
  frame.milliseconds = bl_xml_int (xml, "milliseconds", 0, G_MAXUINT16);
  if (tile->frames == NULL)
    tile->frames = g_array_new (FALSE, FALSE, sizeof frame);
  g_array_append_val (tile->frames, frame);
  return NULL;
}

static void
write_source (BlXmlWriter *out, const BlTileset *tileset, const char *folder)
{
  bl_write_path (out, "source", tileset->source, folder);
  if (tileset->source_digest != NULL)
    bl_write_text (out, "source-digest", tileset->source_digest);
  if (tileset->transparency.kind != BL_TRANSPARENT_AS_FILE)
    bl_xml_put_string (out, "key", transparency_kinds[tileset->transparency.kind]);
  bl_xml_put_int_or (out, "key-index", tileset->transparency.index, 0);
  if (tileset->transparency.colour != 0)
    bl_xml_put_colour (out, "key-colour", tileset->transparency.colour);
  bl_xml_put_bool_or (out, "match-palette", tileset->matches_palette, FALSE);
}

static void
read_source (BlXml *xml, BlTileset *tileset)
{
  tileset->source = bl_read_path (xml, "source");
  if (bl_xml_string (xml, "source-digest", NULL) != NULL)
    bl_read_text (xml, "source-digest", &tileset->source_digest);
  tileset->transparency.kind = bl_xml_choice_or (xml, "key", transparency_kinds, BL_TRANSPARENT_AS_FILE);
  tileset->transparency.index = bl_xml_int_or (xml, "key-index", 0, BL_MAX_COLOURS - 1, 0);
  tileset->transparency.colour = bl_xml_colour_or (xml, "key-colour", 0);
  tileset->matches_palette = bl_xml_bool_or (xml, "match-palette", FALSE);
}

static void
write_source_colours (BlXmlWriter *out, const GArray *colours)
{
  for (guint i = 0; colours != NULL && i < colours->len; i++)
    {
      const BlSourceColour *known = &g_array_index (colours, BlSourceColour, i);

      bl_xml_open (out, "source-colour");
      bl_xml_put_colour (out, "was", known->colour);
      bl_xml_put_int (out, "x", known->x);
      bl_xml_put_int (out, "y", known->y);
      bl_xml_close (out);
    }
}

static gpointer
read_source_colour (BlXml *xml, gpointer parent)
{
  BlTileset *tileset = parent;
  BlSourceColour known = { bl_xml_colour_or (xml, "was", 0), bl_xml_int (xml, "x", 0, BL_MAX_PICTURE_SIDE),
                           bl_xml_int (xml, "y", 0, BL_MAX_PICTURE_SIDE) };

  if (tileset->source_colours == NULL)
    tileset->source_colours = g_array_new (FALSE, FALSE, sizeof known);
  g_array_append_val (tileset->source_colours, known);
  return NULL;
}

/* The unpainted sheet is stored XORed with the sheet, which leaves little but zeros to compress. */
static void
xor_with_sheet (BlImage *unpainted, const BlImage *sheet)
{
  for (int y = 0; y < unpainted->height; y++)
    for (int x = 0; x < unpainted->width; x++)
      bl_image_row (unpainted, y)[x] ^= bl_image_row (sheet, y)[x];
}

static void
write_unpainted (BlXmlWriter *out, const BlTileset *tileset)
{
  g_autoptr (BlImage) difference = bl_shared_copy (tileset->edits->unpainted);

  xor_with_sheet (difference, tileset->sheet);
  bl_xml_open (out, "unpainted");
  bl_write_sheet (out, difference);
  bl_xml_close (out);
}

static gpointer
read_unpainted (BlXml *xml, gpointer parent)
{
  BlTileset *tileset = parent;

  if (tileset->sheet == NULL || tileset->edits != NULL)
    {
      bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("a tileset can have one unpainted sheet, after its sheet"));
      return NULL;
    }
  bl_shared_set (&bl_tileset_edit_edits (tileset)->unpainted, NULL);
  return tileset->edits;
}

static void
finish_unpainted (BlXml *xml, gpointer part)
{
  BlImage *unpainted = ((BlSheetEdits *) part)->unpainted;
  const BlImage *sheet = bl_reader_tileset (xml)->sheet;

  if (unpainted == NULL || unpainted->width > sheet->width || unpainted->height > sheet->height)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("an unpainted sheet is missing, or larger than the tileset’s"));
  else
    xor_with_sheet (unpainted, sheet);
}

void
bl_write_tileset (BlXmlWriter *out, const BlTileset *tileset, const char *folder)
{
  guint columns = count_columns (tileset);

  bl_xml_open (out, "tileset");
  bl_xml_put_int (out, "id", tileset->id);
  bl_write_text (out, "name", tileset->name);
  write_source (out, tileset, folder);
  bl_xml_put_bool_or (out, "blockout", tileset->is_blockout, FALSE);
  bl_xml_put_int (out, "tile-width", tileset->tile_width);
  bl_xml_put_int (out, "tile-height", tileset->tile_height);
  bl_xml_put_int (out, "tiles", tileset->tiles->len);
  bl_xml_put_int (out, "columns", columns);
  bl_xml_put_int_or (out, "margin", tileset->margin, 0);
  bl_xml_put_int_or (out, "spacing", tileset->spacing, 0);
  bl_xml_put_int_or (out, "offset-x", tileset->offset_x, 0);
  bl_xml_put_int_or (out, "offset-y", tileset->offset_y, 0);
  bl_write_properties (out, tileset->properties);
  bl_write_sheet (out, tileset->sheet);
  if (tileset->edits != NULL)
    write_unpainted (out, tileset);
  write_source_colours (out, tileset->source_colours);
  for (guint id = 0; id < tileset->tiles->len; id++)
    write_tile (out, bl_tileset_get_tile (tileset, id), id, grid_box (tileset, id, columns));
  for (guint i = 0; i < tileset->wang_sets->len; i++)
    bl_write_wang_set (out, tileset->wang_sets->pdata[i]);
  bl_xml_close (out);
}

gpointer
bl_read_tileset (BlXml *xml, gpointer parent)
{
  BlProject *project = parent;
  guint tileset_id = bl_read_id (xml, project->tilesets->len, BL_MAX_TILESETS);

  if (project->tilesets->len == BL_MAX_TILESETS)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("there are more than %d tilesets"), BL_MAX_TILESETS);
  else if (bl_project_find_tileset (project, tileset_id) != NULL)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("two tilesets have the id %u"), tileset_id);
  if (bl_xml_failed (xml))
    return NULL;

  BlTileset *tileset = bl_tileset_new ("", NULL, 1, 1);

  tileset->id = tileset_id;
  project->last_tileset_id = MAX (project->last_tileset_id, tileset_id);
  bl_project_insert_tileset (project, project->tilesets->len, tileset);
  bl_read_text (xml, "name", &tileset->name);
  read_source (xml, tileset);
  tileset->is_blockout = bl_xml_bool_or (xml, "blockout", FALSE);
  tileset->tile_width = bl_xml_int (xml, "tile-width", 1, BL_MAX_PICTURE_SIDE);
  tileset->tile_height = bl_xml_int (xml, "tile-height", 1, BL_MAX_PICTURE_SIDE);
  tileset->margin = bl_xml_int_or (xml, "margin", 0, BL_MAX_PICTURE_SIDE, 0);
  tileset->spacing = bl_xml_int_or (xml, "spacing", 0, BL_MAX_PICTURE_SIDE, 0);
  tileset->offset_x = bl_read_position (xml, "offset-x");
  tileset->offset_y = bl_read_position (xml, "offset-y");

  int count = bl_xml_int (xml, "tiles", 0, BL_MAX_TILES);
  int columns = bl_xml_int (xml, "columns", 1, BL_MAX_TILES);

  for (int id = 0; id < count; id++)
    bl_tileset_add_tile (tileset, grid_box (tileset, id, columns));
  return tileset;
}

void
bl_check_tileset (BlXml *xml, gpointer part)
{
  const BlTileset *tileset = part;

  if (tileset->sheet == NULL)
    {
      bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("tileset “%s” has no sheet"), tileset->name);
      return;
    }
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlRect box = bl_tileset_get_tile (tileset, id)->box;

      if (!bl_rect_is_empty (box)
          && (box.x + box.width > tileset->sheet->width || box.y + box.height > tileset->sheet->height))
        bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("tile %u of tileset “%s” lies outside its sheet"), id,
                     tileset->name);
    }
}

static const BlXmlElement tile_children[] = {
  BL_PROPERTIES_OF (BlTile),
  { "frame", read_frame },
  { 0 },
};

static const BlXmlElement unpainted_children[] = {
  BL_SHEET_OF (BlSheetEdits, unpainted),
  { 0 },
};

const BlXmlElement bl_tileset_children[] = {
  BL_PROPERTIES_OF (BlTileset),
  BL_SHEET_OF (BlTileset, sheet),
  { "unpainted", read_unpainted, unpainted_children, finish_unpainted },
  { "source-colour", read_source_colour },
  { "tile", read_tile, tile_children },
  { "wang-set", bl_read_wang_set, bl_wang_set_children },
  { 0 },
};
