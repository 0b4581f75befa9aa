/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/line-scroll.h"

#include "core/engine/base/inlining.h"

#define PIXELS_TO_BYTES_SHIFT 3

/* The bits of BPLCON1 that delay the odd bitplanes. Those for the even ones are four bits higher. */
#define ODD_DELAY_BITS 0x0f0f

BL_COLD void
bl_line_scroll_start (BlLineScroll *scroll, const BlAmigaScreen *screen, const BlPackHeader *header)
{
  scroll->screen = screen;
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

static BL_FLATTEN void
enter_strip (BlLineScroller *scroller, uint16_t skipped)
{
  const BlPackStrip *strip = scroller->cursor.strip;
  uint32_t camera_x = scroller->strips->camera_x;

  scroller->last_line = scroller->line + strip->height - 1 - skipped;
  scroller->row = strip->rows + (strip->twin & scroller->strips->twin_mask);
  if (skipped != 0)
    scroller->row += bl_multiply (strip->pitch, skipped);
  scroller->position =
      scroller->bias + bl_strip_position (camera_x, bl_strip_factor (strip, skipped), strip->period);
  if (strip->factor_step == 0)
    return;
  scroller->step = bl_strip_position (camera_x, strip->factor_step, strip->period);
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

static inline uint32_t
step_down (const BlLineScroller *scroller, uint32_t position, uint32_t step, uint32_t limit)
{
  position += step;
  return BL_LIKELY (position < limit) ? position : position - scroller->period;
}

BL_NOINLINE void
bl_line_scroll_point (BlLineScroll *scroll, uint16_t index, const BlPack *pack, uint32_t bitmap,
                      int16_t skipped, BlCopper *list)
{
  BlLineScroller *scroller = &scroll->scrollers[index];
  const BlStripBitmap *strips = scroller->strips;

  scroller->line = scroll->screen->top + skipped;
  scroller->has_jumped = false;
  scroller->bitmap = bitmap;
  enter_strip (scroller, bl_strip_cursor_find (&scroller->cursor, pack, strips->layout, strips->y + skipped));
  scroller->pointers.address = bitmap + find_offset (scroller);
  bl_copper_reload (list, &scroller->pointers);
}

/* Moves on to the next line that needs instructions, and returns the modulo for the lines before that. */
static inline uint16_t
advance (BlLineScroller *scroller)
{
  const BlPackStrip *strip = scroller->cursor.strip;
  int16_t lines_left = scroller->last_line - scroller->line;

  if (lines_left != 0 && strip->factor_step == 0)
    {
      scroller->row += bl_multiply (strip->pitch, lines_left);
      scroller->line = scroller->last_line;
      return strip->pitch - scroller->fetched_bytes;
    }

  uint32_t fetched = find_offset (scroller) + scroller->fetched_bytes;

  scroller->line++;
  if (lines_left == 0)
    {
      bl_strip_cursor_advance (&scroller->cursor);
      enter_strip (scroller, 0);
    }
  else
    {
      scroller->row += strip->pitch;
      scroller->position = step_down (scroller, scroller->position, scroller->step, scroller->limit);
    }

  int32_t modulo = find_offset (scroller) - fetched;

  scroller->has_jumped = modulo != (int16_t) modulo;
  return modulo;
}

static inline void
write_modulo (BlCopper *list, uint16_t target, uint16_t modulo)
{
  bl_copper_move (list, target != 0 ? target : BL_BPL1MOD, modulo);
  if (target == 0)
    bl_copper_move (list, BL_BPL2MOD, modulo);
}

static inline int16_t
earlier (int16_t a, int16_t b)
{
  return a < b ? a : b;
}

/* Writes a floor's lines above `end`, with the moves on them, and returns the next move. The list must have
 * waited for the line before. */
static inline __attribute__ ((always_inline)) const BlCopperMove *
write_floor (BlLineScroller *scroller, const BlLineScroll *scroll, int16_t end, const BlCopperMove *move,
             BlCopper *list, bool is_dual)
{
  const uint8_t *delays = (const uint8_t *) scroller->delays;
  uint16_t other_delay = is_dual ? scroll->delay & scroller->other_delay : 0;
  uint16_t pitch = scroller->cursor.strip->pitch;
  uint16_t wait = list->line << 8 | BL_COPPER_END_OF_LINE;
  uint16_t mask = scroller->fetch_mask;
  uint32_t step = scroller->step;
  uint32_t limit = scroller->limit;
  uint32_t position = scroller->position;
  int16_t pixel = position >> 16;
  BlCopper at = { list->next };

  /* Counted in pixels, a line's modulo is this, plus the end of the next line's first fetch, less the start
   * of its own. */
  int16_t skip = (uint16_t) (pitch - scroller->fetched_bytes) * 8 - mask;

  scroller->row += bl_multiply (pitch, end - scroller->line);
  scroller->line = end;
  for (;;)
    {
      int16_t line = move->line;
      uint16_t last_wait = earlier (line, end - 1) << 8 | BL_COPPER_END_OF_LINE;

      if (wait != last_wait)
        do
          {
            int16_t phase = pixel & mask;
            int16_t modulo = skip - pixel + phase;

            bl_copper_move (&at, wait, BL_COPPER_COMPARE_ALL);
            wait += BL_COPPER_ONE_LINE;
            bl_copper_move (&at, BL_BPLCON1,
                            *(const uint16_t *) (const void *) (delays + (int16_t) (phase + phase))
                                | other_delay);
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
      bl_copper_write_move (&at, move++, wait - BL_COPPER_END_OF_LINE, scroll->late_target);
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

static inline bool
needs_high_words (const BlLineScroller *scroller, int16_t line)
{
  return scroller->line == line && scroller->has_jumped;
}

/* Writes the pointers that a line needs, which must start as early as they can. A modulo has 16 bits, so it
 * has got at least their low words right. */
static BL_NOINLINE void
write_pointers (BlLineScroll *scroll, int16_t line, const BlCopperReload *wrap, BlCopper *list)
{
  BlLineScroller *scrollers = scroll->scrollers;

  bl_copper_wait_fetch (list, line, scroll->screen->fetch_end,
                        wrap->line == line ? 2 * wrap->depth : wrap->depth);
  if (wrap->line == line)
    bl_copper_reload (list, wrap);
  for (BlLineScroller *scroller = scrollers; scroller != scrollers + BL_AMIGA_PLAYFIELDS; scroller++)
    if (needs_high_words (scroller, line))
      {
        scroller->has_jumped = false;
        scroller->pointers.address = scroller->bitmap + find_offset (scroller);
        bl_copper_reload_high_words (list, &scroller->pointers);
      }
}

static inline void
set_delay (BlLineScroll *scroll, const BlLineScroller *scroller)
{
  scroll->delay = (scroll->delay & scroller->other_delay)
                  | scroller->delays[(int16_t) (scroller->position >> 16 & scroller->fetch_mask)];
}

static BL_FLATTEN const BlCopperMove *
add_moves (const BlLineScroll *scroll, BlCopper *list, const BlCopperMove *move, int16_t end)
{
  return bl_copper_add_moves (list, move, end, scroll->late_target);
}

/* The modulos come last on a line, since they are not needed until its fetches end. */
BL_FLATTEN void
bl_line_scroll_merge (BlLineScroll *scroll, BlCopper *list, const BlCopperReload *wrap,
                      const BlCopperMove *moves)
{
  BlLineScroller *scroller = &scroll->scrollers[0];
  BlLineScroller *other = &scroll->scrollers[1];

  for (;;)
    {
      if (other->line < scroller->line)
        {
          BlLineScroller *later = scroller;

          scroller = other;
          other = later;
        }

      int16_t line = earlier (scroller->line, wrap->line);

      if (line >= scroll->end)
        break;
      if (moves->line < line)
        moves = add_moves (scroll, list, moves, line);
      if (wrap->line == line || scroller->has_jumped || needs_high_words (other, line))
        {
          write_pointers (scroll, line, wrap, list);
          wrap += wrap->line == line;
          if (scroller->line != line)
            continue;
        }
      bl_copper_wait_line (list, line);
      set_delay (scroll, scroller);
      if (other->line == line)
        set_delay (scroll, other);
      bl_copper_move (list, BL_BPLCON1, scroll->delay);
      if (moves->line == line)
        moves = add_moves (scroll, list, moves, line + 1);
      for (BlLineScroller *each = scroller; each->line == line; each = other)
        write_modulo (list, each->modulo, advance (each));
      if (scroller->cursor.strip->factor_step == 0 || scroller->has_jumped)
        continue;

      int16_t stop = earlier (earlier (scroller->last_line, scroll->end), earlier (other->line, wrap->line));

      /* This leaves the floor's bits of `delay` behind, until the line after, which is the floor's too. */
      if (stop > scroller->line)
        moves = (scroller->modulo != 0 ? write_dual_floor : write_single_floor) (scroller, scroll, stop,
                                                                                 moves, list);
    }
  add_moves (scroll, list, moves, BL_COPPER_NO_LINE);
}
