/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/sprite-backdrop/sprite-backdrop-plan.h"

#include "core/engine/amiga/bitplane-fetch.h"
#include "core/engine/amiga/colours/aga-palette.h"
#include "core/engine/amiga/display-window.h"

#include <glib/gi18n.h>

#define SINGLE_COLOURS 3
#define ATTACHED_COLOURS 15

/* A fifth bitplane would take the copper's cycles, unless it has AGA's wide fetch. */
#define MOST_OCS_DEPTH 4

/* With eight bitplanes, the sprites have the last sixteen of the playfield's registers. */
#define LAST_SPRITE_BANK (BL_AGA_COLOURS - BL_SPRITE_BANK)

/* These take 64K in eight channels of OCS. */
#define MOST_ROWS 2048

typedef struct
{
  const BlDisplayPlan *plan;
  BlRepeatingPicture picture;
  BlSpriteLayout layout; /* as yet without the picture's part */
  int colours;           /* that the back playfield wants */
  gboolean has_three_colours;
  gboolean has_gradient; /* of one of its colours */
} Candidate;

static gboolean
is_aga (const BlDisplayPlan *plan)
{
  return plan->hardware->chipset == BL_CHIPSET_AGA;
}

static gboolean
fits_registers (const BlColourUse *use, int first, int count)
{
  BlColourMap map;

  return bl_colour_map_init (&map, use, (BlRegisterBank){ first, count }, NULL) && !map.loses_colours;
}

static int
find_first_colour (int depth)
{
  return CLAMP (1 << depth, 1 << MOST_OCS_DEPTH, LAST_SPRITE_BANK);
}

static int
count_front_colours (int depth)
{
  return MIN (1 << depth, LAST_SPRITE_BANK) - 1;
}

static int
find_widest (const BlSpriteLayout *layout)
{
  return BL_SPRITE_CHANNELS / layout->column_channels * layout->column_width;
}

/* Repeats the period as often as takes least from the bus. Returns FALSE if the sprites cannot show it. */
static gboolean
fit_period (BlSpriteLayout *layout, int period)
{
  BlSpriteLayout tried = *layout;
  int step = period % 2 == 0 ? period : 2 * period;
  int least = G_MAXINT;

  for (tried.width = step; step > 0 && tried.width <= find_widest (layout); tried.width += step)
    {
      int cost = bl_sprite_layout_cost (&tried);

      if (cost > 0 && cost < least)
        {
          least = cost;
          *layout = tried;
        }
    }
  return least < G_MAXINT;
}

/* Each pair of single sprites has registers of its own, and the copper has no time to change them all. */
static gboolean
fit_sprites (const Candidate *candidate, BlSpriteLayout *layout)
{
  layout->column_channels = 1;
  if (candidate->has_three_colours && !candidate->has_gradient
      && fit_period (layout, candidate->picture.period))
    return TRUE;
  layout->column_channels = 2;
  return fit_period (layout, candidate->picture.period);
}

/* AGA's widest fetch leaves most of the bus, and the other most channels. Where the copper has no time for
 * all the bitplanes that the colours want, five are still more than dual playfield has. */
static gboolean
fit_picture (const Candidate *candidate, BlSpriteLayout *layout)
{
  if (!is_aga (candidate->plan))
    return fit_sprites (candidate, layout);
  for (layout->depth = candidate->layout.depth; layout->depth > MOST_OCS_DEPTH; layout->depth--)
    for (layout->fetch_words = BL_WIDEST_FETCH_WORDS; layout->fetch_words > 1; layout->fetch_words /= 2)
      if (fit_sprites (candidate, layout))
        return TRUE;
  return FALSE;
}

static int
find_longest_period (BlSpriteLayout layout, int column_channels)
{
  layout.depth = MIN (layout.depth, MOST_OCS_DEPTH + 1);
  layout.column_channels = column_channels;
  layout.width = find_widest (&layout);
  while (layout.width > 0 && bl_sprite_layout_cost (&layout) == 0)
    layout.width -= layout.column_width;
  return layout.width;
}

static void G_GNUC_PRINTF (2, 3) add_sentence (GString *text, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_c (text, ' ');
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
explain_period (const Candidate *candidate, GString *text)
{
  const BlHardware *hardware = candidate->plan->hardware;
  BlSpriteLayout layout = candidate->layout;

  if (candidate->picture.period == 0)
    add_sentence (text,
                  ngettext ("It has %d colour, and must repeat sideways.",
                            "It has %d colours, and must repeat sideways.", candidate->colours),
                  candidate->colours);
  else
    add_sentence (text,
                  ngettext ("It has %d colour, and repeats every %d pixels.",
                            "It has %d colours, and repeats every %d pixels.", candidate->colours),
                  candidate->colours, candidate->picture.period);
  if (find_longest_period (layout, 2) == 0)
    add_sentence (
        text, _ ("On a screen %d pixels wide, the copper has no time for it beside the level’s gradients."),
        layout.screen_width);
  else
    add_sentence (text,
                  _ ("On a screen %d pixels wide, the repeat may be %d pixels with 15 colours or %d "
                     "with 3, or a number that divides those."),
                  layout.screen_width, find_longest_period (layout, 2), find_longest_period (layout, 1));
  if (candidate->has_gradient && candidate->has_three_colours)
    add_sentence (text, _ ("A gradient changes one of its colours, so the limit for 15 applies."));
  while ((layout.screen_width -= hardware->screen_width_step) >= hardware->min_screen_width)
    if (fit_picture (candidate, &layout))
      {
        add_sentence (text, _ ("A screen %d pixels wide would allow the repeat that it has."),
                      layout.screen_width);
        return;
      }
}

/* Returns the sentences that say what would have to change, which are none if the back playfield suits. */
static GString *
find_obstacles (Candidate *candidate, const BlFlatPlayfield *flat, BlSpriteLayout *layout)
{
  GString *text = g_string_new (NULL);

  if (candidate->plan->settings.depth > 0
      && candidate->plan->settings.depth <= candidate->plan->hardware->dual_depth)
    add_sentence (text, _ ("The depth must be more than %d, or left to the bake."),
                  candidate->plan->hardware->dual_depth);
  if (candidate->plan->actor_playfield == 0)
    add_sentence (text,
                  _ ("The playfield that moves with the camera, and has the actors, must be in front."));
  if (candidate->plan->playfields[0].bands.count > 0 || candidate->plan->playfields[1].bands.count > 0)
    add_sentence (text, _ ("The level must have no scroll bands."));
  if (bl_byte_store_count (flat->baked.sequences) > 0)
    {
      add_sentence (text, _ ("It must have no animated tiles."));
      return text;
    }
  *layout = candidate->layout;
  bl_repeating_picture_init (&candidate->picture, flat, BL_SPRITE_CHANNELS * layout->column_width);
  if (!fit_picture (candidate, layout))
    explain_period (candidate, text);
  if (candidate->picture.end_row - candidate->picture.first_row > MOST_ROWS)
    add_sentence (text, _ ("It must repeat downwards, or be at most %d pixels high."), MOST_ROWS);
  return text;
}

static void
count_colours (BlColourUse *use, const BlFlatPlayfield *flat, const BlBobStore *bobs)
{
  bl_colour_use_init (use, flat->plan);
  bl_colour_use_add_playfield (use, flat, FALSE);
  if (flat->playfield == &flat->plan->playfields[flat->plan->actor_playfield])
    bl_bob_store_add_colours (bobs, use);
  bl_colour_use_add_changes (use, flat->plan);
}

static void
candidate_init (Candidate *candidate, const BlDisplayPlan *plan, const BlColourUse *back, int depth)
{
  *candidate = (Candidate){
    plan,
    .layout = { .screen_width = plan->settings.screen_width,
                .fetch_words = is_aga (plan) ? 2 : 1,
                .depth = depth,
                .wraps = plan->playfields[1].height > plan->view_height,
                .colour_moves = plan->level->gradient_count * (is_aga (plan) ? BL_AGA_MOVES_A_COLOUR : 1),
                .column_width = BL_WORD_PIXELS * (is_aga (plan) ? BL_WIDEST_FETCH_WORDS : 1) },
    .has_three_colours = fits_registers (back, find_first_colour (depth) + 1, SINGLE_COLOURS),
  };
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    candidate->colours += back->pixels[i] > 0;
  for (int i = 0; i < plan->level->gradient_count; i++)
    candidate->has_gradient |= back->pixels[bl_gradient_source_colour (&plan->level->gradients[i])] > 0;
}

gboolean
bl_sprite_backdrop_plan_init (BlSpriteBackdropPlan *backdrop, const BlDisplayPlan *plan,
                              BlFlatPlayfield *const *flats, const BlBobStore *bobs)
{
  int dual_depth = plan->hardware->dual_depth;
  int depth = dual_depth;
  int most_depth = is_aga (plan) ? BL_AGA_MAX_DEPTH : MOST_OCS_DEPTH;
  BlColourUse back;
  BlColourUse front;
  Candidate candidate;

  if (plan->display != BL_DISPLAY_DUAL_PLAYFIELD)
    return FALSE;
  count_colours (&back, flats[0], bobs);
  count_colours (&front, flats[1], bobs);
  if (plan->settings.depth > dual_depth)
    most_depth = MIN (most_depth, plan->settings.depth);
  while (depth < most_depth && !fits_registers (&front, 1, count_front_colours (depth)))
    depth++;
  if (depth == dual_depth && (is_aga (plan) || fits_registers (&back, (1 << depth) + 1, (1 << depth) - 1)))
    return FALSE;
  candidate_init (&candidate, plan, &back, depth);

  GString *obstacles = find_obstacles (&candidate, flats[0], &backdrop->layout);

  backdrop->picture = candidate.picture;
  backdrop->wanted_depth = depth;
  backdrop->obstacles = g_string_free (obstacles, obstacles->len == 0);
  return backdrop->obstacles == NULL;
}

void
bl_sprite_backdrop_take (const BlSpriteBackdropPlan *backdrop, BlDisplayPlan *plan)
{
  int depth = backdrop->layout.depth;

  plan->display = BL_DISPLAY_SPRITE_BACKDROP;
  plan->fetch_words = backdrop->layout.fetch_words;
  plan->sprite_backdrop = (BlPlannedSpriteBackdrop){
    .first_colour = find_first_colour (depth),
    .colours = backdrop->layout.column_channels == 2 ? ATTACHED_COLOURS : SINGLE_COLOURS,
    .front_depth = depth,
    .front_colours = count_front_colours (depth),
    .has_blank_rows = backdrop->picture.has_blank_rows,
  };
}

void
bl_sprite_backdrop_note (const BlSpriteBackdropPlan *backdrop, const BlColourPlan *colour_plan)
{
  const BlDisplayPlan *plan = colour_plan->plan;
  g_autofree char *layers = bl_display_plan_name_layers (plan, &plan->playfields[0]);

  if (plan->display == BL_DISPLAY_SPRITE_BACKDROP)
    bl_technique_notes_add (plan->notes, BL_TECHNIQUE_SPRITE_BACKDROP, TRUE,
                            _ ("The playfield of %s is a sprite backdrop of up to %d colours, which repeats "
                               "every %d pixels. The front playfield has up to %d colours."),
                            layers, plan->sprite_backdrop.colours, backdrop->picture.period,
                            plan->sprite_backdrop.front_colours);
  else if (backdrop->obstacles != NULL
           && (colour_plan->banks[0].map.loses_colours || colour_plan->banks[1].map.loses_colours))
    bl_technique_notes_add (plan->notes, BL_TECHNIQUE_SPRITE_BACKDROP, FALSE,
                            _ ("As a sprite backdrop, the playfield of %s could have 15 colours, and would "
                               "leave the front one up to %d.%s"),
                            layers, count_front_colours (is_aga (plan) ? BL_AGA_MAX_DEPTH : MOST_OCS_DEPTH),
                            backdrop->obstacles);
  if (plan->display == BL_DISPLAY_SPRITE_BACKDROP && backdrop->layout.depth < backdrop->wanted_depth)
    bl_technique_notes_add (plan->notes, BL_TECHNIQUE_SPRITE_BACKDROP, FALSE, "%s",
                            _ ("On a narrower screen, or with fewer gradients, the copper would have time "
                               "for more bitplanes in front of the sprite backdrop."));
}

void
bl_sprite_backdrop_plan_clear (BlSpriteBackdropPlan *backdrop)
{
  g_clear_pointer (&backdrop->obstacles, g_free);
}
