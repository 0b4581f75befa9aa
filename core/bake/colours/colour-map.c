/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/colour-map.h"

#include "core/bake/colours/half-brite.h"
#include "core/base/error.h"
#include "core/edit/palette/palette-merge.h"

#include <glib/gi18n.h>

#define UNUSED (-1)

/* With fewer registers, the darkest and the lightest colour would leave none for the rest. */
#define LEAST_REGISTERS_FOR_EXTREMES 4

/* Each colour in use has a leader, whose register it shares. To begin with that is the colour itself. */
typedef struct
{
  const BlColourUse *use;
  double weights[BL_SOURCE_COLOURS];
  int leaders[BL_SOURCE_COLOURS];
  int leader_count;
  int extremes[2]; /* the darkest and the lightest colour in use, or UNUSED */
} Groups;

static gboolean
has_flag (const Groups *groups, int colour, BlEntryFlags flag)
{
  return colour < BL_MAX_COLOURS && (groups->use->palette->flags[colour] & flag) != 0;
}

static gboolean
is_leader (const Groups *groups, int colour)
{
  return groups->leaders[colour] == colour;
}

/* A locked backdrop may share an entry's register, which must then stay too. */
static gboolean
is_locked (const Groups *groups, int leader)
{
  return bl_colour_use_is_locked (groups->use, leader)
         || (groups->use->is_backdrop_locked && groups->leaders[BL_BACKDROP] == leader);
}

static gboolean
can_merge (const Groups *groups, int colour)
{
  return is_leader (groups, colour) && !groups->use->changes[colour];
}

static int
distance (const Groups *groups, int a, int b)
{
  return bl_colour_distance (groups->use->colours[a], groups->use->colours[b]);
}

static void
join (Groups *groups, int follower, int leader)
{
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (groups->leaders[i] == follower)
      groups->leaders[i] = leader;
  groups->weights[leader] += groups->weights[follower];
  groups->leader_count--;
}

static void
start_groups (Groups *groups, const BlColourUse *use)
{
  groups->use = use;
  groups->leader_count = 0;
  groups->extremes[0] = groups->extremes[1] = UNUSED;
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    {
      groups->weights[i] = (double) use->pixels[i];
      groups->leaders[i] = use->pixels[i] > 0 ? i : UNUSED;
      groups->leader_count += use->pixels[i] > 0;
    }
  /* Equal entries of the palette keep their own registers, but the backdrop and the text's inks share any
   * that has their colour. */
  for (int extra = BL_MAX_COLOURS; extra < BL_SOURCE_COLOURS; extra++)
    for (int i = 0; i < extra && can_merge (groups, extra); i++)
      if (can_merge (groups, i) && distance (groups, i, extra) == 0
          && !has_flag (groups, i, BL_ENTRY_RESERVED))
        join (groups, extra, i);
}

static void
find_extremes (Groups *groups)
{
  const BlColour ends[] = { 0x000000, 0xffffff };
  const BlColour *colours = groups->use->colours;

  for (guint end = 0; end < G_N_ELEMENTS (ends); end++)
    for (int i = 0, *extreme = &groups->extremes[end]; i < BL_SOURCE_COLOURS; i++)
      if (can_merge (groups, i) && !has_flag (groups, i, BL_ENTRY_RESERVED)
          && (*extreme == UNUSED
              || bl_colour_distance (colours[i], ends[end])
                     < bl_colour_distance (colours[*extreme], ends[end])))
        *extreme = i;
}

/* Highlights and outlines have few pixels, but the picture looks wrong without them. */
static gboolean
loses_extreme (const Groups *groups, int follower, int leader)
{
  const BlColour *colours = groups->use->colours;

  for (guint i = 0; i < G_N_ELEMENTS (groups->extremes); i++)
    if (groups->extremes[i] != UNUSED && groups->leaders[groups->extremes[i]] == follower
        && !bl_colours_are_near (colours[groups->extremes[i]], colours[leader]))
      return TRUE;
  return FALSE;
}

/* Merges the colour whose loss shows least into another. The colours that stay are the artist's own, which
 * suits pixel art better than averages do. Returns the distance between the two, or -1 if none can be merged.
 */
static int
merge_one (Groups *groups)
{
  /* These exceed any real cost, so that a locked or reserved entry is touched only when nothing else is left.
   */
  const double last_resort = 1e48;
  const double last_but_one = 1e24;
  double least = G_MAXDOUBLE;
  int best_follower = UNUSED;
  int best_leader = UNUSED;

  for (int follower = 0; follower < BL_SOURCE_COLOURS; follower++)
    for (int leader = 0; can_merge (groups, follower) && leader < BL_SOURCE_COLOURS; leader++)
      {
        if (leader == follower || !can_merge (groups, leader))
          continue;

        double cost = groups->weights[follower] * distance (groups, follower, leader);

        if (is_locked (groups, follower) || has_flag (groups, follower, BL_ENTRY_RESERVED)
            || has_flag (groups, leader, BL_ENTRY_RESERVED))
          cost = (cost + 1) * last_resort;
        else if (cost <= least && loses_extreme (groups, follower, leader))
          cost = (cost + 1) * last_but_one;
        if (cost <= least)
          {
            least = cost;
            best_follower = follower;
            best_leader = leader;
          }
      }
  if (best_follower == UNUSED)
    return -1;
  join (groups, best_follower, best_leader);
  return distance (groups, best_follower, best_leader);
}

/* A colour whose leader was merged in its turn has gone along with it, although another leader may be nearer.
 */
static void
follow_nearest_leaders (Groups *groups)
{
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    for (int leader = 0; groups->leaders[i] != UNUSED && leader < BL_SOURCE_COLOURS; leader++)
      if (can_merge (groups, leader) && !has_flag (groups, leader, BL_ENTRY_RESERVED)
          && distance (groups, i, leader) < distance (groups, i, groups->leaders[i])
          && ((i != groups->extremes[0] && i != groups->extremes[1])
              || !loses_extreme (groups, groups->leaders[i], leader)))
        groups->leaders[i] = leader;
}

static int
count_registers (const Groups *groups, BlRegisterBank bank)
{
  int count = 0;

  for (int i = bank.first; i < bank.first + bank.count; i++)
    count += !has_flag (groups, i, BL_ENTRY_RESERVED) || is_leader (groups, i);
  return count;
}

int
bl_colour_depth_needed (const BlColourUse *use, int most)
{
  Groups groups;
  int depth = 1;

  start_groups (&groups, use);
  while (depth < most && count_registers (&groups, (BlRegisterBank){ 0, 1 << depth }) < groups.leader_count)
    depth++;
  return depth;
}

typedef struct
{
  BlColourMap *map;
  const Groups *groups;
  BlRegisterBank bank;
  gboolean is_taken[BL_MAX_COLOURS];
  gboolean is_placed[BL_SOURCE_COLOURS];
} Allocator;

static void
place (Allocator *allocator, int colour, int number)
{
  allocator->map->registers[colour] = number;
  allocator->map->colours[number] = allocator->groups->use->colours[colour];
  allocator->is_taken[number] = TRUE;
  allocator->is_placed[colour] = TRUE;
}

static void
place_leader (Allocator *allocator, int colour)
{
  int number = allocator->bank.first;

  if (!is_leader (allocator->groups, colour) || allocator->is_placed[colour])
    return;
  while (allocator->is_taken[number])
    number++;
  place (allocator, colour, number);
}

static void
place_leaders (Allocator *allocator)
{
  const Groups *groups = allocator->groups;
  int first = allocator->bank.first;
  int end = first + allocator->bank.count;
  gboolean indices_fit = TRUE;

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    indices_fit = indices_fit && ((i >= first && i < end) || !is_leader (groups, i));
  for (int i = first; i < end; i++)
    if (has_flag (groups, i, BL_ENTRY_RESERVED) || (indices_fit && is_leader (groups, i)))
      place (allocator, i, i);
  /* The backdrop comes first, for register 0 is also the border. */
  place_leader (allocator, BL_BACKDROP);
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    place_leader (allocator, i);
  /* A Bob with its own mask ORs pixels, which can reach any register, so unused entries keep their colours.
   * An unused register 0 stays black, for the border. */
  for (int i = MAX (first, 1); indices_fit && i < end; i++)
    if (!allocator->is_taken[i] && groups->leaders[i] == UNUSED)
      place (allocator, i, i);
}

static int
nearest_leader (const Groups *groups, int colour)
{
  int nearest = 0;

  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (is_leader (groups, i)
        && (!is_leader (groups, nearest)
            || distance (groups, i, colour) < distance (groups, nearest, colour)))
      nearest = i;
  return nearest;
}

static gboolean
refuse (int registers, GError **error)
{
  return bl_fail (
      error, BL_ERROR_DOES_NOT_FIT,
      _ ("Its cycled, gradient and reserved colours need more than the %d registers that there are"),
      registers);
}

gboolean
bl_colour_map_init (BlColourMap *map, const BlColourUse *use, BlRegisterBank bank, GError **error)
{
  Groups groups;
  Allocator allocator = { map, &groups, bank };

  if (bank.has_halves)
    return bl_half_brite_map (map, use) || refuse (BL_HALF_BRITE_REGISTERS, error);
  start_groups (&groups, use);
  *map = (BlColourMap){ .wanted = groups.leader_count };
  if (count_registers (&groups, bank) >= LEAST_REGISTERS_FOR_EXTREMES)
    find_extremes (&groups);
  while (groups.leader_count > count_registers (&groups, bank))
    {
      int loss = merge_one (&groups);

      if (loss < 0)
        return refuse (bank.count, error);
      map->loses_colours |= loss > 0;
    }
  follow_nearest_leaders (&groups);
  map->given = groups.leader_count;
  place_leaders (&allocator);
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (!allocator.is_placed[i])
      map->registers[i] =
          map->registers[groups.leaders[i] == UNUSED ? nearest_leader (&groups, i) : groups.leaders[i]];
  return TRUE;
}

void
bl_colour_map_swap (BlColourMap *map, int a, int b)
{
  BlColour colour = map->colours[a];

  map->colours[a] = map->colours[b];
  map->colours[b] = colour;
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (map->registers[i] == a || map->registers[i] == b)
      map->registers[i] = a + b - map->registers[i];
}
