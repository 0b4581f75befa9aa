/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the user reads for a machine's hardware and its settings. The names are the same in every language. */
#pragma once

#include "core/model/project/machine.h"

/* These name the values from 1 on, and end in NULL. */
extern const char *const bl_chipset_names[];
extern const char *const bl_video_names[];

/* Returns the machine's name, and whatever sets the hardware apart from its plainest: "Amiga AGA". */
const char *bl_hardware_get_name (const BlHardware *hardware);
