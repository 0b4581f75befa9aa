/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a copper list for each of a level's palettes. It is complete but for the bitmap's address. */
#include "core/base/error.h"
#include "core/engine/amiga/bitplane-fetch.h"
#include "core/engine/amiga/colours/aga-palette.h"
#include "core/engine/amiga/display-window.h"
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

/* The list resets AGA's BPLCON3 and FMODE, which the system may have left set. */
#define BPLCON3_DEFAULT 0x0c00

typedef struct
{
  BlRaw *raw;
  const BlLevel *level;
  const BlRawPalette *palette;
  const char *name; /* of its playfield */
  BlRawFile *file;
  int top;
  int16_t line;
} List;

/* Takes ownership of `comment`. */
static void
move (const List *list, guint16 target, guint16 value, char *comment)
{
  bl_raw_file_put_words (list->file, (const guint16[]){ target, value }, BL_COPPER_INSTRUCTION_WORDS);
  g_ptr_array_add (list->file->comments, comment);
}

static void
mark_next_value (const List *list, const char *name)
{
  bl_constants_add (list->raw->constants, list->file->bytes->len + 2, "%s_COP_%s", list->name, name);
}

static void
move_marked (const List *list, const char *name, guint16 target, guint16 value, const char *meaning)
{
  mark_next_value (list, name);
  move (list, target, value, g_strdup_printf ("%s: %s", name, meaning));
}

static void
wait_for_line (List *list, int line)
{
  guint16 words[2 * BL_COPPER_INSTRUCTION_WORDS];
  BlCopper copper = { words, list->line };

  bl_copper_wait_line (&copper, line);
  for (const guint16 *wait = words; wait < copper.next; wait += BL_COPPER_INSTRUCTION_WORDS)
    move (list, wait[0], wait[1],
          wait + BL_COPPER_INSTRUCTION_WORDS < copper.next
              ? g_strdup ("wait out line 255, since a wait has 8 bits")
              : g_strdup_printf ("wait for the end of line %d", line - 1));
  list->line = copper.line;
}

static void
put_display (const List *list, int bitmap_width)
{
  const BlSettings *screen = &list->raw->settings;
  int depth = list->raw->depth;
  gboolean scrolls = bitmap_width > screen->screen_width;
  BlWindowRegisters window =
      bl_display_window_registers (screen->screen_width, screen->screen_height, scrolls);
  int delay = bl_display_window_delay (screen->screen_width);
  int words = bl_display_window_words (screen->screen_width, scrolls);
  int modulo = bitmap_width / 8 * (list->raw->layout.pixels == BL_PIXELS_INTERLEAVED ? depth : 1) - 2 * words;

  move (list, BL_FMODE, 0, g_strdup ("FMODE: AGA fetches as OCS does"));
  move (list, BL_BPLCON3, BPLCON3_DEFAULT, g_strdup ("BPLCON3: AGA's first bank of colours"));
  if (bl_raw_is_aga (list->raw))
    move (list, BL_BPLCON4, BL_BPLCON4_DEFAULT, g_strdup ("BPLCON4: a pixel's value is its colour's number"));
  move_marked (list, "DIWSTRT", BL_DIWSTRT, window.diwstrt, "the window's top left");
  move_marked (list, "DIWSTOP", BL_DIWSTOP, window.diwstop, "and its bottom right");
  move_marked (list, "DDFSTRT", BL_DDFSTRT, window.ddfstrt,
               scrolls ? "a word early, for fine scrolling" : "the first fetch");
  move_marked (list, "DDFSTOP", BL_DDFSTOP, window.ddfstop, "the last fetch");
  move_marked (list, "BPLCON0", BL_BPLCON0, bl_bplcon0_depth (depth) | BL_BPLCON0_COLOUR,
               "bitplanes, in colour");
  move_marked (list, "BPLCON1", BL_BPLCON1, delay << 4 | delay, "the fine scroll");
  if (bl_raw_is_aga (list->raw))
    move_marked (list, "BPLCON2", BL_BPLCON2, BL_BPLCON2_NO_HALF_BRITE,
                 "no Half-Brite; sprites behind the playfield");
  else
    move_marked (list, "BPLCON2", BL_BPLCON2, 0, "sprites behind the playfield");
  move_marked (list, "BPL1MOD", BL_BPL1MOD, modulo, "from a row's end to the next, in odd planes");
  move_marked (list, "BPL2MOD", BL_BPL2MOD, modulo, "and in even planes");
  mark_next_value (list, "BPLPT");
  for (int i = 0; i < 2 * depth; i++)
    move (list, BL_BPL1PT + 2 * i, 0,
          g_strdup_printf ("BPL%dPT%c: to be patched", i / 2 + 1, i % 2 == 0 ? 'H' : 'L'));
}

/* Returns the entry that a gradient changes, or -1. */
static int
gradient_entry (const List *list, const BlGradient *gradient)
{
  const BlRawPalette *palette = list->palette;

  if (gradient->entry != BL_GRADIENT_BACKDROP)
    return palette->may_change[gradient->entry] ? palette->entries[gradient->entry] : -1;
  return palette->backdrop_is_shared ? -1 : palette->backdrop;
}

/* Returns the colour as the registers hold it. */
static BlColour
convert_colour (const BlRaw *raw, BlColour colour)
{
  return bl_raw_is_aga (raw) ? colour : bl_colour_from_rgb4 (bl_raw_amiga_colour (raw, colour));
}

static void
select_bank (const List *list, int entry, gboolean is_low)
{
  int first = entry - entry % BL_AMIGA_COLOURS;

  move (list, BL_BPLCON3, BPLCON3_DEFAULT | bl_aga_bank (entry) | (is_low ? BL_AGA_LOW_BITS : 0),
        g_strdup_printf ("BPLCON3: the %s bits of colours %d to %d", is_low ? "lower" : "upper", first,
                         first + BL_AMIGA_COLOURS - 1));
}

static void
move_colour (const List *list, int entry, BlColour colour, gboolean is_low)
{
  move (list, bl_aga_colour_register (entry),
        is_low ? bl_colour_low_half (colour) : bl_colour_high_half (colour),
        g_strdup_printf ("COLOR%02d", entry % BL_AMIGA_COLOURS));
}

/* On AGA, this is the upper or the lower four bits of each gun. */
static void
put_palette (const List *list, const BlColour *colours, const char *name, gboolean is_low)
{
  for (int i = 0; i < bl_raw_count_registers (list->raw); i++)
    {
      if (bl_raw_is_aga (list->raw) && i % BL_AMIGA_COLOURS == 0)
        select_bank (list, i, is_low);
      if (i == 0)
        mark_next_value (list, name);
      move_colour (list, i, colours[i], is_low);
    }
}

static void
put_gradient_step (const List *list, int entry, BlColour colour)
{
  gboolean is_aga = bl_raw_is_aga (list->raw);

  for (int is_low = FALSE; is_low <= is_aga; is_low++)
    {
      if (is_aga && (is_low || entry >= BL_AMIGA_COLOURS))
        select_bank (list, entry, is_low);
      move_colour (list, entry, colour, is_low);
    }
  if (is_aga)
    select_bank (list, 0, FALSE);
}

static void
put_colours (List *list)
{
  const BlRaw *raw = list->raw;
  const BlLevel *level = list->level;
  BlColour colours[BL_MAX_COLOURS];

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      gboolean is_backdrop = i == list->palette->backdrop && !list->palette->backdrop_is_shared;

      colours[i] = convert_colour (raw, is_backdrop ? level->backdrop : list->palette->colours[i]);
    }
  put_palette (list, colours, "COLOURS", FALSE);
  if (bl_raw_is_aga (raw))
    {
      put_palette (list, colours, "COLOURS_LOW", TRUE);
      select_bank (list, 0, FALSE);
    }
  bl_constants_add (raw->constants, list->file->bytes->len, "%s_COP_GRADIENTS", list->name);
  for (int y = 0; y < raw->settings.screen_height; y++)
    for (const BlGradient *gradient = level->gradients; gradient < level->gradients + level->gradient_count;
         gradient++)
      {
        int entry = gradient_entry (list, gradient);
        BlColour colour = convert_colour (raw, bl_gradient_colour_at (gradient, y));

        if (entry < 0 || colours[entry] == colour)
          continue;
        wait_for_line (list, list->top + y);
        put_gradient_step (list, entry, colours[entry] = colour);
      }
}

static void
write_list (BlRaw *raw, guint level, const BlRawPalette *palette, int bitmap_width)
{
  g_autofree char *name =
      palette->has_actors ? g_strdup_printf ("level%u", level) : g_strdup (palette->map_name);
  List list = { raw,
                bl_raw_level (raw, level),
                palette,
                name,
                bl_raw_add_chip_file (raw, g_strconcat (name, ".cop", NULL)),
                bl_display_window_top (raw->settings.screen_height, false) };
  guint16 end[BL_COPPER_INSTRUCTION_WORDS];

  put_display (&list, bitmap_width);
  put_colours (&list);
  bl_constants_add (raw->constants, list.file->bytes->len, "%s_COP_END", name);
  bl_copper_end (&(BlCopper){ end });
  move (&list, end[0], end[1], g_strdup ("the end"));
}

gboolean
bl_raw_write_copper_lists (BlRaw *raw, guint level, GError **error)
{
  const BlSettings *screen = &raw->settings;
  int bitmap_width = raw->layout.bitmap_width == 0 ? screen->screen_width : raw->layout.bitmap_width;

  if (bitmap_width < screen->screen_width || bitmap_width % BL_WORD_PIXELS != 0)
    return bl_fail (error, BL_ERROR_SETTING,
                    _ ("--bitmap-width must be a multiple of 16 from the screen’s %d up, not %d"),
                    screen->screen_width, bitmap_width);
  if (level == 1)
    bl_constants_add (raw->constants, bitmap_width / 8, "BITMAP_ROW_BYTES");
  for (guint i = 0; i < raw->palettes->len; i++)
    if (bl_raw_shares_palette (raw) || bl_raw_palette (raw, i)->level == level)
      write_list (raw, level, bl_raw_palette (raw, i), bitmap_width);
  return TRUE;
}
