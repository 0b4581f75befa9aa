/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a tileset and its pictures. Tiled numbers a sheet's tiles across it, so tiles in another order are
 * laid out afresh, and tiles that differ in size each get a picture of their own. */
#include "core/edit/art/terrain-flags.h"
#include "core/formats/file-io.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/pictures/png-writer.h"
#include "exporters/tmx/tmx-export.h"

#include <math.h>

static gboolean
is_uniform (const BlTileset *tileset)
{
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlRect box = bl_tileset_get_tile (tileset, id)->box;

      if (!bl_rect_is_empty (box) && (box.width != tileset->tile_width || box.height != tileset->tile_height))
        return FALSE;
    }
  return tileset->tiles->len > 0;
}

static int
count_boxes (const BlTileset *tileset, int sheet_side, int tile_side)
{
  return (sheet_side - tileset->margin + tileset->spacing) / (tile_side + tileset->spacing);
}

static gboolean
is_in_tiled_order (const BlTileset *tileset)
{
  int columns = count_boxes (tileset, tileset->sheet->width, tileset->tile_width);
  int count = (int) tileset->tiles->len;

  if (columns <= 0 || columns * count_boxes (tileset, tileset->sheet->height, tileset->tile_height) != count)
    return FALSE;
  for (int id = 0; id < count; id++)
    {
      BlRect box = bl_tileset_get_tile (tileset, id)->box;

      if (box.x != tileset->margin + id % columns * (tileset->tile_width + tileset->spacing)
          || box.y != tileset->margin + id / columns * (tileset->tile_height + tileset->spacing))
        return FALSE;
    }
  return TRUE;
}

static void
copy_tile (BlImage *to, int x, int y, const BlTileset *tileset, guint id)
{
  bl_image_copy_box (to, x, y, tileset->sheet, bl_tileset_get_tile (tileset, id)->box);
}

static BlImage *
lay_out (const BlTileset *tileset)
{
  int count = (int) tileset->tiles->len;
  int columns = (int) ceil (sqrt ((double) count * tileset->tile_height / tileset->tile_width));
  BlImage *sheet =
      bl_image_new (columns * tileset->tile_width, (count + columns - 1) / columns * tileset->tile_height);

  for (int id = 0; id < count; id++)
    copy_tile (sheet, id % columns * tileset->tile_width, id / columns * tileset->tile_height, tileset, id);
  return sheet;
}

static gboolean
shows (const BlArt *art, const BlImage *image, const BlPalette *palette)
{
  if (art == NULL || art->image->width != image->width || art->image->height != image->height)
    return FALSE;
  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    if ((art->image->pixels[i] ^ image->pixels[i]) & BL_PIXEL_TRANSPARENT
        || (!(image->pixels[i] & BL_PIXEL_TRANSPARENT)
            && bl_art_colour_at (art, i) != palette->colours[image->pixels[i]]))
      return FALSE;
  return TRUE;
}

/* A project that was imported from an export has that export's sheets as its sources. They must not be
 * overwritten, and need not be while they show the same. */
static gboolean
is_there_as_source (const BlTmxExport *export, const BlImage *image, const char *name)
{
  for (guint i = 0; export->folder != NULL && i < export->project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (export->project, i);

      if (tileset->sheet != image || tileset->source == NULL)
        continue;

      g_autofree char *path = g_build_filename (export->folder, name, NULL);
      g_autoptr (BlArt) art =
          bl_file_is_same (path, tileset->source) ? bl_picture_load (path, NULL, NULL) : NULL;

      if (shows (art, image, &export->project->palette))
        return TRUE;
    }
  return FALSE;
}

static void
write_image (const BlTmxExport *export, BlXmlWriter *out, const BlImage *image, const char *stem)
{
  g_autofree char *name = g_strconcat (stem, ".png", NULL);
  g_autoptr (GBytes) png = bl_png_from_image (image, &export->project->palette);

  if (!is_there_as_source (export, image, name))
    bl_output_add (export->output, name, png);
  bl_xml_open (out, "image");
  bl_tmx_put_text (out, "source", name);
  bl_xml_put_int (out, "width", image->width);
  bl_xml_put_int (out, "height", image->height);
  bl_xml_close (out);
}

static void
write_frames (BlXmlWriter *out, const GArray *frames)
{
  bl_xml_open (out, "animation");
  for (guint i = 0; i < frames->len; i++)
    {
      bl_xml_open (out, "frame");
      bl_xml_put_int (out, "tileid", g_array_index (frames, BlTileFrame, i).tile);
      bl_xml_put_int (out, "duration", g_array_index (frames, BlTileFrame, i).milliseconds);
      bl_xml_close (out);
    }
  bl_xml_close (out);
}

/* `stem` is NULL unless the tile is to have a picture of its own. */
static void
write_tile (const BlTmxExport *export, BlXmlWriter *out, const BlTileset *tileset, guint id, const char *stem)
{
  const BlTile *tile = bl_tileset_get_tile (tileset, id);
  const BlProperty *class = bl_properties_find (tile->properties, "class");
  g_autoptr (BlProperties) properties = bl_shared_ref (tile->properties);
  guint16 refused = bl_tileset_find_terrain_flags (tileset, id) & ~tile->flags;

  /* An import would give the tile all its terrains' flags. */
  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    if (refused & 1 << bit)
      bl_properties_set (&properties, bl_flag_name (bit), BL_PROPERTY_BOOL, "false");
  if (bl_rect_is_empty (tile->box)
      || (stem == NULL && tile->flags == 0 && tile->frames == NULL && tile->probability == 1
          && properties == NULL))
    return;
  bl_xml_open (out, "tile");
  bl_xml_put_int (out, "id", id);
  bl_tmx_put_text (out, "type", class == NULL ? "" : class->value);
  bl_xml_put_double_or (out, "probability", tile->probability, 1);
  bl_properties_remove (&properties, "class");
  bl_tmx_write_properties (out, properties, tile->flags);
  if (stem != NULL)
    {
      g_autofree char *own_stem = g_strdup_printf ("%s-%u", stem, id);
      g_autoptr (BlImage) picture = bl_image_new (tile->box.width, tile->box.height);

      copy_tile (picture, 0, 0, tileset, id);
      write_image (export, out, picture, own_stem);
    }
  if (tile->frames != NULL)
    write_frames (out, tile->frames);
  bl_xml_close (out);
}

static void
write_wang_set (BlXmlWriter *out, const BlWangSet *set)
{
  bl_xml_open (out, "wangset");
  bl_tmx_put_text (out, "name", set->name);
  bl_xml_put_string (out, "type", bl_wang_kind_names[set->kind]);
  bl_xml_put_int (out, "tile", -1);
  for (guint i = 0; i < set->terrains->len; i++)
    {
      bl_xml_open (out, "wangcolor");
      bl_tmx_put_text (out, "name", g_array_index (set->terrains, BlWangTerrain, i).name);
      bl_xml_put_colour (out, "color", g_array_index (set->terrains, BlWangTerrain, i).colour);
      bl_xml_put_int (out, "tile", -1);
      bl_xml_put_int (out, "probability", 1);
      bl_tmx_write_properties (out, NULL, g_array_index (set->terrains, BlWangTerrain, i).flags);
      bl_xml_close (out);
    }
  for (guint tile = 0; tile < set->ids->len; tile++)
    {
      g_autofree char *id = bl_wang_id_to_string (bl_wang_set_get_id (set, tile));

      if (bl_wang_id_is_empty (bl_wang_set_get_id (set, tile)))
        continue;
      bl_xml_open (out, "wangtile");
      bl_xml_put_int (out, "tileid", tile);
      bl_xml_put_string (out, "wangid", id);
      bl_xml_close (out);
    }
  bl_xml_close (out);
}

/* Writes the attributes of the tileset's grid, and returns its sheet, or NULL for a collection. */
static BlImage *
put_grid (BlXmlWriter *out, const BlTileset *tileset)
{
  BlImage *sheet = NULL;
  int columns = 0;

  bl_xml_put_int (out, "tilewidth", tileset->tile_width);
  bl_xml_put_int (out, "tileheight", tileset->tile_height);
  if (is_uniform (tileset) && is_in_tiled_order (tileset))
    {
      sheet = bl_shared_ref (tileset->sheet);
      columns = count_boxes (tileset, sheet->width, tileset->tile_width);
      bl_xml_put_int_or (out, "spacing", tileset->spacing, 0);
      bl_xml_put_int_or (out, "margin", tileset->margin, 0);
    }
  else if (is_uniform (tileset))
    {
      sheet = lay_out (tileset);
      columns = sheet->width / tileset->tile_width;
    }
  bl_xml_put_int (out, "tilecount", tileset->tiles->len);
  bl_xml_put_int (out, "columns", columns);
  return sheet;
}

char *
bl_tmx_add_tileset (const BlTmxExport *export, const BlTileset *tileset, guint number)
{
  g_autofree char *stem = g_strdup_printf ("%s-tileset-%u", export->stem, number);
  char *name = g_strconcat (stem, ".tsx", NULL);
  BlXmlWriter *out = bl_xml_writer_new ();

  bl_xml_open (out, "tileset");
  bl_xml_put_string (out, "version", BL_TMX_VERSION);
  bl_tmx_put_text (out, "name", tileset->name);

  g_autoptr (BlImage) sheet = put_grid (out, tileset);

  if (tileset->offset_x != 0 || tileset->offset_y != 0)
    {
      bl_xml_open (out, "tileoffset");
      bl_xml_put_int (out, "x", tileset->offset_x);
      bl_xml_put_int (out, "y", tileset->offset_y);
      bl_xml_close (out);
    }
  bl_tmx_write_properties (out, tileset->properties, 0);
  if (sheet != NULL)
    write_image (export, out, sheet, stem);
  for (guint id = 0; id < tileset->tiles->len; id++)
    write_tile (export, out, tileset, id, sheet == NULL ? stem : NULL);
  if (tileset->wang_sets->len > 0)
    bl_xml_open (out, "wangsets");
  for (guint i = 0; i < tileset->wang_sets->len; i++)
    write_wang_set (out, tileset->wang_sets->pdata[i]);

  g_autoptr (GBytes) tsx = bl_xml_writer_finish (out);

  bl_output_add (export->output, name, tsx);
  return name;
}
