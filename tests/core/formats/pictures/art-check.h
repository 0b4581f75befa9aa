/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the tests of pictures and palettes share. */
#pragma once

#include "core/base/task.h"
#include "core/edit/art/art.h"
#include "tests/support/picture.h"

void bl_add_aseprite_tests (TCase *tests);
void bl_add_art_import_tests (TCase *tests);
void bl_add_iff_anim_tests (TCase *tests);
void bl_add_palette_tests (TCase *tests);

/* A file written as pairs of hexadecimal digits and 'text'. `*N` makes the byte before it N bytes. What is
 * in {} gets its size before it as in IFF, what is in [] as in Aseprite, and what is in () is deflated. */
GBytes *bl_test_bytes (const char *notation);

/* These fail the test if the file is refused, or if it is not. */
BlArt *bl_test_parse_art (GBytes *file, BlTask *task);
void bl_assert_picture_refused (GBytes *file, const char *cause);

BlTestPicture *bl_test_picture_from_art (const BlArt *art);

/* Row by row, such as "1 .0 / 2 3": indices or colours in hexadecimal, with a dot if transparent. */
void bl_assert_pixels (const BlArt *art, const char *expected);

/* There is one warning, which has that text; or none, for NULL. */
void bl_assert_warning (const BlTask *task, const char *part);

/* What a shell command prints; it gets `argument` as $0. */
GBytes *bl_test_shell (const char *command, const char *argument);
