/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses the depth of a raw export, and the entries of each of its palettes. */
#include "core/bake/colours/colour-map.h"
#include "core/bake/colours/half-brite.h"
#include "core/base/error.h"
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

/* What the art of one palette asks for. */
typedef struct
{
  BlRawPalette *palette;
  guint64 counts[BL_MAX_COLOURS]; /* of the art alone */
  BlColourUse use;                /* with the backdrop, and whole cycles */
} Demand;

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
            && (*pixel & BL_PIXEL_INDEX) < 1 << raw->depth)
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
choose_backdrop (BlRaw *raw, BlRawPalette *palette, const guint64 *counts, int free_entry)
{
  BlColour wanted = bl_raw_level (raw, 1)->backdrop;
  int nearest = 0;

  palette->backdrop = find_transparent_entry (raw, counts);
  if (palette->backdrop >= 0)
    return;
  for (int i = 0; i < MIN (free_entry, 1 << raw->depth); i++)
    if (bl_colour_distance (palette->colours[i], wanted)
        < bl_colour_distance (palette->colours[nearest], wanted))
      nearest = i;

  gboolean will_do = !backdrop_changes (raw)
                     && bl_hardware_round_colour (raw->hardware, palette->colours[nearest])
                            == bl_hardware_round_colour (raw->hardware, wanted);

  if (!will_do && free_entry < 1 << raw->depth)
    {
      palette->backdrop = free_entry;
      palette->colours[free_entry] = wanted;
      return;
    }
  palette->backdrop = nearest;
  palette->backdrop_is_shared = counts[nearest] > 0;
  if (!will_do && palette->backdrop_is_shared && palette->shows_backdrop)
    bl_task_warn (raw->task,
                  _ ("The palette has no entry free for the backdrop, so unpainted pixels have entry %d"),
                  nearest);
}

/* Returns a sentence about the option that would leave each palette fewer colours, or NULL. */
static const char *
suggest_fewer_colours (const BlRaw *raw)
{
  gboolean has_playfields = FALSE;

  for (guint number = 1; number <= raw->level_count; number++)
    {
      guint main_index;
      g_autoptr (GArray) playfields = bl_raw_list_playfields (raw, number, &main_index);

      has_playfields = has_playfields || playfields->len > 1;
    }
  if (raw->machine == BL_MACHINE_AMIGA && raw->layout.preset != BL_PRESET_SCROLLING_TRICK)
    {
      if (has_playfields && raw->layout.palettes != BL_PALETTE_FOR_PLAYFIELD)
        return _ ("With --palettes playfield, each playfield has colours of its own");
      if (raw->level_count > 1 && bl_raw_shares_palette (raw))
        return _ ("With --palettes level, each level has colours of its own");
    }
  return raw->shown_tiles < bl_raw_count_tiles (raw)
             ? _ ("With --tiles used, tiles that nothing shows take no colours")
             : NULL;
}

/* Returns the start of a message about one palette of several, which is empty for the shared one. */
static char *
name_palette (const BlRaw *raw, const BlRawPalette *palette)
{
  if (bl_raw_shares_palette (raw))
    return g_strdup ("");

  BlDisplayPlan plan = bl_raw_plan_level (raw, palette->level);
  BlPlannedPlayfield playfield = bl_plan_playfield (plan.level, palette->playfield);
  g_autofree char *layers = bl_display_plan_name_layers (&plan, &playfield);

  return raw->layout.palettes == BL_PALETTE_FOR_LEVEL
             ? g_strdup_printf (_ ("Level “%s”: "), plan.level->name)
             : g_strdup_printf (_ ("Level “%s”, the playfield of %s: "), plan.level->name, layers);
}

static void
tell_renumbering (BlRaw *raw, const Demand *demand, const BlColourMap *map)
{
  g_autoptr (GString) moves = g_string_new (NULL);

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (demand->counts[i] > 0 && map->registers[i] != i)
      g_string_append_printf (moves, "%s%d→%d", moves->len > 0 ? " " : "", i, map->registers[i]);
  /* Whoever asks for several palettes expects new numbers. */
  if (!map->loses_colours && moves->len > 0 && bl_raw_shares_palette (raw))
    bl_task_warn (raw->task, _ ("For %d bitplanes the colours were renumbered, as in palette.tab: %s"),
                  raw->depth, moves->str);
  if (!map->loses_colours)
    return;

  g_autofree char *owner = name_palette (raw, demand->palette);
  g_autofree char *table = bl_raw_palette_file_name (raw, demand->palette - bl_raw_palette (raw, 0), "tab");
  g_autofree char *text =
      g_strdup_printf (_ ("For %d bitplanes the colours were reduced and renumbered, as in %s: %s"),
                       raw->depth, table, moves->str);
  const char *advice = suggest_fewer_colours (raw);

  bl_task_warn (raw->task, "%s%s%s%s", owner, text, advice == NULL ? "" : ". ", advice == NULL ? "" : advice);
}

static void
find_demand (const BlRaw *raw, guint index, Demand *demand)
{
  BlRawPalette *palette = demand->palette = bl_raw_palette (raw, index);
  BlColourUse *use = &demand->use;

  bl_raw_count_colours (raw, index, demand->counts);
  *use = (BlColourUse){ &raw->project->palette };
  memcpy (use->colours, use->palette->colours, sizeof use->palette->colours);
  memcpy (use->pixels, demand->counts, sizeof demand->counts);
  use->colours[BL_BACKDROP] = bl_raw_level (raw, MAX (palette->level, 1))->backdrop;
  use->pixels[BL_BACKDROP] = palette->shows_backdrop ? G_MAXUINT32 : 0;
  use->changes[BL_BACKDROP] = bl_raw_shares_palette (raw) && backdrop_changes (raw);
  for (guint number = 1; number <= raw->level_count; number++)
    {
      BlDisplayPlan plan = bl_raw_plan_level (raw, number);

      if (bl_raw_shares_palette (raw) || number == palette->level)
        bl_colour_use_add_changes (use, &plan);
    }
}

/* Entry 0 is the border's, and is transparent in dual playfield. */
static void
move_backdrop_to_start (const BlColourUse *use, BlColourMap *map)
{
  int backdrop = map->registers[BL_BACKDROP];

  if (use->pixels[BL_BACKDROP] == 0 || bl_colour_use_is_reserved (use, 0))
    return;
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (use->pixels[i] > 0 && (map->registers[i] == backdrop || (map->registers[i] == 0 && use->cycles[i])))
      return;
  bl_colour_map_swap (map, 0, backdrop);
}

static gboolean
renumber (BlRaw *raw, const Demand *demand, GError **error)
{
  BlRawPalette *palette = demand->palette;
  const BlColourUse *use = &demand->use;
  BlColourMap map;

  if (!bl_colour_map_init (&map, use, (BlRegisterBank){ 0, 1 << raw->depth, bl_raw_is_half_brite (raw) },
                           error))
    return FALSE;
  if (!bl_raw_shares_palette (raw) && !bl_raw_is_half_brite (raw))
    move_backdrop_to_start (use, &map);
  memcpy (palette->entries, map.registers, sizeof palette->entries);
  memcpy (palette->colours, map.colours, sizeof palette->colours);
  palette->backdrop = map.registers[BL_BACKDROP];
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      palette->may_change[i] = use->changes[i] && use->pixels[i] > 0;
      palette->backdrop_is_shared |= demand->counts[i] > 0 && map.registers[i] == palette->backdrop;
    }
  /* Recolouring an entry would recolour its half too. */
  if (bl_raw_is_half_brite (raw))
    palette->backdrop_is_shared = !use->changes[BL_BACKDROP] || use->pixels[BL_BACKDROP] == 0;
  tell_renumbering (raw, demand, &map);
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

/* Whether the colours are few enough once those that the machine shows alike are one. */
static gboolean
fits_without_loss (const BlColourUse *use, int registers)
{
  BlColourMap map;

  return bl_colour_map_init (&map, use, (BlRegisterBank){ 0, registers }, NULL) && !map.loses_colours;
}

/* Raises the depth to the least that holds the colours in use. */
static gboolean
raise_depth (BlRaw *raw, const BlColourUse *use, GError **error)
{
  int max_depth = raw->hardware->max_depth;
  int most = 1 << max_depth;
  int used = 0;

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    used += use->pixels[i] > 0;

  gboolean fits = used <= most || (!bl_raw_shares_palette (raw) && fits_without_loss (use, most));

  if (fits || suits_half_brite (raw, use))
    {
      int needed = fits ? bl_colour_depth_needed (use, max_depth) : BL_HALF_BRITE_DEPTH;

      raw->depth = MAX (raw->depth, needed);
      return TRUE;
    }

  const char *advice = suggest_fewer_colours (raw);
  g_autofree char *text = g_strdup_printf (_ ("The art has %d colours, and OCS has %d. Use --chipset aga to "
                                              "keep them, or --depth %d to reduce them"),
                                           used, most, max_depth);

  return bl_fail (error, BL_ERROR_DOES_NOT_FIT, "%s%s%s", text, advice == NULL ? "" : ". ",
                  advice == NULL ? "" : advice);
}

/* Chooses the least depth that holds the whole palette, or else the indices in use, or else the colours in
 * use. */
static gboolean
choose_shared_depth (BlRaw *raw, const BlColourUse *use, int size, GError **error)
{
  int most = 1 << raw->hardware->max_depth;
  int end = 1;

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (use->pixels[i] > 0)
      end = i + 1;
  if (!raw->hardware->has_bitplanes)
    raw->depth = raw->hardware->max_depth;
  else if (size <= most)
    raw->depth = (int) g_bit_storage (MAX (size, 1) - 1);
  else if (end <= most)
    raw->depth = (int) g_bit_storage (end - 1);
  else
    return raise_depth (raw, use, error);
  return TRUE;
}

static gboolean
choose_shared_palette (BlRaw *raw, Demand *demand, GError **error)
{
  const BlPalette *source = &raw->project->palette;
  BlRawPalette *palette = demand->palette;
  BlColourUse *use = &demand->use;
  int size = count_unpadded (raw, use);
  gboolean indices_fit = TRUE;

  if (raw->depth == 0 && !choose_shared_depth (raw, use, size, error))
    return FALSE;
  if (bl_raw_is_half_brite (raw))
    {
      *use = convert_use (raw, use);
      bl_half_brite_prepare (use);
      return renumber (raw, demand, error);
    }
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      gboolean fits = i < 1 << raw->depth;

      palette->entries[i] = fits ? i : 0;
      palette->colours[i] = fits ? source->colours[i] : 0;
      palette->may_change[i] = fits;
      indices_fit = indices_fit && (fits || (i < source->count ? use->pixels[i] : demand->counts[i]) == 0);
    }
  if (!indices_fit)
    return renumber (raw, demand, error);
  choose_backdrop (raw, palette, demand->counts, size);
  return TRUE;
}

/* Transparent pixels that need not show the backdrop still get an entry to themselves, if one is left. A
 * playfield whose colours are merged anyway gives one up, since dual playfield is of no use without it. */
static void
offer_spare_entry (const BlRaw *raw, BlColourUse *use)
{
  int depth = MIN (raw->depth, raw->hardware->max_depth);
  BlColourUse with_entry = *use;
  BlColourMap map;

  with_entry.pixels[BL_BACKDROP] = G_MAXUINT32;
  with_entry.changes[BL_BACKDROP] = TRUE;
  if (bl_colour_depth_needed (&with_entry, depth + 1) <= depth
      || (raw->layout.palettes == BL_PALETTE_FOR_PLAYFIELD && !bl_raw_is_half_brite (raw)
          && !fits_without_loss (use, 1 << depth)
          && bl_colour_map_init (&map, &with_entry, (BlRegisterBank){ 0, 1 << depth }, NULL)))
    *use = with_entry;
}

static gboolean
blame_palette (const BlRaw *raw, const Demand *demand, GError **error)
{
  g_autofree char *name = name_palette (raw, demand->palette);

  g_prefix_error (error, "%s", name);
  return FALSE;
}

/* All have one depth, so that the same code draws every level. */
static gboolean
choose_own_palettes (BlRaw *raw, Demand *demands, GError **error)
{
  const Demand *end = demands + raw->palettes->len;

  for (Demand *demand = demands; demand < end; demand++)
    {
      if (!bl_raw_is_aga (raw))
        demand->use = convert_use (raw, &demand->use);
      if (raw->settings.depth == 0 && !raise_depth (raw, &demand->use, error))
        return blame_palette (raw, demand, error);
    }
  for (Demand *demand = demands; demand < end; demand++)
    {
      offer_spare_entry (raw, &demand->use);
      if (bl_raw_is_half_brite (raw))
        bl_half_brite_prepare (&demand->use);
      if (!renumber (raw, demand, error))
        return blame_palette (raw, demand, error);
    }
  return TRUE;
}

gboolean
bl_raw_choose_palettes (BlRaw *raw, GError **error)
{
  g_autofree Demand *demands = g_new0 (Demand, raw->palettes->len);

  for (guint i = 0; i < raw->palettes->len; i++)
    find_demand (raw, i, &demands[i]);
  raw->depth = raw->settings.depth;
  return (bl_raw_shares_palette (raw) ? choose_shared_palette : choose_own_palettes) (raw, demands, error);
}
