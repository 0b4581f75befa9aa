/* SPDX-License-Identifier: MIT-0 */
/* The boot block and the player both have this. */
#include "exporters/amiga/player/loading/loading-screen.h"

/* The bar lies between the middles of a PAL and an NTSC screen. These are as in a copper's wait. */
#define BAR_TOP_LEFT 0x9d57
#define BAR_NEXT_LINE 0x100
#define BAR_ANY_WAIT 0xfffe
#define BAR_EMPTY_COLOUR 0x333
#define BAR_FULL_COLOUR 0xccc

/* A move and a wait take so many colour clocks, so each part of the bar is at least that long. */
#define BAR_MARGIN 8
#define BAR_WIDTH (2 * (BL_BAR_STEPS + BAR_MARGIN))

#define MOVE_BPLCON0_NO_PLANES 0x01000200
#define MOVE_COLOUR_0 0x01800000
#define MOVE_FMODE_0 0x01fc0000
#define MOVE_BPLCON4_DEFAULT 0x010c0011
#define COPPER_END 0xfffffffe

/* Writes a black screen's copper list at a0, with a bar of d0.w steps, or none for BL_BAR_HIDDEN. The bar is
 * colour 0 alone, since sprites would show over a bitplane. Each instruction keeps its place and its kind, so
 * the copper may be running the list. It changes d0, d1, a0 and a1. */
write_loading_screen:
	movem.l	%d2-%d4, -(%sp)
	move.l	#MOVE_BPLCON0_NO_PLANES, (%a0)+
	move.l	#MOVE_COLOUR_0, %d2
	move.l	%d2, (%a0)+
	/* An OCS level, the error screen and the system all count on these, and older chips ignore them. */
	move.l	#MOVE_FMODE_0, (%a0)+
	move.l	#MOVE_BPLCON4_DEFAULT, (%a0)+
	move.l	%d2, %d3
	move.l	%d2, %d4
	add.w	%d0, %d0
	bmi.s	1f
	move.w	#BAR_FULL_COLOUR, %d3
	move.w	#BAR_EMPTY_COLOUR, %d4
1:	move.w	#BAR_TOP_LEFT, %a1
	add.w	#BAR_TOP_LEFT + BAR_MARGIN, %d0
	moveq	#BL_BAR_LINES - 1, %d1
2:	move.w	%a1, (%a0)+
	move.w	#BAR_ANY_WAIT, (%a0)+
	move.l	%d3, (%a0)+
	move.w	%d0, (%a0)+
	move.w	#BAR_ANY_WAIT, (%a0)+
	move.l	%d4, (%a0)+
	add.w	#BAR_WIDTH, %a1
	move.w	%a1, (%a0)+
	move.w	#BAR_ANY_WAIT, (%a0)+
	move.l	%d2, (%a0)+
	add.w	#BAR_NEXT_LINE - BAR_WIDTH, %a1
	add.w	#BAR_NEXT_LINE, %d0
	dbra	%d1, 2b
	move.l	#COPPER_END, (%a0)
	movem.l	(%sp)+, %d2-%d4
	rts
