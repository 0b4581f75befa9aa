/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes copies of a large sheet cheap. Each dab needs a copy, and the history keeps one for each stroke.
 *
 * The sheet is written once to a nameless temporary file, and a copy is a private mapping of that. So copies
 * share all the pages of memory that were not painted since, and each is still one plain array of pixels. */
#pragma once

#include "core/model/art/image.h"

typedef struct BlSheetPages BlSheetPages;

/* Like bl_shared_edit() on `sheet`, for a caller who will change only `box`. `pages` may point to NULL. */
BlImage *bl_sheet_pages_edit (BlSheetPages **pages, BlImage **sheet, BlRect box);

/* Returns TRUE if two sheets are known to be equal in `box`, without reading them. The pages may be NULL. */
gboolean bl_sheet_pages_are_shared (const BlSheetPages *pages, const BlImage *sheet,
                                    const BlSheetPages *other_pages, const BlImage *other_sheet, BlRect box);
