/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The manual's pictures. They are taken only if BL_TEST_SCREENSHOTS names a folder for them, as
 * `./dev screenshots` does. */
#pragma once

#include "tests/support/suite.h"

/* Takes a picture of the editor's whole screen. */
void bl_manual_screenshot (const char *name);

/* Adds a test that takes the README's pictures. */
void bl_add_readme_screenshots (TCase *tests);
