/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The DLTA chunks of an IFF ANIM, each of which turns an earlier frame's bitplanes into a new frame's. */
#pragma once

#include "core/formats/pictures/iff-file.h"

/* Returns whether the frame has a DLTA chunk whose method Blitloom reads. */
gboolean bl_iff_delta_is_known (const BlIff *frame);

/* Returns whether the delta is XORed onto the frame just before it, as in Deluxe Paint's animated brushes. */
gboolean bl_iff_delta_is_of_brush (const BlIff *frame);

/* `rows` are laid out as an unpacked BODY. Returns FALSE if the chunk is damaged. */
gboolean bl_iff_delta_apply (const BlIff *frame, guint8 *rows);
