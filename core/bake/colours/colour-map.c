/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/colour-map.h"

#include "core/bake/colours/colour-groups.h"
#include "core/bake/colours/half-brite.h"
#include "core/base/error.h"

#include <glib/gi18n.h>

/* A colour whose leader was merged in its turn has gone along with it, although another leader may be nearer.
 */
static void
follow_nearest_leaders (BlColourGroups *groups)
{
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    for (int leader = 0; groups->leaders[i] != BL_NO_LEADER && leader < BL_SOURCE_COLOURS; leader++)
      if (bl_colour_groups_prefers (groups, i, leader))
        groups->leaders[i] = leader;
}

static int
count_registers (const BlColourGroups *groups, BlRegisterBank bank)
{
  int count = 0;

  for (int i = bank.first; i < bank.first + bank.count; i++)
    count += !bl_colour_use_is_reserved (groups->use, i) || bl_colour_groups_is_leader (groups, i);
  return count;
}

int
bl_colour_depth_needed (const BlColourUse *use, int most)
{
  BlColourGroups groups;
  int depth = 1;

  bl_colour_groups_init (&groups, use);
  while (depth < most && count_registers (&groups, (BlRegisterBank){ 0, 1 << depth }) < groups.leader_count)
    depth++;
  return depth;
}

typedef struct
{
  BlColourMap *map;
  const BlColourGroups *groups;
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

  if (!bl_colour_groups_is_leader (allocator->groups, colour) || allocator->is_placed[colour])
    return;
  while (allocator->is_taken[number])
    number++;
  place (allocator, colour, number);
}

static void
place_leaders (Allocator *allocator)
{
  const BlColourGroups *groups = allocator->groups;
  int first = allocator->bank.first;
  int end = first + allocator->bank.count;
  gboolean indices_fit = TRUE;

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    indices_fit = indices_fit && ((i >= first && i < end) || !bl_colour_groups_is_leader (groups, i));
  for (int i = first; i < end; i++)
    if (bl_colour_use_is_reserved (groups->use, i) || (indices_fit && bl_colour_groups_is_leader (groups, i)))
      place (allocator, i, i);
  /* The backdrop comes first, for register 0 is also the border. */
  place_leader (allocator, BL_BACKDROP);
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    place_leader (allocator, i);
  /* A Bob with its own mask ORs pixels, which can reach any register, so unused entries keep their colours.
   * An unused register 0 stays black, for the border. */
  for (int i = MAX (first, 1); indices_fit && i < end; i++)
    if (!allocator->is_taken[i] && groups->leaders[i] == BL_NO_LEADER)
      place (allocator, i, i);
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
  BlColourGroups groups;
  Allocator allocator = { map, &groups, bank };

  if (bank.has_halves)
    return bl_half_brite_map (map, use) || refuse (BL_HALF_BRITE_REGISTERS, error);
  bl_colour_groups_init (&groups, use);
  *map = (BlColourMap){ .wanted = groups.leader_count };
  bl_colour_groups_keep_extremes (&groups, count_registers (&groups, bank));
  while (groups.leader_count > count_registers (&groups, bank))
    {
      int loss = bl_colour_groups_merge (&groups, NULL, NULL);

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
          map->registers[groups.leaders[i] == BL_NO_LEADER ? bl_colour_groups_find_nearest (&groups, i)
                                                           : groups.leaders[i]];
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
