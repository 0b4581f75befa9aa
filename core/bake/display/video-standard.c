/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/display/video-standard.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

static gboolean
needs_pal (const BlSettings *settings, BlMachine machine)
{
  return machine == BL_MACHINE_AMIGA && settings->screen_height > BL_NTSC_HEIGHT;
}

const BlHardware *
bl_shown_hardware (const BlSettings *settings, BlMachine machine)
{
  return needs_pal (settings, machine) ? bl_amiga_hardware (settings->chipset, BL_VIDEO_PAL)
                                       : bl_settings_hardware (settings, machine);
}

gboolean
bl_check_video_standard (const BlDisplayPlan *plan, GError **error)
{
  if (plan->settings.video != BL_VIDEO_NTSC || !needs_pal (&plan->settings, plan->machine)
      || plan->hardware->chipset == BL_CHIPSET_AGA)
    return TRUE;
  return bl_fail (error, BL_ERROR_DOES_NOT_FIT,
                  _ ("An NTSC A500 cannot show a screen of %d lines, nor switch to PAL: make the screen %d "
                     "lines high or less, or choose PAL"),
                  plan->settings.screen_height, BL_NTSC_HEIGHT);
}

void
bl_note_video_standard (const BlDisplayPlan *plan)
{
  if (plan->machine != BL_MACHINE_AMIGA)
    return;
  if (!needs_pal (&plan->settings, plan->machine))
    bl_technique_notes_add (plan->notes, BL_TECHNIQUE_VIDEO, TRUE, _ ("It plays on both PAL and NTSC."));
  else if (plan->hardware->chipset == BL_CHIPSET_AGA)
    bl_technique_notes_add (
        plan->notes, BL_TECHNIQUE_VIDEO, FALSE,
        _ ("An NTSC Amiga switches to PAL for it. A screen of up to %d lines plays on both."),
        BL_NTSC_HEIGHT);
  else
    bl_technique_notes_add (
        plan->notes, BL_TECHNIQUE_VIDEO, FALSE,
        _ ("It needs PAL, to which an NTSC Amiga can switch only with ECS or AGA. A screen of "
           "up to %d lines plays on both."),
        BL_NTSC_HEIGHT);
}
