/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/colour-groups.h"

#include "core/edit/palette/palette-merge.h"

#include <math.h>

/* With fewer registers, the darkest and the lightest colour would leave none for the rest. */
#define LEAST_REGISTERS_FOR_EXTREMES 4

/* A locked backdrop may share an entry's register, which must then stay too. */
static gboolean
is_locked (const BlColourGroups *groups, int leader)
{
  return bl_colour_use_is_locked (groups->use, leader)
         || (groups->use->is_backdrop_locked && groups->leaders[BL_BACKDROP] == leader);
}

static gboolean
can_merge (const BlColourGroups *groups, int colour)
{
  return bl_colour_groups_is_leader (groups, colour) && !groups->use->changes[colour];
}

static int
distance (const BlColourGroups *groups, int a, int b)
{
  return bl_colour_distance (groups->use->colours[a], groups->use->colours[b]);
}

static void
join (BlColourGroups *groups, int follower, int leader)
{
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (groups->leaders[i] == follower)
      groups->leaders[i] = leader;
  groups->weights[leader] += groups->weights[follower];
  groups->leader_count--;
}

void
bl_colour_groups_init (BlColourGroups *groups, const BlColourUse *use)
{
  *groups = (BlColourGroups){ use, .extremes = { BL_NO_LEADER, BL_NO_LEADER } };
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    {
      groups->weights[i] = (double) use->pixels[i];
      groups->leaders[i] = use->pixels[i] > 0 ? i : BL_NO_LEADER;
      groups->leader_count += use->pixels[i] > 0;
    }
  /* Equal entries of the palette keep their own registers, but the backdrop and the text's inks share any
   * that has their colour. */
  for (int extra = BL_MAX_COLOURS; extra < BL_SOURCE_COLOURS; extra++)
    for (int i = 0; i < extra && can_merge (groups, extra); i++)
      if (can_merge (groups, i) && distance (groups, i, extra) == 0
          && !bl_colour_use_is_reserved (groups->use, i))
        join (groups, extra, i);
}

void
bl_colour_groups_keep_extremes (BlColourGroups *groups, int registers)
{
  const BlColour ends[] = { 0x000000, 0xffffff };
  const BlColour *colours = groups->use->colours;

  for (guint end = 0; registers >= LEAST_REGISTERS_FOR_EXTREMES && end < G_N_ELEMENTS (ends); end++)
    for (int i = 0, *extreme = &groups->extremes[end]; i < BL_SOURCE_COLOURS; i++)
      if (can_merge (groups, i) && !bl_colour_use_is_reserved (groups->use, i)
          && (*extreme == BL_NO_LEADER
              || bl_colour_distance (colours[i], ends[end])
                     < bl_colour_distance (colours[*extreme], ends[end])))
        *extreme = i;
}

static gboolean
is_unbound (const BlColourGroups *groups, int colour)
{
  return can_merge (groups, colour) && !groups->must_lead[colour]
         && !bl_colour_use_is_reserved (groups->use, colour) && !is_locked (groups, colour);
}

int
bl_colour_groups_join_equals (BlColourGroups *groups)
{
  int before = groups->leader_count;

  for (int follower = 0; follower < BL_MAX_COLOURS; follower++)
    for (int leader = 0; leader < follower && is_unbound (groups, follower); leader++)
      if (is_unbound (groups, leader) && distance (groups, follower, leader) == 0)
        join (groups, follower, leader);
  return before - groups->leader_count;
}

/* Highlights and outlines have few pixels, but the picture looks wrong without them. */
static gboolean
loses_extreme (const BlColourGroups *groups, int follower, int leader)
{
  const BlColour *colours = groups->use->colours;

  for (guint i = 0; i < G_N_ELEMENTS (groups->extremes); i++)
    if (groups->extremes[i] != BL_NO_LEADER && groups->leaders[groups->extremes[i]] == follower
        && !bl_colours_are_near (colours[groups->extremes[i]], colours[leader]))
      return TRUE;
  return FALSE;
}

/* The colours that stay are the artist's own, which suits pixel art better than averages do. */
int
bl_colour_groups_merge (BlColourGroups *groups, BlMergeGain gain, gconstpointer data)
{
  /* These exceed any real cost, so that a locked or reserved entry is touched only when nothing else is left.
   */
  const double last_resort = 1e48;
  const double last_but_one = 1e24;
  double least = G_MAXDOUBLE;
  int best_follower = BL_NO_LEADER;
  int best_leader = BL_NO_LEADER;

  for (int follower = 0; follower < BL_SOURCE_COLOURS; follower++)
    for (int leader = 0;
         can_merge (groups, follower) && !groups->must_lead[follower] && leader < BL_SOURCE_COLOURS; leader++)
      {
        if (leader == follower || !can_merge (groups, leader))
          continue;

        double cost = groups->weights[follower] * distance (groups, follower, leader);

        if (is_locked (groups, follower) || bl_colour_use_is_reserved (groups->use, follower)
            || bl_colour_use_is_reserved (groups->use, leader))
          cost = (cost + 1) * last_resort;
        else if (cost <= least && loses_extreme (groups, follower, leader))
          cost = (cost + 1) * last_but_one;
        if (cost <= least && gain != NULL)
          {
            double gained = gain (follower, leader, data);

            cost = gained > 0 ? cost / gained : INFINITY;
          }
        if (cost <= least)
          {
            least = cost;
            best_follower = follower;
            best_leader = leader;
          }
      }
  if (best_follower == BL_NO_LEADER)
    return -1;
  join (groups, best_follower, best_leader);
  return distance (groups, best_follower, best_leader);
}

gboolean
bl_colour_groups_prefers (const BlColourGroups *groups, int colour, int leader)
{
  return can_merge (groups, leader) && !bl_colour_use_is_reserved (groups->use, leader)
         && distance (groups, colour, leader) < distance (groups, colour, groups->leaders[colour])
         && ((colour != groups->extremes[0] && colour != groups->extremes[1])
             || !loses_extreme (groups, groups->leaders[colour], leader));
}

int
bl_colour_groups_find_nearest (const BlColourGroups *groups, int colour)
{
  int nearest = 0;

  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (bl_colour_groups_is_leader (groups, i)
        && (!bl_colour_groups_is_leader (groups, nearest)
            || distance (groups, i, colour) < distance (groups, nearest, colour)))
      nearest = i;
  return nearest;
}
