/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/playfield-bands.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

gboolean
bl_playfield_insert_band (BlPlayfield *playfield, BlScrollBand band, GError **error)
{
  BlScrollBands *bands = &playfield->bands;
  int index = 0;

  if (playfield->repeat_width == 0)
    return bl_fail (error, BL_ERROR_DAMAGED, _ ("a playfield with scroll bands must have a repeat width"));
  if (playfield->repeat_height > 0 && band.top + band.height > playfield->repeat_height)
    return bl_fail (error, BL_ERROR_DAMAGED,
                    _ ("the scroll band at line %d ends below its playfield’s repeat of %d lines"), band.top,
                    playfield->repeat_height);
  if (bands->count == BL_MAX_SCROLL_BANDS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("a playfield has more than %d scroll bands"),
                    BL_MAX_SCROLL_BANDS);
  while (index < bands->count && bands->bands[index].top + bands->bands[index].height <= band.top)
    index++;
  if (index < bands->count && bands->bands[index].top < band.top + band.height)
    return bl_fail (error, BL_ERROR_DAMAGED, _ ("the scroll bands at lines %d and %d overlap"),
                    bands->bands[index].top, band.top);
  memmove (bands->bands + index + 1, bands->bands + index, (bands->count++ - index) * sizeof band);
  bands->bands[index] = band;
  return TRUE;
}
