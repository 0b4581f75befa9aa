/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses the Amiga that a project is for. */
#pragma once

#include "core/model/project/machine.h"

/* OCS and PAL are stored as 0, and so stay out of the file. A depth that the chipset lacks is left open. */
void bl_settings_set_hardware (BlSettings *settings, BlChipset chipset, BlVideo video);
