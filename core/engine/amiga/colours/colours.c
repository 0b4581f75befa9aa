/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/colours/colours.h"

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"
#include "core/engine/base/tally.h"

/* Functions with a parameter `is_aga` are compiled once for each chipset. */
#define FOR_EACH_CHIPSET static inline __attribute__ ((always_inline))

#define NO_COLOUR 0xffff

typedef struct
{
  uint16_t high;
  uint16_t low;
} Halves;

/* Goes down the bands of one gradient. */
typedef struct
{
  const BlPackBand *band;
  int32_t origin; /* the gradient's line at the top of the view */
  int32_t y;      /* where the band starts in the view */
  uint16_t target;
  uint16_t bank; /* these two are for AGA */
  uint16_t high; /* what the last band has left in the register */
} GradientCursor;

/* Goes down the reloads of one playfield. */
typedef struct
{
  const BlPackColourReload *reload;
  int32_t origin; /* the time of the view's top line */
} ReloadCursor;

typedef struct
{
  BlCopperMove *next;
  int16_t top;
  uint16_t brightness; /* the rest is for AGA */
  uint16_t at_rest;    /* BPLCON3 */
  uint16_t selected;   /* what the moves so far have added to that */
} MoveList;

static const BlPackColourReload no_reloads[] = { { 0 }, { INT32_MAX } };

static void
start_reloads (BlAmigaColours *colours, const BlPack *pack)
{
  colours->has_reloads = false;
  for (uint16_t i = 0; i < BL_AMIGA_PLAYFIELDS; i++)
    {
      colours->next_reloads[i] = &no_reloads[1];
      if (i >= pack->header->playfield_count || !bl_playfield_reloads_colours (&pack->playfields[i]))
        continue;

      const BlPackColourReloads *record = bl_pack_table (pack, pack->playfields[i].colour_reloads);

      colours->next_reloads[i] = (const BlPackColourReload *) bl_pack_table (pack, record->reloads) + 1;
      colours->has_reloads = true;
      colours->follows_camera |= pack->playfields[i].parallax_y != 0;
      colours->most_moves += record->most_in_view;
    }
}

void
bl_amiga_colours_start (BlAmigaColours *colours, const BlPack *pack, int16_t top, BlArena *arena)
{
  const BlPackGradient *gradients = bl_pack_table (pack, pack->header->gradients);

  colours->top = top;
  colours->brightness = BL_FULL_BRIGHTNESS;
  colours->follows_camera = false;
  colours->has_border_gradient = false;
  colours->most_moves = 0;
  if (BL_HAS (AGA))
    colours->bplcon3 = bl_pack_is_aga (pack->header) ? bl_aga_bplcon3 (pack->header) : 0;
  for (uint16_t i = 0; i < pack->header->gradient_count; i++)
    {
      colours->top_bands[i] = bl_pack_table (pack, gradients[i].bands);
      colours->follows_camera |= gradients[i].follows_camera != 0;
      colours->has_border_gradient |= gradients[i].target == 0 && !bl_pack_is_aga (pack->header);
      colours->most_moves += bl_clamp (gradients[i].band_count, 0, pack->header->view_height);
    }
  if (BL_HAS (COLOUR_RELOADS))
    start_reloads (colours, pack);
  if (bl_pack_is_aga (pack->header) && colours->most_moves > 0)
    colours->most_moves = colours->most_moves * BL_AGA_MOVES_A_COLOUR + 1;
  colours->most_moves += colours->has_border_gradient;
  colours->moves = bl_arena_take (arena, (colours->most_moves + 1) * sizeof (BlCopperMove));
}

static inline uint16_t
dim (uint16_t colour, uint16_t brightness)
{
  if (brightness == BL_FULL_BRIGHTNESS)
    return colour;
  /* Red and blue are far enough apart to share a multiplication. */
  return (bl_multiply (colour & 0xf0f, brightness) / BL_FULL_BRIGHTNESS & 0xf0f)
         | (bl_multiply (colour & 0x0f0, brightness) / BL_FULL_BRIGHTNESS & 0x0f0);
}

_Static_assert(BL_FULL_BRIGHTNESS == 16, "the upper half of a gun times the brightness is a whole gun");

static BL_COLD Halves
fade_halves (uint16_t high, uint16_t low, uint16_t brightness)
{
  uint16_t rest = dim (low, brightness);
  uint16_t red_blue = bl_multiply (high & 0xf0f, brightness) + (rest & 0xf0f);
  uint16_t green = bl_multiply (high & 0x0f0, brightness) + (rest & 0x0f0);

  return (Halves){ (red_blue >> 4 & 0xf0f) | (green >> 4 & 0x0f0), (red_blue & 0xf0f) | (green & 0x0f0) };
}

static inline Halves
dim_halves (uint16_t high, uint16_t low, uint16_t brightness)
{
  return BL_LIKELY (brightness == BL_FULL_BRIGHTNESS) ? (Halves){ high, low }
                                                      : fade_halves (high, low, brightness);
}

/* Sets a colour of the palette or the inks. On AGA its lower bits are `count` words further on. */
FOR_EACH_CHIPSET void
set_colour (uint16_t *word, uint16_t count, const uint16_t *high, const uint16_t *low, uint16_t brightness,
            bool is_aga)
{
  if (!is_aga)
    {
      *word = dim (*high, brightness);
      return;
    }

  Halves colour = dim_halves (*high, *low, brightness);

  word[0] = colour.high;
  word[count] = colour.low;
}

FOR_EACH_CHIPSET void
cycle_palette (BlAmigaColours *colours, const BlWorld *world, bool is_aga)
{
  const BlPack *pack = world->pack;
  const uint16_t *palette = bl_pack_table (pack, pack->header->palette);
  const BlPackCycle *cycle = bl_pack_table (pack, pack->header->cycles);
  uint16_t brightness = colours->brightness;
  uint16_t count = is_aga ? pack->header->colour_count : 0;

  for (uint16_t i = 0; i < pack->header->cycle_count; i++, cycle++)
    {
      const uint16_t *first = bl_pack_table (pack, cycle->registers);
      const uint16_t *end = first + cycle->count;
      const uint16_t *target = first + bl_palette_cycle_shift (&world->cycles, world->pack, i);

      for (const uint16_t *source = first; source != end; source++)
        {
          set_colour (&colours->palette[*target], count, &palette[*source], &palette[count + *source],
                      brightness, is_aga);
          if (++target == end)
            target = first;
        }
    }
}

BL_NOINLINE void
bl_amiga_colours_cycle (BlAmigaColours *colours, const BlWorld *world)
{
  if (bl_pack_is_aga (world->pack->header))
    cycle_palette (colours, world, true);
  else
    cycle_palette (colours, world, false);
}

FOR_EACH_CHIPSET GradientCursor
find_top_band (BlAmigaColours *colours, const BlPack *pack, uint16_t index, bool is_aga)
{
  if (index >= pack->header->gradient_count)
    return (GradientCursor){ .y = INT32_MAX };

  const BlPackGradient *gradient =
      (const BlPackGradient *) bl_pack_table (pack, pack->header->gradients) + index;
  const BlPackBand *band = colours->top_bands[index];
  int32_t origin = gradient->follows_camera ? colours->camera_y : 0;

  while (band->y > origin)
    band--;
  while (band[1].y <= origin)
    band++;
  colours->top_bands[index] = band;
  return (GradientCursor){ band,
                           origin,
                           0,
                           is_aga ? bl_aga_colour_register (gradient->target)
                                  : BL_COLOR00 + 2 * gradient->target,
                           bl_aga_bank (gradient->target),
                           NO_COLOUR };
}

static inline void
select_bank (MoveList *list, int16_t line, uint16_t bank)
{
  if (bank != list->selected)
    *list->next++ = (BlCopperMove){ line, BL_BPLCON3, list->at_rest | bank };
  list->selected = bank;
}

static inline void
add_aga_move (MoveList *list, int16_t line, uint16_t bank, uint16_t target, uint16_t value)
{
  select_bank (list, line, bank);
  *list->next++ = (BlCopperMove){ line, target, value };
}

static inline void
add_high_bits (MoveList *list, int16_t line, GradientCursor *cursor, uint16_t high)
{
  if (high != cursor->high)
    add_aga_move (list, line, cursor->bank, cursor->target, high);
  cursor->high = high;
}

/* Goes on down a gradient while only the lower bits change, and returns the next band. */
static inline const BlPackBand *
add_low_bands (MoveList *list, const GradientCursor *cursor, const BlPackBand *band, int32_t limit)
{
  int32_t end = cursor->origin + limit;
  uint16_t to_raster = list->top - cursor->origin;
  uint16_t high = cursor->high;
  uint16_t target = cursor->target;

  for (; band->y < end && band->colour == high; band++)
    *list->next++ = (BlCopperMove){ (int16_t) (band->y + to_raster), target, band->low };
  return band;
}

/* Adds both gradients' bands that start above `limit`. Most steps of a smooth gradient change only the lower
 * bits, and then take one move. An A1200 has only slow memory, so this works on copies, which stay in
 * registers. */
static BL_FLATTEN void
add_aga_bands (MoveList *moves, GradientCursor *cursor, GradientCursor *other, int32_t limit)
{
  MoveList list = *moves;
  int32_t y = cursor->y;
  int32_t other_y = other->y;

  for (;;)
    {
      if (other_y < y)
        {
          GradientCursor *later = cursor;
          int32_t later_y = y;

          cursor = other;
          y = other_y;
          other = later;
          other_y = later_y;
        }
      if (y >= limit)
        break;

      const BlPackBand *band = cursor->band;
      Halves colour = dim_halves (band->colour, band->low, list.brightness);
      int16_t line = list.top + y;

      add_high_bits (&list, line, cursor, colour.high);
      /* Where both gradients take a step, their upper bits share a move of BPLCON3. */
      if (other_y == y)
        add_high_bits (&list, line, other,
                       dim_halves (other->band->colour, other->band->low, list.brightness).high);
      add_aga_move (&list, line, cursor->bank | BL_AGA_LOW_BITS, cursor->target, colour.low);
      y = (++band)->y - cursor->origin;
      if (y < other_y && y < limit && list.brightness == BL_FULL_BRIGHTNESS)
        {
          band = add_low_bands (&list, cursor, band, other_y < limit ? other_y : limit);
          y = band->y - cursor->origin;
        }
      cursor->band = band;
    }
  cursor->y = y;
  other->y = other_y;
  *moves = list;
}

/* Adds one gradient's bands that start above `limit`. */
static inline void
add_bands (MoveList *list, GradientCursor *cursor, int32_t limit)
{
  for (; cursor->y < limit; cursor->y = (++cursor->band)->y - cursor->origin)
    *list->next++ = (BlCopperMove){ list->top + cursor->y, cursor->target, cursor->band->colour };
}

FOR_EACH_CHIPSET void
add_gradients (MoveList *list, GradientCursor *first, GradientCursor *second, int32_t limit, bool is_aga)
{
  while (first->y < limit || second->y < limit)
    if (is_aga)
      add_aga_bands (list, first, second, limit);
    else
      {
        add_bands (list, first, second->y < limit ? second->y + 1 : limit);
        add_bands (list, second, first->y < limit ? first->y : limit);
      }
}

FOR_EACH_CHIPSET void
end_moves (const BlAmigaColours *colours, MoveList *list, int16_t height, bool is_aga)
{
  if (is_aga && list->next != colours->moves)
    select_bank (list, list->next[-1].line, 0);
  if (colours->has_border_gradient)
    *list->next++ = (BlCopperMove){ colours->top + height, BL_COLOR00, 0 };
  list->next->line = BL_COPPER_NO_LINE;
  if (!is_aga && colours->brightness != BL_FULL_BRIGHTNESS)
    for (BlCopperMove *each = colours->moves; each != list->next; each++)
      each->value = dim (each->value, colours->brightness);
}

static inline MoveList
start_moves (const BlAmigaColours *colours)
{
  return (MoveList){ colours->moves, colours->top, colours->brightness, colours->bplcon3 };
}

FOR_EACH_CHIPSET void
list_gradients (BlAmigaColours *colours, const BlPack *pack, bool is_aga)
{
  GradientCursor first = find_top_band (colours, pack, 0, is_aga);
  GradientCursor second = find_top_band (colours, pack, 1, is_aga);
  MoveList list = start_moves (colours);

  add_gradients (&list, &first, &second, pack->header->view_height, is_aga);
  end_moves (colours, &list, pack->header->view_height, is_aga);
}

/* Gives the palette the reloads that the view's top line has passed, and takes back those that it has come
 * above again. */
FOR_EACH_CHIPSET ReloadCursor
find_top_reload (BlAmigaColours *colours, const BlWorld *world, uint16_t index, bool *has_passed, bool is_aga)
{
  const BlPackColourReload *reload = colours->next_reloads[index];
  uint16_t count = world->pack->header->colour_count;
  int32_t origin = reload == &no_reloads[1] ? 0 : 2 * colours->scroll_y[index];

  for (; reload->time <= origin + 1; reload++)
    set_colour (&colours->palette[reload->target], count, &reload->colour, &reload->low, colours->brightness,
                is_aga);
  while (reload[-1].time > origin + 1)
    {
      reload--;
      set_colour (&colours->palette[reload->target], count, &reload->colour_above, &reload->low_above,
                  colours->brightness, is_aga);
    }
  *has_passed |= reload != colours->next_reloads[index];
  colours->next_reloads[index] = reload;
  return (ReloadCursor){ reload, origin };
}

static inline int32_t
next_time (const ReloadCursor *cursor)
{
  return cursor->reload->time - cursor->origin;
}

/* Adds the upper bits of all reloads of one time and then their lower bits, which saves moves of BPLCON3.
 * Returns the next reload. */
static inline const BlPackColourReload *
add_aga_reloads (MoveList *list, const BlPackColourReload *first, int16_t line)
{
  const BlPackColourReload *reload;

  for (reload = first; reload->time == first->time; reload++)
    add_aga_move (list, line, bl_aga_bank (reload->target), bl_aga_colour_register (reload->target),
                  dim_halves (reload->colour, reload->low, list->brightness).high);
  for (reload = first; reload->time == first->time; reload++)
    add_aga_move (list, line, bl_aga_bank (reload->target) | BL_AGA_LOW_BITS,
                  bl_aga_colour_register (reload->target),
                  dim_halves (reload->colour, reload->low, list->brightness).low);
  return reload;
}

/* Adds the reloads that come before the time `limit`, which counts from the top of the view. */
FOR_EACH_CHIPSET void
add_reloads (MoveList *list, ReloadCursor *cursor, int32_t limit, bool is_aga)
{
  const BlPackColourReload *reload = cursor->reload;
  int32_t end = cursor->origin + limit;
  uint16_t to_raster = 2 * list->top - cursor->origin;

  while (reload->time < end)
    {
      int16_t line = (uint16_t) (reload->time + to_raster) / 2;

      if (is_aga)
        reload = add_aga_reloads (list, reload, line);
      else
        {
          *list->next++ = (BlCopperMove){ line, BL_COLOR00 + 2 * reload->target, reload->colour };
          reload++;
        }
    }
  cursor->reload = reload;
}

static inline int32_t
least (int32_t a, int32_t b)
{
  return a < b ? a : b;
}

/* On each line the gradients come first. */
FOR_EACH_CHIPSET bool
list_gradients_and_reloads (BlAmigaColours *colours, const BlWorld *world, bool is_aga)
{
  const BlPack *pack = world->pack;
  int32_t height = pack->header->view_height;
  bool has_passed = false;
  GradientCursor first = find_top_band (colours, pack, 0, is_aga);
  GradientCursor second = find_top_band (colours, pack, 1, is_aga);
  ReloadCursor back = find_top_reload (colours, world, 0, &has_passed, is_aga);
  ReloadCursor front = find_top_reload (colours, world, 1, &has_passed, is_aga);
  MoveList list = start_moves (colours);

  for (;;)
    {
      int32_t y = least (next_time (&back), next_time (&front)) >> 1;

      add_gradients (&list, &first, &second, least (y + 1, height), is_aga);
      if (y >= height)
        break;

      int32_t limit = 2 * least (least (first.y, second.y), height);

      BL_TALLY (RELOAD_ROUND, 1);
      add_reloads (&list, &back, least (limit - 1, next_time (&front)) + 1, is_aga);
      add_reloads (&list, &front, least (limit, next_time (&back)), is_aga);
    }
  end_moves (colours, &list, height, is_aga);
  return has_passed;
}

static BL_NOINLINE bool
list_with_reloads (BlAmigaColours *colours, const BlWorld *world)
{
  return bl_pack_is_aga (world->pack->header) ? list_gradients_and_reloads (colours, world, true)
                                              : list_gradients_and_reloads (colours, world, false);
}

BL_NOINLINE bool
bl_amiga_colours_list_moves (BlAmigaColours *colours, const BlWorld *world)
{
  if (BL_HAS (COLOUR_RELOADS) && colours->has_reloads)
    return list_with_reloads (colours, world);
  if (bl_pack_is_aga (world->pack->header))
    list_gradients (colours, world->pack, true);
  else
    list_gradients (colours, world->pack, false);
  return false;
}

static void
dim_all (uint16_t *words, const uint16_t *source, uint16_t count, uint16_t brightness, bool is_aga)
{
  for (uint16_t i = 0; i < count; i++)
    set_colour (&words[i], count, &source[i], &source[count + i], brightness, BL_HAS (AGA) && is_aga);
}

void
bl_amiga_colours_light (BlAmigaColours *colours, const BlWorld *world, uint16_t brightness)
{
  const BlPack *pack = world->pack;
  bool is_aga = bl_pack_is_aga (pack->header);

  colours->brightness = brightness;
  dim_all (colours->palette, bl_pack_table (pack, pack->header->palette), pack->header->colour_count,
           brightness, is_aga);
  if (pack->header->text != 0)
    dim_all (colours->inks, bl_pack_text (pack)->inks, BL_TEXT_INKS, brightness, is_aga);
  /* The palette is that of each playfield's first line again. */
  for (uint16_t i = 0; BL_HAS (COLOUR_RELOADS) && i < BL_AMIGA_PLAYFIELDS; i++)
    while (colours->next_reloads[i][-1].time != 0)
      colours->next_reloads[i]--;
  bl_amiga_colours_cycle (colours, world);
  bl_amiga_colours_list_moves (colours, world);
}
