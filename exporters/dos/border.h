/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses the colour around a VGA's picture, which has to be one of the palette's 256. */
#pragma once

#include "core/engine/pack/pack.h"

#include <glib.h>

/* Returns the register for the border: the darkest that does not cycle. `guns` is a copy of the pack's
 * palette. If that has no black, a register that no pixel can show is made black in it. */
guint bl_dos_choose_border (const BlPack *pack, guint8 (*guns)[3]);
