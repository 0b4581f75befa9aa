/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The games that the prices are fitted to. Between them they give a player every kind of work, in many
 * proportions. */
#pragma once

#include "core/model/project/project.h"

guint bl_workload_count (void);

BlProject *bl_workload_make (guint index);

gboolean bl_workload_suits (guint index, BlChipset chipset);

/* The others need only a machine's first computer, since its computers differ only in how they draw. */
gboolean bl_workload_is_about_drawing (guint index);

/* Such a one is left out of the fit, to show how well the prices do elsewhere. */
gboolean bl_workload_is_control (guint index);

BlSettings bl_workload_settings (guint index, const BlHardware *hardware);
