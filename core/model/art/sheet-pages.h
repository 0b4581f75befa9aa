/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes copies of a large sheet cheap. Each dab needs a copy, and the history keeps one for each stroke.
 *
 * The sheet is written once to a file in memory, and a copy is a private mapping of that. So copies
 * share all the pages of memory that were not painted since, and each is still one plain array of pixels. */
#pragma once

#include "core/model/art/image.h"

typedef struct BlSheetPages BlSheetPages;

/* Like bl_shared_edit() on `sheet`, for a caller who will change only `box`. `pages` may point to NULL. */
BlImage *bl_sheet_pages_edit (BlSheetPages **pages, BlImage **sheet, BlRect box);

/* Replaces the sheet by a larger one, whose new pixels are transparent. */
void bl_sheet_pages_grow (BlSheetPages **pages, BlImage **sheet, int width, int height);

/* If the next copy of the sheet would be slow with `pages`, this does the slow part now, and leaves in
 * `spare` the pages to use instead. */
void bl_sheet_pages_prepare (BlSheetPages **spare, const BlSheetPages *pages, const BlImage *sheet);

/* Whether the pages, which may be NULL, belong to that very sheet. */
gboolean bl_sheet_pages_describe (const BlSheetPages *pages, const BlImage *sheet);

/* Returns TRUE if two sheets are known to be equal in `box`, without reading them. The pages may be NULL. */
gboolean bl_sheet_pages_are_shared (const BlSheetPages *pages, const BlImage *sheet,
                                    const BlSheetPages *other_pages, const BlImage *other_sheet, BlRect box);
