/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs an export in its target's emulator, or in the user's browser. */
#pragma once

#include "exporters/target.h"

typedef struct BlEmulator BlEmulator;

/* Exports to a temporary folder and starts the emulator on that. */
BlEmulator *bl_emulator_start (const BlTarget *target, const BlExport *export, BlTask *task, GError **error);

/* Blocks until the emulator ends. Fails, with the end of what it printed, if it did not end well. A browser
 * is not waited for. */
gboolean bl_emulator_wait (BlEmulator *emulator, GError **error);

/* Removes the temporary folder. */
void bl_emulator_free (BlEmulator *emulator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlEmulator, bl_emulator_free)
