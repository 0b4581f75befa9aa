/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PAL and NTSC. One bake is for both, and is made for the PAL hardware. The `video` setting only says which
 * machine the host is to stand for, through the pack's `picture_rate`, which a player sets for itself. */
#pragma once

#include "core/bake/display/display-plan.h"

/* Returns the hardware as it shows a screen of those resolved settings: PAL, if that is too tall for NTSC. */
const BlHardware *bl_shown_hardware (const BlSettings *settings, BlMachine machine);

/* Fails if the machine that the settings name would refuse the screen. An export does not ask this. */
gboolean bl_check_video_standard (const BlDisplayPlan *plan, GError **error);

/* Adds the note on whether the level plays on NTSC. */
void bl_note_video_standard (const BlDisplayPlan *plan);
