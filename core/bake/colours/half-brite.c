/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/half-brite.h"

#define REGISTERS BL_HALF_BRITE_REGISTERS
#define NONE (-1)

/* A locked colour counts as so many times its pixels, which is more than any level has. */
#define LOCKED_WEIGHT 1e15
#define MOST_PASSES 8

static BlColour
halve (BlColour colour)
{
  return bl_colour_from_rgb4 (bl_halve_rgb4 (bl_colour_to_rgb4 (colour)));
}

static gboolean
is_reserved (const BlColourUse *use, int colour)
{
  return colour < REGISTERS && (use->palette->flags[colour] & BL_ENTRY_RESERVED) != 0;
}

/* Returns the cycle that the entry is in, moved to the first 32 entries; or an empty one. */
static BlCycle
find_cycle (const BlPalette *palette, int entry)
{
  int base = entry / REGISTERS * REGISTERS;

  for (const BlCycle *cycle = palette->cycles; cycle < palette->cycles + palette->cycle_count; cycle++)
    if (cycle->first <= entry && entry <= cycle->last)
      return (BlCycle){ cycle->first - base, cycle->last - base, cycle->milliseconds, cycle->reversed };
  return (BlCycle){ 0 };
}

/* Returns whether the entry 32 places further on is in a cycle that keeps step with this one's. */
static gboolean
cycles_alike (const BlColourUse *use, int entry)
{
  BlCycle whole = find_cycle (use->palette, entry);
  BlCycle half = find_cycle (use->palette, REGISTERS + entry);

  return use->cycles[entry] && use->cycles[REGISTERS + entry] && memcmp (&whole, &half, sizeof half) == 0;
}

/* Returns whether the entry 32 places further on shows as this one's half at all times. */
static gboolean
is_followed (const BlColourUse *use, int entry)
{
  return use->colours[REGISTERS + entry] == halve (use->colours[entry])
         && ((!use->changes[entry] && !use->changes[REGISTERS + entry]) || cycles_alike (use, entry));
}

void
bl_half_brite_prepare (BlColourUse *use)
{
  const BlColour *painted = use->palette->colours;

  for (int i = 0; i < REGISTERS; i++)
    {
      if (painted[REGISTERS + i] == (painted[i] >> 1 & 0x7f7f7f))
        use->colours[REGISTERS + i] = halve (use->colours[i]);
      if (use->changes[REGISTERS + i] && !use->changes[i] && is_followed (use, i))
        {
          use->pixels[i]++;
          use->changes[i] = TRUE;
        }
    }
}

/* The registers while they are being given out. */
typedef struct
{
  const BlColourUse *use;
  BlColourMap *map;
  gboolean is_taken[REGISTERS];
  gboolean is_private[REGISTERS]; /* it changes or is reserved, so no other colour can show by it */
} Registers;

static void
take (Registers *registers, int number, BlColour colour, gboolean is_private)
{
  registers->map->colours[number] = colour;
  registers->map->colours[REGISTERS + number] = halve (colour);
  registers->is_taken[number] = TRUE;
  registers->is_private[number] = is_private;
}

/* Returns the register, or NONE. */
static int
take_free (Registers *registers, BlColour colour, gboolean is_private)
{
  for (int number = 0; number < REGISTERS; number++)
    if (!registers->is_taken[number])
      {
        take (registers, number, colour, is_private);
        return number;
      }
  return NONE;
}

/* The border shows a whole register, and never a half. */
static int
count_choices (int colour)
{
  return colour == BL_BORDER_BLACK ? REGISTERS : 2 * REGISTERS;
}

/* Returns NONE if all registers are free or private. */
static int
find_nearest (const Registers *registers, int colour)
{
  int least = G_MAXINT;
  int nearest = NONE;

  for (int i = 0; i < count_choices (colour); i++)
    {
      int distance = bl_colour_distance (registers->map->colours[i], registers->use->colours[colour]);

      if (registers->is_taken[i % REGISTERS] && !registers->is_private[i % REGISTERS] && distance < least)
        {
          least = distance;
          nearest = i;
        }
    }
  return nearest;
}

/* The backdrop and the border's black are no entries. */
static gboolean
place_extra (Registers *registers, int colour)
{
  const BlColourUse *use = registers->use;
  int number = use->changes[colour] ? NONE : find_nearest (registers, colour);

  if (number == NONE || registers->map->colours[number] != use->colours[colour])
    number = take_free (registers, use->colours[colour], use->changes[colour]);
  registers->map->registers[colour] = number;
  return number != NONE;
}

/* Fails unless each entry in use can show by the register of its own number. */
static gboolean
keep_indices (Registers *registers)
{
  const BlColourUse *use = registers->use;

  for (int i = REGISTERS; i < BL_MAX_COLOURS; i++)
    if (use->pixels[i] > 0 && (i >= 2 * REGISTERS || !is_followed (use, i - REGISTERS)))
      return FALSE;
  for (int i = 0; i < REGISTERS; i++)
    if (use->pixels[i] > 0 || use->pixels[REGISTERS + i] > 0 || is_reserved (use, i))
      take (registers, i, use->colours[i], use->changes[i] || is_reserved (use, i));
  for (int i = 0; i < 2 * REGISTERS; i++)
    registers->map->registers[i] = i;
  for (int extra = BL_MAX_COLOURS; extra < BL_SOURCE_COLOURS; extra++)
    if (use->pixels[extra] > 0 && !place_extra (registers, extra))
      return FALSE;
  /* A Bob with its own mask ORs pixels, which can reach any register. Register 0 stays black for the border.
   */
  for (int i = 1; i < REGISTERS; i++)
    if (!registers->is_taken[i])
      take (registers, i, use->colours[i], FALSE);
  return TRUE;
}

/* The steady colours, each once and the lightest first, and the registers' colours that stand for them. */
typedef struct
{
  BlColour colours[BL_SOURCE_COLOURS];
  double weights[BL_SOURCE_COLOURS];
  int count;
  gboolean has_border; /* so the last colour is black, and must have a whole register */
  BlColour wholes[BL_SOURCE_COLOURS];
  int whole_count;
} Fit;

static gboolean
is_private (const BlColourUse *use, int colour)
{
  return is_reserved (use, colour) || (use->pixels[colour] > 0 && use->changes[colour]);
}

static void
add_colour (Fit *fit, BlColour colour, double weight)
{
  int at = 0;

  while (at < fit->count && fit->colours[at] != colour
         && bl_colour_distance (fit->colours[at], 0) >= bl_colour_distance (colour, 0))
    at++;
  if (at == fit->count || fit->colours[at] != colour)
    {
      memmove (&fit->colours[at + 1], &fit->colours[at], (fit->count - at) * sizeof *fit->colours);
      memmove (&fit->weights[at + 1], &fit->weights[at], (fit->count - at) * sizeof *fit->weights);
      fit->colours[at] = colour;
      fit->weights[at] = 0;
      fit->count++;
    }
  fit->weights[at] += weight;
}

static void
gather_colours (Fit *fit, const BlColourUse *use)
{
  double pixels = 0;

  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (use->pixels[i] > 0 && !is_private (use, i))
      {
        add_colour (fit, use->colours[i],
                    (double) use->pixels[i] * (bl_colour_use_is_locked (use, i) ? LOCKED_WEIGHT : 1));
        pixels += i < BL_MAX_COLOURS ? (double) use->pixels[i] : 0;
      }
  fit->has_border = use->pixels[BL_BORDER_BLACK] > 0;
  if (fit->count == 0)
    return;
  /* Highlights and outlines have few pixels, but the picture looks wrong without them. */
  fit->weights[0] += pixels / REGISTERS;
  fit->weights[fit->count - 1] += pixels / REGISTERS;
}

/* Returns how far the colour of that index is from a register's colour, or from its half. */
static int
measure (const Fit *fit, int index, BlColour whole, BlColour half)
{
  int distance = bl_colour_distance (fit->colours[index], whole);

  if (fit->has_border && index == fit->count - 1)
    return distance;
  return MIN (distance, bl_colour_distance (fit->colours[index], half));
}

/* Shows all colours with the fewest registers. A colour has only one half, which is darker, so it loses
 * nothing by taking that first. */
static void
pair_colours (Fit *fit)
{
  gboolean is_shown[BL_SOURCE_COLOURS] = { 0 };

  for (int i = 0; i < fit->count; i++)
    {
      if (is_shown[i])
        continue;

      BlColour whole = fit->wholes[fit->whole_count++] = fit->colours[i];

      for (int j = i + 1; j < fit->count; j++)
        is_shown[j] |= measure (fit, j, whole, halve (whole)) == 0;
    }
}

/* For one colour: the register that shows it best, and how well that one and the next best do. */
typedef struct
{
  int best;
  int distance;
  int next_distance;
} Match;

static void
match_colours (const Fit *fit, Match *matches)
{
  for (int i = 0; i < fit->count; i++)
    matches[i] = (Match){ 0, G_MAXINT, G_MAXINT };
  for (int number = 0; number < fit->whole_count; number++)
    {
      BlColour half = halve (fit->wholes[number]);

      for (int i = 0; i < fit->count; i++)
        {
          int distance = measure (fit, i, fit->wholes[number], half);

          if (distance < matches[i].distance)
            matches[i] = (Match){ number, distance, matches[i].distance };
          else
            matches[i].next_distance = MIN (matches[i].next_distance, distance);
        }
    }
}

static void
drop_least_missed (Fit *fit)
{
  Match matches[BL_SOURCE_COLOURS];
  double losses[BL_SOURCE_COLOURS] = { 0 };
  int least = 0;

  match_colours (fit, matches);
  for (int i = 0; i < fit->count; i++)
    losses[matches[i].best] += fit->weights[i] * (matches[i].next_distance - matches[i].distance);
  for (int number = 1; number < fit->whole_count; number++)
    if (losses[number] < losses[least])
      least = number;
  fit->wholes[least] = fit->wholes[--fit->whole_count];
}

/* Returns what the picture would gain if the register had that colour. */
static double
find_gain (const Fit *fit, const Match *matches, int number, BlColour whole)
{
  BlColour half = halve (whole);
  double gain = 0;

  for (int i = 0; i < fit->count; i++)
    {
      int without = matches[i].best == number ? matches[i].next_distance : matches[i].distance;
      int with = measure (fit, i, whole, half);

      gain += fit->weights[i] * (matches[i].distance - MIN (without, with));
    }
  return gain;
}

/* A register tries each of the artist's colours, and each at twice its brightness. Returns whether it has
 * found a better one. */
static gboolean
improve_register (Fit *fit, int number)
{
  Match matches[BL_SOURCE_COLOURS];
  double most = 0;

  match_colours (fit, matches);
  for (int i = 0; i < 2 * fit->count; i++)
    {
      guint16 word = bl_colour_to_rgb4 (fit->colours[i / 2]);
      BlColour whole = bl_colour_from_rgb4 (i % 2 == 1 && (word & 0x888) == 0 ? word << 1 : word);
      double gain = find_gain (fit, matches, number, whole);

      if (gain > most)
        {
          most = gain;
          fit->wholes[number] = whole;
        }
    }
  return most > 0;
}

static void
reduce (Fit *fit, int registers)
{
  gboolean is_better = fit->whole_count > registers;

  while (fit->whole_count > registers)
    drop_least_missed (fit);
  for (int pass = 0; is_better && pass < MOST_PASSES; pass++)
    {
      is_better = FALSE;
      for (int number = 0; number < registers; number++)
        is_better |= improve_register (fit, number);
    }
}

/* Returns how many registers are left, or NONE. */
static int
place_private_colours (Registers *registers)
{
  const BlColourUse *use = registers->use;
  int left = REGISTERS;

  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    left -= is_private (use, i);
  if (left < 0)
    return NONE;
  for (int i = 0; i < REGISTERS; i++)
    if (is_reserved (use, i))
      take (registers, registers->map->registers[i] = i, use->colours[i], TRUE);
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (is_private (use, i) && !is_reserved (use, i))
      registers->map->registers[i] = take_free (registers, use->colours[i], TRUE);
  return left;
}

static gboolean
fit_colours (Registers *registers, gboolean may_lose)
{
  const BlColourUse *use = registers->use;
  int left = place_private_colours (registers);
  Fit fit = { 0 };

  gather_colours (&fit, use);
  pair_colours (&fit);
  if (fit.whole_count > left && (left <= 0 || !may_lose))
    return FALSE;
  reduce (&fit, left);
  for (int i = fit.whole_count; i-- > 0;)
    take_free (registers, fit.wholes[i], FALSE);
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (!is_private (use, i))
      registers->map->registers[i] = MAX (find_nearest (registers, i), 0);
  return TRUE;
}

/* Returns the colours in use that differ from each other, or change. */
static int
count_colours (const BlColourUse *use)
{
  Fit fit = { 0 };
  int count = 0;

  gather_colours (&fit, use);
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    count += is_private (use, i);
  return count + fit.count;
}

static gboolean
map_colours (BlColourMap *map, const BlColourUse *use, gboolean may_lose)
{
  Registers registers = { use, map };

  *map = (BlColourMap){ 0 };
  if (!keep_indices (&registers))
    {
      *map = (BlColourMap){ 0 };
      return fit_colours (&(Registers){ use, map }, may_lose);
    }
  for (int i = 2 * REGISTERS; i < BL_SOURCE_COLOURS; i++)
    if (use->pixels[i] == 0)
      map->registers[i] = MAX (find_nearest (&registers, i), 0);
  return TRUE;
}

gboolean
bl_half_brite_map (BlColourMap *map, const BlColourUse *use)
{
  gboolean is_shown[2 * REGISTERS] = { 0 };

  if (!map_colours (map, use, TRUE))
    return FALSE;
  map->wanted = count_colours (use);
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (use->pixels[i] > 0)
      {
        map->given += !is_shown[map->registers[i]];
        is_shown[map->registers[i]] = TRUE;
        map->loses_colours |= map->colours[map->registers[i]] != use->colours[i];
      }
  return TRUE;
}

gboolean
bl_half_brite_suits (const BlColourUse *use)
{
  BlColourUse prepared = *use;
  BlColourMap map;

  bl_half_brite_prepare (&prepared);
  return count_colours (use) > REGISTERS && map_colours (&map, &prepared, FALSE);
}
