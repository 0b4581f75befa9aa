/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/colour-merges.h"

#define NO_COLOUR (-1)

BlColour
bl_colour_plan_show (const BlColourPlan *colour_plan, int bank, int colour)
{
  const BlColourMap *map = &colour_plan->banks[bank].map;
  const BlColourUse *use = &colour_plan->banks[bank].use;
  const BlColourReloads *reloads = colour_plan->banks[bank].reloads;

  if (use->pixels[colour] == 0)
    return use->colours[colour];
  return reloads != NULL ? reloads->shown[colour] : map->colours[map->registers[colour]];
}

int
bl_colour_plan_find_bank (const BlColourPlan *colour_plan, guint playfield)
{
  const BlDisplayPlan *plan = colour_plan->plan;

  for (int i = 0; i < plan->playfield_count; i++)
    if (playfield >= plan->playfields[i].first && playfield <= plan->playfields[i].last)
      return i % colour_plan->bank_count;
  return -1;
}

gboolean
bl_colour_plan_protects (const BlColourPlan *colour_plan, int bank, int colour)
{
  const BlColourUse *use = &colour_plan->banks[bank].use;

  return bl_colour_use_is_locked (use, colour) && use->pixels[colour] > 0;
}

/* Returns the colour before it was rounded. The level has no say in the inks, and a gradient has no one
 * colour. */
static BlColour
find_painted (const BlColourPlan *colour_plan, int bank, int colour)
{
  const BlDisplayPlan *plan = colour_plan->plan;
  BlColour rounded = colour_plan->banks[bank].use.colours[colour];

  if (colour > BL_BACKDROP)
    return rounded;

  BlColour painted = colour == BL_BACKDROP ? plan->level->backdrop : plan->project->palette.colours[colour];

  return bl_hardware_round_colour (plan->hardware, painted) == rounded ? painted : rounded;
}

/* Returns the steady colour that `shown` stands for best: the one with most pixels of those that round to it.
 */
static int
find_owner (const BlColourUse *use, BlColour shown)
{
  int owner = NO_COLOUR;

  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (use->pixels[i] > 0 && !use->changes[i] && use->colours[i] == shown
        && (owner == NO_COLOUR || (i <= BL_BACKDROP && use->pixels[i] > use->pixels[owner])))
      owner = i;
  return owner;
}

static int
compare_merges (gconstpointer first, gconstpointer second)
{
  const BlColourMerge *a = first;
  const BlColourMerge *b = second;

  if (a->bank != b->bank)
    return a->bank - b->bank;
  if (a->is_rounded != b->is_rounded)
    return a->is_rounded - b->is_rounded;
  return (a->damage < b->damage) - (a->damage > b->damage);
}

static void
add_merges (GArray *merges, const BlColourPlan *colour_plan, int bank)
{
  const BlColourUse *use = &colour_plan->banks[bank].use;
  BlColourUse actors = { 0 };

  if (bank == colour_plan->plan->actor_playfield % colour_plan->bank_count)
    bl_bob_store_add_colours (colour_plan->bobs, &actors);
  for (int colour = 0; colour <= BL_BACKDROP; colour++)
    {
      if (use->pixels[colour] == 0 || use->changes[colour])
        continue;

      BlColour shown = bl_colour_plan_show (colour_plan, bank, colour);
      BlColourMerge merge = {
        .bank = bank,
        .colour = colour,
        .into = find_owner (use, shown),
        .painted = find_painted (colour_plan, bank, colour),
        .shown = shown,
        .tile_pixels = use->pixels[colour] - actors.pixels[colour],
        .actor_pixels = actors.pixels[colour] / BL_BOB_PIXEL_WEIGHT,
        .is_rounded = shown == use->colours[colour],
      };

      if (merge.into == NO_COLOUR || merge.painted == find_painted (colour_plan, bank, merge.into)
          || (merge.is_rounded && merge.into > BL_BACKDROP))
        continue;
      /* For the border's sake, the backdrop of dual playfield can have a weight that is no count of pixels.
       */
      if (colour == BL_BACKDROP && colour_plan->bank_count > 1)
        continue;
      merge.damage = (double) use->pixels[colour] * bl_colour_distance (merge.painted, shown);
      g_array_append_val (merges, merge);
    }
}

GArray *
bl_colour_plan_list_merges (const BlColourPlan *colour_plan)
{
  GArray *merges = g_array_new (FALSE, FALSE, sizeof (BlColourMerge));

  for (int bank = 0; bank < colour_plan->bank_count; bank++)
    add_merges (merges, colour_plan, bank);
  g_array_sort (merges, compare_merges);
  return merges;
}

double
bl_colour_plan_weigh_merges (const BlColourPlan *colour_plan)
{
  g_autoptr (GArray) merges = bl_colour_plan_list_merges (colour_plan);
  double damage = 0;

  for (guint i = 0; i < merges->len; i++)
    if (!g_array_index (merges, BlColourMerge, i).is_rounded)
      damage += g_array_index (merges, BlColourMerge, i).damage;
  return damage;
}
