/* SPDX-License-Identifier: MIT-0 */
/* The tail of a copper list that shows a dialogue box above or below the playfields. */
#pragma once

#include "core/engine/amiga/video.h"

/* The page must have its colours. */
void bl_amiga_tail_write_with_box (BlAmigaVideo *video, BlAmigaPage *page);
