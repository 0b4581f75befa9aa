/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Returns the bytes as one LZ4 block, without a frame or a size. */
GBytes *bl_compress (const void *data, gsize bytes);
