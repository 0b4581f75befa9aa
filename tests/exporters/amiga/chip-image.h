/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The layout of the chip memory that show-lists.S loads: noise for bitplanes, sprite chains, and lists. */
#pragma once

#define BL_IMAGE_SCENES 11
#define BL_IMAGE_CHAINS 0x10000
#define BL_IMAGE_CHAIN_BYTES 0x400 /* for each channel of each scene */
#define BL_IMAGE_LISTS 0x2a000
#define BL_IMAGE_LIST_BYTES 0x2000
#define BL_IMAGE_BYTES (BL_IMAGE_LISTS + BL_IMAGE_SCENES * BL_IMAGE_LIST_BYTES)

#define BL_IMAGE_ON_DISK 1024
