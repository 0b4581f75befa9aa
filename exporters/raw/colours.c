/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses and writes the one palette that all levels of a raw export share. */
#include "core/bake/colours/colour-map.h"
#include "core/bake/colours/half-brite.h"
#include "core/base/error.h"
#include "core/edit/palette/palette-edits.h"
#include "core/model/level/tile-use.h"
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

/* A tile that no map shows counts a little, since the game may draw it. */
static void
count_colours (const BlRaw *raw, guint64 *counts)
{
  const guint64 seen_weight = 64;

  for (guint i = 0; i < raw->banks->len; i++)
    {
      const BlTileBank *bank = &g_array_index (raw->banks, BlTileBank, i);
      gsize size = (gsize) bank->width * bank->height;

      for (guint tile = 0; tile < bank->uses->len; tile++)
        bl_count_opaque_pixels (counts, &g_array_index (bank->pixels, BlPixel, tile * size), size,
                                1 + seen_weight * g_array_index (bank->uses, guint, tile));
    }
  for (guint i = 0; i < raw->bobs->len; i++)
    {
      const BlImage *image = g_array_index (raw->bobs, BlRawBob, i).image;

      bl_count_opaque_pixels (counts, image->pixels, (gsize) image->width * image->height,
                              seen_weight * BL_BOB_PIXEL_WEIGHT);
    }
}

static void
remove_hidden_objects (BlLayer *layer)
{
  for (guint i = layer->objects->len; i-- > 0;)
    if (!bl_layer_get_object (layer, i)->visible)
      g_ptr_array_remove_index (layer->objects, i);
}

static BlProject *
keep_what_is_drawn (const BlRaw *raw)
{
  BlProject *project = bl_shared_copy (raw->project);

  for (guint i = 0; i < project->levels->len; i++)
    {
      BlLevel *level = bl_project_edit_level (project, i);

      for (guint j = level->layers->len; j-- > 0;)
        if (bl_level_get_layer (level, j)->is_marker
            || !bl_layer_is_for (bl_level_get_layer (level, j), raw->machine))
          g_ptr_array_remove_index (level->layers, j);
        else if (bl_level_get_layer (level, j)->kind == BL_LAYER_OBJECTS)
          remove_hidden_objects (bl_level_edit_layer (level, j));
    }
  return project;
}

/* When entries are short, tilesets that only markers and hidden objects use get none. */
static void
drop_marker_colours (const BlRaw *raw, guint64 *counts)
{
  int capacity = 1 << (raw->settings.depth > 0 ? raw->settings.depth : raw->hardware->max_depth);
  int used = raw->shows_backdrop;
  gboolean indices_fit = TRUE;

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      used += counts[i] > 0;
      indices_fit = indices_fit && (i < capacity || counts[i] == 0);
    }
  if (indices_fit || used <= capacity)
    return;

  g_autoptr (BlProject) drawn = keep_what_is_drawn (raw);
  guint64 others[BL_MAX_COLOURS] = { 0 };

  for (guint i = 0; i < drawn->tilesets->len; i++)
    if (bl_tileset_count_sprite_frames (drawn, i) > 0 || bl_tileset_is_used (drawn, i)
        || !bl_tileset_is_used (raw->project, i))
      bl_image_count_colours (bl_project_get_tileset (drawn, i)->sheet, others);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (others[i] == 0)
      counts[i] = 0;
}

/* Returns the index that the art's transparent pixels came with, if no opaque pixel has it too. Otherwise
 * returns -1. */
static int
find_transparent_entry (const BlRaw *raw, const guint64 *counts)
{
  for (guint i = 0; i < raw->project->tilesets->len; i++)
    {
      const BlImage *sheet = bl_project_get_tileset (raw->project, i)->sheet;

      for (const BlPixel *pixel = sheet->pixels; pixel < bl_image_row (sheet, sheet->height); pixel++)
        if ((*pixel & BL_PIXEL_TRANSPARENT) && counts[*pixel & BL_PIXEL_INDEX] == 0
            && (*pixel & BL_PIXEL_INDEX) < 1 << raw->palette.depth)
          return *pixel & BL_PIXEL_INDEX;
    }
  return -1;
}

static gboolean
backdrop_changes (const BlRaw *raw)
{
  gboolean changes = FALSE;

  for (guint number = 1; number <= raw->level_count; number++)
    {
      const BlLevel *level = bl_raw_level (raw, number);

      changes = changes || level->backdrop != bl_raw_level (raw, 1)->backdrop;
      for (int i = 0; i < level->gradient_count; i++)
        changes = changes || level->gradients[i].entry == BL_GRADIENT_BACKDROP;
    }
  return changes;
}

static void
choose_backdrop (BlRaw *raw, const guint64 *counts, int free_entry)
{
  BlRawPalette *palette = &raw->palette;
  BlColour wanted = bl_raw_level (raw, 1)->backdrop;
  int nearest = 0;

  palette->backdrop = find_transparent_entry (raw, counts);
  if (palette->backdrop >= 0)
    return;
  for (int i = 0; i < MIN (free_entry, 1 << palette->depth); i++)
    if (bl_colour_distance (palette->colours[i], wanted)
        < bl_colour_distance (palette->colours[nearest], wanted))
      nearest = i;

  gboolean will_do = !backdrop_changes (raw)
                     && bl_hardware_round_colour (raw->hardware, palette->colours[nearest])
                            == bl_hardware_round_colour (raw->hardware, wanted);

  if (!will_do && free_entry < 1 << palette->depth)
    {
      palette->backdrop = free_entry;
      palette->colours[free_entry] = wanted;
      return;
    }
  palette->backdrop = nearest;
  palette->backdrop_is_shared = counts[nearest] > 0;
  if (!will_do && palette->backdrop_is_shared && raw->shows_backdrop)
    bl_task_warn (raw->task,
                  _ ("The palette has no entry free for the backdrop, so unpainted pixels have entry %d"),
                  nearest);
}

static void
tell_renumbering (BlRaw *raw, const BlColourMap *map, const guint64 *counts)
{
  g_autoptr (GString) moves = g_string_new (NULL);

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (counts[i] > 0 && map->registers[i] != i)
      g_string_append_printf (moves, "%s%d→%d", moves->len > 0 ? " " : "", i, map->registers[i]);
  if (moves->len == 0 && !map->loses_colours)
    return;
  bl_task_warn (raw->task,
                map->loses_colours
                    ? _ ("For %d bitplanes the colours were reduced and renumbered, as in palette.tab: %s")
                    : _ ("For %d bitplanes the colours were renumbered, as in palette.tab: %s"),
                raw->palette.depth, moves->str);
}

static void
find_use (const BlRaw *raw, const guint64 *counts, BlColourUse *use)
{
  *use = (BlColourUse){ &raw->project->palette };
  memcpy (use->colours, use->palette->colours, sizeof use->palette->colours);
  memcpy (use->pixels, counts, BL_MAX_COLOURS * sizeof *counts);
  use->colours[BL_BACKDROP] = bl_raw_level (raw, 1)->backdrop;
  use->pixels[BL_BACKDROP] = raw->shows_backdrop ? G_MAXUINT32 : 0;
  use->changes[BL_BACKDROP] = backdrop_changes (raw);
  for (guint number = 1; number <= raw->level_count; number++)
    bl_colour_use_add_changes (
        use, &(BlDisplayPlan){ raw->project, bl_raw_level (raw, number), raw->machine, raw->hardware });
}

static gboolean
renumber (BlRaw *raw, const guint64 *counts, const BlColourUse *use, GError **error)
{
  BlRawPalette *palette = &raw->palette;
  BlColourMap map;

  if (!bl_colour_map_init (&map, use, (BlRegisterBank){ 0, 1 << palette->depth, bl_raw_is_half_brite (raw) },
                           error))
    return FALSE;
  memcpy (palette->entries, map.registers, sizeof palette->entries);
  memcpy (palette->colours, map.colours, sizeof palette->colours);
  palette->backdrop = map.registers[BL_BACKDROP];
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      palette->may_change[i] = use->changes[i] && use->pixels[i] > 0;
      palette->backdrop_is_shared |= counts[i] > 0 && map.registers[i] == palette->backdrop;
    }
  /* Recolouring an entry would recolour its half too. */
  if (bl_raw_is_half_brite (raw))
    palette->backdrop_is_shared = !use->changes[BL_BACKDROP] || use->pixels[BL_BACKDROP] == 0;
  tell_renumbering (raw, &map, counts);
  return TRUE;
}

/* Returns the palette's size without its padding: paint programs fill a palette up to 256 entries with copies
 * of one colour. A palette that the Amiga can hold whole keeps its size, since users' code counts on the
 * depth. */
static int
count_unpadded (const BlRaw *raw, const BlColourUse *use)
{
  const BlPalette *source = use->palette;
  int count = source->count;

  if (count < BL_MAX_COLOURS && count <= 1 << raw->hardware->max_depth)
    return count;
  while (count > 1 && use->pixels[count - 1] == 0 && source->flags[count - 1] == 0
         && source->colours[count - 1] == source->colours[source->count - 1])
    count--;
  /* A last colour that has no copies is the artist's own. */
  return count == source->count - 1 ? source->count : count;
}

/* Whether one colour is half of another is a matter of the registers' 12 bits. */
static BlColourUse
convert_use (const BlRaw *raw, const BlColourUse *use)
{
  BlColourUse converted = *use;

  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    converted.colours[i] = bl_colour_from_rgb4 (bl_raw_amiga_colour (raw, use->colours[i]));
  return converted;
}

static gboolean
suits_half_brite (const BlRaw *raw, const BlColourUse *use)
{
  BlColourUse converted = convert_use (raw, use);

  return bl_half_brite_suits (&converted);
}

/* Chooses the least depth that holds the whole palette, or else the indices in use, or else the colours in
 * use. */
static gboolean
choose_depth (BlRaw *raw, const BlColourUse *use, int size, GError **error)
{
  int max_depth = raw->hardware->max_depth;
  int most = 1 << max_depth;
  int used = 0;
  int end = 1;

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (use->pixels[i] > 0)
      {
        used++;
        end = i + 1;
      }
  if (!raw->hardware->has_bitplanes)
    raw->palette.depth = max_depth;
  else if (size <= most)
    raw->palette.depth = (int) g_bit_storage (MAX (size, 1) - 1);
  else if (end <= most)
    raw->palette.depth = (int) g_bit_storage (end - 1);
  else if (used <= most)
    raw->palette.depth = bl_colour_depth_needed (use, max_depth);
  else if (suits_half_brite (raw, use))
    raw->palette.depth = BL_HALF_BRITE_DEPTH;
  else
    return bl_fail (
        error, BL_ERROR_DOES_NOT_FIT,
        _ ("The art has %d colours, and OCS has %d. Use --chipset aga to keep them, or --depth %d to "
           "reduce them"),
        used, most, max_depth);
  return TRUE;
}

gboolean
bl_raw_choose_palette (BlRaw *raw, GError **error)
{
  const BlPalette *source = &raw->project->palette;
  BlRawPalette *palette = &raw->palette;
  guint64 counts[BL_MAX_COLOURS] = { 0 };
  gboolean indices_fit = TRUE;
  BlColourUse use;

  count_colours (raw, counts);
  drop_marker_colours (raw, counts);
  find_use (raw, counts, &use);

  int size = count_unpadded (raw, &use);

  palette->depth = raw->settings.depth;
  if (palette->depth == 0 && !choose_depth (raw, &use, size, error))
    return FALSE;
  if (bl_raw_is_half_brite (raw))
    {
      use = convert_use (raw, &use);
      bl_half_brite_prepare (&use);
      return renumber (raw, counts, &use, error);
    }
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      gboolean fits = i < 1 << palette->depth;

      palette->entries[i] = fits ? i : 0;
      palette->colours[i] = fits ? source->colours[i] : 0;
      palette->may_change[i] = fits;
      indices_fit = indices_fit && (fits || (i < source->count ? use.pixels[i] : counts[i]) == 0);
    }
  if (!indices_fit)
    return renumber (raw, counts, &use, error);
  choose_backdrop (raw, counts, size);
  return TRUE;
}

static int
convert_gun (const BlRaw *raw, int gun)
{
  return raw->layout.truncates_colours ? gun >> (8 - raw->hardware->bits_per_gun)
                                       : bl_hardware_round_gun (raw->hardware, gun);
}

guint16
bl_raw_amiga_colour (const BlRaw *raw, BlColour colour)
{
  return raw->layout.truncates_colours ? bl_colour_high_half (colour) : bl_colour_to_rgb4 (colour);
}

BlRawFile *
bl_raw_add_palette_file (BlRaw *raw, const char *name)
{
  BlRawFile *file = bl_raw_add_file (raw, g_strdup (name));

  file->is_big_endian = TRUE;
  return file;
}

void
bl_raw_put_palette (const BlRaw *raw, BlRawFile *file, int count)
{
  bl_raw_put_colours (raw, file, raw->palette.colours, count);
}

void
bl_raw_put_colours (const BlRaw *raw, BlRawFile *file, const BlColour *colours, int count)
{
  for (int i = 0; i < count; i++)
    if (bl_raw_is_aga (raw))
      bl_raw_file_put (file, colours[i], 4);
    else if (raw->machine == BL_MACHINE_AMIGA)
      bl_raw_file_put (file, bl_raw_amiga_colour (raw, colours[i]), 2);
    else
      for (int shift = 16; shift >= 0; shift -= 8)
        bl_raw_file_put (file, convert_gun (raw, (int) (colours[i] >> shift & 0xff)), 1);
}

/* Returns a cycle in the export's entries. A cycle whose entries were merged or parted stands still, because
 * it would turn other colours. */
static BlCycle
place_cycle (const BlRaw *raw, int index)
{
  const BlRawPalette *palette = &raw->palette;
  BlCycle cycle = raw->project->palette.cycles[index];
  int first = palette->entries[cycle.first];

  for (int i = cycle.first; i <= cycle.last; i++)
    if (!palette->may_change[i] || palette->entries[i] != first + i - cycle.first)
      {
        bl_task_warn (raw->task, _ ("At a depth of %d, the cycle of entries %d to %d is left out"),
                      palette->depth, cycle.first, cycle.last);
        return (BlCycle){ .milliseconds = cycle.milliseconds };
      }
  return (BlCycle){ first, palette->entries[cycle.last], cycle.milliseconds, cycle.reversed };
}

void
bl_raw_write_palette (BlRaw *raw)
{
  const BlPalette *source = &raw->project->palette;
  const BlRawPalette *palette = &raw->palette;
  BlRawFile *file = bl_raw_add_palette_file (raw, "palette.raw");

  bl_raw_put_palette (raw, file, raw->hardware->has_bitplanes ? 1 << palette->depth : BL_MAX_COLOURS);
  g_byte_array_append (bl_raw_add_file (raw, g_strdup ("palette.tab"))->bytes, palette->entries,
                       source->count);
  bl_constants_add (raw->constants, palette->depth, "DEPTH");
  bl_constants_add (raw->constants, 1 << palette->depth, "COLOURS");
  if (bl_raw_is_aga (raw))
    bl_constants_add (raw->constants, TRUE, "AGA");
  if (bl_raw_is_half_brite (raw))
    bl_constants_add (raw->constants, TRUE, "HALF_BRITE");
  bl_constants_add (raw->constants, palette->backdrop, "BACKDROP_ENTRY");
  bl_constants_add (raw->constants, source->cycle_count, "CYCLES");
  for (int i = 0; i < source->cycle_count; i++)
    {
      BlCycle cycle = place_cycle (raw, i);

      bl_constants_add (raw->constants, cycle.first, "CYCLE%d_FIRST", i + 1);
      bl_constants_add (raw->constants, cycle.last, "CYCLE%d_LAST", i + 1);
      bl_constants_add (raw->constants, bl_raw_frames (raw, cycle.milliseconds), "CYCLE%d_FRAMES", i + 1);
      bl_constants_add (raw->constants, cycle.reversed, "CYCLE%d_REVERSED", i + 1);
    }
}
