/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/line-scroll.h"

#include "core/engine/base/inlining.h"
#include "core/engine/base/tally.h"

#define PIXELS_TO_BYTES_SHIFT 3

/* The bits of BPLCON1 that delay the odd bitplanes. Those for the even ones are four bits higher. */
#define ODD_DELAY_BITS 0x0f0f

BL_COLD void
bl_line_scroll_start (BlLineScroll *scroll, const BlAmigaScreen *screen, const BlPackHeader *header)
{
  scroll->screen = screen;
  scroll->is_aga = bl_pack_is_aga (header);
  scroll->late_target = bl_pack_is_aga (header) ? 0 : BL_COLOR00;
  for (uint16_t i = 0; i < BL_AMIGA_PLAYFIELDS; i++)
    scroll->scrollers[i].line = BL_COPPER_NO_LINE;
}

BL_COLD void
bl_line_scroll_add (BlLineScroll *scroll, uint16_t index, const BlStripBitmap *strips,
                    const BlCopperReload *pointers, bool is_dual)
{
  const BlAmigaScreen *screen = scroll->screen;
  BlLineScroller *scroller = &scroll->scrollers[index];
  bool has_odd_planes = pointers->target == BL_BPL1PT;

  scroller->strips = strips;
  scroller->pointers = *pointers;
  scroller->pointers.row_bytes = strips->layout->plane_bytes;
  scroller->bias = (uint32_t) bl_line_scroll_bias (screen) << 16;
  scroller->fetch_mask = bl_amiga_screen_fetch_mask (screen);
  scroller->fetched_bytes = 2 * screen->words;
  scroller->modulo = !is_dual ? 0 : has_odd_planes ? BL_BPL1MOD : BL_BPL2MOD;
  scroller->other_delay = !is_dual ? 0 : has_odd_planes ? ODD_DELAY_BITS << 4 : ODD_DELAY_BITS;
  for (uint16_t phase = 0; phase <= scroller->fetch_mask; phase++)
    {
      uint16_t delay = bl_amiga_screen_find_delay (screen, phase - bl_line_scroll_bias (screen));

      scroller->delays[phase] = (delay << 4 | delay) & ~scroller->other_delay;
    }
}

static BL_FLATTEN uint32_t
find_any_position (uint32_t camera_x, int32_t factor, uint16_t period)
{
  /* This takes about as long as all the rest of entering a strip. */
  BL_TALLY (STRIP, 1);
  return bl_strip_position (camera_x, factor, period);
}

/* Most factors are below 1, and most levels under 65,536 pixels wide. Their case compiles to little. */
static inline uint32_t
find_position (uint32_t camera_x, int32_t factor, uint16_t period)
{
  return BL_LIKELY ((camera_x | factor) <= UINT16_MAX) ? bl_strip_near_position (camera_x, factor, period)
                                                       : find_any_position (camera_x, factor, period);
}

/* The scroller's line is the strip's line `skipped`. */
static inline void
enter_strip (BlLineScroller *scroller, const BlPackStrip *strip, int16_t line, uint16_t skipped)
{
  const BlStripBitmap *strips = scroller->strips;

  BL_TALLY (STRIP, 1);
  scroller->last_line = line + strip->height - 1 - skipped;
  scroller->has_delay = false;
  scroller->row = strip->rows + (uint16_t) (strip->twin & strips->twin_mask)
                  + (skipped != 0 ? bl_multiply (strip->pitch, skipped) : 0);
  scroller->position =
      scroller->bias + find_position (strips->camera_x, bl_strip_factor (strip, skipped), strip->period);
  if (BL_LIKELY (strip->factor_step == 0))
    return;
  scroller->step = find_any_position (strips->camera_x, strip->factor_step, strip->period);
  scroller->period = (uint32_t) strip->period << 16;
  scroller->limit = scroller->bias + scroller->period;
}

/* Returns where the line's first fetch is in a bitplane. */
static inline uint32_t
find_offset (const BlLineScroller *scroller)
{
  return scroller->row
         + ((uint16_t) (scroller->position >> 16 & ~scroller->fetch_mask) >> PIXELS_TO_BYTES_SHIFT);
}

/* gcc indexes best by a word of bytes. */
static inline uint16_t
find_delay (const uint16_t *delays, int16_t phase)
{
  return *(const uint16_t *) (const void *) ((const uint8_t *) delays + (int16_t) (phase + phase));
}

static inline uint32_t
step_down (const BlLineScroller *scroller, uint32_t position, uint32_t step, uint32_t limit)
{
  position += step;
  return BL_LIKELY (position < limit) ? position : position - scroller->period;
}

BL_FLATTEN uint16_t
bl_line_scroll_point (BlLineScroll *scroll, uint16_t index, const BlPack *pack, uint32_t bitmap,
                      int16_t skipped, BlCopper *list)
{
  BlLineScroller *scroller = &scroll->scrollers[index];
  const BlStripBitmap *strips = scroller->strips;

  scroller->line = scroll->screen->top + skipped;
  scroller->has_jumped = false;
  scroller->bitmap = bitmap;

  uint16_t above = bl_strip_cursor_find (&scroller->cursor, pack, strips->layout, strips->y + skipped);

  enter_strip (scroller, scroller->cursor.strip, scroller->line, above);
  scroller->pointers.address = bitmap + find_offset (scroller);
  bl_copper_reload (list, &scroller->pointers);
  scroller->has_delay = true;

  uint16_t delay = find_delay (scroller->delays, scroller->position >> 16 & scroller->fetch_mask);

  return (delay >> 4 | delay) & ODD_DELAY_BITS;
}

/* Writes a floor's lines above `end`, with the moves on them, and returns the next move. The list must have
 * waited for the line before. */
static inline __attribute__ ((always_inline)) const BlCopperMove *
write_floor (BlLineScroller *scroller, const BlLineScroll *scroll, int16_t end, const BlCopperMove *move,
             BlCopper *list, bool is_dual)
{
  const uint16_t *delays = scroller->delays;
  uint16_t other_delay = is_dual ? scroll->delay & scroller->other_delay : 0;
  uint16_t pitch = scroller->cursor.strip->pitch;
  uint16_t wait = list->line << 8 | BL_COPPER_END_OF_PIXELS;
  uint16_t mask = scroller->fetch_mask;
  uint32_t step = scroller->step;
  uint32_t limit = scroller->limit;
  uint32_t position = scroller->position;
  int16_t pixel = position >> 16;
  BlCopper at = { list->next };

  /* Counted in pixels, a line's modulo is this, plus the end of the next line's first fetch, less the start
   * of its own. */
  int16_t skip = (uint16_t) (pitch - scroller->fetched_bytes) * 8 - mask;

  BL_TALLY (FLOOR_LINE, end - scroller->line);
  scroller->row += bl_multiply (pitch, end - scroller->line);
  scroller->line = end;
  for (;;)
    {
      int16_t line = move->line;
      uint16_t last_wait = bl_earlier_line (line, end - 1) << 8 | BL_COPPER_END_OF_PIXELS;

      if (wait != last_wait)
        do
          {
            int16_t phase = pixel & mask;
            int16_t modulo = skip - pixel + phase;

            bl_copper_move (&at, wait, BL_COPPER_COMPARE_ALL);
            wait += BL_COPPER_ONE_LINE;
            bl_copper_move (&at, BL_BPLCON1, find_delay (delays, phase) | other_delay);
            position = step_down (scroller, position, step, limit);
            pixel = position >> 16;
            modulo = (int16_t) (modulo + (pixel | mask)) >> PIXELS_TO_BYTES_SHIFT;
            bl_copper_move (&at, is_dual ? scroller->modulo : BL_BPL1MOD, modulo);
            if (!is_dual)
              bl_copper_move (&at, BL_BPL2MOD, modulo);
          }
        while (wait != last_wait);
      if (line >= end)
        break;
      bl_copper_write_move (&at, move++, wait - BL_COPPER_END_OF_PIXELS, scroll->late_target);
    }
  scroller->position = position;
  *list = (BlCopper){ at.next, end - 1 };
  return move;
}

static BL_FLATTEN const BlCopperMove *
write_dual_floor (BlLineScroller *scroller, const BlLineScroll *scroll, int16_t end, const BlCopperMove *move,
                  BlCopper *list)
{
  return write_floor (scroller, scroll, end, move, list, true);
}

static BL_FLATTEN const BlCopperMove *
write_single_floor (BlLineScroller *scroller, const BlLineScroll *scroll, int16_t end,
                    const BlCopperMove *move, BlCopper *list)
{
  return write_floor (scroller, scroll, end, move, list, false);
}

/* Moves on from `line` to the next that needs instructions, and returns the modulo for the lines before that.
 */
static inline int32_t
advance (BlLineScroller *scroller, int16_t line)
{
  const BlPackStrip *strip = scroller->cursor.strip;
  int16_t lines_left = scroller->last_line - line;

  if (lines_left != 0 && strip->factor_step == 0)
    {
      scroller->row += bl_multiply (strip->pitch, lines_left);
      scroller->line = scroller->last_line;
      scroller->has_delay = true;
      return (int16_t) (strip->pitch - scroller->fetched_bytes);
    }

  uint32_t fetched = find_offset (scroller) + (int16_t) scroller->fetched_bytes;

  scroller->line = ++line;
  if (lines_left == 0)
    {
      bl_strip_cursor_advance (&scroller->cursor);
      enter_strip (scroller, scroller->cursor.strip, line, 0);
    }
  else
    {
      scroller->row += (int16_t) strip->pitch;
      scroller->has_delay = false;
      scroller->position = step_down (scroller, scroller->position, scroller->step, scroller->limit);
    }
  return find_offset (scroller) - fetched;
}

static inline void
write_delay (const BlLineScroller *scroller, BlLineScroll *scroll, BlCopper *list)
{
  scroll->delay = (scroll->delay & scroller->other_delay)
                  | find_delay (scroller->delays, scroller->position >> 16 & scroller->fetch_mask);
  bl_copper_move (list, BL_BPLCON1, scroll->delay);
}

/* Writes a playfield's lines above `end`, or above one that a modulo cannot reach, with the moves above the
 * last of them. Returns the next move. */
static BL_FLATTEN const BlCopperMove *
write_lines (BlLineScroller *scroller, BlLineScroll *scroll, int16_t end, const BlCopperMove *move,
             BlCopper *list)
{
  BlCopper at = *list;

  for (int16_t line; (line = scroller->line) < end;)
    {
      for (; move->line < line; move++)
        {
          bl_copper_wait_pixels (&at, move->line);
          bl_copper_write_move (&at, move, move->line << 8, scroll->late_target);
        }
      BL_TALLY (STRIP_EDGE, 1);
      bl_copper_wait_pixels (&at, line);
      if (!scroller->has_delay)
        write_delay (scroller, scroll, &at);

      int32_t modulo = advance (scroller, line);

      if (scroller->modulo == 0)
        bl_copper_move (&at, BL_BPL1MOD, modulo);
      bl_copper_move (&at, scroller->modulo != 0 ? scroller->modulo : BL_BPL2MOD, modulo);
      if (modulo != (int16_t) modulo)
        {
          scroller->has_jumped = true;
          break;
        }
      if (BL_LIKELY (scroller->cursor.strip->factor_step == 0)
          || scroller->line >= bl_earlier_line (scroller->last_line, end))
        continue;
      /* This leaves the floor's bits of `delay` behind, until the line after, which is the floor's too. */
      *list = at;
      move = (scroller->modulo != 0 ? write_dual_floor : write_single_floor) (
          scroller, scroll, bl_earlier_line (scroller->last_line, end), move, list);
      at = *list;
    }
  *list = at;
  return move;
}

static inline bool
jumps_on (const BlLineScroller *scroller, int16_t line)
{
  return scroller->line == line && scroller->has_jumped;
}

static inline bool
wraps_by_modulo (const BlLineScroll *scroll)
{
  return BL_HAS (AGA) && scroll->is_aga;
}

static void
write_ring_modulo (const BlLineScroll *scroll, const BlCopperReload *wrap, int16_t lines, BlCopper *list)
{
  bl_copper_move (list, wrap->target == BL_BPL1PT ? BL_BPL1MOD : BL_BPL2MOD,
                  bl_multiply (lines, scroll->ring->line_bytes) - 2 * scroll->screen->words);
}

/* Writes the pointers that a line needs, which must start as early as they can. A modulo has 16 bits, so it
 * has got at least their low words right. AGA's colours need the time, so there a wrap is as in aga-wraps.h.
 */
static inline void
write_pointers (BlLineScroll *scroll, int16_t line, const BlCopperReload *wrap, BlCopper *list)
{
  BlLineScroller *scrollers = scroll->scrollers;
  int16_t moves = wrap->line != line ? 0 : wraps_by_modulo (scroll) ? wrap->depth : 2 * wrap->depth;

  for (BlLineScroller *scroller = scrollers; scroller != scrollers + BL_AMIGA_PLAYFIELDS; scroller++)
    if (jumps_on (scroller, line))
      moves += scroller->pointers.depth;
  if (wrap->line == line && wraps_by_modulo (scroll))
    {
      bl_copper_wait_line (list, line - 1);
      write_ring_modulo (scroll, wrap, 1 - scroll->ring->lines, list);
    }
  bl_copper_wait_fetch (list, line, scroll->screen->fetch_end, moves);
  if (wrap->line == line)
    (wraps_by_modulo (scroll) ? bl_copper_reload_high_words : bl_copper_reload) (list, wrap);
  for (BlLineScroller *scroller = scrollers; scroller != scrollers + BL_AMIGA_PLAYFIELDS; scroller++)
    if (jumps_on (scroller, line))
      {
        scroller->has_jumped = false;
        scroller->pointers.address = scroller->bitmap + find_offset (scroller);
        bl_copper_reload_high_words (list, &scroller->pointers);
      }
}

/* Writes the lines above `end`, and returns the next move. A line has its pointers first, then each
 * playfield's delay and modulo, and then its colours. */
static const BlCopperMove *
merge_above (BlLineScroll *scroll, int16_t end, BlCopper *list, const BlCopperReload *wrap,
             const BlCopperMove *moves)
{
  for (;;)
    {
      bool is_front_first = scroll->scrollers[1].line < scroll->scrollers[0].line;
      BlLineScroller *scroller = is_front_first ? &scroll->scrollers[1] : &scroll->scrollers[0];
      const BlLineScroller *other = is_front_first ? &scroll->scrollers[0] : &scroll->scrollers[1];
      int16_t line = bl_earlier_line (bl_earlier_line (scroller->line, wrap->line), end);

      if (line == end || line == wrap->line || jumps_on (scroller, line) || jumps_on (other, line))
        {
          moves = bl_copper_add_moves (list, moves, line == scroll->end ? BL_COPPER_NO_LINE : line,
                                       scroll->late_target);
          if (line == end)
            return moves;
          write_pointers (scroll, line, wrap, list);
          if (wrap->line == line)
            wrap++;
        }
      if (scroller->line == line)
        moves = write_lines (
            scroller, scroll,
            bl_earlier_line (bl_earlier_line (other->line + (other->line == line), wrap->line), end), moves,
            list);
    }
}

BL_NOINLINE void
bl_line_scroll_merge (BlLineScroll *scroll, BlCopper *list, const BlCopperReload *wrap,
                      const BlCopperMove *moves)
{
  if (wraps_by_modulo (scroll) && wrap->line < scroll->end - 1)
    {
      moves = merge_above (scroll, wrap->line + 1, list, wrap, moves);
      write_ring_modulo (scroll, wrap++, 1, list);
    }
  merge_above (scroll, scroll->end, list, wrap, moves);
}
