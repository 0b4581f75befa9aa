/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/sprites/sprite-backdrop.h"

#include "core/engine/amiga/aga-wraps.h"
#include "core/engine/amiga/chip-address.h"
#include "core/engine/amiga/sprites/sprite-channels.h"
#include "core/engine/base/inlining.h"
#include "core/engine/base/tally.h"
#include "core/engine/game/text/status-bar.h"

/* The channels have read their first control words above this line, on PAL and on NTSC. */
#define SETUP_LINE 27

/* A wait for this place on a line ends after the sprites' turn. */
#define AFTER_SPRITES 0x0041

#define SKIP_COMPARE_ALL (BL_COPPER_COMPARE_ALL | 1)

/* AGA's columns can reach further right than a position's bits. None of those shows. */
#define LAST_X 0x1ff

#define LINE_BIT_7 0x80
#define SEGMENT_BYTES 0x10000

#define POINTER_INSTRUCTIONS 2
#define JUMP_INSTRUCTIONS (POINTER_INSTRUCTIONS + 1)
#define CHANNEL_INSTRUCTIONS (POINTER_INSTRUCTIONS + 2)
#define ENDING_INSTRUCTIONS (1 + BL_SPRITE_POINTER_INSTRUCTIONS + POINTER_INSTRUCTIONS + 1)
#define INSTRUCTION_BYTES (2 * BL_COPPER_INSTRUCTION_WORDS)

/* A call takes up to three instructions, and one more for the other routine or for a wait. */
#define CALL_INSTRUCTIONS 4

/* Two in the head, a wait and three moves for the jumps, and two waits and a jump at the end. */
#define FIXED_INSTRUCTIONS (2 + 4 + 2 + JUMP_INSTRUCTIONS)

/* A new call starts on the first line and the last, on lines 128, 255 and 256, and on three round a wrap. */
#define FIXED_CALLS 8

static inline uint32_t
chip_address (const BlAmigaSpriteBackdrop *backdrop, const void *memory)
{
  return (uintptr_t) memory - backdrop->chip_origin;
}

static inline void
write_pointer (BlCopper *list, uint16_t target, uint32_t address)
{
  bl_copper_move (list, target, address >> 16);
  bl_copper_move (list, target + 2, address);
}

static void
write_jump (BlCopper *list, uint32_t address)
{
  write_pointer (list, BL_COP2LC, address);
  bl_copper_move (list, BL_COPJMP2, 0);
}

uint32_t
bl_amiga_sprite_backdrop_instructions (const BlPack *pack, uint16_t moves)
{
  const BlPackBackdrop *record = bl_pack_table (pack, pack->header->sprite_backdrop);
  int32_t calls = bl_clamp (FIXED_CALLS + moves + record->strip_count, 0, pack->header->view_height);

  /* Two bands of text each move the sprites away. */
  return FIXED_INSTRUCTIONS + BL_SPRITE_CHANNELS * (CHANNEL_INSTRUCTIONS + 2) + calls * CALL_INSTRUCTIONS;
}

BL_COLD void
bl_amiga_sprite_backdrop_share_out (BlAmigaSpriteBackdrop *backdrop, const BlPack *pack, uint16_t list_bytes,
                                    BlArena *arena)
{
  const BlPackBackdrop *record = bl_pack_table (pack, pack->header->sprite_backdrop);

  backdrop->record = record;
  backdrop->list_bytes = list_bytes;
  /* A list has less than half a segment, so at most one of the two must be moved on to the next. */
  backdrop->free_lists = bl_arena_take (arena, 3 * (uint32_t) list_bytes);
  backdrop->routines =
      bl_arena_take (arena, bl_multiply (record->routine_count + 1, 4 * record->routine_words));
  backdrop->trampoline = bl_arena_take (arena, JUMP_INSTRUCTIONS * INSTRUCTION_BYTES);
  backdrop->ending = bl_arena_take (arena, ENDING_INSTRUCTIONS * INSTRUCTION_BYTES);
}

static bool
crosses_segments (const BlAmigaSpriteBackdrop *backdrop, const void *memory, uint16_t bytes)
{
  return (chip_address (backdrop, memory) & (SEGMENT_BYTES - 1)) + bytes >= SEGMENT_BYTES;
}

BL_COLD uint16_t *
bl_amiga_sprite_backdrop_take_list (BlAmigaSpriteBackdrop *backdrop)
{
  uint16_t *list = backdrop->free_lists;

  if (crosses_segments (backdrop, list, backdrop->list_bytes))
    list += (-chip_address (backdrop, list) & (SEGMENT_BYTES - 1)) / 2;
  backdrop->free_lists = list + backdrop->list_bytes / 2;
  return list;
}

static void
copy_routines (BlAmigaSpriteBackdrop *backdrop, const BlPack *pack)
{
  uint16_t words = backdrop->record->routine_words;
  uint16_t *to = backdrop->routines;
  BlFar from = pack->grids + backdrop->record->routines;

  backdrop->gap = UINT16_MAX;
  for (uint16_t number = 0; number < backdrop->record->routine_count; number++, to += words)
    {
      if (crosses_segments (backdrop, to, 4 * words))
        {
          backdrop->gap = number;
          to += 2 * words;
        }
      for (uint16_t i = 0; i < words; i++, to++, from += 2)
        {
          bool starts_wait = i % 2 == 0 && (bl_far_read16 (from) & 1) != 0;

          to[0] = bl_far_read16 (from);
          to[words] = to[0] | (starts_wait ? LINE_BIT_7 << 8 : 0);
        }
    }
}

BL_COLD void
bl_amiga_sprite_backdrop_start (BlAmigaSpriteBackdrop *backdrop, const BlPack *pack,
                                const BlAmigaScreen *screen, const BlRing *ring, uintptr_t chip_origin,
                                uint32_t idle_sprite)
{
  const BlPackBackdrop *record = backdrop->record;
  BlCopper ending = { backdrop->ending, 0 };

  backdrop->strips = bl_pack_table (pack, record->strips);
  backdrop->phases = bl_pack_table (pack, record->phases);
  backdrop->screen = screen;
  backdrop->chip_origin = chip_origin;
  backdrop->image = bl_amiga_graphics_address (pack->graphics, pack->graphics + record->image);
  backdrop->ring = ring;
  backdrop->is_aga = bl_pack_is_aga (pack->header);
  backdrop->late_target = pack->header->has_coloured_border && !backdrop->is_aga ? BL_COLOR00 : 0;
  backdrop->channels = record->columns * record->column_channels;
  /* A status bar sets the border's colour itself, and is in a hurry. */
  backdrop->last_event_line =
      (bl_has_status_bar (pack->header) && !backdrop->is_aga ? screen->view_end : BL_COPPER_NO_LINE) - 1;
  copy_routines (backdrop, pack);

  /* Sprites that the screen cuts off stop a line below it, and must read no picture as their next place. */
  bl_copper_move (&ending, (screen->top + screen->height) << 8 | AFTER_SPRITES, BL_COPPER_COMPARE_ALL);
  bl_copper_point_sprites (&ending, idle_sprite);
  write_pointer (&ending, BL_COP1LC, chip_address (backdrop, backdrop->trampoline));
  write_jump (&(BlCopper){ backdrop->trampoline, 0 }, chip_address (backdrop, ending.next));
  bl_copper_end (&ending);
}

BL_COLD void
bl_amiga_sprite_backdrop_write_head (const BlAmigaSpriteBackdrop *backdrop, const BlPackHeader *header,
                                     BlCopper *list)
{
  if (bl_pack_is_aga (header))
    bl_copper_set_aga_sprites (list, header, backdrop->record->column_width / BL_WORD_PIXELS,
                               backdrop->record->first_colour >> 4);
}

/* The copper writes the control words, so the channels can start on any row of the image. */
static inline void
write_channels (const BlAmigaSpriteBackdrop *backdrop, int16_t phase, int16_t first_line, int16_t stop_line,
                BlCopper *list)
{
  const BlPackBackdrop *record = backdrop->record;
  int16_t column_width = BL_HAS (AGA) ? record->column_width : BL_WORD_PIXELS;
  int16_t x = bl_backdrop_sprite_x (backdrop->screen->left, phase);
  uint16_t control = stop_line << 8 | (first_line >> 8) << 2 | (stop_line >> 8) << 1 | (x & 1)
                     | (record->column_channels == 2 ? BL_SPRITE_ATTACHED : 0);
  uint32_t row = backdrop->image + bl_multiply (first_line - backdrop->origin, column_width >> 2);
  uint32_t address = row;
  int16_t column_left = 0;
  uint16_t pointer = BL_SPR0PT;
  uint16_t position = BL_SPR0POS;

  for (; column_left + column_width <= phase; column_left += column_width)
    address += record->channel_bytes << (record->column_channels - 1);
  x += column_left;
  for (int16_t columns = record->columns; columns > 0; columns--)
    {
      for (uint16_t i = record->column_channels; i > 0; i--, address += record->channel_bytes)
        {
          write_pointer (list, pointer, address);
          bl_copper_move (list, position, first_line << 8 | (BL_HAS (AGA) && x > LAST_X ? LAST_X : x) >> 1);
          bl_copper_move (list, position + 2, control);
          pointer += BL_POINTER_BYTES;
          position += BL_SPRITE_REGISTER_BYTES;
        }
      x += column_width;
      column_left += column_width;
      if (column_left >= (int16_t) record->width)
        {
          x -= column_left - record->width;
          column_left = 0;
          address = row;
        }
    }
}

/* Finds the strips that those lines show, and narrows the lines to them. Returns the last one's end. */
static inline int16_t
find_strips (BlAmigaSpriteBackdrop *backdrop, int32_t scroll_y, int16_t top, int16_t end)
{
  const BlPackBackdrop *record = backdrop->record;
  const BlPackBackdropStrip *strip = backdrop->strips;
  int32_t row = record->repeat_height != 0 ? bl_remainder (scroll_y, record->repeat_height) : scroll_y;
  int16_t origin = backdrop->screen->top + bl_clamp (record->first_row - row, INT16_MIN / 2, INT16_MAX / 2);

  while (strip->end <= (int16_t) (top - origin))
    strip++;
  backdrop->first_strip = strip;
  backdrop->origin = origin;
  backdrop->top = backdrop->end = 0;
  if (strip->top >= (int16_t) (end - origin))
    return 0;
  backdrop->top = origin + strip->top > top ? origin + strip->top : top;
  while (strip[1].top < (int16_t) (end - origin))
    strip++;
  backdrop->end = origin + strip->end < end ? origin + strip->end : end;
  return origin + strip->end;
}

static inline uint32_t
find_routine (const BlAmigaSpriteBackdrop *backdrop, int16_t line)
{
  return chip_address (backdrop,
                       backdrop->routine + (line & LINE_BIT_7 ? backdrop->record->routine_words : 0));
}

BL_NOINLINE void
bl_amiga_sprite_backdrop_begin (BlAmigaSpriteBackdrop *backdrop, int16_t top, int16_t end, BlCopper *list)
{
  const BlPackBackdrop *record = backdrop->record;
  int16_t stop_line = find_strips (backdrop, backdrop->scroll.y, top, end);
  int16_t last_line = backdrop->screen->top + backdrop->screen->height + 1;
  int16_t phase = bl_remainder (backdrop->scroll.x + record->width - BL_BACKDROP_LEAD, record->width);
  uint16_t number = backdrop->phases[phase >> 1];

  backdrop->routine =
      backdrop->routines + bl_multiply (2 * record->routine_words, number + (number >= backdrop->gap));
  if (stop_line == 0)
    return;
  bl_copper_wait_line (list, SETUP_LINE);

  BlCopper at = *list;

  bl_copper_move (&at, BL_COP1LC, chip_address (backdrop, at.next) >> 16);
  write_pointer (&at, BL_COP2LC, find_routine (backdrop, backdrop->top));
  write_channels (backdrop, phase, backdrop->top, stop_line < last_line ? stop_line : last_line, &at);
  list->next = at.next;
}

/* The beam must be at the start of `line`, and is left at the start of `end`. One line needs no loop. */
static inline uint16_t *
write_calls (uint16_t *next, uint16_t origin, int16_t line, int16_t end)
{
  BlCopper list = { next, 0 };
  uint16_t here = (uintptr_t) next - origin;

  if (line + 1 == end)
    bl_copper_move (&list, BL_COP1LC + 2, here + 2 * INSTRUCTION_BYTES);
  else
    {
      bl_copper_move (&list, BL_COP1LC + 2, here + INSTRUCTION_BYTES);
      bl_copper_move (&list, end << 8 | 1, SKIP_COMPARE_ALL);
    }
  bl_copper_move (&list, BL_COPJMP2, 0);
  return list.next;
}

/* Returns the next line below `line` on which a loop cannot go on, whatever the colours do. A skip compares
 * only eight bits of the line, and next to a wrap there is no time for one. */
static inline int16_t
find_break (int16_t line, int16_t wrap_line, int16_t end)
{
  if (line <= wrap_line)
    end = bl_earlier_line (end, line < wrap_line - 1 ? wrap_line - 1 : line + 1);
  return line > 255 ? end : bl_earlier_line (end, line < 128 ? 128 : line < 255 ? 255 : 256);
}

typedef struct
{
  const BlCopperMove *move;
  const BlCopperReload *wrap;
  int16_t wrap_line;
  int16_t modulo_line; /* on AGA, where the wrap is as in aga-wraps.h */
} Events;

/* Writes those down to `line`, and on it. */
static void
write_events (const BlAmigaSpriteBackdrop *backdrop, Events *events, int16_t line, BlCopper *list)
{
  const BlRing *ring = backdrop->ring;
  bool is_aga = BL_HAS (AGA) && backdrop->is_aga;

  if (is_aga && events->modulo_line <= line)
    {
      events->move = bl_copper_add_moves (list, events->move, events->wrap_line, 0);
      bl_copper_wait_line (list, events->modulo_line);
      bl_aga_write_wrap_modulos (backdrop->screen, ring, list);
      events->modulo_line = BL_COPPER_NO_LINE;
    }
  if (events->wrap_line <= line)
    {
      events->move = bl_copper_add_moves (list, events->move, events->wrap_line, backdrop->late_target);
      bl_copper_wait_line (list, events->wrap_line);
      (is_aga ? bl_copper_reload_high_words : bl_copper_reload) (list, events->wrap);
      events->move = bl_copper_add_moves (list, events->move, events->wrap_line + 1, 0);
      if (is_aga)
        bl_amiga_screen_write_modulos (backdrop->screen, ring->line_bytes, list);
      events->wrap_line = BL_COPPER_NO_LINE;
    }
  if (events->move->line <= line)
    events->move = bl_copper_add_moves (list, events->move, line + 1, backdrop->late_target);
}

/* Calls the routine down to `stop`, with only colour moves between. Returns the next of those. */
static inline const BlCopperMove *
write_calls_and_colours (const BlAmigaSpriteBackdrop *backdrop, const BlCopperMove *move, int16_t stop,
                         BlCopper *list)
{
  uint16_t late_target = backdrop->late_target;
  uint16_t origin = backdrop->chip_origin;
  BlCopper at = *list;

  while (move->line < stop)
    {
      at.next = write_calls (at.next, origin, at.line, move->line);
      at.line = move->line;
      do
        bl_copper_write_move (&at, move, at.line << 8, late_target);
      while ((++move)->line == at.line);
    }
  *list = (BlCopper){ write_calls (at.next, origin, at.line, stop), stop };
  return move;
}

BL_NOINLINE void
bl_amiga_sprite_backdrop_merge (const BlAmigaSpriteBackdrop *backdrop, BlCopper *list,
                                const BlCopperReload *wrap, const BlCopperMove *moves)
{
  const BlPackBackdropStrip *strip = backdrop->first_strip;
  Events events = { moves, wrap, wrap->line, wrap->line - (wrap->line != BL_COPPER_NO_LINE) };
  int16_t routine_line = backdrop->top;

  for (int16_t line = backdrop->top; line < backdrop->end;)
    {
      int16_t strip_end = backdrop->origin + strip->end;
      int16_t stop = find_break (line, wrap->line,
                                 bl_earlier_line (strip_end, backdrop->end - (line + 1 < backdrop->end)));

      BL_TALLY (BACKDROP_STRETCH, 1);
      write_events (backdrop, &events, line, list);
      if (list->line != line)
        bl_copper_wait_line (list, line);
      if ((line ^ routine_line) & LINE_BIT_7)
        bl_copper_move (list, BL_COP2LC + 2, find_routine (backdrop, line));
      routine_line = line;
      events.move = write_calls_and_colours (backdrop, events.move, stop, list);
      line = stop == strip_end && stop < backdrop->end ? backdrop->origin + (++strip)->top : stop;
    }
  write_events (backdrop, &events, backdrop->last_event_line, list);
}

void
bl_amiga_sprite_backdrop_end (const BlAmigaSpriteBackdrop *backdrop, BlCopper *list)
{
  bl_copper_wait_line (list, backdrop->screen->top + backdrop->screen->height);
  write_jump (list, chip_address (backdrop, backdrop->ending));
}
