/* SPDX-License-Identifier: MIT-0 */
/* Turns a pack's pages and fields into cells. */
#pragma once

#include "core/engine/pack/pack-text.h"

/* Writes all the cells of a BlPackField, and returns how many come before its blanks. A number that is too
 * long for it shows as nines. */
uint16_t bl_text_write_field (uint8_t *cells, BlFar field, int16_t value);

/* Clears `count` cells and writes a page into them. Returns the next page, or 0 after the last. */
BlFar bl_text_write_page (uint8_t *cells, uint16_t count, BlFar page, const int16_t *counters);
