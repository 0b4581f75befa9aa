/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/display/display-notes.h"

#include "core/engine/amiga/bitplane-fetch.h"
#include "core/engine/amiga/display-window.h"

#include <glib/gi18n.h>

static char *
describe_playfields (const BlColourPlan *colour_plan)
{
  const BlColourBank *banks = colour_plan->banks;
  int depth = colour_plan->depth;

  if (colour_plan->plan->display == BL_DISPLAY_DUAL_PLAYFIELD)
    return g_strdup_printf (_ ("Two playfields of %d bitplanes, with up to %d colours each."), depth,
                            banks[0].registers.count);
  if (colour_plan->plan->display == BL_DISPLAY_SPRITE_BACKDROP)
    return g_strdup_printf (_ ("One playfield of %d bitplanes, in front of a sprite backdrop."), depth);
  return g_strdup_printf (ngettext ("One playfield of %d bitplane, with up to %d colours.",
                                    "One playfield of %d bitplanes, with up to %d colours.", depth),
                          depth, 1 << depth);
}

static char *
describe_chips (const BlDisplayPlan *plan)
{
  int pixels = plan->fetch_words * BL_WORD_PIXELS;

  if (plan->hardware->chipset == BL_CHIPSET_OCS)
    return g_strdup_printf (_ ("OCS has colours of 12 bits, and fetches %d pixels at once."), pixels);
  if (plan->fetch_words == BL_WIDEST_FETCH_WORDS)
    return g_strdup_printf (_ ("AGA has colours of 24 bits, and fetches %d pixels at once."), pixels);
  return g_strdup_printf (
      _ ("AGA has colours of 24 bits, and fetches %d pixels at once: more would take the sprites’ time."),
      pixels);
}

static void
note_half_brite (const BlColourPlan *colour_plan)
{
  const BlDisplayPlan *plan = colour_plan->plan;
  const BlColourMap *map = &colour_plan->banks[0].map;
  gboolean is_used = bl_colour_plan_is_half_brite (colour_plan);

  if (is_used && map->loses_colours)
    bl_technique_notes_add (
        plan->notes, BL_TECHNIQUE_HALF_BRITE, TRUE,
        _ ("Extra Half-Brite shows 32 colours and their halves. The level’s %d do not have "
           "that form, and were fitted to it."),
        map->wanted);
  else if (is_used)
    bl_technique_notes_add (plan->notes, BL_TECHNIQUE_HALF_BRITE, TRUE, "%s",
                            _ ("Extra Half-Brite shows all the level’s colours, as 32 and their halves."));
  else if (colour_plan->suits_half_brite && map->loses_colours)
    bl_technique_notes_add (
        plan->notes, BL_TECHNIQUE_HALF_BRITE, FALSE, "%s",
        plan->settings.depth > 0
            ? _ ("Extra Half-Brite would show all the level’s colours. Give it a depth of 6.")
            : _ ("Extra Half-Brite would show all the level’s colours, but its sixth bitplane "
                 "may take too much memory or time. A depth of 6 asks for it all the same."));
}

void
bl_note_display (const BlColourPlan *colour_plan)
{
  const BlDisplayPlan *plan = colour_plan->plan;

  if (plan->machine != BL_MACHINE_AMIGA)
    return;

  g_autofree char *playfields = describe_playfields (colour_plan);
  g_autofree char *chips = describe_chips (plan);

  bl_technique_notes_add (plan->notes, BL_TECHNIQUE_DISPLAY, TRUE, "%s %s", playfields, chips);
  note_half_brite (colour_plan);
}
