/* SPDX-License-Identifier: MIT-0 */
/* A glyph is a square of pixels in four inks. Ink 0 is the paper. */
#pragma once

#define BL_GLYPH_SIZE 8
#define BL_TEXT_INKS 4
