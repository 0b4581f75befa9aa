/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds our tile for each of theirs. On a sheet with a source picture, a tile is known by its box. On a sheet
 * that the import put together, ids and boxes shift with every change, so a tile is known by its pixels. */
#include "core/edit/blockout/materials.h"
#include "core/edit/palette/palette-edits.h"
#include "core/edit/palette/palette-match.h"
#include "core/edit/palette/palette-merge.h"
#include "core/edit/palette/source-colours.h"
#include "core/formats/checksum.h"
#include "core/formats/ldtk/ldtk-file.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/reimport/merge.h"
#include "core/formats/reload.h"
#include "core/model/art/sheet-edits.h"

#include <glib/gi18n.h>

#define LEAST_SHEET_WIDTH 256
#define NO_PICTURE G_MAXUINT32
#define PLACE_BITS 16 /* for the x of a pixel in the record, below its y */

/* A material from LDtk is known by its value instead, since colours can be changed or be equal. */
static guint32
sum_picture (const BlProject *project, const BlTileset *tileset, guint id)
{
  BlRect box = bl_tileset_get_tile (tileset, id)->box;
  const BlProperty *value = bl_properties_find (bl_tileset_get_tile (tileset, id)->properties, BL_LDTK_VALUE);

  if (tileset->is_blockout && value != NULL && !bl_rect_is_empty (box))
    return bl_checksum (box.width, value->value, strlen (value->value));

  g_autofree BlColour *row = g_new (BlColour, MAX (box.width, 1));
  guint64 sum = 0;

  for (int y = box.y; y < box.y + box.height; y++)
    {
      const BlPixel *pixels = bl_image_row (tileset->sheet, y) + box.x;

      for (int x = 0; x < box.width; x++)
        row[x] = pixels[x] & BL_PIXEL_TRANSPARENT ? NO_PICTURE : project->palette.colours[pixels[x]];
      sum = bl_checksum (sum, row, box.width * sizeof *row);
    }
  return sum;
}

static guint32
sum_box (const BlProject *project, const BlTileset *tileset, guint id)
{
  return bl_checksum (0, &bl_tileset_get_tile (tileset, id)->box, sizeof (BlRect));
}

static GArray *
sum_tiles (const BlProject *project, const BlTileset *tileset)
{
  GArray *sums = g_array_new (FALSE, TRUE, sizeof (guint32));

  g_array_set_size (sums, tileset->tiles->len);
  for (guint id = 0; id < sums->len; id++)
    g_array_index (sums, guint32, id) =
        (tileset->source != NULL ? sum_box : sum_picture) (project, tileset, id);
  return sums;
}

/* Each of their tiles takes the first of ours with its checksum that is still free, or else a new id. Returns
 * how many tiles ours will have. */
static guint
pair_tiles (BlTilesetMatch *match, const GArray *ours, const GArray *theirs)
{
  g_autoptr (GHashTable) first_free = g_hash_table_new (NULL, NULL);
  g_autofree guint *next_free = g_new (guint, ours->len + 1);
  guint count = ours->len;

  for (guint id = ours->len; id-- > 0;)
    {
      gpointer sum = GUINT_TO_POINTER (g_array_index (ours, guint32, id));

      next_free[id] = GPOINTER_TO_UINT (g_hash_table_lookup (first_free, sum));
      g_hash_table_insert (first_free, sum, GUINT_TO_POINTER (id + 1));
    }
  match->first_new = ours->len;
  match->is_in_source = g_malloc0 (ours->len + 1);
  match->ids = g_array_new (FALSE, FALSE, sizeof (guint16));
  for (guint id = 0; id < theirs->len; id++)
    {
      gpointer sum = GUINT_TO_POINTER (g_array_index (theirs, guint32, id));
      guint found = GPOINTER_TO_UINT (g_hash_table_lookup (first_free, sum));

      if (found != 0)
        {
          g_hash_table_insert (first_free, sum, GUINT_TO_POINTER (next_free[found - 1]));
          match->is_in_source[found - 1] = TRUE;
        }
      g_array_append_vals (match->ids, &(guint16){ found != 0 ? found - 1 : count++ }, 1);
    }
  return count;
}

static guint
our_id (const BlTilesetMatch *match, guint their_id)
{
  return g_array_index (match->ids, guint16, their_id);
}

static void
fail_as_full (BlReimport *merge, const BlTileset *tileset)
{
  bl_merge_fail (merge, _ ("tileset “%s” has no room for the source’s new tiles"), tileset->name);
}

static void
follow_source (BlReimport *merge, const BlTileset *theirs, BlTilesetMatch *match)
{
  BlTileset *ours = bl_project_edit_tileset (merge->ours, match->index);
  g_autofree char *source = g_strdup (ours->source);
  g_autofree char *digest = bl_source_digest (source);
  g_autoptr (GError) error = NULL;

  if (ours->tile_width != theirs->tile_width || ours->tile_height != theirs->tile_height
      || ours->margin != theirs->margin || ours->spacing != theirs->spacing)
    {
      bl_merge_fail (merge, _ ("tileset “%s” is cut into other tiles in the source"), ours->name);
      return;
    }
  if (g_strcmp0 (digest, ours->source_digest) != 0
      && !bl_tileset_load_source (merge->ours, match->index, source, merge->task, &error))
    {
      bl_merge_fail (merge, "%s", error->message);
      return;
    }
  ours = bl_project_edit_tileset (merge->ours, match->index);

  g_autoptr (GArray) our_sums = sum_tiles (merge->ours, ours);
  g_autoptr (GArray) their_sums = sum_tiles (merge->theirs, theirs);

  if (pair_tiles (match, our_sums, their_sums) > BL_MAX_TILES)
    fail_as_full (merge, ours);
  for (guint id = 0; id < theirs->tiles->len && merge->conflict == NULL; id++)
    {
      BlRect box = bl_tileset_get_tile (theirs, id)->box;

      if (box.x + box.width > ours->sheet->width || box.y + box.height > ours->sheet->height)
        fail_as_full (merge, ours);
      else if (our_id (match, id) >= match->first_new)
        bl_tileset_add_tile (ours, box);
    }
}

/* Adds their new tiles to ours, in rows below its sheet. Returns the size that the sheet needs. */
static BlPoint
add_boxes (BlTileset *ours, const BlTileset *theirs, const BlTilesetMatch *match)
{
  BlPoint size = { MAX (MAX (ours->sheet->width, theirs->tile_width), LEAST_SHEET_WIDTH),
                   ours->sheet->height };
  BlPoint next = { 0, size.y };

  ours->tile_width = MAX (ours->tile_width, theirs->tile_width);
  ours->tile_height = MAX (ours->tile_height, theirs->tile_height);
  for (guint id = 0; id < theirs->tiles->len; id++)
    {
      BlRect box = bl_tileset_get_tile (theirs, id)->box;

      if (our_id (match, id) < match->first_new)
        continue;
      if (next.x + box.width > size.x)
        next = (BlPoint){ 0, size.y };
      bl_tileset_add_tile (ours, (BlRect){ next.x, next.y, box.width, box.height });
      size.y = MAX (size.y, next.y + box.height);
      next.x += box.width;
    }
  return size;
}

/* Notes a pixel of our sheet for each of their colours, which shows what the user makes of that colour. Each
 * takes two numbers: the colour, and the place. Each material is noted, even if another has its colour. */
static void
record_colours (BlReimport *merge, const BlTileset *theirs, const BlTilesetMatch *match)
{
  g_autofree char *key = bl_merge_key_of ("colours", match->key);
  GArray *numbers = bl_import_record_add (merge->record, key);
  const BlTileset *ours = match->ids == NULL ? theirs : bl_project_get_tileset (merge->ours, match->index);
  gboolean is_listed[BL_MAX_COLOURS] = { 0 };

  for (guint id = 0; id < theirs->tiles->len; id++)
    {
      BlRect box = bl_tileset_get_tile (theirs, id)->box;
      BlRect twin = bl_tileset_get_tile (ours, match->ids == NULL ? id : our_id (match, id))->box;

      if (theirs->is_blockout)
        memset (is_listed, 0, sizeof is_listed);
      for (int i = 0; i < box.width * box.height; i++)
        {
          BlPixel pixel = bl_image_row (theirs->sheet, box.y + i / box.width)[box.x + i % box.width];

          if (pixel & BL_PIXEL_TRANSPARENT || is_listed[pixel])
            continue;

          const guint32 known[] = { merge->theirs->palette.colours[pixel], (guint32) (twin.y + i / box.width)
                                                                                   << PLACE_BITS
                                                                               | (twin.x + i % box.width) };

          is_listed[pixel] = TRUE;
          g_array_append_vals (numbers, known, G_N_ELEMENTS (known));
        }
    }
}

static GArray *
list_known_colours (const BlReimport *merge, const BlTilesetMatch *match)
{
  g_autofree char *key = bl_merge_key_of ("colours", match->key);
  const GArray *numbers = bl_import_record_find (merge->base, key);
  GArray *colours = g_array_new (FALSE, FALSE, sizeof (BlSourceColour));

  for (guint i = 0; numbers != NULL && i + 1 < numbers->len; i += 2)
    {
      guint32 place = g_array_index (numbers, guint32, i + 1);
      BlSourceColour known = { g_array_index (numbers, guint32, i), (guint16) place, place >> PLACE_BITS };

      g_array_append_val (colours, known);
    }
  return colours;
}

static void
claim_entries (BlReimport *merge, const BlImage *image)
{
  guint64 pixels[BL_MAX_COLOURS] = { 0 };

  bl_image_count_colours (image, pixels);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    merge->is_freed[i] &= pixels[i] == 0;
}

/* New colours take freed entries before they make the palette longer, which could cost a bitplane. */
static void
merge_colours (BlReimport *merge, BlArt *art, const BlImage *recalled)
{
  BlPalette *palette = &merge->ours->palette;
  int old_count = palette->count;
  BlPixel places[BL_MAX_COLOURS];

  for (guint i = 0; i < merge->ours->tilesets->len; i++)
    claim_entries (merge, bl_project_get_tileset (merge->ours, i)->sheet);
  claim_entries (merge, recalled);
  bl_palette_merge_over (palette, merge->is_freed, &art, 1, merge->task);
  claim_entries (merge, art->image);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    places[i] = i;
  for (int i = 0; i < old_count && palette->count > old_count; i++)
    if (merge->is_freed[i] && bl_palette_find_cycle (palette, palette->count - 1) < 0)
      {
        places[--palette->count] = i;
        palette->colours[i] = palette->colours[palette->count];
      }

  BlImage *image = bl_shared_edit (&art->image);

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    if (!(image->pixels[i] & BL_PIXEL_TRANSPARENT))
      image->pixels[i] = places[image->pixels[i]];
}

static BlArt *
new_art (const BlReimport *merge, const BlTileset *theirs, BlPoint size)
{
  BlArt *art = bl_art_new (size.x, size.y, FALSE);

  art->palette = merge->theirs->palette;
  bl_set_string (&art->name, theirs->name);
  return art;
}

static void
append_pictures (BlReimport *merge, const BlTileset *theirs, const BlTilesetMatch *match)
{
  BlTileset *ours = bl_project_edit_tileset (merge->ours, match->index);
  const BlImage *old = ours->sheet;
  BlPoint size = add_boxes (ours, theirs, match);

  if (size.y > BL_MAX_PICTURE_SIDE)
    {
      fail_as_full (merge, ours);
      return;
    }

  g_autoptr (BlArt) art = new_art (merge, theirs, size);
  g_autoptr (GArray) known = list_known_colours (merge, match);
  BlTileset listed = { .sheet = (BlImage *) bl_tileset_get_unpainted (
                           bl_project_get_tileset (merge->before, match->index)),
                       .source_colours = known };

  for (guint id = 0; id < theirs->tiles->len; id++)
    {
      BlRect box = bl_tileset_get_tile (ours, our_id (match, id))->box;

      if (our_id (match, id) >= match->first_new)
        bl_image_copy_box (art->image, box.x, box.y, theirs->sheet, bl_tileset_get_tile (theirs, id)->box);
    }

  g_autoptr (BlImage) recalled = bl_source_colours_recall (merge->ours, &listed, art, FALSE);

  bl_art_leave_out (art, recalled);
  if (!ours->matches_palette || !bl_palette_match (&merge->ours->palette, art))
    merge_colours (merge, art, recalled);
  bl_art_put_back (art, recalled);
  bl_image_copy_box (art->image, 0, 0, old, bl_image_bounds (old));
  bl_shared_set (&ours->sheet, art->image);
}

/* Returns the colour that the last import had for the material with that box, or else `fallback`. */
static BlColour
find_imported_colour (const GArray *known, BlRect box, BlColour fallback)
{
  for (guint i = 0; i < known->len; i++)
    if (bl_rect_contains (box, g_array_index (known, BlSourceColour, i).x,
                          g_array_index (known, BlSourceColour, i).y))
      return g_array_index (known, BlSourceColour, i).colour;
  return fallback;
}

/* Returns what a colour of the source becomes on our sheet. */
static BlColour
match_colour (const BlReimport *merge, const BlTilesetMatch *match, BlColour colour)
{
  g_autoptr (BlArt) art = bl_art_new (1, 1, FALSE);

  art->palette.colours[0] = colour;
  art->palette.count = 1;
  art->image->pixels[0] = 0;
  return bl_project_get_tileset (merge->ours, match->index)->matches_palette
                 && bl_palette_match (&merge->ours->palette, art)
             ? merge->ours->palette.colours[art->image->pixels[0]]
             : colour;
}

/* A material takes the source's new colour, unless the project has given it another. */
static void
recolour_materials (BlReimport *merge, const BlTileset *theirs, const BlTilesetMatch *match)
{
  g_autoptr (GArray) known = list_known_colours (merge, match);
  guint their_index = bl_project_tileset_index (merge->theirs, theirs->id);
  BlMaterial source;
  BlMaterial own;

  for (guint id = 0; id < theirs->tiles->len; id++)
    {
      guint own_id = our_id (match, id);

      if (!bl_project_get_material (merge->theirs, their_index, id, &source)
          || !bl_project_get_material (merge->ours, match->index, own_id, &own))
        continue;

      BlRect box = bl_tileset_get_tile (bl_project_get_tileset (merge->ours, match->index), own_id)->box;
      BlColour imported = find_imported_colour (known, box, own.colour);

      if (source.colour == imported || source.colour == own.colour)
        continue;
      if (own.colour == match_colour (merge, match, imported))
        bl_project_set_material (
            merge->ours, match->index, own_id,
            (BlMaterial){ own.name, match_colour (merge, match, source.colour), own.flags });
      else
        bl_task_warn (merge->task,
                      _ ("material “%s” keeps the project’s colour, and not the source’s new one"), own.name);
    }
}

/* The record keeps each tile's checksum as it was imported, because work on the palette changes its pixels.
 */
static void
add_changed_tiles (BlReimport *merge, const BlTileset *theirs, BlTilesetMatch *match, const char *key)
{
  const BlTileset *ours = bl_project_get_tileset (merge->ours, match->index);
  const GArray *base = bl_import_record_find (merge->base, key);
  g_autoptr (GArray) our_sums = sum_tiles (merge->ours, ours);
  g_autoptr (GArray) their_sums = sum_tiles (merge->theirs, theirs);

  for (guint id = 0; base != NULL && id < MIN (base->len, our_sums->len); id++)
    if (!bl_rect_is_empty (bl_tileset_get_tile (ours, id)->box))
      g_array_index (our_sums, guint32, id) = g_array_index (base, guint32, id);

  guint count = pair_tiles (match, our_sums, their_sums);

  if (count > BL_MAX_TILES)
    {
      fail_as_full (merge, ours);
      return;
    }
  g_array_set_size (our_sums, count);
  for (guint id = 0; id < their_sums->len; id++)
    g_array_index (our_sums, guint32, our_id (match, id)) = g_array_index (their_sums, guint32, id);
  bl_import_record_put (merge->record, key, our_sums);
  if (theirs->is_blockout)
    recolour_materials (merge, theirs, match);
  if (count > match->first_new)
    append_pictures (merge, theirs, match);
  if (merge->conflict == NULL)
    record_colours (merge, theirs, match);
}

void
bl_merge_tile_pictures (BlReimport *merge, guint their_index, const char *key)
{
  const BlTileset *theirs = bl_project_get_tileset (merge->theirs, their_index);
  g_autofree char *pictures = bl_merge_key_of ("pictures", key);

  if (theirs->source != NULL)
    follow_source (merge, theirs, &merge->tilesets[their_index]);
  else
    add_changed_tiles (merge, theirs, &merge->tilesets[their_index], pictures);
}

void
bl_merge_record_tile_pictures (BlReimport *merge, guint their_index, const char *key)
{
  const BlTileset *theirs = bl_project_get_tileset (merge->theirs, their_index);

  if (theirs->source != NULL)
    return;

  g_autofree char *pictures = bl_merge_key_of ("pictures", key);
  g_autoptr (GArray) sums = sum_tiles (merge->theirs, theirs);

  bl_import_record_put (merge->record, pictures, sums);
  record_colours (merge, theirs, &merge->tilesets[their_index]);
}
