/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the tests of raw export share. Flags are written as for BlDecoder. */
#pragma once

#include "exporters/target.h"
#include "tests/exporters/raw/decoder.h"

BlOutput *bl_raw_try_export (const BlProject *project, gboolean is_dos, const char *flags, BlTask *task,
                             GError **error);
BlDecoder bl_raw_export (const BlProject *project, gboolean is_dos, const char *flags);
void bl_raw_clear (BlDecoder *decoder);
void bl_raw_expect_failure (const BlProject *project, const char *flags, const char *message);

/* Rounds the colours to the machine's. Transparent pixels stay transparent. */
void bl_raw_round_opaque (BlTestPicture *picture, gboolean is_dos);
void bl_raw_expect_level (const BlDecoder *decoder, const BlProject *project, guint frame, gboolean close);

/* Adds one sprite, whose one frame is an odd box of the second tileset's sheet. */
BlTestPicture *bl_raw_add_sprite (BlProject *project);
BlProject *bl_raw_plain_project (int colours);
BlGrid *bl_raw_ground (BlProject *project);

/* Adds a layer to a plain project. It has tile 3 twice: off the grid near cell 1, 1, and in cell 4, 2. */
BlLayer *bl_raw_add_scenery (BlProject *project);
gboolean bl_raw_has_constant (const BlDecoder *decoder, const char *name);
void bl_raw_run_shell (const char *script);

/* The level has an empty cell, and a cell of a second tileset. */
BlProject *bl_raw_holed_project (int colours, int side);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlDecoder, bl_raw_clear)
