/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/vga/screen-checksum.h"

#include "core/engine/game/checksum.h"
#include "core/engine/vga/page-planner.h"

#define DAC_BYTES (256 * 3)
#define DAC_BYTES_A_ROW 64

uint32_t
bl_checksum_add_vga_screen (uint32_t sum, const BlSurface *surface, BlPlaneReader *read_plane,
                            const uint8_t *guns)
{
  const BlPackHeader *header = surface->world->pack->header;

  for (int x = 0; x < BL_VGA_PLANES; x++)
    {
      int count = (header->screen_width - x + BL_VGA_PLANES - 1) / BL_VGA_PLANES;
      _Alignas(uint32_t) uint8_t pixels[BL_PAGE_PITCH];

      /* An odd count is padded to whole words. */
      pixels[count] = 0;
      for (int y = 0; y < header->screen_height; y++)
        {
          read_plane (surface, x, y, count, pixels);
          sum = bl_checksum_add_row (sum, pixels, (count + 1) / 2);
        }
    }
  for (int first = 0; first < DAC_BYTES; first += DAC_BYTES_A_ROW)
    sum = bl_checksum_add_row (sum, guns + first, DAC_BYTES_A_ROW / 2);
  return sum;
}
