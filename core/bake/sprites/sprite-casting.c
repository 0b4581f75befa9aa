/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/sprites/sprite-casting.h"

#include "core/bake/display/fetch-plan.h"
#include "core/engine/amiga/display-window.h"

#define PAIR_COLOURS (BL_SPRITE_PAIR_REGISTERS - 1)
#define ATTACHED_COLOURS (BL_SPRITE_BANK - 1)

/* Each claim is compared with all the others. */
#define MOST_CLAIMS 1024

/* A channel reads its next control words on the line after a sprite. */
#define LINES_BETWEEN_SPRITES 1

/* The different colours of a group, each as the first of its palette entries. */
typedef struct
{
  int entries[BL_MAX_COLOURS];
  int count;
  gboolean cycles;
} Colours;

void
bl_sprite_cast_init (BlSpriteCast *cast, const BlDisplayPlan *plan, int width_shift)
{
  const BlPalette *palette = &plan->project->palette;

  *cast = (BlSpriteCast){
    .plan = plan,
    .channel_count = bl_amiga_sprite_channels (bl_display_window_registers (
        plan->settings.screen_width, plan->settings.screen_height, plan->fetch_words)),
    .width_shift = width_shift,
    .groups = g_array_new (FALSE, FALSE, sizeof (BlCastGroup)),
    .claims = g_array_new (FALSE, FALSE, sizeof (BlChannelClaim)),
  };
  for (int i = 0; i < BL_SPRITE_BANK; i++)
    cast->registers.entries[i] = BL_NO_ENTRY;
  for (int i = 0; i < palette->cycle_count; i++)
    for (int entry = palette->cycles[i].first;
         entry <= palette->cycles[i].last && bl_display_plan_runs_cycle (plan, i); entry++)
      cast->cycles[entry] = TRUE;
}

void
bl_sprite_cast_clear (BlSpriteCast *cast)
{
  g_clear_pointer (&cast->groups, g_array_unref);
  g_clear_pointer (&cast->claims, g_array_unref);
}

static gboolean
look_alike (const BlSpriteCast *cast, int a, int b)
{
  const BlColour *colours = cast->plan->project->palette.colours;

  return a == b
         || (a != BL_NO_ENTRY && b != BL_NO_ENTRY && !cast->cycles[a] && !cast->cycles[b]
             && bl_hardware_round_colour (cast->plan->hardware, colours[a])
                    == bl_hardware_round_colour (cast->plan->hardware, colours[b]));
}

/* Returns the index of the first that looks like the entry, or `count`. */
static int
find_alike (const BlSpriteCast *cast, const int *entries, int count, int entry)
{
  int i = 0;

  while (i < count && !look_alike (cast, entries[i], entry))
    i++;
  return i;
}

static void
list_colours (const BlSpriteCast *cast, const BlSpriteGroup *group, Colours *colours)
{
  BlColourUse use = { .palette = &cast->plan->project->palette };

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    use.pixels[i] = group->entries[i];
  bl_colour_use_add_changes (&use, cast->plan);
  *colours = (Colours){ 0 };
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (use.pixels[i] > 0 && find_alike (cast, colours->entries, colours->count, i) == colours->count)
      {
        colours->entries[colours->count++] = i;
        colours->cycles |= cast->cycles[i];
      }
}

int
bl_sprite_cast_count_colours (const BlSpriteCast *cast, const BlSpriteGroup *group)
{
  Colours colours;

  list_colours (cast, group, &colours);
  return colours.count;
}

static int
count_channels (const BlSpriteCast *cast, int width, gboolean is_attached)
{
  int strip = BL_SPRITE_COLUMN_PIXELS << cast->width_shift;

  return (width + strip - 1) / strip << is_attached;
}

int
bl_sprite_cast_choose_fetch (const BlSpriteCast *cast)
{
  int channels = 0;

  for (guint i = 0; i < cast->claims->len; i++)
    {
      const BlChannelClaim *claim = &g_array_index (cast->claims, BlChannelClaim, i);

      channels = MAX (channels, claim->first_channel + claim->channel_count);
    }
  return bl_choose_fetch_words (cast->plan->hardware, cast->plan->settings.screen_width, channels);
}

int
bl_sprite_cast_most_width (const BlSpriteCast *cast, int colour_count)
{
  return MIN (BL_SPRITE_COLUMN_PIXELS
                  * (cast->channel_count >> (colour_count > PAIR_COLOURS) << cast->width_shift),
              BL_MAX_FRAME_SIDE);
}

gboolean
bl_channel_claims_meet (const BlChannelClaim *a, const BlChannelClaim *b, const BlDisplayPlan *plan,
                        int lines)
{
  BlRect first = a->actor->reach;
  BlRect second = b->actor->reach;

  first.width += plan->settings.screen_width;
  second.width += plan->settings.screen_width;
  first.height += lines;
  second.height += lines;
  return !bl_rect_is_empty (bl_rect_intersect (first, second));
}

/* Puts the colours in those of `registers` that `order` lists, unless they are there already. */
static gboolean
fit_colours (const BlSpriteCast *cast, const Colours *colours, int *registers, const int *order, int count)
{
  for (int i = 0; i < colours->count; i++)
    {
      int free_one = 0;

      if (find_alike (cast, registers + 1, count, colours->entries[i]) < count)
        continue;
      while (free_one < count && registers[order[free_one]] != BL_NO_ENTRY)
        free_one++;
      if (free_one == count)
        return FALSE;
      registers[order[free_one]] = colours->entries[i];
    }
  return TRUE;
}

/* A picture has the same values on every channel, so each pair that shows it needs its colours in one order.
 */
static gboolean
claim_pair_colours (BlSpriteCast *cast, const BlChannelClaim *claim, const int *wanted)
{
  BlSpriteRegisters registers = cast->registers;

  for (int channel = claim->first_channel; channel < claim->first_channel + claim->channel_count; channel++)
    for (int value = 1; value <= PAIR_COLOURS; value++)
      {
        int *entry = &registers.entries[channel / 2 * BL_SPRITE_PAIR_REGISTERS + value];

        if (*entry == BL_NO_ENTRY)
          *entry = wanted[value];
        else if (wanted[value] != BL_NO_ENTRY && !look_alike (cast, *entry, wanted[value]))
          return FALSE;
      }
  cast->registers = registers;
  return TRUE;
}

static guint
mask_channels (const BlChannelClaim *claim)
{
  return ((1u << claim->channel_count) - 1) << claim->first_channel;
}

static guint
mask_pairs (const BlChannelClaim *claim)
{
  guint even = (mask_channels (claim) | mask_channels (claim) >> 1) & 0x55;

  return even | even << 1;
}

/* A channel reads its control words long before its sprite starts, and from then on they attach the pair or
 * part it. So the two kinds cannot share a pair anywhere in one view. */
static gboolean
claim_channels (BlSpriteCast *cast, BlChannelClaim claim, const int *wanted)
{
  guint taken = 0;

  for (guint i = 0; i < cast->claims->len; i++)
    {
      const BlChannelClaim *other = &g_array_index (cast->claims, BlChannelClaim, i);

      if (other->is_attached != claim.is_attached)
        taken |= bl_channel_claims_meet (&claim, other, cast->plan, cast->plan->view_height)
                     ? mask_pairs (other)
                     : 0;
      else if (bl_channel_claims_meet (&claim, other, cast->plan, LINES_BETWEEN_SPRITES))
        taken |= mask_channels (other);
    }
  for (; claim.first_channel + claim.channel_count <= cast->channel_count;
       claim.first_channel += claim.is_attached ? 2 : 1)
    if (!(taken & mask_channels (&claim)) && (claim.is_attached || claim_pair_colours (cast, &claim, wanted)))
      {
        g_array_append_val (cast->claims, claim);
        return TRUE;
      }
  return FALSE;
}

/* `wanted` has the entry for each value of the group's pixels. */
static gboolean
try_group (BlSpriteCast *cast, BlCastGroup member, const int *wanted)
{
  const BlSpriteGroup *group = member.group;
  BlSpriteRegisters registers = cast->registers;
  guint claims = cast->claims->len;

  for (guint i = 0; i < group->actors->len; i++)
    if (!claim_channels (cast,
                         (BlChannelClaim){ &g_array_index (group->actors, BlGroupedActor, i), group->height,
                                           0, count_channels (cast, group->width, member.is_attached),
                                           member.is_attached },
                         wanted))
      {
        cast->registers = registers;
        g_array_set_size (cast->claims, claims);
        return FALSE;
      }
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (group->entries[i])
      member.values[i] =
          1 + find_alike (cast, wanted + 1, member.is_attached ? ATTACHED_COLOURS : PAIR_COLOURS, i);
  g_array_append_val (cast->groups, member);
  return TRUE;
}

/* The order of the colours follows those that one pair has already. */
static gboolean
try_pair (BlSpriteCast *cast, const BlSpriteGroup *group, const Colours *colours, int pair)
{
  static const int order[PAIR_COLOURS] = { 1, 2, 3 };
  int wanted[BL_SPRITE_PAIR_REGISTERS];

  memcpy (wanted, &cast->registers.entries[(gsize) pair * BL_SPRITE_PAIR_REGISTERS], sizeof wanted);
  if (!fit_colours (cast, colours, wanted, order, PAIR_COLOURS))
    return FALSE;
  for (int value = 1; value <= PAIR_COLOURS; value++)
    if (find_alike (cast, colours->entries, colours->count, wanted[value]) == colours->count)
      wanted[value] = BL_NO_ENTRY;
  return try_group (cast, (BlCastGroup){ group, FALSE, colours->count }, wanted);
}

static gboolean
try_attached (BlSpriteCast *cast, const BlSpriteGroup *group, const Colours *colours)
{
  /* First come the registers that no pair has, then those of the hero's pair, and then those of the pairs
   * that a fetch takes soonest. That leaves the others to groups of three colours. */
  static const int order[ATTACHED_COLOURS] = { 4, 8, 12, 1, 2, 3, 13, 14, 15, 9, 10, 11, 5, 6, 7 };
  BlSpriteRegisters registers = cast->registers;

  if (!fit_colours (cast, colours, registers.entries, order, ATTACHED_COLOURS)
      || !try_group (cast, (BlCastGroup){ group, TRUE, colours->count }, registers.entries))
    return FALSE;
  cast->registers = registers;
  return TRUE;
}

BlSpriteObstacle
bl_sprite_cast_add (BlSpriteCast *cast, const BlSpriteGroup *group)
{
  const BlLevel *level = cast->plan->level;
  Colours colours;

  for (int i = 0; i < level->gradient_count; i++)
    if (level->gradients[i].entry != BL_GRADIENT_BACKDROP && group->entries[level->gradients[i].entry])
      return BL_SPRITES_HAVE_GRADIENT;
  list_colours (cast, group, &colours);
  if (colours.count > ATTACHED_COLOURS)
    return BL_SPRITES_HAVE_TOO_MANY_COLOURS;

  /* A cycle moves its colours among one set of registers, and a group may need several pairs'. */
  int needed = colours.cycles ? ATTACHED_COLOURS : colours.count;

  if (group->width > bl_sprite_cast_most_width (cast, needed))
    return BL_SPRITES_ARE_TOO_WIDE;
  if (cast->claims->len + group->actors->len > MOST_CLAIMS)
    return BL_SPRITES_ARE_TOO_MANY;
  for (int pair = 0; needed <= PAIR_COLOURS && 2 * pair < cast->channel_count; pair++)
    if (try_pair (cast, group, &colours, pair))
      return BL_SPRITES_FIT;
  return try_attached (cast, group, &colours) ? BL_SPRITES_FIT : BL_SPRITES_ARE_TOO_MANY;
}
